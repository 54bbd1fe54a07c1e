//! The game's options, shared by the commands that play it.

use crate::game::{Level, Rules, State};
use crate::rules::{Border, ByColour};
use crate::{Error, Result, Seed, message};

use crate::cli::console::Console;

#[derive(clap::Args)]
pub struct RuleArgs {
    #[arg(id = "game_border", long = "border", value_name = "mirror|cotton")]
    border: Option<Border>,
    #[arg(id = "move_limit", long = "moves", value_name = "N", allow_negative_numbers = true)]
    move_limit: Option<u32>,
    #[arg(long)]
    remove_either: bool,
}

impl RuleArgs {
    pub fn rules(&self) -> Result<Rules> {
        let usual = Rules::default();
        usual
            .with_either_colour_removable(self.remove_either)
            .with_border(self.border.unwrap_or(usual.border()))?
            .with_move_limit(self.move_limit.unwrap_or(usual.move_limit()))
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Opening {
    Classic,
    Random,
}

/// The rules and the position to start from.
#[derive(clap::Args)]
pub struct GameArgs {
    #[arg(long, value_name = "classic|random", conflicts_with = "fen")]
    opening: Option<Opening>,
    #[arg(long, value_name = "FEN")]
    fen: Option<String>,
    #[arg(long, value_name = "W,B", value_parser = parse_reserve, allow_hyphen_values = true)]
    reserve: Option<ByColour<u32>>,
    #[command(flatten)]
    rules: RuleArgs,
    #[arg(id = "game_seed", long = "seed", value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl GameArgs {
    /// The options that a saved game has settled already.
    pub const SETUP: [&str; 6] = ["opening", "fen", "reserve", "game_border", "move_limit", "remove_either"];

    /// The seed given, or a new one at each call.
    pub fn seed(&self) -> Seed {
        self.seed.map_or_else(Seed::fresh, Seed)
    }

    pub fn start(&self, seed: Seed, console: &Console) -> Result<State> {
        let rules = self.rules.rules()?;
        let start = match &self.fen {
            Some(fen) => read_position(fen, rules)?,
            None if self.opening == Some(Opening::Random) => State::random(seed, rules),
            None => State::classic(rules),
        };
        if self.opening == Some(Opening::Random) && self.seed.is_none() {
            console.note(&message!("play-seed-used", seed = seed.to_string()));
        }
        self.reserve.map_or(Ok(start), |reserve| start.with_reserve(reserve))
    }
}

/// A FEN, or `startpos` for the classic opening.
pub fn read_position(text: &str, rules: Rules) -> Result<State> {
    if text.trim() == "startpos" { Ok(State::classic(rules)) } else { State::from_fen(text, rules) }
}

pub fn parse_level(text: &str) -> Result<Level> {
    let refusal = || Error::invalid(message!("play-level-invalid", text = text, limit = Level::STRONGEST.number()));
    text.trim().parse().ok().and_then(|number| Level::new(number).ok()).ok_or_else(refusal)
}

pub fn parse_reserve(text: &str) -> Result<ByColour<u32>> {
    let read = |(white, black): (&str, &str)| {
        Some(ByColour { white: white.trim().parse().ok()?, black: black.trim().parse().ok()? })
    };
    text.split_once(',').and_then(read).ok_or_else(|| Error::invalid(message!("play-reserve-invalid", text = text)))
}
