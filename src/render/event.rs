//! What players do to a position in the course of a picture's story.

use crate::game::{AnnotatedMove, Move, State};
use crate::rules::{Act, Board, Position};
use crate::text::Language;
use crate::{Count, Result, message};

#[derive(Clone, Debug)]
pub enum Event {
    /// Rule 6 outside a game: the counter comes from an unlimited box.
    Act { generation: Count, act: Act },
    /// A move of a game, which draws on a reserve or passes. It is named as in a book: `2... +c3!?`.
    Move { acted: Position, act: Option<Act>, name: String },
    /// The story goes on from this position, and no board is given to the change.
    Edit(Position),
}

impl Event {
    /// The moves of a line that begins at `state`.
    pub fn of_moves(mut state: State, moves: &[AnnotatedMove], language: Language) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        for step in moves {
            let act = match step.played {
                Move::Put(square) => Some(Act::Put(state.turn(), square)),
                Move::Take(square) => Some(Act::Take(None, square)),
                Move::Pass => None,
            };
            events.push(Event::Move { acted: state.acted(step.played)?, act, name: move_name(&state, step, language) });
            state = state.play(step.played)?;
        }
        Ok(events)
    }

    pub fn generation(&self) -> &Count {
        match self {
            Event::Act { generation, .. } => generation,
            Event::Move { acted: position, .. } | Event::Edit(position) => position.generation(),
        }
    }

    /// The position that it leaves, if that does not depend on the story so far.
    pub fn result(&self) -> Option<&Position> {
        match self {
            Event::Act { .. } => None,
            Event::Move { acted: position, .. } | Event::Edit(position) => Some(position),
        }
    }

    pub fn is_shown(&self) -> bool {
        !matches!(self, Event::Edit(_))
    }

    pub fn act(&self) -> Option<Act> {
        match *self {
            Event::Act { act, .. } => Some(act),
            Event::Move { act, .. } => act,
            Event::Edit(_) => None,
        }
    }

    pub fn name(&self, board: Board) -> String {
        match self {
            Event::Act { act, .. } => {
                format!("{}{}", if matches!(act, Act::Put(..)) { '+' } else { '-' }, board.name_of(act.square()))
            }
            Event::Move { name, .. } => name.clone(),
            Event::Edit(_) => String::new(),
        }
    }
}

/// A move with its number and marks.
pub fn move_name(before: &State, step: &AnnotatedMove, language: Language) -> String {
    let played = match step.played {
        Move::Pass => message!("render-pass").text(language),
        act => act.to_string(),
    };
    let marks: String = step.annotation.marks.iter().map(|mark| mark.in_print()).collect();
    format!("{} {played}{marks}", before.move_number())
}
