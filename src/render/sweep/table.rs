//! A sweep's points in rows and columns.

use std::collections::HashMap;

use crate::lab::experiment::Packing;
use crate::lab::sweep::{Axis, Point, Sweep, Tally};
use crate::render::chart::Unit;
use crate::text::Language;

/// A column for each value of one setting, and a row for each combination of the others.
pub struct Table<'a> {
    pub across: Axis,
    /// The others that vary.
    pub down: Vec<Axis>,
    /// A point of each column. If the values are numbers, they are in order.
    pub columns: Vec<&'a Point>,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    /// One of its points.
    pub point: &'a Point,
    /// Each point's column and results, from the left.
    pub cells: Vec<(usize, &'a Tally)>,
}

impl<'a> Table<'a> {
    pub fn of(sweep: &'a Sweep) -> Table<'a> {
        let (points, (mut down, _)) = (sweep.settings().points(), sweep.settings().varied_and_fixed());
        let rank = |axis: &Axis| (number(*axis, &points[0]).is_some(), axis.values(points).len());
        let across = down.iter().copied().max_by_key(rank).unwrap_or(Axis::Share);
        down.retain(|&axis| axis != across);

        let mut sorted = Vec::from_iter(points);
        if points.iter().all(|point| number(across, point).is_some()) {
            let place = |point| number(across, point).map_or(0.0, |(value, _)| value);
            sorted.sort_by(|one, other| place(one).total_cmp(&place(other)));
        }
        let (mut columns, mut column_of) = (Vec::new(), HashMap::new());
        for point in sorted {
            column_of.entry(across.value(point)).or_insert_with(|| {
                columns.push(point);
                columns.len() - 1
            });
        }
        let (mut rows, mut row_of) = (Vec::new(), HashMap::new());
        for (point, tally) in sweep.results() {
            let row = *row_of.entry(Vec::from_iter(down.iter().map(|axis| axis.value(point)))).or_insert_with(|| {
                rows.push(Row { point, cells: Vec::new() });
                rows.len() - 1
            });
            rows[row].cells.push((column_of[&across.value(point)], tally));
        }
        rows.iter_mut().for_each(|row| row.cells.sort_by_key(|&(column, _)| column));
        Table { across, down, columns, rows }
    }

    pub fn column_names(&self, language: Language) -> Vec<String> {
        self.columns.iter().map(|point| self.across.label(point).text(language)).collect()
    }

    /// Each column's value and their unit, if they are numbers.
    pub fn column_numbers(&self) -> Option<(Vec<f64>, Unit)> {
        let numbers = self.columns.iter().map(|point| number(self.across, point).map(|(value, _)| value));
        Some((numbers.collect::<Option<_>>()?, number(self.across, self.columns[0])?.1))
    }
}

/// A square board counts as its side.
fn number(axis: Axis, point: &Point) -> Option<(f64, Unit)> {
    let Packing { width, height, .. } = Packing::of(point.board());
    match axis {
        Axis::Board if width == height => Some((width as f64, Unit::Whole)),
        Axis::Density => Some((point.density(), Unit::Share)),
        Axis::Share => Some((point.share(), Unit::Share)),
        _ => None,
    }
}
