//! The Worker's copy of the games. The page stores each change before it reads the answer that follows it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lifeplus::Result;
use lifeplus::app::{Storage, StoredGame};

use crate::outbox;

/// Its clones are the same games.
#[derive(Clone, Default)]
pub struct Games(Arc<Mutex<Known>>);

#[derive(Default)]
struct Known {
    by_id: HashMap<String, StoredGame>,
    has_news: bool,
}

impl Games {
    /// A game from the browser's storage, where another tab may have put it.
    pub fn learn(&self, game: StoredGame) {
        let mut known = self.known();
        if known.by_id.get(&game.id).is_none_or(|own| own.revision < game.revision) {
            known.by_id.insert(game.id.clone(), game);
            known.has_news = true;
        }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Games {
    fn load(&self, id: &str, newer_than: u32) -> Result<Option<StoredGame>> {
        Ok(self.known().by_id.get(id).filter(|game| game.revision > newer_than).cloned())
    }

    fn insert(&self, game: StoredGame) -> Result<()> {
        outbox::store_game(&game.id, game.revision, &game.record, &game.details);
        self.known().by_id.insert(game.id.clone(), game);
        Ok(())
    }

    fn update(&self, game: StoredGame, rematch: Option<StoredGame>) -> Result<bool> {
        if self.known().by_id.get(&game.id).is_none_or(|before| before.revision + 1 != game.revision) {
            return Ok(false);
        }
        // The rematch goes first, so that no stored game names one that is missing.
        rematch.into_iter().chain([game]).try_for_each(|game| self.insert(game)).map(|()| true)
    }

    fn has_changed_elsewhere(&self) -> Result<bool> {
        Ok(std::mem::take(&mut self.known().has_news))
    }
}
