//! What happens to a game without anyone asking: flags fall and the computer moves.

use std::future::pending;
use std::sync::{Arc, Weak};
use std::time::Duration;

use crate::Seed;
use crate::game::{Computer, Ending, Level, Limits, Thought};
use crate::rules::Colour;
use tokio::sync::watch;
use tokio::time::{sleep, sleep_until};

use super::game::Game;
use super::hall::Table;
use super::pool::Pool;
use super::refusal::Answer;
use super::view::Snapshot;

/// After a failure to commit, as on a full disk.
const RETRY: Duration = Duration::from_secs(1);
/// The computer plans as if it had no more than this, so that a long clock does not tie up a thread.
const LONGEST_CLOCK: Duration = Duration::from_secs(30);
const LONGEST_INCREMENT: Duration = Duration::from_millis(500);
/// The computer takes a draw when its chances are below this.
const DRAW_CHANCES: f64 = 0.4;

/// Runs until the table is dropped.
pub async fn keep(table: Weak<Table>, mut revisions: watch::Receiver<Arc<Snapshot>>, pool: Arc<Pool>) {
    loop {
        let snapshot = revisions.borrow_and_update().clone();
        let thought = tokio::select! {
            changed = revisions.changed() => if changed.is_ok() { continue } else { return },
            () = flag(&snapshot) => Ok(None),
            thought = think(snapshot.clone(), &pool) => thought.map(Some),
        };
        let Some(table) = table.upgrade() else { return };
        let revision = snapshot.game.revision;
        let carry_out = async {
            let thought = thought?;
            // Any change drops a flag that is due, even one that edits nothing.
            let edit = move |game: &mut Game| match &thought {
                Some(thought) if game.revision == revision => act_on(thought, game),
                _ => Ok(()),
            };
            table.change(edit).await
        };
        if carry_out.await.is_err() {
            sleep(RETRY).await;
        }
    }
}

async fn flag(snapshot: &Snapshot) {
    match snapshot.game.time_to_flag() {
        Some(left) => sleep_until((snapshot.since + left).into()).await,
        None => pending().await,
    }
}

async fn think(snapshot: Arc<Snapshot>, pool: &Pool) -> Answer<Thought> {
    let Some((colour, level)) = snapshot.game.computer().filter(|_| snapshot.game.awaits_computer()) else {
        return pending().await;
    };
    pool.run(move |progress| {
        let (game, mut limits) = (snapshot.game.after(snapshot.since.elapsed()), Limits::default());
        if let Some(clock) = game.details.clock {
            let [left, increment] = [clock.left[colour], clock.increment].map(Duration::from_millis);
            limits = limits.with_clock(left.min(LONGEST_CLOCK), increment.min(LONGEST_INCREMENT));
        }
        Computer::new(Level::new(level)?, Seed::fresh()).think(&game.record.current(), limits, progress)
    })
    .await
}

fn act_on(thought: &Thought, game: &mut Game) -> Answer<()> {
    let Some((colour, _)) = game.computer() else { return Ok(()) };
    let chances = if colour == Colour::White { thought.white_chances } else { 1.0 - thought.white_chances };
    // Only an offer of a draw ever waits for the computer.
    if game.details.offer.take().is_some() && chances < DRAW_CHANCES {
        game.end(None, Ending::Agreement);
    } else if game.turn() == colour {
        game.play(colour, thought.best)?;
    }
    Ok(())
}
