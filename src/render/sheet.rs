//! The page: a title, panels in rows, and a legend of the marks.

use super::marks::Sign;
use super::scene::{Anchor, Point, Scene};
use super::{Layout, Options, Style, font, limits};
use crate::Result;
use crate::rules::{Board, Border};

const GAP: f32 = 14.0;
const USUAL_COLUMNS: usize = 4;
/// A title or a legend needs this much room, however small the field.
const NARROWEST_WITH_TEXT: f32 = 240.0;

pub struct Sheet<'a> {
    size: Point,
    /// Where the first panel goes, and how far apart they are.
    corner: Point,
    pitch: Point,
    columns: usize,
    text_size: f32,
    legend: Vec<Vec<Entry>>,
    options: &'a Options,
}

struct Entry {
    sign: Sign,
    text: String,
    width: f32,
}

impl<'a> Sheet<'a> {
    /// Plans the page for `count` panels of one size, unless it would be too large.
    pub fn new(panel: Point, count: usize, style: Style, board: Board, options: &'a Options) -> Result<Sheet<'a>> {
        let usual = if options.layout == Layout::Stages { 2 } else { USUAL_COLUMNS.max(count.isqrt()) };
        let columns = options.columns.map_or(usual, |columns| columns as usize).min(count);
        let signs = signs(board, options);
        let has_text = options.title.is_some() || !signs.is_empty();
        let gap = if style == Style::Cells && count == 1 && !has_text { 0.0 } else { GAP };
        let pitch = (panel.0 + gap, panel.1 + gap);
        let panels_width = pitch.0 * columns as f32 + gap;
        let width = panels_width.max(if has_text { NARROWEST_WITH_TEXT } else { 0.0 });
        let text_size = (panel.0 / 40.0).max(13.0).round();
        let top = gap + if options.title.is_some() { text_size * 3.0 } else { 0.0 };
        let legend = wrap(&signs, text_size, width, options);
        let height = top + pitch.1 * count.div_ceil(columns) as f32 + legend.len() as f32 * text_size * 2.0;
        limits::check_size(width as u64, height as u64)?;
        let corner = (((width - panels_width) / 2.0).floor() + gap, top);
        Ok(Sheet { size: (width, height), corner, pitch, columns, text_size, legend, options })
    }

    pub fn size(&self) -> (u32, u32) {
        (self.size.0 as u32, self.size.1 as u32)
    }

    pub fn draw(&self, panels: Vec<Scene>) -> Scene {
        let (mut scene, size) = (Scene::new(self.size), self.text_size);
        let inks = self.options.inks();
        scene.rect((0.0, 0.0), self.size, inks.paper);
        if let Some(title) = &self.options.title {
            scene.heading(GAP + size * 1.1, title, size * 1.5, inks.text);
        }
        for (index, panel) in panels.into_iter().enumerate() {
            let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
            scene.place((self.corner.0 + column * self.pitch.0, self.corner.1 + row * self.pitch.1), panel);
        }
        for (from_bottom, entries) in self.legend.iter().rev().enumerate() {
            let y = self.size.1 - GAP / 2.0 - size * (2.0 * from_bottom as f32 + 1.0);
            let mut x = (self.size.0 - entries.iter().map(|entry| entry.width).sum::<f32>()) / 2.0;
            for Entry { sign, text, width } in entries {
                sign.draw(&mut scene, (x + size * 1.3, y), size * 1.5, inks);
                scene.text((x + size * 2.4, y), text.clone(), size, Anchor::Start, inks.text);
                x += width;
            }
        }
        scene
    }
}

fn signs(board: Board, options: &Options) -> Vec<Sign> {
    let (has_stages, mut signs) = (options.layout == Layout::Stages, Vec::new());
    if has_stages {
        signs.extend([Sign::Death, Sign::Birth]);
    }
    if (has_stages || options.reflections) && board.border() == Some(Border::Mirror) {
        signs.extend([Sign::Reflection, Sign::Double]);
    }
    if options.zones.is_some() {
        signs.extend([Sign::Absorption, Sign::Pulsation]);
    }
    signs
}

fn wrap(signs: &[Sign], size: f32, room: f32, options: &Options) -> Vec<Vec<Entry>> {
    let mut rows: Vec<Vec<Entry>> = Vec::new();
    for &sign in signs {
        let text = sign.meaning().text(options.language);
        let entry = Entry { sign, width: font::width(&text, size) + size * 3.0, text };
        match rows.last_mut() {
            Some(row) if row.iter().chain([&entry]).map(|entry| entry.width).sum::<f32>() <= room => row.push(entry),
            _ => rows.push(vec![entry]),
        }
    }
    rows
}
