//! `lifeplus play RECORD --review`: the computer's opinion of each move.

use crate::game::{self, Judgement, Limits, Line, Mark, Record, State, Verdict};
use crate::text::printable;
use crate::{Result, message};

use super::saving::Saver;
use super::view;
use crate::cli::console::Console;
use crate::cli::drawing::bold;
use crate::cli::watch;

const BAR_WIDTH: usize = 20;

#[derive(serde::Serialize)]
struct Report {
    judgements: Vec<Judgement>,
}

pub fn run(record: &Record, saver: Option<Saver>, console: &Console) -> Result<()> {
    let label = console.text(&message!("play-review-progress"));
    let judgements = watch::with_bar(label, |progress| game::review(record, Limits::default(), progress))?;
    if let Some(saver) = saver {
        saver.write(&annotated(record, &judgements)?)?;
        if saver.is_stdout() {
            return Ok(());
        }
    }
    if console.wants_json() {
        return console.print_json(&Report { judgements });
    }
    console.print(bold(&console.text(&message!("play-review-heading", count = judgements.len()))))?;
    print_comment(record, 0, console)?;
    for (ply, (state, judgement)) in (1..).zip(record.states().iter().zip(&judgements)) {
        console.print(row(state, judgement, console).trim_end())?;
        print_comment(record, ply, console)?;
    }
    console.print_lines(&view::position(&record.current(), record.moves().last().copied(), console))?;
    console.say(&record.outcome().map_or(message!("play-unfinished"), |outcome| outcome.describe()))
}

/// Marks each bad move and gives the better one as a variation, except where the annotator has done so already.
fn annotated(record: &Record, judgements: &[Judgement]) -> Result<Record> {
    let mut line = record.line().clone();
    for (annotated, judgement) in line.moves.iter_mut().zip(judgements) {
        let (Some(verdict), notes) = (judgement.verdict, &mut annotated.annotation) else { continue };
        if notes.marks.iter().all(|mark| mark.suffix().is_none()) {
            let sign = match verdict {
                Verdict::Inaccuracy => "?!",
                Verdict::Mistake => "?",
                Verdict::Blunder => "??",
            };
            notes.marks.insert(0, sign.parse::<Mark>()?);
        }
        if notes.variations.iter().all(|variation| variation.moves[0].played != judgement.best) {
            notes.variations.push(Line::from_iter([judgement.best.into()]));
        }
    }
    record.with_line(line)
}

fn row(before: &State, judgement: &Judgement, console: &Console) -> String {
    let remark = judgement.verdict.map_or(String::new(), |verdict| {
        let verdict = match verdict {
            Verdict::Inaccuracy => "inaccuracy",
            Verdict::Mistake => "mistake",
            _ => "blunder",
        };
        console.text(&message!("play-review-verdict", verdict = verdict, best = judgement.best.to_string()))
    });
    let bar = "█".repeat((judgement.white_chances * BAR_WIDTH as f64).round() as usize);
    let (number, percent) = (before.move_number(), 100.0 * judgement.white_chances);
    format!("{number:<6} {:<4} {percent:>3.0}% {bar:·<BAR_WIDTH$}  {remark}", judgement.played)
}

fn print_comment(record: &Record, ply: usize, console: &Console) -> Result<()> {
    let mut lines = record.comment(ply).unwrap_or_default().lines();
    lines.try_for_each(|line| console.print(format!("       {}", printable(line)).trim_end()))
}
