//! A host for tests: one thread, a made-up clock, and games kept in memory.

use std::collections::{HashMap, VecDeque};

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::Value;

use super::*;
use crate::Progress;

#[derive(Default)]
pub struct MadeUpClock(Mutex<Duration>);

impl Clock for MadeUpClock {
    fn now(&self) -> Duration {
        *self.0.lock().unwrap()
    }
}

#[derive(Default)]
pub struct Shelf {
    pub games: Mutex<HashMap<String, StoredGame>>,
    pub is_full: AtomicBool,
}

impl Storage for Arc<Shelf> {
    fn load(&self, id: &str, newer_than: u32) -> Result<Option<StoredGame>> {
        Ok(self.games.lock().unwrap().get(id).filter(|game| game.revision > newer_than).cloned())
    }

    fn insert(&self, game: StoredGame) -> Result<()> {
        if self.is_full.load(Relaxed) {
            return Err(std::io::Error::from(std::io::ErrorKind::StorageFull).into());
        }
        self.games.lock().unwrap().insert(game.id.clone(), game);
        Ok(())
    }

    fn update(&self, game: StoredGame, rematch: Option<StoredGame>) -> Result<bool> {
        if self.games.lock().unwrap()[&game.id].revision + 1 != game.revision {
            return Ok(false);
        }
        [game].into_iter().chain(rematch).try_for_each(|game| self.insert(game)).map(|()| true)
    }

    fn has_changed_elsewhere(&self) -> Result<bool> {
        Ok(true)
    }
}

pub struct Host {
    pub app: App,
    pub shelf: Arc<Shelf>,
    clock: Arc<MadeUpClock>,
}

fn caller() -> Caller {
    Caller { language: Default::default(), progress: Progress::new(), wake: Arc::new(|| ()) }
}

impl Host {
    pub fn new() -> Host {
        Host::with(Arc::default(), 1 << 30)
    }

    pub fn with(shelf: Arc<Shelf>, memory: u64) -> Host {
        let clock = Arc::new(MadeUpClock::default());
        Host { app: App::new(clock.clone(), Ok(Box::new(shelf.clone())), memory), shelf, clock }
    }

    pub fn pass_milliseconds(&self, milliseconds: u64) {
        *self.clock.0.lock().unwrap() += Duration::from_millis(milliseconds);
    }

    /// A POST, or a GET if the body is `null`.
    pub fn ask(&self, path: &str, body: Value) -> Answer<Value> {
        let method = if body.is_null() { Method::Get } else { Method::Post };
        let mut reply = self.app.answer(Request { method, path, body: body.to_string() }, caller());
        loop {
            match reply {
                Reply::Ready(answer) => return answer.map(|json| serde_json::from_str(&json).unwrap()),
                Reply::After(job, pending) => {
                    job.run();
                    reply = pending.take().unwrap()?;
                }
            }
        }
    }

    pub fn open(&self, channel: Channel) -> Page {
        Page::of(self.app.open(channel, caller()))
    }

    pub fn keeper(&self) -> Page {
        Page::of(self.app.keeper(caller()).unwrap())
    }
}

/// The other end of a session.
pub struct Page {
    pub session: Box<dyn Session>,
    pub received: VecDeque<Packet>,
    pub jobs: VecDeque<Job>,
    /// When the session last wanted to be asked again.
    pub alarm: Option<Duration>,
}

impl Page {
    fn of(session: Box<dyn Session>) -> Page {
        Page { session, received: VecDeque::new(), jobs: VecDeque::new(), alarm: None }
    }

    pub fn tell(&mut self, message: Value) {
        self.session.receive(Packet::Text(message.to_string())).unwrap();
    }

    /// Takes the session's packets and jobs, and runs nothing.
    pub fn listen(&mut self) {
        self.alarm = loop {
            match self.session.next().unwrap() {
                Next::Send(packet) => self.received.push_back(packet),
                Next::Run(job) => self.jobs.push_back(job),
                Next::Wait(alarm) => break alarm,
                Next::Close => break None,
            }
        };
    }

    /// Runs jobs until the session only waits.
    pub fn settle(&mut self) {
        self.listen();
        while let Some(job) = self.jobs.pop_front() {
            job.run();
            self.listen();
        }
    }

    /// The JSON received since this was last asked.
    pub fn texts(&mut self) -> Vec<Value> {
        let (texts, others) = self.received.drain(..).partition(|packet| matches!(packet, Packet::Text(_)));
        self.received = others;
        VecDeque::iter(&texts).map(|text| serde_json::from_slice(text.bytes()).unwrap()).collect()
    }
}
