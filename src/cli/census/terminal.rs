//! The report as lines of text.

use super::report::{Item, Report};
use crate::cli::drawing::{bold, hanging};

/// A wider picture would leave no room for the words beside it.
const WIDEST_PICTURE: usize = 41;
const MARGIN: usize = 2;
const GAP: usize = 3;

pub fn lines(report: &Report) -> Vec<String> {
    let mut lines = vec![bold(&report.title)];
    lines.extend(report.summary.iter().map(|sentence| hanging(sentence, 0)));
    for (heading, items) in &report.sections {
        lines.extend([String::new(), bold(heading)]);
        let pictures: Vec<Vec<String>> = items.iter().map(picture).collect();
        let column = pictures.iter().flatten().map(|line| line.chars().count() + GAP).max().unwrap_or(0);
        for (item, picture) in items.iter().zip(pictures) {
            let words = words(item, MARGIN + column);
            lines.push(String::new());
            for row in 0..picture.len().max(words.len()) {
                let [left, right] = [&picture, &words].map(|side| side.get(row).map_or("", String::as_str));
                lines.push(format!("{:MARGIN$}{left:column$}{right}", "").trim_end().to_owned());
            }
        }
    }
    lines
}

fn picture(item: &Item) -> Vec<String> {
    let lines = item.sketch.as_ref().map(|sketch| sketch.lines());
    lines.filter(|lines| lines[0].chars().count() <= WIDEST_PICTURE).unwrap_or_default()
}

fn words(item: &Item, indent: usize) -> Vec<String> {
    let wrapped =
        |text: &String| Vec::from_iter(hanging(text, indent).lines().map(|line| line.trim_start().to_owned()));
    let mut words: Vec<String> = wrapped(&item.title).iter().map(|line| bold(line)).collect();
    words.extend(item.code.iter().chain(&item.facts).flat_map(wrapped));
    // A record has only its soup to show. That stays on one line, to be copied.
    words.extend(item.sample.clone().filter(|_| item.code.is_none()));
    words
}
