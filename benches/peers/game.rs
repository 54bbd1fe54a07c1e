//! The computer player against plain alpha-beta, and its successors against scalar ones.

use std::time::Duration;

use lifeplus::game::{Computer, Contest, Level, Limits, Player, Rules, State};
use lifeplus::workshop::{expand_singly, expand_together};
use lifeplus::{Progress, Seed};

use crate::Outcome;
use crate::measure::{Bench, median_of, seconds};
use crate::report::{Target, row};

const REPEATS: usize = 20;

pub fn run(_: &Bench) -> Outcome {
    let states = positions_from_games()?;
    let time = |expand: fn(&[State])| {
        seconds(|| {
            (0..REPEATS).for_each(|_| expand(&states));
            Ok(())
        })
    };
    let times = median_of(5, [&|| time(expand_together), &|| time(expand_singly)])?;
    let [together, singly] = times.map(|time| time * 1e9 / (REPEATS * states.len()) as f64);
    let measured = format!("{together:.0} against {singly:.0} ns");
    row("a position's successors, against one at a time", &measured, singly / together, Target::AtLeast(3.0));

    let players = [Player::Level(Level::STRONGEST), Player::Baseline];
    let limits = Limits::default().with_time(Duration::from_millis(10));
    let standings = Contest::new(players, 200, limits, Seed(1))?.play(&Progress::new())?;
    let measured = format!("+{} ={} -{}", standings.wins, standings.draws, standings.losses);
    row("400 games at 10 ms a move, against plain alpha-beta", &measured, standings.score(), Target::AtLeast(0.8));
    Ok(())
}

fn positions_from_games() -> Outcome<Vec<State>> {
    let mut states = Vec::new();
    for seed in (0..20).map(Seed) {
        let (mut state, mut computer) = (State::random(seed, Rules::default()), Computer::new(Level::new(5)?, seed));
        while state.outcome().is_none() {
            states.push(state);
            state = state.play(computer.think(&state, Limits::default(), &Progress::new())?.best)?;
        }
    }
    Ok(states)
}
