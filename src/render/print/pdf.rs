//! Pages of scenes as PDF.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::pages::{PAPER, Page, Part};
use super::pdf_font::Letters;
use crate::render::palette::Rgb;
use crate::render::scene::{Point, Shape};
use crate::render::{Options, Picture};
use crate::{Progress, Result};

const FONT: Name = Name(b"Sans");

pub fn write(pages: &[Page], options: &Options, out: &mut dyn Write, progress: &Progress) -> Result<Picture> {
    let (mut pdf, mut ids, mut letters) = (Pdf::new(), Ref::new(1), Letters::default());
    let [catalogue, tree, font] = [(); 3].map(|()| ids.bump());
    let mut page_ids = Vec::new();
    for page in pages {
        progress.check()?;
        let (id, content) = (ids.bump(), ids.bump());
        pdf.stream(content, &deflate(&draw(page, &mut letters))?).filter(Filter::FlateDecode);
        let mut entry = pdf.page(id);
        entry.parent(tree).media_box(Rect::new(0.0, 0.0, PAPER.0, PAPER.1)).contents(content);
        entry.resources().fonts().pair(FONT, font);
        page_ids.push(id);
    }
    letters.embed(&mut pdf, font, &mut ids)?;
    pdf.pages(tree).count(pages.len() as i32).kids(page_ids);
    pdf.catalog(catalogue).pages(tree).lang(TextStr(options.language.code()));
    pdf.document_info(ids.bump()).title(TextStr(options.title.as_deref().unwrap_or("Life+"))).creator(TextStr("Life+"));
    out.write_all(&pdf.finish())?;
    Ok(Picture { width: PAPER.0 as u32, height: PAPER.1.round() as u32, frames: pages.len() })
}

pub fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

fn draw(page: &Page, letters: &mut Letters) -> Vec<u8> {
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for Part { corner, scale, scene } in page {
        // PDF's y runs upwards.
        content.save_state().transform([*scale, 0.0, 0.0, -scale, corner.0, PAPER.1 - corner.1]);
        scene.shapes.iter().for_each(|(place, shape)| draw_shape(*place, shape, &mut content, letters));
        content.restore_state();
    }
    content.finish().into_vec()
}

fn draw_shape((x, y): Point, shape: &Shape, content: &mut Content, letters: &mut Letters) {
    match *shape {
        Shape::Rect { size, fill } => _ = filling(content, fill).rect(x, y, size.0, size.1).fill_nonzero(),
        Shape::Disc { radius, fill } => _ = circle(filling(content, fill), (x, y), radius).fill_nonzero(),
        Shape::Ring { radius, width, ink } => _ = circle(stroking(content, width, ink), (x, y), radius).stroke(),
        Shape::Line { ref points, width, ink } => {
            stroking(content, width, ink);
            for (index, (dx, dy)) in points.iter().enumerate() {
                if index == 0 {
                    content.move_to(x + dx, y + dy)
                } else {
                    content.line_to(x + dx, y + dy)
                };
            }
            content.stroke();
        }
        Shape::Text { ref text, size, anchor, ink } => {
            let upright = [1.0, 0.0, 0.0, -1.0, x - anchor.before(text, size), y];
            filling(content, ink).begin_text().set_font(FONT, size).set_text_matrix(upright);
            content.show(Str(&letters.encode(text))).end_text();
        }
        Shape::Mosaic(ref mosaic) => {
            for ((dx, dy), size, fill) in mosaic.runs() {
                filling(content, fill).rect(x + dx, y + dy, size.0, size.1).fill_nonzero();
            }
        }
    }
}

/// A grey is written as one, so that a printer uses black ink alone.
fn filling(content: &mut Content, Rgb(channels): Rgb) -> &mut Content {
    match channels.map(|channel| f32::from(channel) / 255.0) {
        [red, green, blue] if red == green && green == blue => content.set_fill_gray(red),
        [red, green, blue] => content.set_fill_rgb(red, green, blue),
    }
}

fn stroking(content: &mut Content, width: f32, Rgb(channels): Rgb) -> &mut Content {
    match channels.map(|channel| f32::from(channel) / 255.0) {
        [red, green, blue] if red == green && green == blue => content.set_stroke_gray(red),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    }
    .set_line_width(width)
}

fn circle(content: &mut Content, (x, y): Point, radius: f32) -> &mut Content {
    /// How far the control points of a quarter circle's Bézier curve lie from its ends, in radii.
    const HANDLE: f32 = 0.552_284_8;
    content.move_to(x + radius, y);
    for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
        let (to_x, to_y) = (x - dy, y + dx);
        content.cubic_to(
            x + dx - dy * HANDLE,
            y + dy + dx * HANDLE,
            to_x + dx * HANDLE,
            to_y + dy * HANDLE,
            to_x,
            to_y,
        );
    }
    content.close_path()
}
