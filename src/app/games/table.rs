//! One game in memory. The storage has the last word: this is a copy of what it has committed.

use std::sync::{Arc, Mutex};

use super::game::Game;
use super::listeners::Listeners;
use super::storage::{Storage, StoredGame};
use super::view::Snapshot;
use crate::app::context::Clock;
use crate::app::refusal::{Answer, Refusal, Status};
use crate::app::request::to_json;
use crate::game::Record;
use crate::lock::lock;
use crate::quota::Quota;
use crate::rules::Colour;
use crate::text::Language;
use crate::{Result, message};

const MOST_SPECTATORS: u64 = 100;

/// What all tables share.
pub struct Services {
    pub storage: Box<dyn Storage>,
    pub clock: Arc<dyn Clock>,
    /// Woken by a change to any game.
    pub keepers: Listeners,
}

impl Services {
    pub fn load(&self, id: &str, newer_than: u32) -> Answer<Option<Game>> {
        let stored = self.storage.load(id, newer_than).and_then(|stored| stored.map(StoredGame::game).transpose());
        stored.map_err(Refusal::unavailable)
    }
}

pub struct Table {
    services: Arc<Services>,
    /// Held from reading the latest revision until the next is shown.
    changing: Mutex<()>,
    latest: Mutex<Arc<Snapshot>>,
    /// Players and spectators alike.
    pub watchers: Listeners,
    pub spectators: Quota,
    /// The last review, and the record that it is of.
    pub review: Mutex<Option<(Record, String)>>,
}

impl Table {
    pub fn new(game: Game, services: Arc<Services>) -> Result<Table> {
        Ok(Table {
            changing: Mutex::new(()),
            latest: Mutex::new(Arc::new(Snapshot::new(game, None, services.clock.now())?)),
            watchers: Listeners::default(),
            spectators: Quota::new(MOST_SPECTATORS, message!("games-too-many-watchers")),
            review: Mutex::new(None),
            services,
        })
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        lock(&self.latest).clone()
    }

    /// A revision's JSON for the holder of these seats, with the clocks as they read now.
    pub fn view(&self, snapshot: &Snapshot, seats: &[Colour], language: Language) -> Result<String> {
        to_json(&snapshot.view(seats, self.spectators.taken(), self.services.clock.now(), language))
    }

    /// Takes up whatever another server has done to the game.
    pub fn refresh(&self) -> Answer<()> {
        let _changing = lock(&self.changing);
        self.reload().map(drop)
    }

    /// Applies `edit` to the game as it is now, commits the result, and only then shows it.
    pub fn change(&self, edit: impl Fn(&mut Game) -> Answer<()>) -> Answer<Arc<Snapshot>> {
        let _changing = lock(&self.changing);
        loop {
            let before = self.snapshot();
            let now = before.game_at(self.services.clock.now());
            let mut game = now.clone();
            // A fallen flag is a change of its own, and comes first.
            let has_flagged = now.is_over() && !before.game.is_over();
            if !has_flagged {
                edit(&mut game)?;
                if game == now {
                    return Ok(before);
                }
            }
            if self.commit(game, &before.game)? && !has_flagged {
                return Ok(self.snapshot());
            }
        }
    }

    /// False if another server was first; its revision is then the latest here too.
    fn commit(&self, mut game: Game, before: &Game) -> Answer<bool> {
        game.revision = before.revision.saturating_add(1);
        let rematch = game.details.rematch.clone().filter(|_| before.details.rematch.is_none());
        let rematch = rematch.map(|id| StoredGame::of(&game.return_game(id))).transpose()?;
        if self.services.storage.update(StoredGame::of(&game)?, rematch).map_err(Refusal::unavailable)? {
            self.show(game)?;
            return Ok(true);
        }
        if self.reload()? { Ok(false) } else { Err(not_found()) }
    }

    /// Whether there was a newer revision.
    fn reload(&self) -> Answer<bool> {
        let known = &self.snapshot().game;
        let newer = self.services.load(&known.id, known.revision)?;
        Ok(newer.map(|game| self.show(game)).transpose()?.is_some())
    }

    fn show(&self, game: Game) -> Result<()> {
        let snapshot = Snapshot::new(game, Some(&self.snapshot()), self.services.clock.now())?;
        *lock(&self.latest) = Arc::new(snapshot);
        self.watchers.wake();
        self.services.keepers.wake();
        Ok(())
    }
}

pub fn not_found() -> Refusal {
    Refusal::new(Status::NotFound, message!("games-not-found"))
}
