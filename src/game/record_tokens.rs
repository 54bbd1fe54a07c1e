//! Cuts the text of a record into PGN's tokens.

use crate::{Error, Result, message};

pub(super) const UNFINISHED: &str = "*";
const DASHES: [char; 8] = ['-', '‐', '‑', '‒', '–', '—', '−', ':'];

pub(super) enum Token<'a> {
    /// A whole line that begins with `[`.
    Tag(&'a str),
    Comment(String),
    Open,
    Close,
    /// As it was written, and as PGN writes it.
    Result(&'a str, &'static str),
    /// A move, its number and its marks, or any of them.
    Word(&'a str),
}

/// Each token with its line. The text's lines must end in `\n` alone.
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    starts_line: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, line: 1, starts_line: true }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        self.starts_line = taken.chars().next_back().map_or(self.starts_line, |last| last == '\n');
        taken
    }

    fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    /// Passes spaces, and the lines that PGN's `%` hides.
    fn skip_blanks(&mut self) {
        loop {
            self.take(self.rest.len() - self.rest.trim_start().len());
            if !(self.starts_line && self.rest.starts_with('%')) {
                return;
            }
            self.take_line();
        }
    }

    /// Comments from `;` to the end of the line, with nothing between them, are the lines of one comment.
    fn line_comments(&mut self) -> String {
        let mut comment = String::new();
        while self.rest.starts_with(';') {
            let line = &self.take_line()[1..];
            comment.extend([line.strip_prefix(' ').unwrap_or(line), "\n"]);
            self.skip_blanks();
        }
        comment
    }

    fn token(&mut self, first: char) -> Result<Token<'a>> {
        Ok(match first {
            '[' => Token::Tag(self.take_line().trim_end()),
            ';' => Token::Comment(self.line_comments()),
            '{' => {
                let end = self.rest.find('}').ok_or_else(|| Error::invalid(message!("record-comment-open")))?;
                Token::Comment(self.take(end + 1)[1..end].to_owned())
            }
            '(' | ')' => {
                self.take(1);
                if first == '(' { Token::Open } else { Token::Close }
            }
            _ => match leading_result(self.rest) {
                Some((result, after)) => Token::Result(self.take(self.rest.len() - after.len()), result),
                None => {
                    let after = self.rest[first.len_utf8()..].trim_start_matches(|c| !ends_word(c));
                    let after = after_coordinates(after).unwrap_or(after);
                    Token::Word(self.take(self.rest.len() - after.len()))
                }
            },
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Result<Token<'a>>);

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_blanks();
        let first = self.rest.chars().next()?;
        Some((self.line, self.token(first)))
    }
}

fn ends_word(character: char) -> bool {
    character.is_whitespace() || "{;()$".contains(character)
}

/// A move may give its square as in `+(0,-1)`, where the bracket opens no variation.
fn after_coordinates(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('(')?;
    let rest = inside.trim_start_matches(|c: char| c.is_ascii_digit() || "+-−,".contains(c));
    let is_pair = inside[..inside.len() - rest.len()].contains(',');
    Some(rest.strip_prefix(')').filter(|_| is_pair)?.trim_start_matches(|c| !ends_word(c)))
}

/// The result that a text begins with, typed or typeset, and what follows it.
pub(super) fn leading_result(text: &str) -> Option<(&'static str, &str)> {
    /// A side's score in half points.
    fn score(text: &str) -> Option<(u8, &str)> {
        let scores = [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find_map(|(written, halves)| Some((halves, text.strip_prefix(written)?)))
    }
    let scored = || {
        let (white, rest) = score(text)?;
        let (black, rest) = score(rest.trim_start().strip_prefix(DASHES)?.trim_start_matches('-').trim_start())?;
        (white + black == 2).then_some((["0-1", "1/2-1/2", "1-0"][usize::from(white)], rest))
    };
    let (result, rest) = text.strip_prefix(UNFINISHED).map(|rest| (UNFINISHED, rest)).or_else(scored)?;
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    rest.chars().next().is_none_or(ends_word).then_some((result, rest))
}
