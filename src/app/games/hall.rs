//! The games in memory, by id.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use super::game::Game;
use super::listeners::Listeners;
use super::storage::{Storage, StoredGame};
use super::table::{Services, Table, not_found};
use crate::app::context::Clock;
use crate::app::refusal::{Answer, Refusal};
use crate::lock::lock;
use crate::{Error, message};

/// Past this, games at rest are dropped, to be read again when next asked for.
const MOST_TABLES: usize = 1000;

pub struct Hall {
    pub(super) services: Arc<Services>,
    tables: Mutex<HashMap<String, Arc<Table>>>,
}

impl Hall {
    pub fn new(storage: Box<dyn Storage>, clock: Arc<dyn Clock>) -> Hall {
        let services = Services { storage, clock, keepers: Listeners::default() };
        Hall { services: Arc::new(services), tables: Mutex::default() }
    }

    pub(super) fn add(&self, game: Game) -> Answer<()> {
        // A game that could not be opened is better refused than stored.
        drop(self.tables_with_room_for(&game.id)?);
        self.services.storage.insert(StoredGame::of(&game)?).map_err(Refusal::unavailable)?;
        self.seat(game).map(drop)
    }

    /// A game's table, up to date with the storage.
    pub(super) fn find(&self, id: &str) -> Answer<Arc<Table>> {
        let known = lock(&self.tables).get(id).cloned();
        match known {
            Some(table) => table.refresh().map(|()| table),
            None => self.seat(self.services.load(id, 0)?.ok_or_else(not_found)?),
        }
    }

    /// A game as it stands. Unlike [`find`](Self::find), this does not set a stored game's clock going.
    pub(super) fn peek(&self, id: &str) -> Answer<Option<Game>> {
        let Some(table) = lock(&self.tables).get(id).cloned() else { return self.services.load(id, 0) };
        table.refresh()?;
        Ok(Some(table.snapshot().game_at(self.services.clock.now())))
    }

    pub(super) fn tables_where(&self, is_wanted: impl Fn(&Table) -> bool) -> Vec<Arc<Table>> {
        lock(&self.tables).values().filter(|table| is_wanted(table)).cloned().collect()
    }

    fn seat(&self, game: Game) -> Answer<Arc<Table>> {
        let id = game.id.clone();
        let table = Arc::new(Table::new(game, self.services.clone())?);
        let table = self.tables_with_room_for(&id)?.entry(id).or_insert(table).clone();
        self.services.keepers.wake();
        Ok(table)
    }

    fn tables_with_room_for(&self, id: &str) -> Answer<MutexGuard<'_, HashMap<String, Arc<Table>>>> {
        let mut tables = lock(&self.tables);
        if tables.len() >= MOST_TABLES && !tables.contains_key(id) {
            tables.retain(|_, table| Arc::strong_count(table) > 1 || table.snapshot().game.goes_on_by_itself());
            if tables.len() >= MOST_TABLES {
                return Err(Refusal::unavailable(Error::limit(message!("games-too-many", limit = MOST_TABLES))));
            }
        }
        Ok(tables)
    }
}
