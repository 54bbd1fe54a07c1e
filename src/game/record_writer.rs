//! Writes a [`Record`] as PGN does: `[Name "value"]` tags, then numbered moves with their notes, and the result.

use std::fmt;

use super::record_tokens::UNFINISHED;
use super::{AnnotatedMove, Line, Outcome, Record, State};
use crate::rules::Colour;

/// The newest version of the format. Version 2 added variations and the marks that are written `$14`.
pub(super) const VERSION: u32 = 2;
const LINE_WIDTH: usize = 80;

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
        let mut moves = MoveText::default();
        moves.line(self.line(), self.start());
        self.unplayed.iter().for_each(|line| moves.variation(line, self.start()));
        moves.word(result);

        let mut tag =
            |name: &str, value: &str| writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""));
        // The oldest version that will do, so that an older Life+ opens all that it can.
        tag("LifePlus", if moves.needs_version_2 { "2" } else { "1" })?;
        self.tags.iter().try_for_each(|(name, value)| tag(name, value))?;
        tag("FEN", &self.start().fen())?;
        tag("Border", rules.border().name())?;
        tag("MoveLimit", &rules.move_limit().to_string())?;
        tag("Remove", if rules.either_colour_removable() { "either" } else { "own" })?;
        tag("Result", result)?;
        self.outcome().map_or(Ok(()), |outcome| tag("Termination", outcome.ending.name()))?;
        writeln!(f, "\n{}", moves.text)
    }
}

/// A variation as a record writes it, brackets and all.
pub(super) fn variation_text(line: &Line, start: State) -> String {
    let mut moves = MoveText::default();
    moves.variation(line, start);
    moves.text
}

#[derive(Default)]
struct MoveText {
    text: String,
    column: usize,
    /// A bracket waits for the next word, so that no line ends with it.
    opens_variation: bool,
    needs_version_2: bool,
}

impl MoveText {
    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        let width = |line: &str| line.chars().count();
        self.column = text.rsplit_once('\n').map_or_else(|| self.column + width(text), |(_, last)| width(last));
    }

    /// A word is never broken, nor is a comment, whose lines are its author's.
    fn word(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.opens_variation) { "(" } else { "" };
        let width = bracket.len() + word.chars().take_while(|&c| c != '\n').count();
        if self.column > 0 {
            self.push(if self.column + 1 + width > LINE_WIDTH { "\n" } else { " " });
        }
        self.push(bracket);
        self.push(word);
    }

    /// PGN has no way to escape a `}` between braces, but allows it in a comment that runs to the end of the line.
    fn comment(&mut self, comment: &str) {
        if comment.contains('}') {
            let lines = comment.lines().map(|line| format!("; {line}").trim_end().to_owned() + "\n");
            self.word(&lines.collect::<String>());
        } else if !comment.is_empty() {
            self.word(&format!("{{{comment}}}"));
        }
    }

    fn variation(&mut self, line: &Line, start: State) {
        self.needs_version_2 = true;
        self.opens_variation = true;
        self.line(line, start);
        self.push(")");
    }

    fn line(&mut self, line: &Line, mut state: State) {
        self.comment(&line.introduction);
        let mut follows_move = false;
        for AnnotatedMove { played, annotation } in &line.moves {
            let suffix = annotation.marks.first().and_then(|mark| mark.suffix());
            let written = format!("{played}{}", suffix.unwrap_or_default());
            match state.turn() {
                Colour::Black if follows_move => self.word(&written),
                _ => self.word(&format!("{} {written}", state.move_number())),
            }
            for mark in &annotation.marks[usize::from(suffix.is_some())..] {
                self.needs_version_2 = true;
                self.word(&format!("${}", mark.0));
            }
            self.comment(&annotation.comment);
            annotation.variations.iter().for_each(|variation| self.variation(variation, state));
            follows_move = annotation.comment.is_empty() && annotation.variations.is_empty();
            state = state.play(*played).expect("a record holds only legal moves");
        }
    }
}
