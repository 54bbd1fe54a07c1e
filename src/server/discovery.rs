//! The Atlas's socket, which carries one census or one search.
//!
//! The page's first message is the job's settings, and any later one stops the job. The server answers with
//! reports, of which the last has an `ending`, or else with `{"error": sentence}`.

mod cards;
mod census;
mod search;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use crate::rules::{Board, Border};
use crate::{Error, Progress, Result, message};
use axum::Router;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket, close_code};
use axum::routing::get;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::{Semaphore, oneshot, watch};
use tokio::time::{MissedTickBehavior, interval, timeout};

use super::api::{CancelOnDrop, Lang};
use super::sockets::{self, PATIENCE};
use cards::Card;

const JOBS: usize = 4;
const LONGEST_SECONDS: u64 = 600;
const REQUEST_BYTES: usize = 4 << 10;
const STACK_BYTES: usize = 16 << 20;
const REPORT_INTERVAL: Duration = Duration::from_millis(250);

pub fn routes() -> Router {
    let seats = Arc::new(Semaphore::new(JOBS));
    let connect = move |Lang(language): Lang, upgrade: WebSocketUpgrade| async move {
        upgrade.max_message_size(REQUEST_BYTES).max_frame_size(REQUEST_BYTES).on_upgrade(move |mut socket| async move {
            if let Err(error) = serve(&mut socket, seats).await {
                send(&mut socket, &json!({"error": error.text(language)})).await;
            }
            sockets::close(socket, close_code::NORMAL).await;
        })
    };
    Router::new().route("/api/discovery", get(connect))
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Census(census::Request),
    Search(search::Request),
}

/// Why a job is over.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    /// Every soup is counted, or the search's answer is proved.
    Complete,
    Stopped,
    OutOfTime,
    /// A search has found as many figures as the page shows.
    Full,
}

/// All that a job has to show so far.
#[derive(Clone, Default)]
struct Report {
    /// In the order to show them, each with its count if the job is a census.
    results: Vec<(Arc<Card>, Option<u64>)>,
    census: Option<census::Summary>,
    ending: Option<Ending>,
}

/// What a job's thread shares with its socket.
struct Job {
    /// Cancelled to end the job with what it has.
    work: Progress,
    /// Cancelled when nobody is left to show anything to.
    audience: Progress,
    /// Holds the latest report only, so a slow client skips the others.
    reports: watch::Sender<Report>,
}

/// Returns when the job is over or the client has gone.
async fn serve(socket: &mut WebSocket, seats: Arc<Semaphore>) -> Result<()> {
    let Ok(Some(Ok(settings))) = timeout(PATIENCE, socket.recv()).await else { return Ok(()) };
    let request = sockets::parse(&settings.into_data())?;
    let seat = seats.try_acquire_owned().map_err(|_| Error::limit(message!("discovery-busy", limit = JOBS)))?;
    let (work, audience) = (CancelOnDrop(Progress::new()), CancelOnDrop(Progress::new()));
    let ((reports, latest), (finish, mut finished)) = (watch::channel(Report::default()), oneshot::channel());
    let job = Job { work: work.0.clone(), audience: audience.0.clone(), reports };
    std::thread::Builder::new().name("discovery".into()).stack_size(STACK_BYTES).spawn(move || {
        let outcome = match request {
            Request::Census(request) => census::run(&request, &job),
            Request::Search(request) => search::run(&request, &job),
        };
        drop(seat);
        _ = finish.send(outcome);
    })?;

    let (mut clock, mut known) = (interval(REPORT_INTERVAL), HashSet::new());
    clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
    clock.reset();
    loop {
        let report = tokio::select! {
            incoming = socket.recv() => {
                match incoming {
                    Some(Ok(Message::Text(_) | Message::Binary(_))) => work.0.cancel(),
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                    _ => return Ok(()),
                }
                continue;
            }
            outcome = &mut finished => outcome.map_err(std::io::Error::other)??,
            _ = clock.tick() => latest.borrow().clone(),
        };
        if !send(socket, &news(&report, &mut known)).await || report.ending.is_some() {
            return Ok(());
        }
    }
}

/// A report without the cards that the client has from the one before, whose keys are `known`.
fn news(report: &Report, known: &mut HashSet<String>) -> Value {
    let Report { results, census, ending } = report;
    let cards: Vec<&Card> = results.iter().map(|(card, _)| &**card).filter(|card| !known.contains(&card.key)).collect();
    *known = results.iter().map(|(card, _)| card.key.clone()).collect();
    let results: Vec<Value> = results.iter().map(|(card, count)| json!({"key": card.key, "count": count})).collect();
    json!({"cards": cards, "results": results, "census": census, "ending": ending})
}

async fn send(socket: &mut WebSocket, message: &Value) -> bool {
    sockets::send(socket, Message::text(message.to_string())).await
}

/// `setting` is a variant of the message `discovery-range`.
fn within(setting: &'static str, value: u64, range: RangeInclusive<u64>) -> Result<u64> {
    let (least, most) = (*range.start(), *range.end());
    let refusal = || Error::limit(message!("discovery-range", setting = setting, least = least, most = most));
    range.contains(&value).then_some(value).ok_or_else(refusal)
}

fn board(width: u64, height: u64, border: Border, longest_side: u64) -> Result<Board> {
    let side = |length| within("side", length, 3..=longest_side);
    Board::new(side(width)?, side(height)?, border)
}
