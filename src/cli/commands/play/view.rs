//! The game as lines of text.

use crate::game::{Move, State};
use crate::rules::Colour;
use crate::text::Message;
use crate::{Result, message};

use crate::cli::console::Console;
use crate::cli::drawing::{self, Cell, Grid, bold};

/// The board with the last move in brackets, then each side's counters and the score.
pub fn position(state: &State, last: Option<Move>, console: &Console) -> Vec<String> {
    let (position, marked) = (state.position(), last.and_then(Move::square));
    let mut lines = vec![String::new()];
    lines.extend(Grid::around(position.board(), None).into_iter().flat_map(|grid| {
        grid.draw(console, |square| {
            let (left, right) = if marked == Some(square) { ('[', ']') } else { (' ', ' ') };
            Cell { left, counter: position.get(square), right }
        })
    }));
    lines.extend(drawing::score(&position, console));
    let score = state.score();
    lines.push(console.text(&message!("play-score", white = score.white, black = score.black)));
    lines
}

/// The board after a move's act and after its generation, with the changes marked.
pub fn preview(state: &State, played: Move, console: &Console) -> Result<Vec<String>> {
    let (acted, next) = (state.acted(played)?, state.play(played)?);
    let after = next.position();
    let Some(grid) = Grid::around(after.board(), None) else { return Ok(Vec::new()) };
    let dying = grid.draw(console, |square| {
        let counter = acted.get(square);
        Cell { left: ' ', counter, right: if counter.is_some() && after.get(square) != counter { '×' } else { ' ' } }
    });
    let born = grid.draw(console, |square| {
        let counter = after.get(square);
        Cell { left: if counter.is_some() && acted.get(square) != counter { '+' } else { ' ' }, counter, right: ' ' }
    });
    let titled = |title: Message, board| [vec![bold(&console.text(&title))], board].concat();
    let mut lines = vec![String::new()];
    lines.extend(drawing::side_by_side(&[
        titled(message!("play-preview-act", played = played.to_string()), dying),
        titled(message!("play-preview-generation"), born),
    ]));
    let (was, will_be) = (state.score(), next.score());
    let change = |colour: Colour| format!("{} → {}", was[colour], will_be[colour]);
    let (white, black) = (change(Colour::White), change(Colour::Black));
    lines.push(console.text(&message!("play-preview-score", white = white, black = black)));
    lines.extend(
        next.outcome().map(|outcome| console.text(&message!("play-preview-end", outcome = outcome.describe()))),
    );
    Ok(lines)
}
