//! The requests, sessions and jobs of one Worker.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use lifeplus::Progress;
use lifeplus::app::{
    Answer, App, Caller, Channel, Clock, Extras, Job, Lane, Method, Next, Packet, Pending, Refusal, Reply, Request,
    Session,
};
use lifeplus::text::Language;
use web_time::Instant;

use crate::games::Games;
use crate::{HOST, outbox};

/// A quarter of what WebAssembly can address. Phones refuse much more, and freed memory is not always reusable.
const MEMORY: u64 = 1 << 30;
const EXTRAS: Extras = if cfg!(feature = "extras") { Extras::ALL } else { Extras::NONE };
/// How often a search lets its session report.
const POLL: Duration = Duration::from_millis(100);
/// The page numbers its requests and sessions from 1.
const KEEPER: u32 = 0;

#[derive(Clone, Copy)]
struct WorkerClock(Instant);

impl Clock for WorkerClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

pub struct Host {
    app: App,
    pub games: Games,
    clock: WorkerClock,
    requests: BTreeMap<u32, (Pending<Reply>, Language)>,
    sessions: BTreeMap<u32, (Box<dyn Session>, Language)>,
    jobs: Vec<Job>,
    /// Whether one session has given another something to do.
    is_woken: Arc<AtomicBool>,
}

impl Host {
    pub fn new() -> Host {
        let (clock, games) = (WorkerClock(Instant::now()), Games::default());
        let app = App::in_browser(Arc::new(clock), Box::new(games.clone()), MEMORY, EXTRAS);
        let (requests, sessions, jobs, is_woken) = Default::default();
        Host { app, games, clock, requests, sessions, jobs, is_woken }
    }

    pub fn request(&mut self, id: u32, path: &str, body: Option<String>, language: Language) {
        let method = if body.is_some() { Method::Post } else { Method::Get };
        let request = Request { method, path, body: body.unwrap_or_default() };
        self.follow(id, self.app.answer(request, self.caller(language)), language);
    }

    pub fn open(&mut self, id: u32, path: &str, language: Language) {
        let Some(channel) = Channel::at(path) else { return outbox::closed(id) };
        let mut caller = self.caller(language);
        // A search is one job from beginning to end, so its reports have to leave from within it.
        if let Channel::Discovery = channel {
            let attend = |_: &Progress| HOST.with(|host| _ = host.try_borrow_mut().map(|mut host| host.attend()));
            caller.progress = caller.progress.with_poll(POLL, attend);
        }
        self.sessions.insert(id, (self.app.open(channel, caller), language));
    }

    pub fn keep_games(&mut self) {
        let language = Language::default();
        self.sessions.extend(self.app.keeper(self.caller(language)).map(|keeper| (KEEPER, (keeper, language))));
    }

    pub fn receive(&mut self, id: u32, packet: Packet) {
        if let Some((session, _)) = self.sessions.get_mut(&id)
            && let Err(refusal) = session.receive(packet)
        {
            self.end(id, Some(refusal));
        }
    }

    pub fn close(&mut self, id: u32) {
        self.requests.remove(&id);
        self.sessions.remove(&id);
    }

    /// Quick jobs go first, so that a frame or a move does not wait behind a slice or the computer's thought.
    pub fn next_job(&mut self) -> Option<Job> {
        self.attend();
        let quick = self.jobs.iter().position(|job| matches!(job.lane, Lane::Storage | Lane::Short));
        (!self.jobs.is_empty()).then(|| self.jobs.remove(quick.unwrap_or(0)))
    }

    /// Sends all that is ready and collects the jobs. Returns how long the Worker may rest, if not for ever.
    pub fn attend(&mut self) -> Option<Duration> {
        self.is_woken.store(false, Relaxed);
        for (id, (pending, language)) in std::mem::take(&mut self.requests) {
            match pending.take() {
                Some(reply) => self.follow(id, reply.unwrap_or_else(|error| Reply::Ready(Err(error.into()))), language),
                None => _ = self.requests.insert(id, (pending, language)),
            }
        }
        let ids: Vec<u32> = self.sessions.keys().copied().collect();
        let alarm = ids.into_iter().filter_map(|id| self.attend_to(id)).min();
        match self.jobs.is_empty() && !self.is_woken.load(Relaxed) {
            true => alarm.map(|time| time.saturating_sub(self.clock.now())),
            false => Some(Duration::ZERO),
        }
    }

    /// Returns when the session wants to be asked again.
    fn attend_to(&mut self, id: u32) -> Option<Duration> {
        loop {
            let next: Answer<Next> = self.sessions.get_mut(&id)?.0.next();
            match next {
                Ok(Next::Send(Packet::Text(text))) => outbox::send_text(id, &text),
                Ok(Next::Send(Packet::Binary(bytes))) => outbox::send_bytes(id, &bytes),
                Ok(Next::Run(job)) => self.jobs.push(job),
                Ok(Next::Wait(alarm)) => return alarm,
                Ok(Next::Close) => self.end(id, None),
                Err(refusal) => self.end(id, Some(refusal)),
            }
        }
    }

    fn end(&mut self, id: u32, reason: Option<Refusal>) {
        if let Some(((session, language), reason)) = self.sessions.remove(&id).zip(reason) {
            outbox::send_text(id, &session.last_words(reason.text(language)));
        }
        outbox::closed(id);
    }

    fn follow(&mut self, id: u32, reply: Reply, language: Language) {
        match reply {
            Reply::Ready(Ok(json)) => outbox::answer(id, true, &json),
            Reply::Ready(Err(refusal)) => {
                outbox::answer(id, false, &serde_json::json!({ "error": refusal.text(language) }).to_string());
            }
            Reply::After(job, pending) => {
                self.jobs.push(job);
                self.requests.insert(id, (pending, language));
            }
        }
    }

    fn caller(&self, language: Language) -> Caller {
        let is_woken = self.is_woken.clone();
        Caller { language, progress: Progress::new(), wake: Arc::new(move || is_woken.store(true, Relaxed)) }
    }
}
