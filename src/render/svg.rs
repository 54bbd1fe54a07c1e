//! A scene as SVG.

use std::io::Write;

use super::palette::Rgb;
use super::scene::{Anchor, Point, Scene, Shape};
use super::{font, limits};
use crate::Result;
use crate::text::markup;

pub fn write(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    limits::check_elements(scene.elements())?;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {}>"#,
        attributes(scene.width as u32, scene.height as u32)
    )?;
    for (place, shape) in &scene.shapes {
        out.write_all(element(*place, shape).as_bytes())?;
    }
    Ok(writeln!(out, "</svg>")?)
}

/// What the `svg` element must say for the elements inside it.
pub fn attributes(width: u32, height: u32) -> String {
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!(r#"{size} font-family="{}" stroke-linecap="round" stroke-linejoin="round""#, font::FAMILIES)
}

/// One element, and the end of its line.
pub fn element(place: Point, shape: &Shape) -> String {
    let (x, y) = (short(place.0), short(place.1));
    let stroke = |width: f32, ink: Rgb| format!(r#"fill="none" stroke="{ink}" stroke-width="{}""#, short(width));
    let element = match shape {
        Shape::Rect { size, fill } => rect(place, *size, *fill),
        Shape::Disc { radius, fill } => format!(r#"<circle cx="{x}" cy="{y}" r="{}" fill="{fill}"/>"#, short(*radius)),
        Shape::Ring { radius, width, ink } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{}" {}/>"#, short(*radius), stroke(*width, *ink))
        }
        Shape::Line { points, width, ink } => {
            let points: Vec<_> = points.iter().map(|(dx, dy)| format!("{},{}", short(x + dx), short(y + dy))).collect();
            format!(r#"<polyline points="{}" {}/>"#, points.join(" "), stroke(*width, *ink))
        }
        Shape::Text { text, size, anchor, ink } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let (size, text) = (short(*size), markup(text));
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{ink}">{text}</text>"#)
        }
        Shape::Mosaic(mosaic) => {
            let tiles: String =
                mosaic.runs().map(|((dx, dy), size, fill)| rect((x + dx, y + dy), size, fill) + "\n").collect();
            // Smoothing would leave seams between the tiles of a scaled picture.
            format!("<g shape-rendering=\"crispEdges\">\n{tiles}</g>")
        }
    };
    element + "\n"
}

fn rect((x, y): Point, (width, height): Point, fill: Rgb) -> String {
    let [x, y, width, height] = [x, y, width, height].map(short);
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
}

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
