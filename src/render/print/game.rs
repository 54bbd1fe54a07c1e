//! An annotated game as a book prints it: two boards for each move, and the notes beside the move that they are about.

use super::pages::{Pages, Tone};
use crate::Result;
use crate::game::{Line, Record, State};
use crate::render::event::move_name;
use crate::render::scene::Scene;
use crate::text::Language;

/// Each panel comes with the ply of the move that has just been made on it, if one has.
pub fn lay_out(record: &Record, panels: Vec<(Option<u64>, Scene)>, columns: usize, pages: &mut Pages) -> Result<()> {
    let (line, language) = (record.line(), pages.options.language);
    let mut panels = panels.into_iter().peekable();
    let moves = record.states().iter().zip(&line.moves);
    let score: Vec<_> = moves.clone().map(|(state, step)| unbroken(move_name(state, step, language))).collect();
    let opening = [(line.introduction.clone(), Tone::Plain), (score.join("  "), Tone::Aside)];
    pages.row(panels.next().map(|(_, start)| start).into_iter().collect(), columns, &opening);

    let mut unremarked = Vec::new();
    while let Some((ply, panel)) = panels.next() {
        let mut notes = Vec::new();
        if let Some((state, step)) = moves.clone().find(|(state, _)| Some(state.ply().into()) == ply) {
            notes.extend(Some((step.annotation.comment.clone(), Tone::Plain)).filter(|(text, _)| !text.is_empty()));
            for variation in &step.annotation.variations {
                notes.push((format!("({})", in_words(*state, variation, language)?), Tone::Aside));
            }
            if !notes.is_empty() {
                notes.insert(0, (move_name(state, step, language), Tone::Heading));
            }
        }
        if notes.is_empty() {
            unremarked.push(panel);
        } else {
            pages.grid(std::mem::take(&mut unremarked), columns);
            let result = panels.next().map(|(_, result)| result);
            pages.row([panel].into_iter().chain(result).collect(), columns.max(2), &notes);
        }
    }
    pages.grid(unremarked, columns);
    Ok(())
}

fn in_words(mut state: State, line: &Line, language: Language) -> Result<String> {
    let mut words = vec![line.introduction.clone()];
    for step in &line.moves {
        words.extend([unbroken(move_name(&state, step, language)), step.annotation.comment.clone()]);
        for variation in &step.annotation.variations {
            words.push(format!("({})", in_words(state, variation, language)?));
        }
        state = state.play(step.played)?;
    }
    words.retain(|word| !word.is_empty());
    Ok(words.join(" "))
}

/// Keeps a move on one line with its number.
fn unbroken(name: String) -> String {
    name.replace(' ', "\u{a0}")
}
