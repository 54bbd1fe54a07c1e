//! One web page that needs no other file: the boards of a story, drawn beforehand, and a script that turns them.

mod notes;
mod reel;

use std::fmt::Write as _;
use std::io::Write;

use super::panel::Painter;
use super::sheet::Sheet;
use super::timeline::Timeline;
use super::{Options, Picture, svg};
use crate::game::Record;
use crate::text::{Message, markup};
use crate::{Result, message};
use reel::Reel;

/// The page may load nothing.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn write(
    timeline: &Timeline,
    mut painter: Painter,
    game: Option<&Record>,
    options: &Options,
    out: &mut dyn Write,
) -> Result<Picture> {
    // The title is the page's heading, and not a part of each board.
    let untitled = options.clone().with_title("");
    let mut reel = Reel::new(Sheet::new(&painter, 1, &untitled)?, painter.style(), timeline.len())?;
    let notes = match game {
        Some(record) => notes::of_game(record, timeline, &mut painter, &mut reel, options)?,
        None => notes::of_generations(timeline, &mut painter, &mut reel)?,
    };
    let text = |message: Message| markup(&message.text(options.language));
    let paragraphs =
        |texts: &[String]| texts.iter().map(|text| format!("<p>{}</p>\n", markup(text))).collect::<String>();
    let title = markup(options.title.as_deref().unwrap_or("Life+"));
    let ((width, height), inks) = (reel.size(), options.inks());

    let scheme = if inks.is_dark() { "dark" } else { "light" };

    let mut page = format!("<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n", options.language.code());
    _ = writeln!(page, "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">");
    _ = writeln!(page, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">");
    _ = writeln!(page, "<title>{title}</title>\n<style>\n{}", include_str!("player.css"));
    _ = writeln!(
        page,
        ":root {{ --paper: {}; --text: {}; --faint: {}; --accent: {}; --ratio: {width} / {height}; color-scheme: {scheme} }}\n</style>",
        inks.paper, inks.text, inks.faint_text, inks.accent
    );
    let (delay, loops) = (options.delay_for(painter.style()).as_millis(), timeline.is_cycle());
    _ = writeln!(
        page,
        "<h1>{title}</h1>\n<main data-delay=\"{delay}\" data-loops=\"{loops}\">\n<section id=\"stage\">"
    );
    _ = writeln!(page, "<svg id=\"board\" role=\"img\" {}>\n{}</svg>", svg::attributes(width, height), reel.first());
    _ = writeln!(
        page,
        "<input id=\"place\" type=\"range\" aria-label=\"{}\">\n<nav>",
        text(message!("render-player-place"))
    );
    for (id, label, outline) in [
        ("first", message!("render-player-first"), "M5 5h2v14H5zM19 5v14L8 12z"),
        ("back", message!("render-player-back"), "M15 4l2 2-6 6 6 6-2 2-8-8z"),
        ("play", message!("render-player-play"), "M7 4v16l13-8z"),
        ("pause", message!("render-player-pause"), "M6 5h4v14H6zM14 5h4v14h-4z"),
        ("next", message!("render-player-next"), "M9 4L7 6l6 6-6 6 2 2 8-8z"),
        ("last", message!("render-player-last"), "M17 5h2v14h-2zM5 5v14l11-7z"),
    ] {
        let (label, icon) = (text(label), format!("<svg viewBox=\"0 0 24 24\"><path d=\"{outline}\"/></svg>"));
        _ = writeln!(page, "<button id=\"{id}\" title=\"{label}\" aria-label=\"{label}\">{icon}</button>");
    }
    _ = writeln!(page, "</nav>\n</section>\n<section id=\"notes\">\n{}", paragraphs(&options.commentary.before));
    _ = writeln!(page, "{notes}\n{}</section>\n</main>", paragraphs(&options.commentary.after));
    out.write_all(page.as_bytes())?;
    reel.write(out)?;
    writeln!(out, "<script type=\"module\">\n{}</script>\n</html>", include_str!("player.js"))?;
    Ok(Picture { width, height, frames: reel.len() })
}
