//! A game in progress: whose turn it is, and what each typed line does.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::game::{Computer, Ending, Level, Limits, Move, Outcome, Record};
use crate::rules::Colour;
use crate::{Error, ErrorKind, Progress, Result, Seed, message};

use super::entry::Entry;
use super::saving::Saver;
use super::view;
use crate::cli::console::Console;
use crate::cli::drawing::bold;
use crate::cli::{input, watch};

/// How often a wait for a line looks for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(50);

/// The computer's place in a game.
#[derive(Clone, Copy)]
pub struct Opponent {
    pub colour: Colour,
    pub level: Level,
}

pub struct Table<'a> {
    record: Record,
    opponent: Option<Opponent>,
    computer: Option<Computer>,
    seed: Seed,
    saver: Saver,
    console: &'a Console,
}

impl<'a> Table<'a> {
    pub fn new(record: Record, opponent: Option<Opponent>, seed: Seed, saver: Saver, console: &'a Console) -> Self {
        let computer = opponent.map(|opponent| Computer::new(opponent.level, seed));
        Table { record, opponent, computer, seed, saver, console }
    }

    /// However the game stops, its record is kept.
    pub fn play(mut self) -> Result<()> {
        watch::stoppable(|progress| {
            let played = self.take_turns(progress);
            self.saver.finish(&self.record, self.console).and(played)
        })
    }

    fn take_turns(&mut self, progress: &Progress) -> Result<()> {
        // A read cannot be interrupted, so it has a thread of its own.
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || input::lines().try_for_each(|line| sender.send(line)));
        self.greet()?;
        self.show()?;
        while self.record.outcome().is_none() {
            let state = self.record.current();
            let is_computers_turn = self.is_computer(state.turn());
            if let Some(computer) = self.computer.as_mut().filter(|_| is_computers_turn) {
                let best = computer.think(&state, Limits::default(), progress)?.best;
                self.make(best)?;
                continue;
            }
            let Some(line) = self.ask(&lines, progress)? else { break };
            if line.as_deref() == Ok("") {
                continue;
            }
            match line.and_then(|line| Entry::parse(&line, &state)) {
                Ok(Entry::Quit) => break,
                entry => match entry.and_then(|entry| self.obey(entry, progress)) {
                    Err(error) if matches!(error.kind(), ErrorKind::Invalid | ErrorKind::Limit) => {
                        self.console.fail(&error)
                    }
                    other => other?,
                },
            }
        }
        self.record
            .outcome()
            .map_or(Ok(()), |outcome| self.console.print(bold(&self.console.text(&outcome.describe()))))
    }

    fn greet(&self) -> Result<()> {
        let heading = match self.opponent {
            Some(Opponent { colour, level }) => {
                message!("play-heading-computer", colour = colour.opposite().name(), level = level.number())
            }
            None => message!("play-heading-two"),
        };
        self.console.print(bold(&self.console.text(&heading)))?;
        self.console.say(&message!("play-welcome"))
    }

    /// The next line, or `None` at the end of the input.
    fn ask(&self, lines: &Receiver<Result<String>>, progress: &Progress) -> Result<Option<Result<String>>> {
        let (state, is_typed) = (self.record.current(), io::stdin().is_terminal());
        let prompt = message!("play-prompt", colour = state.turn().name(), left = state.moves_left());
        write!(anstream::stdout(), "{}{}", bold(&self.console.text(&prompt)), if is_typed { " > " } else { "\n" })?;
        io::stdout().flush()?;
        let line = loop {
            match lines.recv_timeout(GLANCE) {
                Err(RecvTimeoutError::Timeout) if !progress.is_cancelled() => {}
                received => break received.ok(),
            }
        };
        if line.is_none() && is_typed {
            self.console.print("")?;
        }
        progress.check().map(|()| line)
    }

    fn obey(&mut self, entry: Entry, progress: &Progress) -> Result<()> {
        let (state, console) = (self.record.current(), self.console);
        match entry {
            Entry::Play(played) => self.make(played),
            Entry::Preview(played) => console.print_lines(&view::preview(&state, played, console)?),
            Entry::Board => self.show(),
            Entry::Help => console.print(console.text(&message!("play-help"))),
            Entry::Hint => {
                let best = Computer::new(Level::STRONGEST, self.seed).think(&state, Limits::default(), progress)?.best;
                console.print_lines(&view::preview(&state, best, console)?)?;
                console.say(&message!("play-hint", best = best.to_string()))
            }
            Entry::Undo => self.undo(),
            Entry::Resign => {
                self.record.end(Outcome::new(Some(state.turn().opposite()), Ending::Resignation));
                Ok(())
            }
            Entry::Record => console.print(format!("{}FEN: {}", self.record, state.fen())),
            Entry::Quit => Ok(()),
        }
    }

    fn make(&mut self, played: Move) -> Result<()> {
        let before = self.record.current();
        self.record.play(played)?;
        self.saver.save(&self.record, self.console);
        let (number, colour) = (before.move_number(), before.turn().name());
        self.console.print("")?;
        self.console.say(&message!("play-moved", number = number, colour = colour, played = played.to_string()))?;
        self.show()
    }

    /// Goes back to before a person's last move.
    fn undo(&mut self) -> Result<()> {
        let earlier = &self.record.states()[..self.record.moves().len()];
        let kept = earlier.iter().rposition(|state| !self.is_computer(state.turn()));
        let kept = kept.ok_or_else(|| Error::invalid(message!("play-nothing-to-undo")))?;
        let undone: Vec<String> = self.record.moves()[kept..].iter().map(Move::to_string).collect();
        undone.iter().for_each(|_| _ = self.record.take_back());
        self.saver.save(&self.record, self.console);
        self.console.say(&message!("play-undone", moves = undone.join(" ")))?;
        self.show()
    }

    fn is_computer(&self, colour: Colour) -> bool {
        self.opponent.is_some_and(|opponent| opponent.colour == colour)
    }

    fn show(&self) -> Result<()> {
        let last = self.record.moves().last().copied();
        self.console.print_lines(&view::position(&self.record.current(), last, self.console))
    }
}
