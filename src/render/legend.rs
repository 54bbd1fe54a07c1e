//! What the signs on a picture mean.

use super::marks::Sign;
use super::scene::{Anchor, Scene};
use super::timeline::Timeline;
use super::{Layout, Options, Style, font};
use crate::Result;
use crate::rules::Border;

/// The signs that a picture may show.
pub fn signs(timeline: &Timeline, style: Style, options: &Options) -> Result<Vec<Sign>> {
    let (board, has_stages, mut signs) = (timeline.start().board(), options.layout == Layout::Stages, Vec::new());
    if has_stages {
        signs.extend([Sign::Death, Sign::Birth]);
    }
    if (has_stages || options.reflections) && board.border() == Some(Border::Mirror) {
        signs.extend([Sign::Reflection, Sign::Double]);
    }
    if options.zones.is_some() {
        signs.extend([Sign::Absorption, Sign::Pulsation]);
    }
    if style != Style::Ornament {
        signs.extend(options.events.iter().filter_map(|event| event.act()).map(Sign::of_act));
    }
    if options.has_notation(board, style) {
        timeline.play(|moment| {
            signs.extend(moment.doubles.first().map(|_| Sign::Point));
            Ok(())
        })?;
    }
    signs.sort();
    signs.dedup();
    Ok(signs)
}

struct Entry {
    sign: Sign,
    text: String,
    width: f32,
}

/// Centred rows of signs with their meanings. With no signs it has no height.
pub fn draw(signs: &[Sign], size: f32, width: f32, options: &Options) -> Scene {
    let mut rows: Vec<Vec<Entry>> = Vec::new();
    for &sign in signs {
        let text = sign.meaning().text(options.language);
        let entry = Entry { sign, width: font::width(&text, size) + size * 3.0, text };
        match rows.last_mut() {
            Some(row) if row.iter().chain([&entry]).map(|entry| entry.width).sum::<f32>() <= width => row.push(entry),
            _ => rows.push(vec![entry]),
        }
    }
    let (mut scene, inks) = (Scene::new((width, rows.len() as f32 * size * 2.0)), options.inks());
    for (row, entries) in rows.into_iter().enumerate() {
        let y = size * (2.0 * row as f32 + 1.0);
        let mut x = (width - entries.iter().map(|entry| entry.width).sum::<f32>()) / 2.0;
        for Entry { sign, text, width } in entries {
            sign.draw_sample(&mut scene, (x + size * 1.3, y), size * 1.5, inks);
            scene.text((x + size * 2.4, y), text, size, Anchor::Start, inks.text);
            x += width;
        }
    }
    scene
}
