//! `lifeplus._native`: the library as Python sees it. Options and answers cross as JSON or bytes,
//! and the package around this module gives them their types.

mod arrays;
mod bridge;
mod census;
mod experiment;
mod history;
mod lab;
mod pattern;
mod pictures;
mod search;
mod sweep;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        census::Census,
        history::history,
        lab::{colourings, figures, identify, is_goal, run, steer},
        pattern::Pattern,
        pictures::render,
        search::search,
        sweep::{Sweep, play, sow, sow_stack},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
