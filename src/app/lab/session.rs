//! One page's Lab: requests in; answers, frames and jobs out.

use std::collections::VecDeque;
use std::time::Duration;

use super::desk::{Desk, Finished};
use super::frames::{Painter, Scene};
use super::history::State;
use super::protocol::{self, Answer, Id, Request, View};
use super::{limits, questions, snapshot};
use crate::app::context::Context;
use crate::app::job::{Lane, Pending};
use crate::app::refusal;
use crate::app::session::{Next, Packet, Session};
use crate::quota::{Lease, Quota};
use crate::{Error, Progress, Result, message};

pub struct Lab {
    context: Context,
    outbox: VecDeque<Next>,
    queue: VecDeque<Task>,
    queue_room: Quota,
    /// An `open` whose file is the next binary packet, and whether it is `fresh`.
    awaited_file: Option<(Id, bool)>,
    wanted: Wanted,
    /// Absent only while its next work is being chosen.
    desk: Option<Whereabouts>,
    unloading_due: Option<Duration>,
    /// The desk as it last came back.
    scene: Scene,
    screen: Screen,
    questions: Vec<(Id, Pending<Answer>)>,
    question_seats: Quota,
}

/// A request that waits for the desk.
struct Task {
    id: Id,
    request: Request,
    wanted: Progress,
    /// Its share of the queue, and of everyone's memory.
    _room: [Lease; 2],
}

/// The sorts of work that are called off together, by replacing their handle.
struct Wanted {
    steps: Progress,
    seeks: Progress,
    questions: Progress,
}

/// The desk goes with the job that works at it.
enum Whereabouts {
    Here(Box<Desk>),
    Obeying(Pending<(Box<Desk>, Finished)>),
    /// A request cuts this short.
    Running(Pending<(Box<Desk>, Finished)>),
}

/// What the page sees, and how far behind it is.
struct Screen {
    view: View,
    /// Whether the page has yet to be sent the latest scene in the latest view.
    is_stale: bool,
    unacknowledged: u8,
    /// It goes with the job that draws.
    painter: Painter,
    drawing: Option<Pending<(Painter, Vec<u8>)>>,
}

impl Session for Lab {
    fn receive(&mut self, packet: Packet) -> refusal::Answer<()> {
        let bytes = packet.bytes().len() as u64;
        let (id, request) = match packet {
            Packet::Text(text) => match protocol::parse(&text) {
                (id, Ok(Request::Open { text: None, fresh, .. })) => match self.awaited_file.replace((id, fresh)) {
                    Some((abandoned, _)) => (abandoned, Err(Error::invalid(message!("lab-file-missing")))),
                    None => return Ok(()),
                },
                parsed => parsed,
            },
            Packet::Binary(file) => match self.awaited_file.take() {
                Some((id, fresh)) => (id, Ok(Request::Open { text: None, fresh, file })),
                None => (None, Err(Error::invalid(message!("lab-file-unexpected")))),
            },
        };
        if let Err(error) = request.and_then(|request| self.accept(id, request, bytes)) {
            self.reply(id, Err(error));
        }
        Ok(())
    }

    fn next(&mut self) -> refusal::Answer<Next> {
        if self.outbox.is_empty() {
            self.take_desk_back()?;
            self.answer_questions();
            self.put_desk_to_work();
            self.draw()?;
        }
        let alarm = match &self.desk {
            Some(Whereabouts::Here(desk)) => desk.due().or(self.unloading_due),
            _ => None,
        };
        Ok(self.outbox.pop_front().unwrap_or(Next::Wait(alarm)))
    }

    /// A file that could not be taken in is the failure of the request that announced it.
    fn last_words(&self, reason: String) -> String {
        protocol::failure(self.awaited_file.and_then(|(id, _)| id), reason)
    }
}

impl Lab {
    pub fn new(context: Context) -> Lab {
        let (desk, wanted) = (Desk::new(context.clone()), || context.progress.while_kept());
        let too_many_questions = message!("lab-too-many-questions", limit = limits::QUESTIONS);
        Lab {
            outbox: VecDeque::new(),
            queue: VecDeque::new(),
            queue_room: Quota::new(limits::QUEUE_BYTES, message!("lab-queue-full")),
            awaited_file: None,
            wanted: Wanted { steps: wanted(), seeks: wanted(), questions: wanted() },
            unloading_due: None,
            scene: desk.scene(),
            desk: Some(Whereabouts::Here(Box::new(desk))),
            screen: Screen {
                view: View::of_chessboard(),
                is_stale: true,
                unacknowledged: 0,
                painter: Painter::default(),
                drawing: None,
            },
            questions: Vec::new(),
            question_seats: Quota::new(limits::QUESTIONS, too_many_questions),
            context,
        }
    }

    fn accept(&mut self, id: Id, request: Request, bytes: u64) -> Result<()> {
        let renewed = || self.context.progress.while_kept();
        match &request {
            Request::View(view) => (self.screen.view, self.screen.is_stale) = (view.checked()?, true),
            Request::Ack => self.screen.unacknowledged = self.screen.unacknowledged.saturating_sub(1),
            Request::Pause => (self.wanted.steps, self.wanted.seeks) = (renewed(), renewed()),
            Request::Cancel => self.wanted.questions = renewed(),
            // While the timeline is scrubbed, only the latest place matters.
            Request::Seek { .. } => self.wanted.seeks = renewed(),
            _ => {}
        }
        let wanted = match &request {
            Request::View(_) | Request::Ack => return Ok(()),
            Request::Step { .. } => &self.wanted.steps,
            Request::Seek { .. } => &self.wanted.seeks,
            Request::Identify | Request::Colourings { .. } | Request::Export(_) => &self.wanted.questions,
            _ => &self.context.progress,
        };
        let room =
            [self.queue_room.lease(bytes.max(limits::LEAST_REQUEST_BYTES))?, self.context.memory().lease(bytes)?];
        self.queue.push_back(Task { id, request, wanted: wanted.clone(), _room: room });
        if let Some(Whereabouts::Running(slice)) = &self.desk {
            slice.progress().cancel();
        }
        Ok(())
    }

    fn reply(&mut self, id: Id, outcome: Result<Answer>) {
        self.outbox.extend(protocol::reply(id, outcome, self.context.language).map(Next::Send));
    }

    fn take_desk_back(&mut self) -> Result<()> {
        let Some(Whereabouts::Obeying(job) | Whereabouts::Running(job)) = &self.desk else { return Ok(()) };
        let Some((desk, finished)) = job.take().transpose()? else { return Ok(()) };
        let scene = desk.scene();
        let summary = |it: &Scene| (it.revision, it.status.running, it.status.speed, it.status.busy);
        self.screen.is_stale |= summary(&scene) != summary(&self.scene);
        let before = std::mem::replace(&mut self.scene, scene);
        self.desk = Some(Whereabouts::Here(desk));
        self.unloading_due = Some(self.context.now() + limits::ENGINE_KEPT);
        if let Some((id, mut outcome)) = finished {
            if let Ok(answer) = &mut outcome {
                answer.fields["present"] = self.scene.present_after(&before);
            }
            self.reply(id, outcome);
        }
        Ok(())
    }

    fn put_desk_to_work(&mut self) {
        self.desk = match self.desk.take() {
            Some(Whereabouts::Here(desk)) => Some(self.next_work(desk)),
            away => away,
        };
    }

    /// A journey comes first, then the waiting requests, and then the run.
    fn next_work(&mut self, mut desk: Box<Desk>) -> Whereabouts {
        if let Some(wanted) = desk.journey().cloned() {
            return Whereabouts::Obeying(self.send(desk, wanted, Desk::travel));
        }
        while let Some(Task { id, request, wanted, _room }) = self.queue.pop_front() {
            match request {
                Request::Identify => self.ask(id, wanted, Lane::Study, questions::identify),
                Request::Colourings { area, seed } => {
                    self.ask(id, wanted, Lane::Study, move |state, it| questions::colourings(state, area, seed, it));
                }
                Request::Export(what) => {
                    self.ask(id, wanted, Lane::Slice, move |state, it| questions::export(state, &what, it));
                }
                Request::Snapshot { with_undo } => {
                    let record = desk.record(with_undo);
                    self.ask(id, wanted, Lane::Slice, move |_, context| snapshot::write(record, context));
                }
                request => {
                    return Whereabouts::Obeying(self.send(desk, wanted.clone(), move |desk, context| {
                        let _room = _room;
                        desk.obey(id, request, wanted, context)
                    }));
                }
            }
        }
        let now = self.context.now();
        if desk.due().is_some_and(|due| due <= now) {
            return Whereabouts::Running(self.send(desk, self.context.progress.clone(), |desk, context| {
                desk.tick(context);
                None
            }));
        }
        if self.unloading_due.take_if(|due| *due <= now).is_some() {
            desk.unload_engine();
        }
        Whereabouts::Here(desk)
    }

    fn send(
        &mut self,
        mut desk: Box<Desk>,
        wanted: Progress,
        work: impl FnOnce(&mut Desk, &Context) -> Finished + Send + 'static,
    ) -> Pending<(Box<Desk>, Finished)> {
        let (job, pending) = self.context.under(wanted).job(Lane::Slice, move |context| {
            let finished = work(&mut desk, context);
            Ok((desk, finished))
        });
        self.outbox.push_back(Next::Run(job));
        pending
    }

    /// Starts work that only reads the present state.
    fn ask(
        &mut self,
        id: Id,
        wanted: Progress,
        lane: Lane,
        work: impl FnOnce(&State, &Context) -> Result<Answer> + Send + 'static,
    ) {
        let seat = match wanted.check().and_then(|()| self.question_seats.lease(1)) {
            Ok(seat) => seat,
            Err(error) => return self.reply(id, Err(error)),
        };
        let state = self.scene.state.clone();
        let (job, pending) = self.context.under(wanted).job(lane, move |context| {
            let _seat = seat;
            work(&state, context)
        });
        self.outbox.push_back(Next::Run(job));
        self.questions.push((id, pending));
    }

    /// A cancelled question fails at once, even if its job is still waiting for its turn.
    fn answer_questions(&mut self) {
        for (id, question) in std::mem::take(&mut self.questions) {
            match question.take().or_else(|| question.progress().check().err().map(Err)) {
                Some(outcome) => self.reply(id, outcome),
                None => self.questions.push((id, question)),
            }
        }
    }

    /// A frame is drawn only when it can be sent, and from the newest scene, so none waits in a queue.
    fn draw(&mut self) -> Result<()> {
        let screen = &mut self.screen;
        if let Some((painter, frame)) = screen.drawing.as_ref().and_then(Pending::take).transpose()? {
            (screen.painter, screen.drawing) = (painter, None);
            self.outbox.push_back(Next::Send(Packet::Binary(frame)));
        }
        if screen.is_stale && screen.drawing.is_none() && screen.unacknowledged < limits::UNACKNOWLEDGED_FRAMES {
            let (mut painter, scene, view) =
                (std::mem::take(&mut screen.painter), self.scene.clone(), screen.view.clone());
            let (job, drawing) = self.context.job(Lane::Short, move |context| {
                let frame = painter.draw(scene, &view, context);
                Ok((painter, frame))
            });
            (screen.is_stale, screen.drawing) = (false, Some(drawing));
            screen.unacknowledged += 1;
            self.outbox.push_back(Next::Run(job));
        }
        Ok(())
    }
}
