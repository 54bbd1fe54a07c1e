//! The census file, which is also the checkpoint. It holds nothing that depends on how the work was done.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::entry::sample;
use super::findings::{Best, Records};
use super::{Census, Entry, Settings, Shard};
use crate::lab::SoupSymmetry;
use crate::rules::{Board, Border, Size};
use crate::text::{Place, excerpt};
use crate::{Error, Result, Seed, message};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Stamp {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    board: String,
    border: Border,
    soups: u64,
    seed: Seed,
    #[serde(deserialize_with = "exact_float")]
    density: f64,
    symmetry: SoupSymmetry,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shards: Option<u64>,
    done: Vec<[u64; 2]>,
    generations: u64,
    undecided: u64,
    records: StoredRecords,
    objects: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecords {
    lifetime: Option<StoredBest>,
    score: Option<StoredBest>,
    period: Option<StoredBest>,
    colour_period: Option<StoredBest>,
}

#[derive(Serialize, Deserialize)]
struct StoredBest {
    value: u64,
    soup: u64,
    sample: String,
}

impl Census {
    /// The census file: JSON with a line for each object.
    pub fn to_json(&self) -> String {
        let (settings, soups, records) = (self.settings, self.settings.sower(), self.records());
        let area = settings.board().area().expect("a census has a bounded board");
        let stored = |best: Option<Best>| {
            best.map(|Best { value, soup }| StoredBest { value, soup, sample: sample(&soups, soup) })
        };
        let head = File {
            version: VERSION,
            board: format!("{}x{}", area.width(), area.height()),
            border: settings.board().border().expect("a census has a bounded board"),
            soups: settings.soups(),
            seed: settings.seed(),
            density: settings.density(),
            symmetry: settings.symmetry(),
            shard: (self.shard != Shard::WHOLE && !self.is_whole()).then_some(self.shard.number()),
            shards: (self.shards > 1 && !self.is_whole()).then_some(self.shards),
            done: self.done.iter().map(|range| [range.start, range.end]).collect(),
            generations: self.generations(),
            undecided: self.undecided(),
            records: StoredRecords {
                lifetime: stored(records.lifetime),
                score: stored(records.score),
                period: stored(records.period),
                colour_period: stored(records.colour_period),
            },
            objects: Vec::new(),
        };
        // The objects come last, so their list is reopened and filled a line at a time.
        let mut text = json(&head);
        text.truncate(text.len() - "]}".len());
        for (index, entry) in self.entries().enumerate() {
            _ = write!(text, "{}\n{}", if index > 0 { "," } else { "" }, json(&entry));
        }
        text + "\n]}\n"
    }

    /// Reads a census file. Names and samples are worked out afresh.
    pub fn from_json(text: &str) -> Result<Census> {
        let text = text.trim_start_matches('\u{feff}');
        let unreadable = |error: serde_json::Error| match error.is_eof() {
            true => Error::invalid(message!("census-file-cut")),
            false => Error::invalid(message!("census-file-unreadable"))
                .at(Place { line: error.line(), column: error.column() }),
        };
        match serde_json::from_str::<Stamp>(text).map_err(unreadable)?.version {
            VERSION => serde_json::from_str::<File>(text).map_err(unreadable)?.into_census(),
            0 => Err(damaged("version")),
            version => Err(Error::invalid(message!("census-file-newer", version = version, known = VERSION))),
        }
    }

    /// The objects as CSV with a header, the commonest first. No cell can be taken for a formula:
    /// each is a number, a checked code, a word of ours or a position.
    pub fn to_csv(&self) -> String {
        let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
        let mut text = "code,name,kind,period,role,count,one_colour,block,scattered,soup,sample\r\n".to_owned();
        for Entry { code, name, kind, period, role, count, fates, soup, sample } in self.entries() {
            let (name, role) = (name.as_deref().map(quoted).unwrap_or_default(), role.map_or("", |role| role.name()));
            _ = write!(text, "{code},{name},{},{period},{role},{count},", kind.name());
            _ = write!(text, "{},{},{},{soup},{}\r\n", fates.one_colour, fates.block, fates.scattered, quoted(&sample));
        }
        text
    }
}

impl File {
    fn into_census(self) -> Result<Census> {
        let Size::Bounded(width, height) = self.board.parse()? else { return Err(damaged("board")) };
        let settings = Settings::new(Board::new(width, height, self.border)?, self.soups, self.seed)?;
        let settings = settings.with_density(self.density)?.with_symmetry(self.symmetry)?;
        let shard = Shard::new(self.shard.unwrap_or(1), self.shards.unwrap_or(1))?;
        let mut census = Census::new(settings, if self.shard.is_some() { shard } else { Shard::WHOLE });
        census.shards = shard.of();

        let mut allowed = census.range();
        for [start, end] in self.done {
            require(allowed.start <= start && start < end && end <= allowed.end, "done")?;
            census.done.insert(start..end);
            allowed.start = end;
        }
        require(self.undecided <= census.soups_done(), "undecided")?;
        (census.findings.generations, census.findings.undecided) = (self.generations, self.undecided);

        let is_done = |soup: u64| census.done.overlaps(soup..soup.saturating_add(1)).next().is_some();
        let best = |stored: Option<StoredBest>| match stored {
            Some(StoredBest { value, soup, .. }) => {
                require(is_done(soup), "records").map(|()| Some(Best { value, soup }))
            }
            None => Ok(None),
        };
        census.findings.records = Records {
            lifetime: best(self.records.lifetime)?,
            score: best(self.records.score)?,
            period: best(self.records.period)?,
            colour_period: best(self.records.colour_period)?,
        };

        let mut total = 0u64;
        for (code, seen) in self.objects.into_iter().map(Entry::into_sighting) {
            let with_fate: u128 = seen.fates.into_iter().map(u128::from).sum();
            let adds_up = seen.count > 0 && with_fate <= seen.count.into() && seen.period > 0;
            require(
                is_code(&code) && adds_up && is_done(seen.soup) && !census.findings.objects.contains_key(&code),
                &code,
            )?;
            total = total.checked_add(seen.count).ok_or_else(|| damaged(&code))?;
            census.findings.objects.insert(code, seen);
        }
        Ok(census)
    }
}

/// `serde_json` may misread the last bit, and a checkpoint would then seem to have other settings.
fn exact_float<'de, D: serde::Deserializer<'de>>(source: D) -> Result<f64, D::Error> {
    <&serde_json::value::RawValue>::deserialize(source)?.get().parse().map_err(serde::de::Error::custom)
}

/// Codes go into terminals, pages and spreadsheets, so a file cannot pass off anything else as one.
fn is_code(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_@-".contains(&byte))
}

fn require(holds: bool, place: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(damaged(place)) }
}

fn damaged(place: &str) -> Error {
    Error::invalid(message!("census-file-damaged", place = excerpt(place)))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings always have a JSON form")
}
