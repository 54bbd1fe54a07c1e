//! What happens to games without anyone asking: flags fall, the computer moves, and other servers' moves appear.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::game::Game;
use super::hall::Hall;
use super::table::Table;
use super::view::Snapshot;
use crate::app::context::Context;
use crate::app::job::{Job, Lane, Pending};
use crate::app::refusal::Answer;
use crate::app::session::{Next, Packet, Session};
use crate::game::{Computer, Ending, Level, Limits, Thought};
use crate::rules::Colour;
use crate::{Result, Seed};

/// After a failure to commit, as on a full disk.
const RETRY: Duration = Duration::from_secs(1);
/// How often watched games are compared with what other servers have stored.
const LOOK_AROUND: Duration = Duration::from_millis(250);
/// The computer plans as if it had no more than this, so that a long clock does not tie up a thread.
const LONGEST_CLOCK: Duration = Duration::from_secs(30);
const LONGEST_INCREMENT: Duration = Duration::from_millis(500);
/// The computer takes a draw when its chances are below this.
const DRAW_CHANCES: f64 = 0.4;

pub struct Keeper {
    hall: Arc<Hall>,
    context: Context,
    /// By a game's id and revision, so that any change to the game calls its duty off.
    duties: HashMap<(String, u32), Duty>,
    jobs: Vec<Job>,
    looking_around: Option<Pending<()>>,
    next_look: Duration,
}

/// What is being done for one revision of a game.
enum Duty {
    Thinking(Pending<Thought>),
    Committing(Pending<()>),
    RestingUntil(Duration),
}

impl Keeper {
    pub fn new(hall: Arc<Hall>, context: Context) -> Keeper {
        hall.services.keepers.add(&context.wake);
        let (duties, jobs) = Default::default();
        Keeper { hall, context, duties, jobs, looking_around: None, next_look: Duration::ZERO }
    }

    /// Starts whatever is due, and says when more will be.
    fn make_round(&mut self) -> Option<Duration> {
        let now = self.context.now();
        let mut earlier = std::mem::take(&mut self.duties);
        let mut alarms = Vec::from_iter(self.look_around(now));
        for table in self.hall.tables_where(|table| table.snapshot().game.goes_on_by_itself()) {
            let snapshot = table.snapshot();
            let key = (snapshot.game.id.clone(), snapshot.game.revision);
            let duty = self.carry_on(earlier.remove(&key), table, &snapshot, now);
            alarms.extend(match duty {
                Some(Duty::RestingUntil(time)) => Some(time),
                Some(Duty::Committing(_)) => None,
                _ => snapshot.flag_falls(),
            });
            self.duties.extend(duty.map(|duty| (key, duty)));
        }
        alarms.into_iter().min()
    }

    fn carry_on(
        &mut self,
        duty: Option<Duty>,
        table: Arc<Table>,
        snapshot: &Arc<Snapshot>,
        now: Duration,
    ) -> Option<Duty> {
        let thinking = match duty {
            Some(Duty::RestingUntil(time)) if now < time => return duty,
            Some(Duty::Committing(ref commit)) => match commit.take() {
                None => return duty,
                Some(Err(_)) => return Some(Duty::RestingUntil(now + RETRY)),
                Some(Ok(())) => None,
            },
            Some(Duty::Thinking(thinking)) => Some(thinking),
            Some(Duty::RestingUntil(_)) | None => None,
        };
        let revision = snapshot.game.revision;
        if snapshot.flag_falls().is_some_and(|time| time <= now) {
            // Any change drops a flag that is due, even one that edits nothing.
            return Some(self.commit(table, |_| Ok(())));
        }
        let Some(thinking) = thinking else {
            let (colour, level) = snapshot.game.computer().filter(|_| snapshot.game.awaits_computer())?;
            let snapshot = snapshot.clone();
            return Some(Duty::Thinking(self.start(Lane::Opponent, move |it| think(&snapshot, colour, level, it))));
        };
        Some(match thinking.take() {
            None => Duty::Thinking(thinking),
            Some(Err(_)) => Duty::RestingUntil(now + RETRY),
            Some(Ok(thought)) => {
                self.commit(table, move |game| if game.revision == revision { act_on(&thought, game) } else { Ok(()) })
            }
        })
    }

    fn commit(&mut self, table: Arc<Table>, edit: impl Fn(&mut Game) -> Answer<()> + Send + 'static) -> Duty {
        Duty::Committing(self.start(Lane::Storage, move |_| table.change(edit).map(drop).map_err(|it| it.error)))
    }

    /// Returns the time of the next look, if one is needed.
    fn look_around(&mut self, now: Duration) -> Option<Duration> {
        let is_watched = |table: &Table| !table.watchers.is_empty();
        self.looking_around.take_if(|look| look.take().is_some());
        if self.looking_around.is_some() {
            return None;
        }
        if now < self.next_look {
            return Some(self.next_look);
        }
        if !self.hall.tables_where(is_watched).is_empty() {
            let hall = self.hall.clone();
            self.next_look = now + LOOK_AROUND;
            self.looking_around = Some(self.start(Lane::Storage, move |_| {
                if hall.services.storage.has_changed_elsewhere()? {
                    // One damaged game must not hold back the others.
                    hall.tables_where(is_watched).iter().for_each(|table| _ = table.refresh());
                }
                Ok(())
            }));
        }
        None
    }

    fn start<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&Context) -> Result<T> + Send + 'static,
    ) -> Pending<T> {
        let (job, pending) = self.context.job(lane, work);
        self.jobs.push(job);
        pending
    }
}

impl Session for Keeper {
    fn receive(&mut self, _: Packet) -> Answer<()> {
        Ok(())
    }

    fn next(&mut self) -> Answer<Next> {
        let alarm = if self.jobs.is_empty() { self.make_round() } else { None };
        Ok(self.jobs.pop().map_or(Next::Wait(alarm), Next::Run))
    }
}

fn think(snapshot: &Snapshot, colour: Colour, level: u8, context: &Context) -> Result<Thought> {
    let (game, mut limits) = (snapshot.game_at(context.now()), Limits::default());
    if let Some(clock) = game.details.clock {
        let [left, increment] = [clock.left[colour], clock.increment].map(Duration::from_millis);
        limits = limits.with_clock(left.min(LONGEST_CLOCK), increment.min(LONGEST_INCREMENT));
    }
    Computer::new(Level::new(level)?, Seed::fresh()).think(&game.record.current(), limits, &context.progress)
}

fn act_on(thought: &Thought, game: &mut Game) -> Answer<()> {
    let Some((colour, _)) = game.computer() else { return Ok(()) };
    let chances = if colour == Colour::White { thought.white_chances } else { 1.0 - thought.white_chances };
    // Only an offer of a draw ever waits for the computer.
    if game.details.offer.is_some() && chances < DRAW_CHANCES {
        game.end(None, Ending::Agreement);
        return Ok(());
    }
    game.drop_offer(colour);
    if game.turn() == colour { game.play(colour, thought.best) } else { Ok(()) }
}
