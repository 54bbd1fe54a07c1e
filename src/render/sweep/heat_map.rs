//! A measure at every point, as a grid of shades.

use super::table::Table;
use crate::lab::sweep::{Axis, Measure};
use crate::render::chart::{self, Scale, TEXT, Unit, WIDTH};
use crate::render::scene::{Anchor, Scene};
use crate::render::{Options, font};

const GRID_HEIGHT: f32 = 400.0;
const GRID_TOP: f32 = 24.0;
const TALLEST_ROW: f32 = 56.0;
const WIDEST_NAMES: f32 = 260.0;
/// The room for the key, on the right.
const KEY: f32 = 100.0;
const KEY_SHADES: u32 = 50;

pub fn draw(table: &Table, measure: Measure, note: String, options: &Options) -> Scene {
    let (inks, language) = (options.inks(), options.language);
    let names = Vec::from_iter(table.rows.iter().map(|row| Axis::describe(&table.down, row.point).text(language)));
    let left = 28.0 + names.iter().map(|name| font::width(name, TEXT)).fold(48.0, f32::max).min(WIDEST_NAMES);
    let (width, height) = (WIDTH - left - KEY, GRID_HEIGHT.min(TALLEST_ROW * names.len() as f32));
    let cell = (width / table.columns.len() as f32, height / names.len() as f32);

    let cells = table.rows.iter().enumerate().flat_map(|(row, own)| own.cells.iter().map(move |cell| (row, cell)));
    let cells =
        Vec::from_iter(cells.filter_map(|(row, &(column, tally))| Some((row, column, tally.estimate(measure)?.value))));
    let values = || cells.iter().map(|&(.., value)| value);
    let (least, most) = (values().reduce(f64::min).unwrap_or(0.0), values().fold(0.0, f64::max));
    let span = if most > least { most - least } else { 1.0 };
    let unit = if measure.is_chance() { Unit::Share } else { Unit::Real };
    // From nearly the paper's colour, through the accent, to nearly the text's.
    let shade = |depth: f32| match depth < 0.65 {
        true => inks.paper.towards(inks.accent, 0.08 + 0.92 * depth / 0.65),
        false => inks.accent.towards(inks.text, 0.8 * (depth - 0.65) / 0.35),
    };

    let mut scene = Scene::new((WIDTH, GRID_TOP + height));
    scene.text((left, 0.0), measure.heading().text(language), TEXT + 2.0, Anchor::Start, inks.text);
    // The first row is the lowest, and edges fall on whole pixels so that no seams show.
    let corner = |row: usize, column: usize| {
        ((left + cell.0 * column as f32).round(), (GRID_TOP + height - cell.1 * row as f32).round())
    };
    let label = |value| unit.label(value, span / 20.0);
    let has_labels = font::width(&label(most), TEXT - 3.0) + 2.0 <= cell.0 && cell.1 >= TEXT + 2.0;
    for &(row, column, value) in &cells {
        let ((x, y), (right, bottom)) = (corner(row + 1, column), corner(row, column + 1));
        let depth = ((value - least) / span) as f32;
        scene.rect((x, y), (right - x, bottom - y), shade(depth));
        if has_labels {
            let ink = if depth < 0.45 { inks.text } else { inks.paper };
            scene.text(((x + right) / 2.0, (y + bottom) / 2.0), label(value), TEXT - 3.0, Anchor::Middle, ink);
        }
    }
    for (row, name) in names.iter().enumerate().step_by(((TEXT + 4.0) / cell.1).ceil() as usize) {
        let (name, size) = font::fit(name, TEXT, WIDEST_NAMES);
        scene.text((left - 8.0, corner(row, 0).1 - cell.1 / 2.0), name, size, Anchor::End, inks.faint_text);
    }
    Scale::of_names(table.column_names(language)).draw(&mut scene, (left, GRID_TOP + height), width, inks);

    let key_left = WIDTH - KEY + 14.0;
    for step in 0..KEY_SHADES {
        let above = step as f32 / KEY_SHADES as f32;
        scene.rect((key_left, GRID_TOP + height * above), (14.0, height * (1.0 - above)), shade(1.0 - above));
    }
    for depth in [0.0, 0.5, 1.0] {
        let (text, y) = (label(least + span * depth), GRID_TOP + height * (1.0 - depth as f32));
        scene.text((key_left + 20.0, y), text, TEXT, Anchor::Start, inks.faint_text);
    }
    chart::page(scene, table.across.heading().text(language), Some(note), options)
}
