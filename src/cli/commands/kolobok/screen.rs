//! The terminal, taken over until this is dropped, and its keys.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::Result;
use crate::kolobok::Direction;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::crossterm::{cursor, execute};
use ratatui::{DefaultTerminal, Frame};
use signal_hook::consts::TERM_SIGNALS;

pub enum Input {
    Steer(Direction),
    Pause,
    Restart,
    Quit,
    Interrupt,
    /// The window has lost the keyboard.
    Away,
}

pub struct Screen {
    terminal: DefaultTerminal,
    is_signalled: Arc<AtomicBool>,
}

impl Screen {
    pub fn open() -> Result<Screen> {
        // A signal would end the program without dropping anything.
        let is_signalled = Arc::new(AtomicBool::new(false));
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, is_signalled.clone())?;
        }
        // This also sets a hook that restores the terminal before a panic's message is printed.
        let terminal = ratatui::try_init().inspect_err(|_| _ = ratatui::try_restore())?;
        _ = execute!(io::stdout(), event::EnableFocusChange);
        Ok(Screen { terminal, is_signalled })
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> Result<()> {
        self.terminal.draw(paint)?;
        Ok(())
    }

    /// The next input, or none once the deadline has passed.
    pub fn input_before(&self, deadline: Instant) -> Result<Option<Input>> {
        if self.is_signalled.load(Ordering::Relaxed) {
            return Ok(Some(Input::Interrupt));
        }
        while event::poll(deadline.saturating_duration_since(Instant::now()))? {
            let input = match event::read()? {
                Event::Key(key) if key.kind != KeyEventKind::Release => meaning(key),
                Event::FocusLost => Some(Input::Away),
                _ => None,
            };
            if input.is_some() {
                return Ok(input);
            }
        }
        Ok(None)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), event::DisableFocusChange, cursor::Show);
        if !std::thread::panicking() {
            _ = ratatui::try_restore();
        }
    }
}

/// Letters count by their place on the keyboard, so a Russian layout works too.
fn meaning(key: KeyEvent) -> Option<Input> {
    let code = match key.code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_lowercase().next()?),
        code => code,
    };
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return matches!(code, KeyCode::Char('c' | 'с')).then_some(Input::Interrupt);
    }
    Some(match code {
        KeyCode::Up | KeyCode::Char('w' | 'ц') => Input::Steer(Direction::Up),
        KeyCode::Left | KeyCode::Char('a' | 'ф') => Input::Steer(Direction::Left),
        KeyCode::Down | KeyCode::Char('s' | 'ы') => Input::Steer(Direction::Down),
        KeyCode::Right | KeyCode::Char('d' | 'в') => Input::Steer(Direction::Right),
        KeyCode::Char(' ' | 'p' | 'з') => Input::Pause,
        KeyCode::Char('r' | 'к') => Input::Restart,
        KeyCode::Esc | KeyCode::Char('q' | 'й') => Input::Quit,
        _ => return None,
    })
}
