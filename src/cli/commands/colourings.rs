//! `lifeplus colourings`: what happens to the colours of a shape, and who scores.

use crate::formats::summary::canonical;
use crate::lab::{Colourings, ColouringsOptions, LongRun, Points, Portion, colourings};
use crate::rules::{Border, Position, Rect};
use crate::text::Message;
use crate::{Count, Result, message};

use crate::cli::console::Console;
use crate::cli::drawing::{self, Cell, Grid};
use crate::cli::pattern_arg::PatternArgs;
use crate::cli::watch;

/// So many squares are listed by influence, and so many rows of a table; JSON has them all.
const MOST_LISTED_SQUARES: usize = 40;
const MOST_LISTED_ROWS: usize = 16;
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

/// Outcomes under a title.
struct Table<'a> {
    title: Message,
    rows: Vec<(Message, &'a Portion)>,
    /// Each with the label of its example.
    examples: Vec<(Message, &'a Portion)>,
}

impl<'a> Table<'a> {
    fn new(title: Message, rows: impl IntoIterator<Item = (Message, &'a Portion)>) -> Table<'a> {
        let rows: Vec<_> = rows.into_iter().collect();
        Table { title, examples: rows.clone(), rows }
    }

    fn with_example(self, example: Option<(Message, &'a Portion)>) -> Table<'a> {
        Table { examples: example.into_iter().collect(), ..self }
    }
}

fn show(study: &Colourings, position: &Position, console: &Console) -> Result<()> {
    let generation = |moves: u64| position.generation() + &moves.into();
    let heading = |message: &Message| console.print(format!("\n{}", drawing::bold(&console.text(message))));
    let title = message!("colourings-heading", counters = study.counters, board = position.board().describe());
    console.print(drawing::bold(&console.text(&title)))?;
    console.say(&match study.seed {
        Some(seed) => {
            message!("colourings-sampled", tried = study.tried, counters = study.counters, seed = seed.to_string())
        }
        None => message!("colourings-all", tried = study.tried, mixed = study.mixed),
    })?;
    console.say(&match study.extinct {
        true => message!("colourings-extinct", generation = &generation(study.settles)),
        false => message!("colourings-shape", settles = &generation(study.settles), period = study.period),
    })?;
    if study.escaping > 0 {
        console.say(&message!("colourings-escaping", count = study.escaping))?;
    }
    let mut tables = points_tables(&study.points);
    if tables.is_empty() && position.board().border() == Some(Border::Mirror) {
        console.say(&message!("colourings-no-points"))?;
    }
    tables.extend(colour_tables(study, generation));

    let labels = tables.iter().flat_map(|table| table.rows.iter().take(MOST_LISTED_ROWS).chain(&table.examples));
    let label_width = labels.map(|(label, _)| console.text(label).chars().count()).max().unwrap_or(0);
    for Table { title, rows, .. } in &tables {
        heading(title)?;
        for (label, portion) in rows.iter().take(MOST_LISTED_ROWS) {
            console.print(row(&console.text(label), portion, [label_width, study.tried.to_string().len()]))?;
        }
        say_how_many_more(rows.len(), MOST_LISTED_ROWS, console)?;
    }
    let examples: Vec<_> = (tables.iter().flat_map(|table| table.examples.iter().take(MOST_LISTED_ROWS)))
        .filter_map(|(label, portion)| Some((console.text(label), portion.example.as_ref()?)))
        .collect();
    if !examples.is_empty() {
        heading(&message!("colourings-examples"))?;
        show_examples(examples, label_width, console)?;
    }
    if study.extinct {
        return Ok(());
    }
    heading(&message!("colourings-influence"))?;
    show_influence(study, console)
}

/// None, if the shape never scores.
fn points_tables(points: &Points) -> Vec<Table<'_>> {
    let winners = |title, portions| {
        let labels = ["white", "black", "draw"].map(|side| message!("colourings-winner", side = side));
        Table::new(title, labels.into_iter().zip::<[&Portion; 3]>(portions))
    };
    let title = match (points.per_period, points.before_cycle) {
        (0, 0) => return Vec::new(),
        (0, count) => message!("colourings-points", count = count),
        _ => message!("colourings-points-at-repeat"),
    };
    let margins = points.margins.iter().rev().filter(|each| each.margin > 0);
    let margins = margins.map(|each| (message!("colourings-margin", margin = each.margin), &each.portion));
    let widest =
        points.widest.as_ref().map(|widest| (message!("colourings-widest", margin = widest.margin), &widest.portion));
    let mut tables = vec![
        winners(title, [&points.white, &points.black, &points.draw]),
        Table::new(message!("colourings-margins"), margins).with_example(widest),
    ];
    tables.extend(points.long_run.as_ref().map(|LongRun { white, black, draw }| {
        winners(message!("colourings-long-run", count = points.per_period), [white, black, draw]).with_example(None)
    }));
    tables.retain(|table| !table.rows.is_empty());
    tables
}

fn colour_tables(study: &Colourings, generation: impl Fn(u64) -> Count) -> Vec<Table<'_>> {
    let (first, mut tables) = (&study.first_cycle, Vec::new());
    // A later cycle says nothing of when a colour went: it may have gone long before.
    if first.from == 0 {
        let title =
            message!("colourings-first-cycle", from = &generation(0), to = &generation(first.to), mixed = study.mixed);
        let rows =
            [(message!("colourings-loses"), &first.loses_colour), (message!("colourings-restored"), &first.restored)];
        tables.push(Table::new(title, rows));
    }
    if let Some(last) = study.colour_losses.last() {
        let (losses, latest) = (study.colour_losses.iter(), generation(last.generation));
        let count: u64 = losses.clone().map(|loss| loss.portion.count).sum();
        let title = message!("colourings-losses", count = count, mixed = study.mixed, last = &latest);
        let rows = losses.map(|loss| (message!("colourings-loss", at = &generation(loss.generation)), &loss.portion));
        let example = (message!("colourings-latest-loss", at = &latest), &last.portion);
        tables.push(Table::new(title, rows).with_example(Some(example)));
    }
    if !study.extinct {
        let fates = [
            (message!("colourings-one-colour"), &study.one_colour),
            (message!("colourings-block"), &study.block),
            (message!("colourings-scattered"), &study.scattered),
        ];
        let periods = study.colour_periods.iter();
        let periods = periods.map(|each| (message!("colourings-period", period = each.colour_period), &each.portion));
        tables.push(Table::new(message!("colourings-fates"), fates));
        tables.push(Table::new(message!("colourings-periods"), periods));
    }
    tables
}

fn show_influence(study: &Colourings, console: &Console) -> Result<()> {
    let mut squares: Vec<_> = study.influence.iter().collect();
    squares.sort_by(|a, b| b.influence.total_cmp(&a.influence));
    let width = squares.iter().map(|each| each.name.len()).max().unwrap_or(0);
    let entries: Vec<_> = squares
        .iter()
        .take(MOST_LISTED_SQUARES)
        .map(|each| format!("{:>width$} {:5.1}%", each.name, 100.0 * each.influence))
        .collect();
    entries.chunks(76 / (width + 10)).try_for_each(|line| console.print(format!("  {}", line.join("   "))))?;
    say_how_many_more(squares.len(), MOST_LISTED_SQUARES, console)
}

fn say_how_many_more(all: usize, listed: usize, console: &Console) -> Result<()> {
    match all.saturating_sub(listed) {
        0 => Ok(()),
        more => console.say(&message!("colourings-more", count = more)),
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
fn show_examples(examples: Vec<(String, &Position)>, width: usize, console: &Console) -> Result<()> {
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
