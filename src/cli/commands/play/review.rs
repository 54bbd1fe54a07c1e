//! `lifeplus play RECORD --review`: the computer's opinion of each move.

use crate::game::{self, Judgement, Limits, Record, State, Verdict};
use crate::{Result, message};

use super::view;
use crate::cli::console::Console;
use crate::cli::drawing::bold;
use crate::cli::watch;

const BAR_WIDTH: usize = 20;

#[derive(serde::Serialize)]
struct Report {
    judgements: Vec<Judgement>,
}

pub fn run(record: &Record, console: &Console) -> Result<()> {
    let label = console.text(&message!("play-review-progress"));
    let judgements = watch::with_bar(label, |progress| game::review(record, Limits::default(), progress))?;
    if console.wants_json() {
        return console.print_json(&Report { judgements });
    }
    console.print(bold(&console.text(&message!("play-review-heading", count = judgements.len()))))?;
    for (state, judgement) in record.states().iter().zip(&judgements) {
        console.print(row(state, judgement, console).trim_end())?;
    }
    console.print_lines(&view::position(&record.current(), record.moves().last().copied(), console))?;
    console.say(&record.outcome().map_or(message!("play-unfinished"), |outcome| outcome.describe()))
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
