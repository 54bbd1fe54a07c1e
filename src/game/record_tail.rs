//! Keeps the notes on moves that are taken back.
//!
//! A variation stands in place of a move, so PGN cannot hang one on the end of a game. Annotated moves that are
//! taken back become a variation that repeats the last move and goes on: `1. +d4 (1. +d4 pass {a note})`. The
//! next move played either takes its notes back from there, or gets those moves as an ordinary variation.

use std::mem::take;

use super::annotation::add_comment;
use super::record_writer::variation_text;
use super::{AnnotatedMove, Annotation, Line, Move, Record};

impl Record {
    pub(super) fn extend_line(&mut self, played: Move) {
        let mut variations = Vec::new();
        for mut tail in self.take_tails() {
            let alternatives = take(&mut tail.moves[0].annotation.variations);
            variations.push(tail);
            variations.extend(alternatives);
        }
        let replayed =
            variations.iter().position(|line| line.moves[0].played == played && line.introduction.is_empty());
        let mut moves = replayed.map_or_else(|| vec![played.into()], |index| variations.remove(index).moves);
        let mut first = moves.remove(0);
        first.annotation.variations.extend(variations);
        self.line.moves.push(first);
        if !moves.is_empty() {
            self.hang_tail(moves);
        }
    }

    pub(super) fn shorten_line(&mut self) {
        let mut tails = self.take_tails().into_iter();
        let mut moves: Vec<_> = self.line.moves.pop().into_iter().collect();
        if let Some(mut tail) = tails.next() {
            tail.moves[0].annotation.variations.extend(tails);
            moves.extend(tail.moves);
        } else if moves.iter().all(|last| last.annotation.is_empty()) {
            return;
        }
        let before = self.clone();
        self.hang_tail(moves.clone());
        if !self.variations_fit() {
            // As a comment the moves can no longer be played through, but they can still be read.
            *self = before;
            let text = variation_text(&moves.into_iter().collect(), self.current());
            let last = self.line.moves.last_mut();
            add_comment(last.map_or(&mut self.line.introduction, |last| &mut last.annotation.comment), &text);
        }
    }

    fn variations_fit(&self) -> bool {
        let mut line = self.line.clone();
        if line.moves.is_empty() {
            let annotation = Annotation { variations: self.unplayed.clone(), ..Annotation::default() };
            line.moves.push(AnnotatedMove { played: Move::Pass, annotation });
        }
        line.checked(self.start()).is_ok()
    }

    /// Removes the lines that go on from the end of the game. None is empty.
    fn take_tails(&mut self) -> Vec<Line> {
        let Some(last) = self.line.moves.last_mut() else { return take(&mut self.unplayed) };
        let repeated = AnnotatedMove::from(last.played);
        let goes_on =
            |line: &mut Line| line.introduction.is_empty() && line.moves.len() > 1 && line.moves[0] == repeated;
        let tails = last.annotation.variations.extract_if(.., goes_on);
        tails.map(|line| line.moves.into_iter().skip(1).collect()).collect()
    }

    fn hang_tail(&mut self, moves: Vec<AnnotatedMove>) {
        match self.line.moves.last_mut() {
            Some(last) => last.annotation.variations.push([last.played.into()].into_iter().chain(moves).collect()),
            None => self.unplayed.push(moves.into_iter().collect()),
        }
    }
}
