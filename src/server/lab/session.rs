//! The session's thread: it takes requests in order, and between them runs the position.

use std::sync::{Arc, mpsc as queue};
use std::time::{Duration, Instant};

use crate::rules::{BoardChoice, Position, Square};
use crate::server::lab::editing;
use crate::text::Language;
use crate::{Count, Error, Progress, Result, Seed, message};
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};

use super::frames::{self, Scene, Status};
use super::history::{Gesture, History, State};
use super::interrupt::Interrupt;
use super::protocol::{self, Answer, Area, Id, Reply, Request};
use super::timeline::Moment;
use super::{edits, limits, questions};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Slow work shows where it has got to after this long. An engine that has got nowhere is given twice as long.
const SHORTEST_SLICE: Duration = Duration::from_millis(200);
const LONGEST_SLICE: Duration = Duration::from_secs(3600);

pub struct Task {
    pub id: Id,
    pub request: Request,
    /// Cancelled when the client no longer wants this work.
    pub progress: Progress,
    /// Its share of the queue's memory.
    pub _room: OwnedSemaphorePermit,
}

/// The socket's end of a session. Dropping it ends the thread.
pub struct Handle {
    pub tasks: queue::Sender<Task>,
    pub replies: mpsc::Receiver<Reply>,
    pub scenes: watch::Receiver<Scene>,
    pub interrupt: Interrupt,
}

struct Run {
    due: Instant,
    /// The end of a tick that was interrupted.
    goal: Option<Count>,
    slice: Duration,
    gesture: Gesture,
}

struct Session {
    history: History,
    run: Option<Run>,
    status: Status,
    language: Language,
    replies: mpsc::Sender<Reply>,
    scenes: watch::Sender<Scene>,
    interrupt: Interrupt,
    questions: Arc<Semaphore>,
    /// Given up when the last of the session's threads has ended.
    seat: Arc<OwnedSemaphorePermit>,
}

pub fn start(language: Language, seat: OwnedSemaphorePermit) -> Result<Handle> {
    let (history, interrupt) = (History::new(), Interrupt::default());
    let (tasks, inbox) = queue::channel();
    let (replies, outbox) = mpsc::channel(1);
    let (scenes, latest) = watch::channel(scene(&history, Status::default()));
    let session = Session {
        history,
        run: None,
        status: Status::default(),
        language,
        replies,
        scenes,
        interrupt: interrupt.clone(),
        questions: Arc::new(Semaphore::new(limits::QUESTIONS)),
        seat: Arc::new(seat),
    };
    limits::thread("lab session").spawn(move || session.serve(&inbox))?;
    Ok(Handle { tasks, replies: outbox, scenes: latest, interrupt })
}

fn scene(history: &History, status: Status) -> Scene {
    let (can_undo, can_redo) = (history.can_undo(), history.can_redo());
    Scene { state: history.state().clone(), revision: history.revision(), can_undo, can_redo, status }
}

impl Session {
    fn serve(mut self, inbox: &queue::Receiver<Task>) {
        while !self.replies.is_closed() {
            let Some(run) = &self.run else {
                let Ok(task) = inbox.recv() else { return };
                self.answer(task);
                continue;
            };
            let wait = run.due.saturating_duration_since(Instant::now());
            let slice = self.interrupt.begin_slice(wait + run.slice);
            match inbox.recv_timeout(wait) {
                Ok(task) => self.answer(task),
                Err(queue::RecvTimeoutError::Timeout) => self.tick(&slice),
                Err(queue::RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Offers the present to the painter, if it differs from the last offer.
    fn publish(&self) {
        let new = scene(&self.history, Status { running: self.run.is_some(), ..self.status.clone() });
        let summary = |it: &Scene| (it.revision, it.status.running, it.status.speed, it.status.busy);
        if summary(&new) != summary(&self.scenes.borrow()) {
            self.scenes.send_replace(new);
        }
    }

    fn answer(&mut self, task: Task) {
        let Task { id, request, progress, _room } = task;
        let (language, revision) = (self.language, self.history.revision());
        let outcome = match request {
            Request::Identify => self.ask(id, move |state| questions::identify(state, language, &progress)),
            Request::Colourings { area } => self.ask(id, move |state| questions::colourings(state, area, &progress)),
            Request::Export(what) => self.ask(id, move |state| questions::export(state, &what, language, &progress)),
            request => self.obey(request, &progress).map(Some),
        };
        if self.history.revision() != revision {
            self.status.error = None;
            self.run.iter_mut().for_each(|run| run.goal = None);
        }
        self.publish();
        if let Some(outcome) = outcome.transpose() {
            _ = self.replies.blocking_send(protocol::reply(id, outcome, language));
        }
    }

    /// Hands the present state to a thread, which will answer by itself.
    fn ask(&self, id: Id, work: impl FnOnce(&State) -> Result<Answer> + Send + 'static) -> Result<Option<Answer>> {
        let crowded = |_| Error::limit(message!("lab-too-many-questions", limit = limits::QUESTIONS));
        let turn = self.questions.clone().try_acquire_owned().map_err(crowded)?;
        let (state, replies) = (self.history.state().clone(), self.replies.clone());
        let (language, seat) = (self.language, self.seat.clone());
        limits::thread("lab question").spawn(move || {
            _ = replies.blocking_send(protocol::reply(id, work(&state), language));
            drop((turn, seat));
        })?;
        Ok(None)
    }

    fn obey(&mut self, request: Request, progress: &Progress) -> Result<Answer> {
        let (language, position) = (self.language, self.history.state().now.position.clone());
        match request {
            Request::Open { text, fresh, file } => {
                let pattern = match text {
                    Some(text) => edits::read_text(&text, language, progress)?,
                    None => edits::read_file(&file, progress)?,
                };
                let notices = protocol::sentences(&pattern.notices, language);
                self.history.open(pattern, fresh)?;
                self.run = None;
                return Ok(json!({ "notices": notices }).into());
            }
            Request::Board { size, border, clear } => {
                let board = BoardChoice::new(Some(size.parse()?), border).or(position.board())?;
                limits::check_board(board)?;
                if clear {
                    self.history.open(Position::empty(board).into(), false)?;
                    self.run = None;
                } else {
                    self.history.edit(editing::change_board(&position, board)?, Gesture::Single)?;
                }
            }
            Request::Paint { squares, counter, stroke } => {
                let squares: Vec<_> = squares.into_iter().map(|[x, y]| Square::new(x, y)).collect();
                let gesture = stroke.map_or(Gesture::Single, Gesture::Stroke);
                self.history.edit(editing::draw(&position, &squares, counter)?, gesture)?;
            }
            Request::Sow(sow) => {
                let seed = sow.seed.unwrap_or_else(Seed::fresh);
                self.history.edit(edits::sow(&position, &sow, seed)?, Gesture::Single)?;
                return Ok(json!({ "seed": seed }).into());
            }
            Request::Shape(shape) => return Ok(edits::outline(&edits::shape(&shape, language, progress)?).into()),
            Request::Stamp { shape, x, y, colour } => {
                let mut shape = edits::shape(&shape, language, progress)?;
                if let Some(colour) = colour {
                    shape = shape.painted(colour);
                }
                self.history.edit(editing::stamp(&position, &shape, Square::new(x, y))?, Gesture::Single)?;
            }
            Request::Change { area, change } => {
                let (changed, area) = edits::change(&position, area, &change, progress)?;
                self.history.edit(changed, Gesture::Single)?;
                return Ok(json!({ "area": area.map(Area::from) }).into());
            }
            Request::Undo => {
                self.run = None;
                self.history.undo();
            }
            Request::Redo => {
                self.run = None;
                self.history.redo();
            }
            Request::Run { speed } => self.set_running(speed)?,
            Request::Pause => self.run = None,
            Request::Step { by, back } => {
                let by: Count = by.map_or(Ok(1.into()), |by| by.read())?;
                let (now, first) = (position.generation(), self.history.state().timeline.first().clone());
                let goal = if back { now.checked_sub(&by).unwrap_or_default().max(first) } else { now + &by };
                return self.travel(&goal, Gesture::Single, progress);
            }
            Request::Seek { generation } => return self.travel(&generation.read()?, Gesture::Scrub, progress),
            // The socket has dealt with the first three, and `answer` with the rest.
            Request::View(_) | Request::Ack | Request::Cancel => {}
            Request::Identify | Request::Colourings { .. } | Request::Export(_) => {}
        }
        Ok(Answer::default())
    }

    fn set_running(&mut self, speed: i32) -> Result<()> {
        if !limits::SPEEDS.contains(&speed) {
            let (slowest, fastest) = (limits::SPEEDS.start().to_string(), limits::SPEEDS.end().to_string());
            return Err(Error::invalid(message!("lab-speed-invalid", slowest = slowest, fastest = fastest)));
        }
        let gesture = self.run.as_ref().map_or(Gesture::Single, |run| run.gesture);
        self.run = Some(Run { due: Instant::now(), goal: None, slice: SHORTEST_SLICE, gesture });
        (self.status.speed, self.status.error) = (speed, None);
        Ok(())
    }

    fn tick(&mut self, slice: &Progress) {
        if let Some(run) = self.run.take() {
            match self.continued(run, slice) {
                Ok(run) => self.run = Some(run),
                Err(error) => self.status.error = Some(error.text(self.language)),
            }
        }
        self.publish();
    }

    fn continued(&mut self, mut run: Run, slice: &Progress) -> Result<Run> {
        let (speed, now) = (self.status.speed, self.history.position().generation().clone());
        let goal = run.goal.take().unwrap_or_else(|| &now + &(0..speed).fold(Count::from(1), |it, _| &it + &it));
        let reached = self.history.reach(&goal, slice)?;
        if *reached.generation() == goal {
            run.due = (run.due + TICK * (1 << (-speed).max(0))).max(Instant::now());
        } else {
            run.goal = Some(goal);
        }
        if *reached.generation() == now {
            run.slice = (2 * run.slice).min(LONGEST_SLICE);
        } else {
            self.arrive(reached, run.gesture, speed < 0);
            (run.slice, run.gesture) = ((run.slice / 2).max(SHORTEST_SLICE), Gesture::Running);
        }
        Ok(run)
    }

    /// A journey that is stopped keeps the ground it has gained forwards.
    fn travel(&mut self, goal: &Count, gesture: Gesture, wanted: &Progress) -> Result<Answer> {
        let mut length = SHORTEST_SLICE;
        let reached = loop {
            let slice = self.interrupt.begin_slice(length);
            if wanted.is_cancelled() {
                slice.cancel();
            }
            match self.history.reach(goal, &slice) {
                Ok(reached) if reached.generation() != goal && !wanted.is_cancelled() => {}
                outcome => break outcome,
            }
            (self.status.busy, length) = (true, (2 * length).min(LONGEST_SLICE));
            self.publish();
        };
        self.status.busy = false;
        let reached = reached?;
        let stopped = reached.generation() != goal;
        self.run = None;
        if !stopped || reached.generation() > self.history.position().generation() {
            self.arrive(reached, gesture, gesture == Gesture::Single);
        }
        Ok(json!({ "stopped": stopped }).into())
    }

    fn arrive(&mut self, moment: Moment, gesture: Gesture, is_watched: bool) {
        let before = self.history.state().now.position.clone();
        let is_single_step = *moment.generation() == before.generation() + &1.into();
        self.history.go_to(moment, gesture);
        let explains = is_watched && is_single_step && frames::shows_reflections(&before);
        self.status.stepped = explains.then(|| (self.history.revision(), before));
    }
}
