//! Kolobok in the page. The game runs here; the page sends its keys and draws each tick.

use std::time::Duration;

use crate::kolobok::{Direction, Game, Maze, Tile, View};
use crate::text::Language;
use crate::{Error, Result, Seed, message};
use axum::Router;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket, close_code};
use axum::routing::get;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use tokio::time::{MissedTickBehavior, interval};

use super::api::Lang;
use super::sockets::{PATIENCE, close, parse, send};

/// Enough for a class, and well under the limit on connections.
const MOST_PLAYERS: usize = 100;

static PLACES: Semaphore = Semaphore::const_new(MOST_PLAYERS);

pub fn routes() -> Router {
    let connect = |Lang(language): Lang, upgrade: WebSocketUpgrade| async move {
        // Room for a file somewhat too large to be refused in words.
        let longest = 2 * Maze::LARGEST_FILE;
        upgrade.max_message_size(longest).max_frame_size(longest).on_upgrade(move |socket| serve(socket, language))
    };
    Router::new().route("/api/kolobok", get(connect))
}

/// A binary message is a maze's file instead.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Start {
        #[serde(default)]
        autoplay: bool,
        seed: Option<Seed>,
        /// In the maze last loaded.
        #[serde(default)]
        own: bool,
    },
    Steer(Direction),
    Pause(bool),
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Answer {
    View(Frame),
    Loaded { name: String },
    Error(String),
}

#[derive(Serialize)]
struct Frame {
    /// Counts the starts, so that the page can tell a late frame of the game before.
    game: u64,
    seed: Seed,
    name: String,
    rows: Vec<String>,
    #[serde(flatten)]
    view: View,
}

struct Round {
    game: Game,
    number: u64,
    seed: Seed,
    autoplay: bool,
}

#[derive(Default)]
struct Session {
    language: Language,
    own_maze: Option<Maze>,
    round: Option<Round>,
    is_paused: bool,
}

async fn serve(mut socket: WebSocket, language: Language) {
    let refusal = |error: Error| Answer::Error(error.text(language));
    let Ok(_place) = PLACES.try_acquire() else {
        send(&mut socket, text(&refusal(Error::limit(message!("kolobok-crowded", limit = MOST_PLAYERS))))).await;
        return close(socket, close_code::AGAIN).await;
    };
    let mut session = Session { language, ..Session::default() };
    let (mut ticks, mut pings) = (interval(Duration::from_secs(1) / Game::TICKS_PER_SECOND), interval(PATIENCE));
    // After a stall the game goes on from where it was, and does not race to catch up.
    ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
    loop {
        let answer = tokio::select! {
            _ = ticks.tick(), if session.is_running() => session.tick().map(|answer| text(&answer)),
            _ = pings.tick() => Some(Message::Ping(Default::default())),
            received = socket.recv() => {
                let Some(Ok(message)) = received else { return };
                session.receive(message).unwrap_or_else(|error| Some(refusal(error))).map(|answer| text(&answer))
            }
        };
        if let Some(answer) = answer
            && !send(&mut socket, answer).await
        {
            return;
        }
    }
}

impl Session {
    fn is_running(&self) -> bool {
        !self.is_paused && self.round.as_ref().is_some_and(|round| !round.game.is_over())
    }

    fn receive(&mut self, message: Message) -> Result<Option<Answer>> {
        match message {
            Message::Binary(file) => {
                let maze = self.own_maze.insert(Maze::read(&file)?);
                Ok(Some(Answer::Loaded { name: maze.name(self.language).to_owned() }))
            }
            Message::Text(text) => self.obey(parse(text.as_bytes())?).map(|()| None),
            _ => Ok(None),
        }
    }

    fn obey(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Start { autoplay, seed, own } => {
                let seed = seed.unwrap_or_else(Seed::fresh);
                let game = if own {
                    Game::with_mazes(self.own_maze.iter().cloned().collect(), seed)?
                } else {
                    Game::new(seed)
                };
                let number = self.round.as_ref().map_or(1, |round| round.number + 1);
                (self.round, self.is_paused) = (Some(Round { game, number, seed, autoplay }), false);
            }
            Request::Steer(direction) => self.round.iter_mut().for_each(|round| round.game.steer(direction)),
            Request::Pause(is_paused) => self.is_paused = is_paused,
        }
        Ok(())
    }

    fn tick(&mut self) -> Option<Answer> {
        let Round { game, number, seed, autoplay } = self.round.as_mut()?;
        if *autoplay {
            game.tick_on_autopilot()
        } else {
            game.tick()
        }
        let rows = game.maze().rows().map(|row| row.iter().copied().map(symbol).collect()).collect();
        let name = game.maze().name(self.language).to_owned();
        Some(Answer::View(Frame { game: *number, seed: *seed, name, rows, view: game.view() }))
    }
}

fn symbol(tile: Tile) -> char {
    match tile {
        Tile::Wall => '#',
        Tile::Floor => ' ',
        Tile::Grain => '.',
        Tile::MagicGrain => '*',
        _ => '~',
    }
}

fn text(answer: &Answer) -> Message {
    serde_json::to_string(answer).unwrap_or_default().into()
}
