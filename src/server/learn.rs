//! The Learn section: a move with its reasons, exercises and scenarios.

use crate::formats::{self, Format, WriteOptions};
use crate::lab::{Reason, Scenario};
use crate::lessons::exercise::{Change, Exercise, Level, Verdict};
use crate::rules::{Position, Rect, Square, step};
use crate::text::Language;
use crate::{Result, Seed};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::api::{Body, Lang, Reply};
use super::frames::{Frame, Setup, place};

pub fn routes() -> Router {
    Router::new()
        .route("/api/learn/explain", post(explain))
        .route("/api/learn/exercise", post(exercise))
        .route("/api/learn/check", post(check))
        .route("/api/learn/scenarios", get(scenarios))
        .route("/api/learn/scenario", post(scenario))
}

/// A sentence about one square.
#[derive(Serialize)]
struct Note {
    at: [i64; 2],
    name: String,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
}

impl Note {
    fn new(reason: Reason, view: Rect, language: Language) -> Note {
        Note { at: place(view, reason.square), text: reason.message.text(language), name: reason.name, verdict: None }
    }
}

#[derive(Serialize, Deserialize)]
struct Mark {
    at: [i32; 2],
    change: Change,
}

#[derive(Serialize)]
struct Move {
    after: Frame,
    marks: Vec<Mark>,
    reasons: Vec<Note>,
    survivals: Vec<Note>,
}

async fn explain(lang: Lang, Body(setup): Body<Setup>) -> Reply<Move> {
    lang.heavy(move |_| {
        let (position, view) = setup.read()?;
        let made_by = step(position.board(), &*position.counters()?);
        let exercise = Exercise::new(position)?;
        let notes = |reasons: Vec<Reason>| reasons.into_iter().map(|reason| Note::new(reason, view, lang.0)).collect();
        let mark = |(square, change)| Mark { at: place(view, square).map(|index| index as i32), change };
        Ok(Move {
            after: Frame::new(exercise.explanation().after(), view, Some(&made_by)),
            marks: exercise.solution().into_iter().map(mark).collect(),
            reasons: notes(exercise.explanation().reasons()),
            survivals: notes(exercise.survivals()),
        })
    })
    .await
}

#[derive(Deserialize)]
struct WantedExercise {
    level: Level,
    seed: Option<Seed>,
}

#[derive(Serialize)]
struct Drawn {
    seed: Seed,
    frame: Frame,
}

async fn exercise(lang: Lang, Body(wanted): Body<WantedExercise>) -> Reply<Drawn> {
    lang.heavy(move |_| {
        let seed = wanted.seed.unwrap_or_else(Seed::fresh);
        let exercise = Exercise::draw(wanted.level, seed)?;
        Ok(Drawn { seed, frame: Frame::new(exercise.position(), whole_board(exercise.position()), None) })
    })
    .await
}

#[derive(Deserialize)]
struct Answer {
    frame: Setup,
    marks: Vec<Mark>,
}

#[derive(Serialize)]
struct Checked {
    notes: Vec<Note>,
}

async fn check(lang: Lang, Body(answer): Body<Answer>) -> Reply<Checked> {
    lang.heavy(move |_| {
        let (position, view) = answer.frame.read()?;
        let Square { x, y } = view.top_left();
        let on_board = |&Mark { at, change }| (Square::new(x + i64::from(at[0]), y + i64::from(at[1])), change);
        let verdicts = Exercise::new(position)?.check(&answer.marks.iter().map(on_board).collect())?;
        let note = |(verdict, reason)| Note { verdict: Some(verdict), ..Note::new(reason, view, lang.0) };
        Ok(Checked { notes: verdicts.into_iter().map(note).collect() })
    })
    .await
}

#[derive(Serialize)]
struct Listing {
    scenarios: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    id: &'static str,
    title: &'static str,
    random: bool,
    start: Frame,
}

async fn scenarios(Lang(language): Lang) -> Json<Listing> {
    let entry = |scenario: &'static Scenario| {
        // A fixed seed keeps the thumbnails the same from visit to visit.
        let start = scenario.start(Seed(1));
        let start = Frame::new(&start, whole_board(&start), None);
        Entry { id: scenario.id(), title: scenario.title(language), random: scenario.is_random(), start }
    };
    Json(Listing { scenarios: Scenario::all().iter().map(entry).collect() })
}

#[derive(Deserialize)]
struct WantedScenario {
    id: String,
    seed: Option<Seed>,
}

#[derive(Serialize)]
struct Played {
    id: &'static str,
    title: &'static str,
    commentary: &'static str,
    board: String,
    /// Only if the colours were sown at random.
    seed: Option<Seed>,
    frames: Vec<Frame>,
    outcome: Vec<String>,
    /// The start, as text for the Lab.
    pattern: String,
}

async fn scenario(lang: Lang, Body(wanted): Body<WantedScenario>) -> Reply<Played> {
    lang.heavy(move |progress| {
        let (scenario, seed) = (Scenario::by_id(&wanted.id)?, wanted.seed.unwrap_or_else(Seed::fresh));
        let (start, title) = (scenario.start(seed), scenario.title(lang.0));
        Ok(Played {
            id: scenario.id(),
            title,
            commentary: scenario.commentary(lang.0),
            board: scenario.board().describe().text(lang.0),
            seed: scenario.is_random().then_some(seed),
            frames: Frame::series(&start, whole_board(&start), scenario.generations(), progress)?,
            outcome: scenario.outcome(&start)?.iter().map(|sentence| sentence.text(lang.0)).collect(),
            pattern: pattern_text(start, title)?,
        })
    })
    .await
}

fn whole_board(position: &Position) -> Rect {
    position.board().area().expect("exercises and scenarios are on bounded boards")
}

fn pattern_text(position: Position, name: &str) -> Result<String> {
    let (mut pattern, mut text) = (formats::Pattern::from(position), Vec::new());
    pattern.name = Some(name.to_owned());
    formats::write(&pattern, &WriteOptions::new(Format::Notation), &mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}
