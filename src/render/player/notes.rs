//! The list beside a player's board, whose entries lead to frames: generations, or moves with their commentary.

use super::reel::Reel;
use crate::game::{Line, Record, State};
use crate::render::event::move_name;
use crate::render::panel::Painter;
use crate::render::timeline::{Moment, Timeline};
use crate::render::{Options, Style, caption};
use crate::text::markup;
use crate::{Progress, Result};

pub fn of_generations(timeline: &Timeline, painter: &mut Painter, reel: &mut Reel) -> Result<String> {
    let mut entries = String::new();
    film(timeline, None, painter, reel, |moment, frame| {
        let board = moment.simulation.board();
        let doubles = moment.doubles.iter().map(|&square| format!("2{}", board.name_of(square)));
        let happenings: Vec<_> = moment.event.map(|event| event.name(board)).into_iter().chain(doubles).collect();
        let remark = if happenings.is_empty() { String::new() } else { format!(" <b>{}</b>", happenings.join(" ")) };
        entries += &entry(frame, &(caption::number(moment) + &remark));
    })?;
    Ok(format!("<div class=\"generations\">\n{entries}</div>"))
}

pub fn of_game(
    record: &Record,
    timeline: &Timeline,
    painter: &mut Painter,
    reel: &mut Reel,
    options: &Options,
) -> Result<String> {
    let mut annotator = Annotator { painter, reel, options, progress: timeline.progress() };
    Ok(format!("<div class=\"moves\">\n{}</div>", annotator.line(record.start(), record.line(), timeline, None)?))
}

struct Annotator<'a, 'b, 'c> {
    painter: &'a mut Painter<'b>,
    reel: &'a mut Reel<'c>,
    options: &'a Options,
    progress: &'a Progress,
}

impl Annotator<'_, '_, '_> {
    /// Films a line that branches off after a frame, and lists those of its moves that the timeline shows.
    fn line(&mut self, mut state: State, line: &Line, timeline: &Timeline, branch: Option<usize>) -> Result<String> {
        let mut shown = Vec::new();
        film(timeline, branch, self.painter, self.reel, |moment, frame| {
            shown.extend(moment.event.map(|event| (event.generation().to_u64(), frame)));
        })?;
        let mut html = comment(&line.introduction);
        for step in &line.moves {
            if let Some(&(_, frame)) = shown.iter().find(|(ply, _)| *ply == Some(state.ply().into())) {
                html += &entry(frame, &markup(&move_name(&state, step, self.options.language)));
                html += &comment(&step.annotation.comment);
                for variation in &step.annotation.variations {
                    let before = self.reel.before(frame);
                    html +=
                        &format!("<div class=\"variation\">\n{}</div>\n", self.variation(state, variation, before)?);
                }
            }
            state = state.play(step.played)?;
        }
        Ok(html)
    }

    fn variation(&mut self, state: State, line: &Line, branch: Option<usize>) -> Result<String> {
        let (start, options) = (state.position(), self.options.for_variation(state, line)?);
        self.line(state, line, &Timeline::new(&start, &options, Style::Board, self.progress)?, branch)
    }
}

/// Adds a timeline's frames, and tells `note` the first of each moment. A branch's start is on the reel already.
fn film(
    timeline: &Timeline,
    branch: Option<usize>,
    painter: &mut Painter,
    reel: &mut Reel,
    mut note: impl FnMut(&Moment, usize),
) -> Result<()> {
    let mut last = branch;
    timeline.play(|moment| {
        if branch.is_some() && moment.index == 0 && moment.event.is_none() {
            return Ok(());
        }
        note(moment, reel.len());
        for panel in painter.draw(moment)? {
            last = Some(reel.add(panel, painter.label(moment), last, timeline.progress())?);
        }
        Ok(())
    })
}

fn entry(frame: usize, html: &str) -> String {
    format!("<button data-frame=\"{frame}\">{html}</button>\n")
}

fn comment(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<p>{}</p>\n", markup(text)) }
}
