//! Kolobok in the page. The game runs here; the page sends its keys and draws each tick.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::refusal::{self, Refusal};
use super::request::{from_json, to_json};
use super::session::{Next, Packet, Session};
use crate::kolobok::{Direction, Game, Maze, Tile, View};
use crate::{Result, Seed};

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

pub struct Kolobok {
    context: Context,
    own_maze: Option<Maze>,
    round: Option<Round>,
    is_paused: bool,
    next_tick: Duration,
    answers: VecDeque<Answer>,
}

impl Session for Kolobok {
    fn receive(&mut self, packet: Packet) -> refusal::Answer<()> {
        let outcome = match packet {
            Packet::Binary(file) => self.load(&file).map_err(Refusal::from),
            Packet::Text(text) => from_json(text.as_bytes()).and_then(|request| Ok(self.obey(request)?)),
        };
        self.answers.extend(outcome.err().map(|refusal| Answer::Error(refusal.error.text(self.context.language))));
        Ok(())
    }

    fn next(&mut self) -> refusal::Answer<Next> {
        let (now, period) = (self.context.now(), Duration::from_secs(1) / Game::TICKS_PER_SECOND);
        if self.is_running() && now >= self.next_tick {
            // After a stall the game goes on from where it was, and does not race to catch up.
            self.next_tick = period + if now < self.next_tick + period { self.next_tick } else { now };
            let view = self.tick();
            self.answers.extend(view);
        }
        Ok(match self.answers.pop_front() {
            Some(answer) => Next::Send(Packet::Text(to_json(&answer)?)),
            None => Next::Wait(self.is_running().then_some(self.next_tick)),
        })
    }
}

impl Kolobok {
    pub fn new(context: Context) -> Kolobok {
        let (next_tick, answers) = Default::default();
        Kolobok { context, own_maze: None, round: None, is_paused: false, next_tick, answers }
    }

    fn is_running(&self) -> bool {
        !self.is_paused && self.round.as_ref().is_some_and(|round| !round.game.is_over())
    }

    fn load(&mut self, file: &[u8]) -> Result<()> {
        let maze = self.own_maze.insert(Maze::read(file)?);
        self.answers.push_back(Answer::Loaded { name: maze.name(self.context.language).to_owned() });
        Ok(())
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
        let name = game.maze().name(self.context.language).to_owned();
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
