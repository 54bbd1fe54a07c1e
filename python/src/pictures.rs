//! Pictures.

use std::time::Duration;

use lifeplus::formats::notation;
use lifeplus::lab::{IdentifyOptions, identify};
use lifeplus::render::{Layout, Options, write};
use lifeplus::text::Language;
use pyo3::prelude::*;

use crate::bridge::{Given, Result, Watcher, from_json, interruptible, parsed};
use crate::pattern::Pattern;

#[derive(serde::Deserialize)]
#[serde(remote = "Layout", rename_all = "lowercase")]
enum LayoutName {
    Single,
    Strip,
    Stages,
    Plot,
}

#[derive(serde::Deserialize)]
struct Request {
    format: String,
    #[serde(with = "LayoutName")]
    layout: Layout,
    style: Option<String>,
    palette: Option<String>,
    /// Each generation with its act.
    acts: Vec<(String, String)>,
    generations: Option<String>,
    skip: Option<String>,
    every: Option<String>,
    cell: Option<u32>,
    columns: Option<u32>,
    delay: Option<u64>,
    title: String,
    language: Language,
    reflections: bool,
    zones: bool,
    series: bool,
}

/// The file, its width and height, and the number of frames.
#[pyfunction]
pub fn render(
    py: Python<'_>,
    pattern: &Pattern,
    request: &str,
    watcher: Watcher<'_>,
) -> Result<(Vec<u8>, u32, u32, usize)> {
    let (request, mut file) = (from_json::<Request>(request)?, Vec::new());
    let mut options = Options::new(request.format.parse()?)
        .with_layout(request.layout)
        .with_title(&request.title)
        .with_language(request.language)
        .given(parsed(request.style)?, Options::with_style)
        .given(parsed(request.palette)?, Options::with_palette)
        .given(parsed(request.generations)?, Options::with_generations)
        .given(parsed(request.skip)?, Options::with_skip)
        .given(parsed(request.every)?, Options::with_every)
        .given(request.cell, Options::with_cell)
        .given(request.columns, Options::with_columns)
        .given(request.delay.map(Duration::from_millis), Options::with_delay);
    for (generation, act) in &request.acts {
        options = options.with_act(generation.parse()?, notation::parse_act(act, pattern.position().board())?);
    }
    if request.series {
        options = options.with_series();
    }
    if request.reflections {
        options = options.with_reflections();
    }
    let picture = interruptible(py, watcher, |progress| {
        if request.zones {
            let found = identify(pattern.position(), &IdentifyOptions::default(), progress)?;
            options = options.with_zones(found.absorption_zone, found.pulsation_zone);
        }
        write(pattern.position(), &options, &mut file, progress)
    })?;
    Ok((file, picture.width, picture.height, picture.frames))
}
