//! `lifeplus steer`: the fewest acts that lead to a goal.

use crate::engine::{Options, Simulation};
use crate::formats::summary::Summary;
use crate::lab::{Goal, SteerOptions, Steering, steer};
use crate::rules::{Act, Board, Position};
use crate::{Count, Progress, Result, message};

use crate::cli::console::Console;
use crate::cli::pattern_arg::PatternArgs;
use crate::cli::{drawing, watch};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pattern: PatternArgs,
    #[arg(long, value_name = "GOAL")]
    to: String,
    #[arg(long, value_name = "N", default_value = "3")]
    depth: u32,
    #[arg(long, value_name = "N", default_value = "0")]
    wait: u32,
    #[arg(long, value_name = "N", default_value = "100")]
    within: u32,
}

#[derive(serde::Serialize)]
struct Report {
    goal: &'static str,
    found: bool,
    /// As `run --act` takes them.
    acts: Option<Vec<String>>,
    end: Option<Summary>,
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    let (goal, start): (Goal, _) = (args.to.parse()?, args.pattern.load(console)?.position);
    let options = SteerOptions::default().with_depth(args.depth).with_wait(args.wait).with_within(args.within);
    let way = watch::with_bar(console.text(&message!("steer-progress")), |progress| {
        steer(&start, &goal, &options, progress)
    })?;
    let written = |&(generation, act): &(u64, Act)| {
        format!("{}:{}", start.generation() + &Count::from(generation), write(act, start.board()))
    };
    let acts: Option<Vec<String>> = way.as_ref().map(|way| way.acts.iter().map(written).collect());
    let end = way.as_ref().map(|way| follow(&start, way)).transpose()?;
    if console.wants_json() {
        let end = end.as_ref().map(Summary::of).transpose()?;
        return console.print_json(&Report { goal: goal.name(), found: way.is_some(), acts, end });
    }

    console.print(drawing::bold(&console.text(&goal.describe(console.language()))))?;
    let (Some(way), Some(acts), Some(end)) = (way, acts, end) else {
        return console.say(&message!("steer-none", depth = args.depth, wait = args.wait, within = args.within));
    };
    console.say(&message!("steer-found", acts = acts.len(), generation = end.generation()))?;
    let flags: String = acts
        .iter()
        .map(|act| if act.contains('(') { format!(" --act \"{act}\"") } else { format!(" --act {act}") })
        .collect();
    console.say(&message!("steer-replay", options = format!("-g {}{flags}", way.reached)))?;
    console.print("")?;
    console.print_lines(&drawing::position(&end, console)?)
}

fn write(act: Act, board: Board) -> String {
    let square = board.name_of(act.square());
    if let Act::Put(colour, _) = act { format!("{}+{square}", colour.name()) } else { format!("-{square}") }
}

fn follow(start: &Position, way: &Steering) -> Result<Position> {
    let (mut simulation, mut done) = (Simulation::new(start.clone(), Options::default())?, 0);
    for &(generation, act) in &way.acts {
        simulation.advance(&(generation - done).into(), &Progress::new())?;
        simulation.act(act)?;
        done = generation;
    }
    simulation.advance(&(way.reached - done).into(), &Progress::new())?;
    simulation.position()
}
