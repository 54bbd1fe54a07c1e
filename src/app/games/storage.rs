//! Where a host keeps games.

use super::game::Game;
use crate::app::request::to_json;
use crate::{Error, Result, message};

/// One revision of a game, in the format that docs/stored-games.md describes.
#[derive(Clone, Debug)]
pub struct StoredGame {
    /// The game's id.
    pub id: String,
    /// Grows by one with each change.
    pub revision: u32,
    /// The moves, as a game record.
    pub record: String,
    /// The seats, clocks and offers, as JSON.
    pub details: String,
}

/// Each method returns only when its change is safe. They are called from jobs, and may block.
pub trait Storage: Send + Sync {
    /// The game, if it exists and has a revision after this one.
    fn load(&self, id: &str, newer_than: u32) -> Result<Option<StoredGame>>;

    /// Adds a game.
    fn insert(&self, game: StoredGame) -> Result<()>;

    /// Replaces the revision before this one and adds `rematch`, both or neither.
    /// It is false if somebody else has changed the game first.
    fn update(&self, game: StoredGame, rematch: Option<StoredGame>) -> Result<bool>;

    /// Whether another program may have written to the storage since this was last asked.
    fn has_changed_elsewhere(&self) -> Result<bool>;
}

impl StoredGame {
    pub(super) fn of(game: &Game) -> Result<StoredGame> {
        let details = to_json(&game.details)?;
        Ok(StoredGame { id: game.id.clone(), revision: game.revision, record: game.record.to_string(), details })
    }

    pub(super) fn game(self) -> Result<Game> {
        match (self.record.parse(), serde_json::from_str(&self.details)) {
            (Ok(record), Ok(details)) => Ok(Game { id: self.id, revision: self.revision, record, details }),
            _ => Err(Error::invalid(message!("games-unreadable"))),
        }
    }
}
