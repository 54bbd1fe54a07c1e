//! A scene as SVG.

use std::io::{self, Write};

use super::palette::Rgb;
use super::scene::{Anchor, Point, Scene, Shape};
use super::{font, limits};
use crate::Result;

pub fn write(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    let elements = |shape: &Shape| if let Shape::Mosaic(mosaic) = shape { mosaic.runs().count() } else { 1 };
    limits::check_elements(scene.shapes.iter().map(|(_, shape)| elements(shape)).sum())?;
    let (width, height, families) = (scene.width, scene.height, font::FAMILIES);
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
    write!(out, r#"viewBox="0 0 {width} {height}" font-family="{families}" "#)?;
    writeln!(out, r#"stroke-linecap="round" stroke-linejoin="round">"#)?;
    for (place, shape) in &scene.shapes {
        write_shape(*place, shape, out)?;
    }
    Ok(writeln!(out, "</svg>")?)
}

fn write_shape(place: Point, shape: &Shape, out: &mut dyn Write) -> io::Result<()> {
    let (x, y) = (short(place.0), short(place.1));
    let stroke = |width: f32, ink: Rgb| format!(r#"fill="none" stroke="{ink}" stroke-width="{}""#, short(width));
    match shape {
        Shape::Rect { size, fill } => write_rect(place, *size, *fill, out),
        Shape::Disc { radius, fill } => {
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{}" fill="{fill}"/>"#, short(*radius))
        }
        Shape::Ring { radius, width, ink } => {
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{}" {}/>"#, short(*radius), stroke(*width, *ink))
        }
        Shape::Line { points, width, ink } => {
            let points: Vec<_> = points.iter().map(|(dx, dy)| format!("{},{}", short(x + dx), short(y + dy))).collect();
            writeln!(out, r#"<polyline points="{}" {}/>"#, points.join(" "), stroke(*width, *ink))
        }
        Shape::Text { text, size, anchor, ink } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let (size, text) = (short(*size), escape(text));
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{ink}">{text}</text>"#
            )
        }
        Shape::Mosaic(mosaic) => {
            // Smoothing would leave seams between the tiles of a scaled picture.
            writeln!(out, r#"<g shape-rendering="crispEdges">"#)?;
            mosaic.runs().try_for_each(|((dx, dy), size, fill)| write_rect((x + dx, y + dy), size, fill, out))?;
            writeln!(out, "</g>")
        }
    }
}

fn write_rect((x, y): Point, (width, height): Point, fill: Rgb, out: &mut dyn Write) -> io::Result<()> {
    let [x, y, width, height] = [x, y, width, height].map(short);
    writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
}

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

/// Control characters are gone by now, but XML forbids two more.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
