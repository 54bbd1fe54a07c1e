//! `lifeplus perft`: the number of ways to go on from a position.

use crate::{Result, message};

use crate::cli::console::Console;
use crate::cli::game_args::{RuleArgs, read_opening};
use crate::cli::watch;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FEN")]
    fen: String,
    #[arg(value_name = "DEPTH", allow_negative_numbers = true)]
    depth: u32,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(serde::Serialize)]
struct Report {
    fen: String,
    depth: u32,
    nodes: u64,
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    let state = read_opening(args.fen.as_ref(), console)?.opening(args.rules.terms())?;
    let label = console.text(&message!("perft-progress"));
    let nodes = watch::with_bar(label, |progress| state.perft(args.depth, progress))?;
    match console.wants_json() {
        true => console.print_json(&Report { fen: state.fen(), depth: args.depth, nodes }),
        false => console.print(nodes),
    }
}
