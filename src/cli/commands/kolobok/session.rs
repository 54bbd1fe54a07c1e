//! Playing in a terminal: the clock, the pause, and one game after another.

use std::time::{Duration, Instant};

use crate::kolobok::{Game, Maze, Stage};
use crate::text::Language;
use crate::{Error, ErrorKind, Result, Seed, message};
use ratatui::layout::Size;

use super::best::BestScore;
use super::picture::{self, Picture};
use super::screen::{Input, Screen};

/// How long the attract mode shows the end of a game.
const TICKS_BETWEEN_GAMES: u32 = 3 * Game::TICKS_PER_SECOND;

/// What every game of one run has in common.
pub struct Setup {
    /// Empty for the built-in ones.
    pub mazes: Vec<Maze>,
    pub seed: Option<Seed>,
}

impl Setup {
    pub fn start(&self) -> Result<(Game, Seed)> {
        let seed = self.seed.unwrap_or_else(Seed::fresh);
        Ok((if self.mazes.is_empty() { Game::new(seed) } else { Game::with_mazes(self.mazes.clone(), seed)? }, seed))
    }
}

pub struct Session<'a> {
    setup: &'a Setup,
    game: Game,
    seed: Seed,
    autoplay: bool,
    is_paused: bool,
    ticks_since_end: u32,
    best: Option<&'a mut BestScore>,
    language: Language,
}

impl<'a> Session<'a> {
    pub fn new(setup: &'a Setup, autoplay: bool, best: Option<&'a mut BestScore>, language: Language) -> Result<Self> {
        let (game, seed) = setup.start()?;
        Ok(Session { setup, game, seed, autoplay, is_paused: !autoplay, ticks_since_end: 0, best, language })
    }

    /// Until the player leaves, or for so many ticks.
    pub fn play(&mut self, ticks: Option<u64>) -> Result<()> {
        let size = Size::from(ratatui::crossterm::terminal::size()?);
        if let Some(problem) = picture::lack_of_room(self.game.maze(), size) {
            return Err(Error::invalid(problem));
        }
        let mut screen = Screen::open()?;
        let mut deadline = Instant::now();
        for _ in 0..ticks.unwrap_or(u64::MAX) {
            // After a stall the game goes on from where it was, and does not race to catch up.
            deadline = (deadline + Duration::from_secs(1) / Game::TICKS_PER_SECOND).max(Instant::now());
            let has_room = self.draw(&mut screen)?;
            while let Some(input) = screen.input_before(deadline)? {
                match input {
                    Input::Quit => return Ok(()),
                    Input::Interrupt => return Err(Error::new(ErrorKind::Cancelled, message!("kolobok-interrupted"))),
                    Input::Restart => self.restart()?,
                    Input::Pause => self.is_paused = !self.is_paused,
                    Input::Away => self.is_paused |= !self.autoplay,
                    Input::Steer(_) if self.autoplay => {}
                    Input::Steer(direction) => {
                        self.game.steer(direction);
                        self.is_paused = false;
                    }
                }
            }
            self.is_paused |= !has_room;
            if !self.is_paused {
                self.tick()?;
            }
        }
        Ok(())
    }

    /// The last game and its seed.
    pub fn finish(mut self) -> (Game, Seed) {
        self.keep_score();
        (self.game, self.seed)
    }

    /// Whether the maze fits.
    fn draw(&self, screen: &mut Screen) -> Result<bool> {
        let picture = Picture {
            game: &self.game,
            best: self.best.as_ref().map(|best| best.score()),
            is_paused: self.is_paused,
            autoplay: self.autoplay,
            language: self.language,
        };
        let mut has_room = false;
        screen.draw(|frame| has_room = picture.paint(frame.buffer_mut()))?;
        Ok(has_room)
    }

    fn tick(&mut self) -> Result<()> {
        if self.autoplay {
            self.game.tick_on_autopilot()
        } else {
            self.game.tick()
        }
        // Writing takes time, so it waits until nobody is running.
        if self.game.view().stage != Stage::Playing {
            self.keep_score();
        }
        self.ticks_since_end += u32::from(self.autoplay && self.game.is_over());
        if self.ticks_since_end > TICKS_BETWEEN_GAMES { self.restart() } else { Ok(()) }
    }

    fn restart(&mut self) -> Result<()> {
        self.keep_score();
        (self.game, self.seed) = self.setup.start()?;
        (self.is_paused, self.ticks_since_end) = (false, 0);
        Ok(())
    }

    fn keep_score(&mut self) {
        if let Some(best) = &mut self.best {
            best.offer(self.game.view().score);
        }
    }
}
