//! What an annotator adds to the moves of a game: marks, comments and variations.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Move, State};
use crate::text::excerpt;
use crate::{Error, Result, message};

/// PGN's glyphs 1 to 6, which are written straight after the move.
const SUFFIXES: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
/// The signs that chess books print for other glyphs.
const SIGNS: [(&str, u8); 14] = [
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("+=", 14),
    ("⩱", 15),
    ("=+", 15),
    ("±", 16),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
];

/// One of PGN's numeric annotation glyphs. As text and in JSON: `!`, `?`, `!!`, `??`, `!?`, `?!`, or else `$14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Mark(pub(crate) u8);

impl Mark {
    /// Its sign, if it is one of the six that judge a move.
    pub(crate) fn suffix(self) -> Option<&'static str> {
        SUFFIXES.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    /// As a book prints it after a move: `!?`, or a space and a sign such as `±`.
    pub(crate) fn in_print(self) -> String {
        match (self.suffix(), SIGNS.iter().rfind(|(_, glyph)| *glyph == self.0)) {
            (Some(suffix), _) => suffix.to_owned(),
            (None, Some((sign, _))) => format!(" {sign}"),
            (None, None) => format!(" {self}"),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.suffix() {
            Some(suffix) => f.write_str(suffix),
            None => write!(f, "${}", self.0),
        }
    }
}

impl FromStr for Mark {
    type Err = Error;

    fn from_str(text: &str) -> Result<Mark> {
        let sign = text.trim().replace(['–', '—', '−'], "-");
        let named = SUFFIXES.into_iter().zip(1..).chain(SIGNS).find(|(known, _)| *known == sign);
        let glyph = named.map(|(_, glyph)| glyph).or_else(|| sign.strip_prefix('$')?.parse().ok());
        glyph.map(Mark).ok_or_else(|| Error::invalid(message!("record-mark-invalid", text = excerpt(text))))
    }
}

impl From<Mark> for String {
    fn from(mark: Mark) -> String {
        mark.to_string()
    }
}

impl TryFrom<String> for Mark {
    type Error = Error;

    fn try_from(text: String) -> Result<Mark> {
        text.parse()
    }
}

/// All that is said about one move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Annotation {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// What could have been played in place of the move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variations: Vec<Line>,
}

impl Annotation {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Annotation::default()
    }

    pub(crate) fn add_mark(&mut self, mark: Mark) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    /// A variation without moves is only a comment.
    pub(crate) fn add_variation(&mut self, variation: Line) {
        if variation.moves.is_empty() {
            add_comment(&mut self.comment, &variation.introduction);
        } else {
            self.variations.push(variation);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AnnotatedMove {
    pub played: Move,
    #[serde(flatten)]
    pub annotation: Annotation,
}

impl From<Move> for AnnotatedMove {
    fn from(played: Move) -> AnnotatedMove {
        AnnotatedMove { played, annotation: Annotation::default() }
    }
}

/// Moves that follow one another: a game's main line, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Line {
    /// The comment before the first move.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub introduction: String,
    #[serde(default)]
    pub moves: Vec<AnnotatedMove>,
}

impl FromIterator<AnnotatedMove> for Line {
    fn from_iter<T: IntoIterator<Item = AnnotatedMove>>(moves: T) -> Line {
        Line { introduction: String::new(), moves: moves.into_iter().collect() }
    }
}

impl Line {
    /// How many variations may lie one inside another. Each takes four levels of JSON, whose reader allows 128.
    pub(crate) const DEEPEST: usize = 24;
    /// How many moves a game's variations may hold together.
    pub(crate) const MOST_VARIATION_MOVES: usize = 10_000;

    /// The line as a record's text gives it back, if all its moves are legal and it is within the limits.
    pub(super) fn checked(self, start: State) -> Result<Line> {
        self.checked_within(start, &mut Nesting::default())
    }

    fn checked_within(self, mut state: State, nesting: &mut Nesting) -> Result<Line> {
        let mut line = Line::default();
        add_comment(&mut line.introduction, &self.introduction);
        for AnnotatedMove { played, annotation: given } in self.moves {
            nesting.count_move()?;
            let next = state.play(played).map_err(|error| error.at(format!("{} {played}", state.move_number())))?;
            let mut annotation = Annotation::default();
            given.marks.into_iter().for_each(|mark| annotation.add_mark(mark));
            add_comment(&mut annotation.comment, &given.comment);
            for variation in given.variations {
                nesting.enter()?;
                annotation.add_variation(variation.checked_within(state, nesting)?);
                nesting.leave();
            }
            line.moves.push(AnnotatedMove { played, annotation });
            state = next;
        }
        Ok(line)
    }
}

/// Holds a walk through a game's variations to their limits.
#[derive(Default)]
pub(super) struct Nesting {
    depth: usize,
    variation_moves: usize,
}

impl Nesting {
    pub(super) fn is_main_line(&self) -> bool {
        self.depth == 0
    }

    pub(super) fn enter(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > Line::DEEPEST {
            return Err(Error::limit(message!("record-too-deep", limit = Line::DEEPEST)));
        }
        Ok(())
    }

    pub(super) fn leave(&mut self) {
        self.depth -= 1;
    }

    pub(super) fn count_move(&mut self) -> Result<()> {
        self.variation_moves += usize::from(!self.is_main_line());
        if self.variation_moves > Line::MOST_VARIATION_MOVES {
            return Err(Error::limit(message!("record-too-many-moves", limit = Line::MOST_VARIATION_MOVES)));
        }
        Ok(())
    }
}

/// Appends to a comment. Lines and tabs are kept; other control characters become spaces, and spaces at the
/// ends of lines go, so that no editor changes the comment by saving its file.
pub(crate) fn add_comment(comment: &mut String, more: &str) {
    let more = more.replace("\r\n", "\n").replace('\r', "\n");
    let more = more.replace(|c: char| c.is_control() && c != '\n' && c != '\t', " ");
    for (index, line) in more.trim().lines().enumerate() {
        if !comment.is_empty() {
            comment.push(if index == 0 { ' ' } else { '\n' });
        }
        comment.push_str(line.trim_end());
    }
}
