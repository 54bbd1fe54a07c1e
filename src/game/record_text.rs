//! A [`Record`] as text: PGN's `[Name "value"]` tags, then numbered moves and the result.

use std::fmt;
use std::str::FromStr;

use super::record::OWN_TAGS;
use super::{Ending, Outcome, Record, Rules, State};
use crate::rules::Colour;
use crate::text::{Place, excerpt};
use crate::{Error, Result, message};

const VERSION: u32 = 1;
const LINE_WIDTH: usize = 80;
/// In bytes. The longest game with all its tags is a tenth of this.
const LONGEST_TEXT: usize = 1 << 20;
const UNFINISHED: &str = "*";
const RESULTS: [(&str, Option<Colour>); 3] =
    [("1-0", Some(Colour::White)), ("0-1", Some(Colour::Black)), ("1/2-1/2", None)];

impl State {
    /// `3.` before White's third move and `3...` before Black's.
    pub(crate) fn move_number(&self) -> String {
        match self.turn() {
            Colour::White => format!("{}.", self.ply().div_ceil(2) + 1),
            Colour::Black => format!("{}...", self.ply() / 2 + 1),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, result) = (self.start().rules(), self.outcome().map_or(UNFINISHED, Outcome::result));
        let mut tag =
            |name: &str, value: &str| writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""));
        tag("LifePlus", &VERSION.to_string())?;
        self.tags.iter().try_for_each(|(name, value)| tag(name, value))?;
        tag("FEN", &self.start().fen())?;
        tag("Border", rules.border().name())?;
        tag("MoveLimit", &rules.move_limit().to_string())?;
        tag("Remove", if rules.either_colour_removable() { "either" } else { "own" })?;
        tag("Result", result)?;
        self.outcome().map_or(Ok(()), |outcome| tag("Termination", outcome.ending.name()))?;

        let moves =
            self.states().iter().zip(self.moves()).enumerate().map(|(index, (state, played))| match state.turn() {
                Colour::Black if index > 0 => played.to_string(),
                _ => format!("{} {played}", state.move_number()),
            });
        let mut column = LINE_WIDTH;
        for word in moves.chain([result.to_owned()]) {
            let breaks = column + 1 + word.len() > LINE_WIDTH;
            column = if breaks { word.len() } else { column + 1 + word.len() };
            write!(f, "{}{word}", if breaks { '\n' } else { ' ' })?;
        }
        writeln!(f)
    }
}

/// Missing tags have their defaults, so a bare list of moves is a game from the classic opening.
/// PGN's `{comments}`, `; comments` and marks such as `?!` are passed over.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Record> {
        if text.len() > LONGEST_TEXT {
            return Err(Error::limit(message!("record-too-long", limit = LONGEST_TEXT)));
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut lines =
            (1..).zip(text.split(['\n', '\r']).map(str::trim)).filter(|(_, line)| !line.is_empty()).peekable();
        if lines.peek().is_none() {
            return Err(Error::invalid(message!("record-empty")));
        }
        let mut header = Header::default();
        while let Some((number, line)) = lines.next_if(|(_, line)| line.starts_with('[')) {
            header.read(number, line).map_err(|error| at_line(error, number))?;
        }
        let (mut record, mut in_comment, mut result) = (header.record()?, false, None);
        for (number, line) in lines {
            for word in without_comments(line, &mut in_comment).split_whitespace() {
                read_word(word, &mut record, &mut result).map_err(|error| at_line(error, number))?;
            }
        }
        if in_comment {
            return Err(Error::invalid(message!("record-comment-open")));
        }
        header.finish(&mut record, result)?;
        Ok(record)
    }
}

fn at_line(error: Error, line: u32) -> Error {
    error.at(Place::line(line as usize))
}

fn without_comments(line: &str, in_comment: &mut bool) -> String {
    let mut kept = String::new();
    for character in line.chars() {
        match (character, *in_comment) {
            (';', false) => break,
            ('{', false) | ('}', true) => (*in_comment, kept) = (!*in_comment, kept + " "),
            (_, false) => kept.push(character),
            (_, true) => {}
        }
    }
    kept
}

fn read_word(word: &str, record: &mut Record, result: &mut Option<String>) -> Result<()> {
    if result.is_some() {
        return Err(Error::invalid(message!("record-after-result", text = excerpt(word))));
    }
    if word == UNFINISHED || RESULTS.iter().any(|(written, _)| *written == word) {
        *result = Some(word.to_owned());
        return Ok(());
    }
    let unnumbered = word
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(['.', '…'])
        .map_or(word, |rest| rest.trim_start_matches('.'));
    match unnumbered.trim_end_matches(['?', '!']) {
        "" => Ok(()),
        written => record.play(written.parse()?).map_err(|error| error.at(written)),
    }
}

/// The tags as read, each with its line.
#[derive(Default)]
struct Header(Vec<(u32, String, String)>);

impl Header {
    fn read(&mut self, number: u32, line: &str) -> Result<()> {
        let parts = line
            .strip_prefix('[')
            .and_then(|line| line.strip_suffix(']')?.trim().strip_suffix(['"', '”'])?.split_once(['"', '“']));
        let (name, escaped) = parts.ok_or_else(|| Error::invalid(message!("record-tag-line", text = excerpt(line))))?;
        let mut characters = escaped.chars();
        let value = std::iter::from_fn(|| {
            characters.next().map(|next| if next == '\\' { characters.next().unwrap_or(next) } else { next })
        });
        self.0.push((number, name.trim().to_owned(), value.collect()));
        Ok(())
    }

    /// What `read` makes of a tag's value, if the tag is there.
    fn get<T>(&self, name: &str, read: impl Fn(&str) -> Result<Option<T>>) -> Result<Option<T>> {
        let Some((line, _, value)) = self.0.iter().find(|(_, known, _)| known == name) else { return Ok(None) };
        let unknown = || Error::invalid(message!("record-tag-value", name = name, text = excerpt(value)));
        read(value.trim()).and_then(|found| found.ok_or_else(unknown)).map(Some).map_err(|error| at_line(error, *line))
    }

    fn record(&self) -> Result<Record> {
        if let Some(version) =
            self.get("LifePlus", |text| Ok(text.parse::<u32>().ok()))?.filter(|&version| version > VERSION)
        {
            return Err(Error::invalid(message!("record-newer", version = version)));
        }
        let mut rules = Rules::default();
        rules = self.get("Border", |text| rules.with_border(text.parse()?).map(Some))?.unwrap_or(rules);
        rules = self
            .get("MoveLimit", |text| text.parse().ok().map(|limit| rules.with_move_limit(limit)).transpose())?
            .unwrap_or(rules);
        let either = self.get("Remove", |text| Ok(["own", "either"].contains(&text).then_some(text == "either")))?;
        rules = rules.with_either_colour_removable(either == Some(true));
        let mut record = Record::new(
            self.get("FEN", |text| State::from_fen(text, rules).map(Some))?.unwrap_or(State::classic(rules)),
        );
        for (line, name, value) in self.0.iter().filter(|(_, name, _)| !OWN_TAGS.contains(&name.as_str())) {
            record.set_tag(name, value).map_err(|error| at_line(error, *line))?;
        }
        Ok(record)
    }

    /// Applies a result that the board does not show, and refuses one that it contradicts.
    fn finish(&self, record: &mut Record, after_moves: Option<String>) -> Result<()> {
        let in_tag = self.get("Result", |text| {
            Ok(RESULTS.iter().map(|(written, _)| *written).chain([UNFINISHED]).find(|written| *written == text))
        })?;
        let ending =
            self.get("Termination", |text| Ok(Ending::ALL.into_iter().find(|ending| ending.name() == text)))?;
        for claimed in [in_tag, after_moves.as_deref()].into_iter().flatten() {
            let Some(&(_, winner)) = RESULTS.iter().find(|(written, _)| *written == claimed) else { continue };
            record.end(Outcome {
                winner,
                ending: ending.unwrap_or(if winner.is_some() { Ending::Resignation } else { Ending::Agreement }),
            });
            let actual = record.outcome().map_or(UNFINISHED, Outcome::result);
            if actual != claimed {
                return Err(Error::invalid(message!("record-wrong-result", claimed = claimed, actual = actual)));
            }
        }
        Ok(())
    }
}
