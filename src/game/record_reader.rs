//! Reads a [`Record`] from PGN-like text.

use std::iter::Peekable;
use std::str::FromStr;

use super::annotation::{Nesting, add_comment};
use super::record::OWN_TAGS;
use super::record_tokens::{Token, Tokens, UNFINISHED, leading_result};
use super::record_writer::VERSION;
use super::{Ending, Line, Mark, Move, Outcome, Record, Rules, State};
use crate::rules::Colour;
use crate::text::{Place, excerpt};
use crate::{Error, Result, message};

const RESULTS: [(&str, Option<Colour>); 3] =
    [("1-0", Some(Colour::White)), ("0-1", Some(Colour::Black)), ("1/2-1/2", None)];

/// Missing tags have their defaults, so a bare list of moves is a game from the classic opening.
/// PGN's `{comments}`, `; comments`, marks such as `?!` and `$14`, and `(variations)` are kept.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Record> {
        if text.len() > Record::LONGEST_TEXT {
            return Err(Error::limit(message!("record-too-long", limit = Record::LONGEST_TEXT)));
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let mut tokens = Tokens::new(&text).peekable();
        if tokens.peek().is_none() {
            return Err(Error::invalid(message!("record-empty")));
        }
        let (mut header, mut introduction) = (Header::default(), String::new());
        while let Some((number, token)) = tokens.peek() {
            match token {
                Ok(Token::Tag(line)) => header.read(*number, line).map_err(|error| at_line(error, *number))?,
                Ok(Token::Comment(comment)) => add_comment(&mut introduction, comment),
                _ => break,
            }
            tokens.next();
        }
        let mut record = header.record()?;
        let mut reader = MoveReader { tokens, nesting: Nesting::default(), result: None };
        let mut main = OpenLine::new(record.start());
        main.line.introduction = introduction;
        reader.read_line(&mut main)?;
        record.unplayed = main.unplayed;
        record.set_line(main.line)?;
        header.finish(&mut record, reader.result)?;
        Ok(record)
    }
}

fn at_line(error: Error, line: usize) -> Error {
    error.at(Place::line(line))
}

/// A line whose end has not been read yet.
struct OpenLine {
    line: Line,
    /// Where the last move was made, and so where a variation starts.
    before: State,
    current: State,
    /// Variations before the first move.
    unplayed: Vec<Line>,
}

impl OpenLine {
    fn new(start: State) -> OpenLine {
        OpenLine { line: Line::default(), before: start, current: start, unplayed: Vec::new() }
    }

    fn comment(&mut self, text: &str) {
        let last = self.line.moves.last_mut();
        add_comment(last.map_or(&mut self.line.introduction, |last| &mut last.annotation.comment), text);
    }

    fn mark(&mut self, mark: Mark) {
        match self.line.moves.last_mut() {
            Some(last) => last.annotation.add_mark(mark),
            None => self.comment(&mark.to_string()),
        }
    }

    fn variation(&mut self, variation: Line) {
        match self.line.moves.last_mut() {
            Some(last) => last.annotation.add_variation(variation),
            None if variation.moves.is_empty() => self.comment(&variation.introduction),
            None => self.unplayed.push(variation),
        }
    }

    fn word(&mut self, word: &str, nesting: &mut Nesting) -> Result<()> {
        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = after_digits.is_empty() || after_digits.starts_with(['.', '…']);
        let word = if is_numbered { after_digits.trim_start_matches(['.', '…']) } else { word };
        match word.parse() {
            Ok(mark) => self.mark(mark),
            Err(error) if word.starts_with('$') => return Err(error),
            Err(_) => self.marked_move(word, nesting)?,
        }
        Ok(())
    }

    fn marked_move(&mut self, word: &str, nesting: &mut Nesting) -> Result<()> {
        let written = word.trim_end_matches(['?', '!', '‼', '⁇', '⁉', '⁈', '±', '∓', '⩲', '⩱', '∞', '=']);
        if !written.is_empty() {
            let played: Move = written.parse()?;
            nesting.count_move()?;
            self.before = self.current;
            self.current = self.before.play(played).map_err(|error| error.at(written))?;
            self.line.moves.push(played.into());
        }
        let mut signs = &word[written.len()..];
        while let Some(first) = signs.chars().next() {
            let is_pair = signs.get(..2).is_some_and(|pair| pair.parse::<Mark>().is_ok());
            let (sign, rest) = signs.split_at(if is_pair { 2 } else { first.len_utf8() });
            self.mark(sign.parse()?);
            signs = rest;
        }
        Ok(())
    }
}

struct MoveReader<'a> {
    tokens: Peekable<Tokens<'a>>,
    nesting: Nesting,
    result: Option<&'static str>,
}

impl MoveReader<'_> {
    /// Reads to the end of the text or of a variation, and says whether a bracket ended it.
    fn read_line(&mut self, open: &mut OpenLine) -> Result<bool> {
        while let Some((number, token)) = self.tokens.next() {
            let refusal = |message| Err(at_line(Error::invalid(message), number));
            let is_main_line = self.nesting.is_main_line();
            match token.map_err(|error| at_line(error, number))? {
                Token::Comment(text) => open.comment(&text),
                Token::Tag(text) | Token::Word(text) | Token::Result(text, _) if self.result.is_some() => {
                    return refusal(message!("record-after-result", text = excerpt(text)));
                }
                Token::Tag(text) => return refusal(message!("record-late-tag", text = excerpt(text))),
                Token::Word(word) => open.word(word, &mut self.nesting).map_err(|error| at_line(error, number))?,
                Token::Result(_, result) if is_main_line => self.result = Some(result),
                Token::Result(_, UNFINISHED) => {}
                Token::Result(_, result) => open.comment(result),
                Token::Close if is_main_line => return refusal(message!("record-variation-close")),
                Token::Close => return Ok(true),
                Token::Open if !is_main_line && open.line.moves.is_empty() => {
                    return refusal(message!("record-variation-early"));
                }
                Token::Open => open.variation(self.read_variation(open.before, number)?),
            }
        }
        Ok(false)
    }

    fn read_variation(&mut self, start: State, first_line: usize) -> Result<Line> {
        self.nesting.enter().map_err(|error| at_line(error, first_line))?;
        let mut open = OpenLine::new(start);
        if !self.read_line(&mut open)? {
            return Err(at_line(Error::invalid(message!("record-variation-open")), first_line));
        }
        self.nesting.leave();
        open.line.moves.shrink_to_fit();
        Ok(open.line)
    }
}

/// The tags as read, each with its line.
#[derive(Default)]
struct Header(Vec<(usize, String, String)>);

impl Header {
    fn read(&mut self, number: usize, line: &str) -> Result<()> {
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
    fn finish(&self, record: &mut Record, after_moves: Option<&str>) -> Result<()> {
        let whole_result = |text: &str| leading_result(text).filter(|(_, rest)| rest.is_empty()).map(|(it, _)| it);
        let in_tag = self.get("Result", |text| Ok(whole_result(text)))?;
        let ending =
            self.get("Termination", |text| Ok(Ending::ALL.into_iter().find(|ending| ending.name() == text)))?;
        for claimed in [in_tag, after_moves].into_iter().flatten() {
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
