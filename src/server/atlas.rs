//! The catalogue of figures, with moving pictures.

use crate::lab::Figure;
use crate::lab::figures::{Category, Claims};
use crate::rules::{BoardChoice, Border, Position, Rect, Square, step};
use crate::text::Language;
use crate::{Progress, Result};
use axum::Router;
use axum::extract::Path;
use axum::routing::get;
use serde::Serialize;

use super::api::{Lang, Reply};
use super::frames::Frame;

const LONGEST_FILM: u64 = 60;
/// A spaceship is shown for this many periods.
const FLIGHT: u64 = 4;

pub fn routes() -> Router {
    Router::new().route("/api/figures", get(all)).route("/api/figures/{id}", get(frames))
}

#[derive(Serialize)]
struct Entry {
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

/// A loop of generations, cropped to what happens in them.
#[derive(Serialize)]
pub struct Film {
    width: u64,
    height: u64,
    cells: Vec<String>,
    /// Whether the top, right, bottom and left of the picture are walls that matter to it.
    walls: [bool; 4],
}

impl Film {
    /// A still picture of a whole bounded board.
    pub fn whole(position: &Position) -> Film {
        let view = position.board().area().unwrap_or_else(origin);
        Film {
            width: view.width(),
            height: view.height(),
            cells: vec![Frame::new(position, view, None).cells],
            walls: [true; 4],
        }
    }

    pub fn new(start: &Position, length: u64, shows_walls: bool) -> Result<Film> {
        let (phases, view) = phases_and_view(start, length)?;
        let (first, last) = (view.top_left(), view.bottom_right());
        let beyond = [(first.x, first.y - 1), (last.x + 1, first.y), (first.x, last.y + 1), (first.x - 1, first.y)];
        Ok(Film {
            width: view.width(),
            height: view.height(),
            cells: phases.iter().map(|phase| Frame::new(phase, view, None).cells).collect(),
            walls: beyond.map(|(x, y)| shows_walls && !start.board().contains(Square::new(x, y))),
        })
    }
}

/// So many generations, and the part of the board that holds them all with a square to spare.
fn phases_and_view(start: &Position, length: u64) -> Result<(Vec<Position>, Rect)> {
    let (board, mut counters) = (start.board(), start.counters()?.into_owned());
    let (mut phases, mut bounds) = (Vec::new(), None);
    for _ in 0..length.clamp(1, LONGEST_FILM) {
        bounds = bounds.into_iter().chain(counters.bounds()).reduce(Rect::union);
        let next = step(board, &counters).counters;
        phases.push(start.with_counters(std::mem::replace(&mut counters, next))?);
    }
    let bounds = bounds.unwrap_or_else(origin);
    let outward = |Square { x, y }, by: i64| {
        let moved = |to: Square, from: Square| if board.contains(to) { to } else { from };
        let across = moved(Square::new(x + by, y), Square::new(x, y));
        moved(Square::new(across.x, y + by), across)
    };
    Ok((phases, Rect::spanning(outward(bounds.top_left(), -1), outward(bounds.bottom_right(), 1))))
}

/// A view for when there is nothing to see.
fn origin() -> Rect {
    Rect::spanning(Square::new(0, 0), Square::new(0, 0))
}

fn film_length(figure: &Figure) -> u64 {
    let turns = if figure.category() == Category::Spaceship { FLIGHT } else { 1 };
    let Claims { settles, period, .. } = figure.claims();
    period.map_or(LONGEST_FILM, |period| settles.unwrap_or(0) + turns * period)
}

async fn all(lang: Lang) -> Reply<Vec<Entry>> {
    let names = |figure: &'static Figure, language| {
        figure.aliases(language).iter().map(String::as_str).chain([figure.name(language)])
    };
    let entry = move |figure: &'static Figure| {
        let leans_on_walls = figure.claims().needs_border || figure.claims().role.is_some();
        Ok(Entry {
            id: figure.id(),
            name: figure.name(lang.0),
            aliases: names(figure, Language::English).chain(names(figure, Language::Russian)).collect(),
            description: figure.description(lang.0),
            category: figure.category(),
            category_title: figure.category().title().text(lang.0),
            board: figure.board().describe().text(lang.0),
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
    lang.heavy(move |_| Figure::all().iter().map(entry).collect()).await
}

async fn frames(lang: Lang, Path(id): Path<String>) -> Reply<Vec<Frame>> {
    /// A short cycle is repeated to at least this many generations, so that reserves are seen to grow.
    const SHORTEST: u64 = 12;
    lang.heavy(move |progress: &Progress| {
        let figure = Figure::by_name(&id)?;
        let (start, length) = (figure.position(BoardChoice::default())?, film_length(figure).min(LONGEST_FILM));
        let length = SHORTEST.next_multiple_of(length.max(1));
        let view = start.board().area().map_or_else(|| phases_and_view(&start, length).map(|(_, view)| view), Ok)?;
        Frame::series(&start, view, length, progress)
    })
    .await
}
