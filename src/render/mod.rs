//! Pictures of a position and of what becomes of it: PNG, SVG and animated GIF, and plots also as CSV.
//!
//! ```
//! use lifeplus::Progress;
//! use lifeplus::formats::notation;
//! use lifeplus::render::{self, Format, Layout, Options};
//! use lifeplus::rules::Board;
//!
//! let chain = notation::parse("h345", Board::CHESS)?;
//! let options = Options::new(Format::Svg).with_layout(Layout::Strip).with_generations(2.into());
//! let mut svg = Vec::new();
//! render::write(&chain, &options, &mut svg, &Progress::new())?;
//! assert!(String::from_utf8_lossy(&svg).contains("Generation 2"));
//! # Ok::<(), lifeplus::Error>(())
//! ```

// A picture is drawn once, as a `scene` of shapes, which `svg` writes as text and `raster` as pixels.
mod animation;
mod cells;
mod chessboard;
mod font;
mod limits;
mod marks;
mod options;
mod ornament;
mod palette;
mod panel;
mod plot;
mod raster;
mod scene;
mod sheet;
mod svg;
mod timeline;
mod view;

use std::io::Write;

use crate::lab::Stage;
use crate::rules::Position;
use crate::{Progress, Result};
use animation::Animation;
pub use options::{Format, Layout, Options, Style};
#[cfg(feature = "page")]
pub(crate) use ornament::{ORNAMENT_GENERATIONS, OrnamentFilm, sow_ornament};
pub use palette::Palette;
use panel::Painter;
use scene::Scene;
use sheet::Sheet;
use timeline::Timeline;

/// What [`write()`] wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Picture {
    /// The width in pixels; 0 for CSV.
    pub width: u32,
    /// The height in pixels; 0 for CSV.
    pub height: u32,
    /// The number of frames, which is 1 for anything but an animation.
    pub frames: usize,
}

/// Draws a position. A picture past a limit is an error of kind [`Limit`](crate::ErrorKind::Limit),
/// and then nothing has been written.
pub fn write(position: &Position, options: &Options, mut out: impl Write, progress: &Progress) -> Result<Picture> {
    options.check()?;
    let style = options.style_for(position.board())?;
    let timeline = Timeline::new(position, options, style, progress)?;
    if options.layout == Layout::Plot {
        let samples = plot::measure(&timeline)?;
        return match options.format {
            Format::Csv => plot::write_csv(&samples, &mut out).map(|()| Picture { width: 0, height: 0, frames: 1 }),
            _ => write_still(&plot::draw(&samples, options), options.format, &mut out, progress),
        };
    }
    let painter = Painter::new(&timeline, options, style)?;
    match options.format {
        Format::Gif => animate(&timeline, painter, options, &mut out),
        format => write_still(&lay_out(&timeline, painter, options)?, format, &mut out, progress),
    }
}

/// The panels that one generation gives.
fn stages(layout: Layout) -> Vec<Option<Stage>> {
    if layout == Layout::Stages { Stage::ALL.map(Some).to_vec() } else { vec![None] }
}

fn lay_out(timeline: &Timeline, mut painter: Painter, options: &Options) -> Result<Scene> {
    let stages = stages(options.layout);
    let shown = if options.layout == Layout::Strip { timeline.len() } else { 1 };
    let sheet = Sheet::new(painter.size(), shown * stages.len(), painter.style(), timeline.start().board(), options)?;
    let mut panels = Vec::new();
    timeline.play(|index, simulation| {
        let position = simulation.position()?;
        painter.watch(&position);
        if index + shown >= timeline.len() {
            for &stage in &stages {
                panels.push(painter.draw(&position, stage)?);
            }
        }
        Ok(())
    })?;
    Ok(sheet.draw(panels))
}

fn animate(timeline: &Timeline, mut painter: Painter, options: &Options, out: &mut dyn Write) -> Result<Picture> {
    let stages = stages(options.layout);
    let sheet = Sheet::new(painter.size(), 1, painter.style(), timeline.start().board(), options)?;
    let ((width, height), frames) = (sheet.size(), timeline.len() * stages.len());
    limits::check_animation(width, height, frames)?;
    let delay = options.delay_for(painter.style());
    let mut animation = Animation::new(out, width, height)?;
    timeline.play(|index, simulation| {
        let position = simulation.position()?;
        painter.watch(&position);
        // A pause shows where a story ends and begins again; a cycle has no such place.
        let pauses = index + 1 == timeline.len() && !timeline.is_cycle() && stages.len() == 1;
        for &stage in &stages {
            let pixels = raster::draw(&sheet.draw(vec![painter.draw(&position, stage)?]), timeline.progress())?;
            animation.add(pixels, if pauses { delay.max(animation::PAUSE) } else { delay })?;
        }
        Ok(())
    })?;
    animation.finish()?;
    Ok(Picture { width, height, frames })
}

fn write_still(scene: &Scene, format: Format, out: &mut dyn Write, progress: &Progress) -> Result<Picture> {
    match format {
        Format::Svg => svg::write(scene, out)?,
        _ => raster::write_png(&raster::draw(scene, progress)?, out)?,
    }
    Ok(Picture { width: scene.width as u32, height: scene.height as u32, frames: 1 })
}
