//! The games in memory. The database has the last word: these are copies of what it has committed.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError};

use crate::game::Record;
use crate::{Error, message};
use axum::http::StatusCode;
use tokio::sync::{Mutex, watch};
use tokio::task::spawn_blocking;

use super::game::Game;
use super::keeper;
use super::pool::Pool;
use super::refusal::{Answer, Refusal};
use super::store::Store;
use super::view::Snapshot;

/// Past this, games at rest are dropped, to be read again when next asked for.
const MOST_TABLES: usize = 1000;

pub struct Hall {
    pub store: Arc<Store>,
    pub pool: Arc<Pool>,
    tables: std::sync::Mutex<HashMap<String, Arc<Table>>>,
}

/// One game in memory.
pub struct Table {
    store: Arc<Store>,
    /// Held from reading the latest revision until the next is shown.
    changing: Mutex<()>,
    pub latest: watch::Sender<Arc<Snapshot>>,
    pub spectators: watch::Sender<usize>,
    /// The last review, and the record that it is of.
    pub review: Mutex<Option<(Record, serde_json::Value)>>,
}

impl Hall {
    pub fn new(store: Store) -> Hall {
        Hall { store: Arc::new(store), pool: Arc::new(Pool::new()), tables: Default::default() }
    }

    pub async fn add(&self, game: Game) -> Answer<()> {
        // A game that could not be opened is better refused than stored.
        drop(self.tables_with_room_for(&game.id)?);
        self.store.insert(&game).await.map_err(Refusal::unavailable)?;
        self.seat(game).await.map(drop)
    }

    /// A game's table, up to date with the database.
    pub async fn find(&self, id: &str) -> Answer<Arc<Table>> {
        let known = self.tables().get(id).cloned();
        if let Some(table) = known {
            table.refresh().await?;
            return Ok(table);
        }
        let stored = self.store.load(id, 0).await.map_err(Refusal::unavailable)?;
        self.seat(stored.ok_or_else(not_found)?).await
    }

    async fn seat(&self, game: Game) -> Answer<Arc<Table>> {
        let snapshot = spawn_blocking(move || Snapshot::new(game, None)).await??;
        let mut tables = self.tables_with_room_for(&snapshot.game.id)?;
        let table = tables.entry(snapshot.game.id.clone()).or_insert_with(|| {
            let table = Arc::new(Table {
                store: self.store.clone(),
                changing: Mutex::new(()),
                latest: watch::Sender::new(Arc::new(snapshot)),
                spectators: watch::Sender::new(0),
                review: Mutex::new(None),
            });
            tokio::spawn(keeper::keep(Arc::downgrade(&table), table.latest.subscribe(), self.pool.clone()));
            table
        });
        Ok(table.clone())
    }

    fn tables(&self) -> std::sync::MutexGuard<'_, HashMap<String, Arc<Table>>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tables_with_room_for(&self, id: &str) -> Answer<std::sync::MutexGuard<'_, HashMap<String, Arc<Table>>>> {
        let mut tables = self.tables();
        if tables.len() >= MOST_TABLES && !tables.contains_key(id) {
            tables.retain(|_, table| {
                let game = &table.snapshot().game;
                Arc::strong_count(table) > 1 || game.running().is_some() || game.awaits_computer()
            });
            if tables.len() >= MOST_TABLES {
                return Err(Refusal::unavailable(Error::limit(message!("games-too-many", limit = MOST_TABLES))));
            }
        }
        Ok(tables)
    }
}

impl Table {
    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.latest.borrow().clone()
    }

    /// Takes up whatever another server has done to the game.
    pub async fn refresh(&self) -> Answer<()> {
        let _changing = self.changing.lock().await;
        self.reload().await.map(drop)
    }

    /// Applies `edit` to the game as it is now, commits the result, and only then shows it.
    pub async fn change(
        self: Arc<Table>,
        edit: impl Fn(&mut Game) -> Answer<()> + Send + Sync + 'static,
    ) -> Answer<Arc<Snapshot>> {
        // In a task of its own, so that a request dropped after the commit cannot keep it from the watchers.
        tokio::spawn(async move {
            let _changing = self.changing.lock().await;
            loop {
                let before = self.snapshot();
                let now = before.game.after(before.since.elapsed());
                let mut game = now.clone();
                // A fallen flag is a change of its own, and comes first.
                let has_flagged = now.is_over() && !before.game.is_over();
                if !has_flagged {
                    edit(&mut game)?;
                    if game == now {
                        return Ok(before);
                    }
                }
                if self.commit(game, &before.game).await? && !has_flagged {
                    return Ok(self.snapshot());
                }
            }
        })
        .await?
    }

    /// False if another server was first; its revision is then the latest here too.
    async fn commit(&self, mut game: Game, before: &Game) -> Answer<bool> {
        game.revision = before.revision.saturating_add(1);
        let rematch = game.details.rematch.clone().filter(|_| before.details.rematch.is_none());
        let rematch = rematch.map(|id| game.return_game(id));
        if self.store.update(&game, rematch.as_ref()).await.map_err(Refusal::unavailable)? {
            self.show(game).await?;
            return Ok(true);
        }
        if self.reload().await? { Ok(false) } else { Err(not_found()) }
    }

    /// Whether there was a newer revision.
    async fn reload(&self) -> Answer<bool> {
        let known = self.snapshot();
        match self.store.load(&known.game.id, known.game.revision).await.map_err(Refusal::unavailable)? {
            Some(game) => self.show(game).await.map(|()| true),
            None => Ok(false),
        }
    }

    async fn show(&self, game: Game) -> Answer<()> {
        let earlier = self.snapshot();
        let snapshot = spawn_blocking(move || Snapshot::new(game, Some(&earlier))).await??;
        self.latest.send_replace(Arc::new(snapshot));
        Ok(())
    }
}

fn not_found() -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, message!("games-not-found"))
}
