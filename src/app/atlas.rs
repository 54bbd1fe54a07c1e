//! The catalogue of figures, with moving pictures.

use serde::Serialize;

use super::context::Context;
use super::film::{Film, LONGEST_FILM, phases_and_view};
use super::frames::Frame;
use crate::Result;
use crate::lab::Figure;
use crate::lab::figures::{Category, Claims};
use crate::rules::{BoardChoice, Border};
use crate::text::Language;

/// A spaceship is shown for this many periods.
const FLIGHT: u64 = 4;

#[derive(Serialize)]
pub struct Entry {
    id: &'static str,
    name: &'static str,
    /// Its names in every language, to search by.
    aliases: Vec<&'static str>,
    description: &'static str,
    category: Category,
    category_title: String,
    board: String,
    border: Option<Border>,
    code: Option<&'static str>,
    claims: &'static Claims,
    film: Film,
}

fn film_length(figure: &Figure) -> u64 {
    let turns = if figure.category() == Category::Spaceship { FLIGHT } else { 1 };
    let Claims { settles, period, .. } = figure.claims();
    period.map_or(LONGEST_FILM, |period| settles.unwrap_or(0) + turns * period)
}

pub fn figures(&Context { language, .. }: &Context) -> Result<Vec<Entry>> {
    let names = |figure: &'static Figure, language| {
        figure.aliases(language).iter().map(String::as_str).chain([figure.name(language)])
    };
    let entry = move |figure: &'static Figure| {
        let leans_on_walls = figure.claims().needs_border || figure.claims().role.is_some();
        Ok(Entry {
            id: figure.id(),
            name: figure.name(language),
            aliases: names(figure, Language::English).chain(names(figure, Language::Russian)).collect(),
            description: figure.description(language),
            category: figure.category(),
            category_title: figure.category().title().text(language),
            board: figure.board().describe().text(language),
            border: figure.border(),
            code: figure.code(),
            claims: figure.claims(),
            film: Film::new(
                &figure.position(BoardChoice::default())?,
                film_length(figure),
                leans_on_walls || figure.category() == Category::Scenario,
            )?,
        })
    };
    Figure::all().iter().map(entry).collect()
}

pub fn frames(id: &str, context: &Context) -> Result<Vec<Frame>> {
    /// A short cycle is repeated to at least this many generations, so that reserves are seen to grow.
    const SHORTEST: u64 = 12;

    let figure = Figure::by_name(id)?;
    let (start, length) = (figure.position(BoardChoice::default())?, film_length(figure).min(LONGEST_FILM));
    let length = SHORTEST.next_multiple_of(length.max(1));
    let view = start.board().area().map_or_else(|| phases_and_view(&start, length).map(|(_, view)| view), Ok)?;
    Frame::series(&start, view, length, &context.progress)
}
