//! One element's requests in; answers and jobs out.

use std::collections::VecDeque;
use std::time::Duration;

use super::exhibit::{Exhibit, Journey};
use super::protocol::{self, Request, Scene};
use crate::app::context::Context;
use crate::app::job::{Lane, Pending};
use crate::app::lab::limits;
use crate::app::refusal::Answer;
use crate::app::request::from_json;
use crate::app::session::{Next, Packet, Session};
use crate::quota::Lease;
use crate::{Count, Error, Progress, Result, message};

/// What a waiting request takes beside its text.
const TASK_BYTES: u64 = size_of::<Task>() as u64;

pub struct Element {
    context: Context,
    outbox: VecDeque<Packet>,
    /// One that could not be read waits too, so that its error comes in its turn.
    queue: VecDeque<Result<Task>>,
    /// Replacing this handle calls off the steps asked for so far.
    steps: Progress,
    /// It goes with the job that works on it.
    state: State,
    job: Option<Pending<(State, Option<Result<Scene>>)>>,
    unloading_due: Option<Duration>,
}

struct Task {
    request: Request,
    wanted: Progress,
    _memory: Lease,
}

#[derive(Default)]
struct State {
    exhibit: Option<Exhibit>,
    /// A step that needs more slices, and the handle that says whether it is still wanted.
    journey: Option<(Journey, Progress)>,
}

impl Session for Element {
    fn receive(&mut self, packet: Packet) -> Answer<()> {
        let task = self.accept(packet.bytes());
        self.queue.push_back(task);
        Ok(())
    }

    fn next(&mut self) -> Answer<Next> {
        if let Some((state, outcome)) = self.job.as_ref().and_then(Pending::take).transpose()? {
            self.state = state;
            self.job = None;
            self.unloading_due = Some(self.context.now() + limits::ENGINE_KEPT);
            outcome.map_or(Ok(()), |outcome| self.reply(outcome))?;
        }
        if let Some(packet) = self.outbox.pop_front() {
            return Ok(Next::Send(packet));
        }
        if self.job.is_some() {
            return Ok(Next::Wait(None));
        }
        if let Some((journey, wanted)) = self.state.journey.take() {
            return Ok(self.start(wanted.clone(), |state, context| state.travel(journey, wanted, context)));
        }
        if let Some(task) = self.queue.pop_front() {
            let wanted = task.as_ref().map_or(&self.context.progress, |task| &task.wanted).clone();
            return Ok(self.start(wanted, |state, context| state.obey(task?, context)));
        }
        let now = self.context.now();
        if self.unloading_due.take_if(|due| *due <= now).is_some() {
            self.state.exhibit.iter_mut().for_each(Exhibit::unload_engine);
        }
        Ok(Next::Wait(self.unloading_due))
    }
}

impl Element {
    pub fn new(context: Context) -> Element {
        Element {
            outbox: VecDeque::new(),
            queue: VecDeque::new(),
            steps: context.progress.while_kept(),
            state: State::default(),
            job: None,
            unloading_due: None,
            context,
        }
    }

    fn accept(&mut self, json: &[u8]) -> Result<Task> {
        let request = from_json(json).map_err(|refusal| refusal.error)?;
        if matches!(request, Request::Open(_) | Request::Reset) {
            self.steps = self.context.progress.while_kept();
        }
        let wanted = if matches!(request, Request::Step(_)) { &self.steps } else { &self.context.progress }.clone();
        Ok(Task { request, wanted, _memory: self.context.memory().lease(TASK_BYTES + json.len() as u64)? })
    }

    fn reply(&mut self, outcome: Result<Scene>) -> Result<()> {
        self.outbox.extend(protocol::reply(outcome, self.context.language)?);
        Ok(())
    }

    /// The work gives no scene if it has left a journey to go on with.
    fn start(
        &mut self,
        wanted: Progress,
        work: impl FnOnce(&mut State, &Context) -> Result<Option<Scene>> + Send + 'static,
    ) -> Next {
        let mut state = std::mem::take(&mut self.state);
        let (job, pending) = self.context.under(wanted).job(Lane::Slice, move |context| {
            let outcome = context.progress.check().and_then(|()| work(&mut state, context));
            Ok((state, outcome.transpose()))
        });
        self.job = Some(pending);
        Next::Run(job)
    }
}

impl State {
    fn obey(&mut self, task: Task, context: &Context) -> Result<Option<Scene>> {
        let scene = match task.request {
            Request::Open(source) => {
                self.exhibit = None;
                self.exhibit.insert(Exhibit::open(&source, context)?).scene()
            }
            Request::Step(text) => match text.parse::<Count>()? {
                generations if generations.is_zero() => self.exhibit()?.scene(),
                generations => {
                    let journey = self.exhibit()?.set_out(&generations, context)?;
                    return self.travel(journey, task.wanted, context);
                }
            },
            Request::Reset => self.exhibit()?.reset(),
            Request::Edit(square) => self.exhibit()?.edit(&square, context),
            Request::Link => self.exhibit()?.scene_with_link(context),
        };
        scene.map(Some)
    }

    fn travel(&mut self, mut journey: Journey, wanted: Progress, context: &Context) -> Result<Option<Scene>> {
        if journey.travel(context)? {
            return self.exhibit()?.arrive(journey, context).map(Some);
        }
        self.journey = Some((journey, wanted));
        Ok(None)
    }

    fn exhibit(&mut self) -> Result<&mut Exhibit> {
        self.exhibit.as_mut().ok_or_else(|| Error::invalid(message!("element-nothing-open")))
    }
}
