//! `lifeplus play`: the game in a terminal, a line at a time.

mod entry;
mod review;
mod saving;
mod table;
mod view;

use std::path::PathBuf;

use crate::game::{Level, Record};
use crate::rules::{ByColour, Colour};
use crate::{Error, Result, Seed, message};

use crate::cli::console::Console;
use crate::cli::game_args::{GameArgs, parse_level};
use crate::cli::output::Output;
use saving::Saver;
use table::{Opponent, Table};

const USUAL_LEVEL: u8 = 3;
/// A record names the computer so, with its level after, which lets a saved game go on as it was.
const COMPUTER: &str = "Life+ level ";
const PERSON: &str = "Player";
const NAME_TAGS: ByColour<&str> = ByColour { white: "White", black: "Black" };

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Black,
    Random,
    Both,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "RECORD", conflicts_with_all = GameArgs::SETUP)]
    record: Option<PathBuf>,
    #[arg(long, value_name = "1-8", value_parser = parse_level, allow_negative_numbers = true)]
    level: Option<Level>,
    #[arg(long, value_name = "white|black|random|both")]
    side: Option<Side>,
    #[command(flatten)]
    game: GameArgs,
    #[arg(short, long, value_name = "FILE")]
    output: Option<Output>,
    #[arg(long, requires = "record", conflicts_with_all = ["level", "side", "output"])]
    review: bool,
}

impl Args {
    pub fn check_usage(&self, console: &Console) -> Result<()> {
        match (self.side, self.level) {
            _ if console.wants_json() && !self.review => Err(Error::invalid(message!("play-no-json"))),
            (Some(Side::Both), Some(_)) => {
                Err(Error::invalid(message!("usage-conflict", argument = "--level", other = "--side both")))
            }
            _ => Ok(()),
        }
    }

    /// The options decide, then the record's players; in a new game the person has the first move.
    fn opponent(&self, record: &Record, seed: Seed) -> Result<Option<Opponent>> {
        let recorded = Colour::BOTH.into_iter().find_map(|colour| {
            let level = parse_level(record.tag(NAME_TAGS[colour])?.strip_prefix(COMPUTER)?).ok()?;
            Some(Opponent { colour, level })
        });
        let colour = match (self.side, recorded) {
            (Some(Side::Both), _) => return Ok(None),
            (Some(Side::White), _) => Colour::Black,
            (Some(Side::Black), _) => Colour::White,
            (Some(Side::Random), _) => Colour::BOTH[(seed.0 % 2) as usize],
            (None, Some(recorded)) => recorded.colour,
            (None, None) if self.record.is_some() && self.level.is_none() => return Ok(None),
            (None, None) => record.current().turn().opposite(),
        };
        let level = self.level.or(recorded.map(|recorded| recorded.level));
        Ok(Some(Opponent { colour, level: level.map_or(Level::new(USUAL_LEVEL), Ok)? }))
    }
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    let seed = args.game.seed();
    let mut record = match &args.record {
        Some(path) => saving::load(path)?,
        None => Record::new(args.game.start(seed, console)?),
    };
    if args.review {
        return review::run(&record, console);
    }
    let opponent = args.opponent(&record, seed)?;
    name_players(&mut record, opponent)?;
    let saver = Saver::new(args.output, args.record.as_deref(), &record)?;
    Table::new(record, opponent, seed, saver, console).play()
}

/// People's names from a loaded record stay.
fn name_players(record: &mut Record, opponent: Option<Opponent>) -> Result<()> {
    Colour::BOTH.into_iter().try_for_each(|colour| {
        let tag = NAME_TAGS[colour];
        let name = match opponent.filter(|opponent| opponent.colour == colour) {
            Some(opponent) => format!("{COMPUTER}{}", opponent.level.number()),
            None => record.tag(tag).filter(|name| !name.starts_with(COMPUTER)).unwrap_or(PERSON).to_owned(),
        };
        record.set_tag(tag, &name)
    })
}
