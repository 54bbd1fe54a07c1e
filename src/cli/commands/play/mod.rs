//! `lifeplus play`: the game in a terminal, a line at a time.

mod entry;
mod review;
mod saving;
mod table;
mod view;

use std::cell::OnceCell;
use std::path::PathBuf;

use crate::game::{Level, Record};
use crate::lab::given::Given;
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
    #[arg(value_name = "RECORD|PATTERN", group = "position", conflicts_with = "opening")]
    record: Option<PathBuf>,
    #[arg(long, value_name = "1-8", value_parser = parse_level, allow_negative_numbers = true)]
    level: Option<Level>,
    #[arg(long, value_name = "white|black|random|both")]
    side: Option<Side>,
    #[command(flatten)]
    game: GameArgs,
    #[arg(short, long, value_name = "FILE")]
    output: Option<Output>,
    #[arg(long, requires = "record", conflicts_with_all = ["level", "side", "game_ply", "game_colour"])]
    review: bool,
    #[arg(skip)]
    given: OnceCell<Result<Given>>,
}

impl Args {
    pub fn check_usage(&self, console: &Console) -> Result<()> {
        match (self.side, self.level) {
            _ if console.wants_json() && !self.review => Err(Error::invalid(message!("play-no-json"))),
            (Some(Side::Both), Some(_)) => {
                Err(Error::invalid(message!("usage-conflict", argument = "--level", other = "--side both")))
            }
            _ if console.wants_json() && self.output.as_ref().is_some_and(Output::is_stdout) => {
                Err(Error::invalid(message!("usage-conflict", argument = "--json", other = "-o -")))
            }
            _ => match self.game.settled_option() {
                Some(option) if self.goes_on(console) => {
                    Err(Error::invalid(message!("usage-conflict", argument = "RECORD", other = option)))
                }
                _ => Ok(()),
            },
        }
    }

    /// Whether a saved game is meant. If the argument cannot be read, its name tells.
    fn goes_on(&self, console: &Console) -> bool {
        let is_named = || !self.game.reworks_position() && self.record.as_deref().is_some_and(saving::is_named_record);
        self.saved_game(console).map_or_else(|_| is_named(), |saved| saved.is_some())
    }

    /// The argument is read once, since it may be a stream.
    fn given(&self, console: &Console) -> Result<Option<Given>> {
        self.record.as_ref().map(|path| self.given.get_or_init(|| saving::load(path, console)).clone()).transpose()
    }

    /// The game to go on with, unless a new one is to begin.
    fn saved_game(&self, console: &Console) -> Result<Option<Record>> {
        Ok(match self.given(console)? {
            Some(Given::Record(record)) if !self.game.reworks_position() => Some(*record),
            _ => None,
        })
    }

    /// The options decide, then the record's players; in a new game the person has the first move.
    fn opponent(&self, record: &Record, is_saved: bool, seed: Seed) -> Result<Option<Opponent>> {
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
            (None, None) if is_saved && self.level.is_none() => return Ok(None),
            (None, None) => record.current().turn().opposite(),
        };
        let level = self.level.or(recorded.map(|recorded| recorded.level));
        Ok(Some(Opponent { colour, level: level.map_or(Level::new(USUAL_LEVEL), Ok)? }))
    }
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    let seed = args.game.seed();
    let saved = args.saved_game(console)?;
    let is_saved = saved.is_some();
    let mut record = match saved {
        Some(record) => record,
        None if args.review => return Err(Error::invalid(message!("play-review-needs-record"))),
        None => Record::new(args.game.start(args.given(console)?, seed, console)?),
    };
    let opponent = args.opponent(&record, is_saved, seed)?;
    let source = args.record.as_deref().filter(|_| is_saved);
    if args.review {
        let saver = args.output.map(|output| Saver::new(Some(output), source, &record)).transpose()?;
        return review::run(&record, saver, console);
    }
    if !is_saved && args.record.is_some() {
        record.start().require_unfinished()?;
    }
    name_players(&mut record, opponent)?;
    let saver = Saver::new(args.output, source, &record)?;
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
