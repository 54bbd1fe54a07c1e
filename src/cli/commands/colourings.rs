//! `lifeplus colourings`: what happens to the colours of a shape.

use crate::formats::summary::canonical;
use crate::lab::{Colourings, ColouringsOptions, Portion, colourings};
use crate::rules::{Position, Rect};
use crate::text::Message;
use crate::{Count, Result, message};

use crate::cli::console::Console;
use crate::cli::drawing::{self, Cell, Grid};
use crate::cli::pattern_arg::PatternArgs;
use crate::cli::watch;

/// So many squares are listed by influence; JSON has them all.
const MOST_LISTED_SQUARES: usize = 40;
const BAR_WIDTH: f64 = 20.0;

#[derive(clap::Args)]
#[command(mut_arg("colour", |colour| colour.hide(true)))]
pub struct Args {
    #[command(flatten)]
    pattern: PatternArgs,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    limit: Option<Count>,
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    let position = args.pattern.load_unpainted(console)?.position;
    let mut options = ColouringsOptions::default();
    options = args.limit.map_or(options, |limit| options.with_limit(limit.to_u64().unwrap_or(u64::MAX)));
    options = args.pattern.given_seed().map_or(options, |seed| options.with_seed(seed));
    let study = watch::with_bar(console.text(&message!("colourings-progress")), |progress| {
        colourings(&position, &options, progress)
    })?;
    if console.wants_json() { console.print_json(&study) } else { show(&study, &position, console) }
}

fn show(study: &Colourings, position: &Position, console: &Console) -> Result<()> {
    let board = position.board();
    let generation = |moves: u64| position.generation() + &moves.into();
    let heading = |message: Message| console.print(format!("\n{}", drawing::bold(&console.text(&message))));
    console.print(drawing::bold(&console.text(&message!(
        "colourings-heading",
        counters = study.counters,
        board = board.describe()
    ))))?;
    console.say(&match study.seed {
        Some(seed) => {
            message!("colourings-sampled", tried = study.tried, counters = study.counters, seed = seed.to_string())
        }
        None => message!("colourings-all", tried = study.tried, mixed = study.mixed),
    })?;
    if study.extinct {
        return console.say(&message!("colourings-extinct", generation = &generation(study.settles)));
    }
    console.say(&message!("colourings-shape", settles = &generation(study.settles), period = study.period))?;

    let first = &study.first_cycle;
    let in_cycle =
        [(message!("colourings-loses"), &first.loses_colour), (message!("colourings-restored"), &first.restored)];
    let fates = [
        (message!("colourings-one-colour"), &study.one_colour),
        (message!("colourings-block"), &study.block),
        (message!("colourings-scattered"), &study.scattered),
    ];
    let periods: Vec<_> = study
        .colour_periods
        .iter()
        .map(|each| (message!("colourings-period", period = each.colour_period), &each.portion))
        .collect();
    let tables = [
        (
            message!(
                "colourings-first-cycle",
                from = &generation(first.from),
                to = &generation(first.to),
                mixed = study.mixed
            ),
            &in_cycle[..],
        ),
        (message!("colourings-fates"), &fates),
        (message!("colourings-periods"), &periods),
    ];
    let rows = || tables.iter().flat_map(|(_, rows)| rows.iter());
    let widths = [
        rows().map(|(label, _)| console.text(label).chars().count()).max().unwrap_or(0),
        study.tried.to_string().len(),
    ];
    for (title, rows) in &tables {
        heading(title.clone())?;
        rows.iter().try_for_each(|(label, portion)| console.print(row(&console.text(label), portion, widths)))?;
    }

    if study.mixed > 0 {
        heading(message!("colourings-examples"))?;
        show_examples(
            rows().filter_map(|(label, portion)| Some((console.text(label), portion.example.as_ref()?))),
            widths[0],
            console,
        )?;
    }
    heading(message!("colourings-influence"))?;
    let mut squares: Vec<_> = study.influence.iter().collect();
    squares.sort_by(|a, b| b.influence.total_cmp(&a.influence));
    let width = squares.iter().map(|each| each.name.len()).max().unwrap_or(0);
    let entries: Vec<_> = squares
        .iter()
        .take(MOST_LISTED_SQUARES)
        .map(|each| format!("{:>width$} {:5.1}%", each.name, 100.0 * each.influence))
        .collect();
    entries.chunks(76 / (width + 10)).try_for_each(|line| console.print(format!("  {}", line.join("   "))))?;
    match squares.len().saturating_sub(MOST_LISTED_SQUARES) {
        0 => Ok(()),
        more => console.say(&message!("colourings-more-squares", count = more)),
    }
}

fn row(label: &str, portion: &Portion, [label_width, count_width]: [usize; 2]) -> String {
    let interval =
        portion.interval.map_or(String::new(), |[low, high]| format!("({:6.2} – {:6.2})  ", 100.0 * low, 100.0 * high));
    let bar = "█".repeat((BAR_WIDTH * portion.share).round() as usize);
    format!("  {label:label_width$}  {:count_width$}  {:6.2}%  {interval}{bar}", portion.count, 100.0 * portion.share)
        .trim_end()
        .to_owned()
}

/// As notation, ready to paste into another command; or as pictures where squares have no names.
fn show_examples<'a>(
    examples: impl Iterator<Item = (String, &'a Position)>,
    width: usize,
    console: &Console,
) -> Result<()> {
    let mut pictures = Vec::new();
    for (label, example) in examples {
        let bounds: Option<Rect> = example.extent().and_then(|extent| extent.to_rect());
        match (canonical(example)?, Grid::around(example.board(), bounds)) {
            (Some(text), _) => console.print(format!("  {label:width$}  {text}"))?,
            (None, Some(grid)) => pictures.push(
                [vec![label], grid.draw(console, |square| example.get(square).map_or(Cell::EMPTY, Cell::of))].concat(),
            ),
            (None, None) => return console.say(&message!("colourings-examples-in-json")),
        }
    }
    console.print_lines(&drawing::side_by_side(&pictures))
}
