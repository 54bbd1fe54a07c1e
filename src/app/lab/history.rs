//! The session's present, with undo and redo.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use crate::formats::Pattern;
use crate::rules::{Board, Position};
use crate::{Count, Result};

use super::limits;
use super::memory::Held;
use super::timeline::{Moment, Timeline, Traveller};
use crate::app::context::Context;

/// All that undo brings back. Copies share their positions.
#[derive(Clone)]
pub struct State {
    pub now: Moment,
    pub timeline: Timeline,
    /// The name, author and comments, on an empty position.
    pub remarks: Arc<Held<Pattern>>,
}

impl State {
    fn starting(position: Arc<Held>, remarks: Arc<Held<Pattern>>, origin: u64) -> State {
        let now = Moment { position, origin };
        State { timeline: Timeline::new(now.clone()), now, remarks }
    }
}

/// Changes that follow each other with the same gesture are one undo step.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Single,
    Stroke(f64),
    Scrub,
    /// A run after its first tick. It belongs to whatever step came last.
    Running,
}

pub struct History {
    context: Context,
    state: State,
    undo: VecDeque<State>,
    redo: Vec<State>,
    gesture: Gesture,
    traveller: Traveller,
    /// Grows with every change of position; an edit's revision is its origin.
    revision: u64,
}

impl History {
    pub fn new(context: Context) -> History {
        let empty = Position::empty(Board::CHESS);
        History {
            state: State::starting(Held::free(empty.clone(), &context), Held::free(empty.into(), &context), 0),
            context,
            undo: VecDeque::new(),
            redo: Vec::new(),
            gesture: Gesture::Single,
            traveller: Traveller::default(),
            revision: 0,
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn position(&self) -> &Position {
        &self.state.now.position
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Begins a new timeline.
    pub fn open(&mut self, mut pattern: Pattern, forget: bool) -> Result<()> {
        let position = std::mem::replace(&mut pattern.position, Position::empty(Board::CHESS));

        let position = Held::new(position, &self.context)?;
        self.commit(
            State::starting(position, Held::remarks(pattern, &self.context)?, self.revision + 1),
            Gesture::Single,
        );
        if forget {
            self.undo.clear();
        }
        Ok(())
    }

    /// Replaces the present position and drops its future, unless nothing differs.
    pub fn edit(&mut self, position: Position, gesture: Gesture) -> Result<()> {
        if position != *self.position() {
            let now = Moment { position: Held::new(position, &self.context)?, origin: self.revision + 1 };
            let timeline = self.state.timeline.edited(now.clone(), limits::spare(limits::ACT_BYTES, &self.context));
            self.commit(State { now, timeline, remarks: self.state.remarks.clone() }, gesture);
        }
        Ok(())
    }

    /// Computes a generation, or as much of the way as the context's handle allows, without going there.
    pub fn reach(&mut self, goal: &Count, context: &Context) -> Result<Moment> {
        self.traveller.reach(&self.state.timeline, &self.state.now, goal, context)
    }

    /// Gives back the engine's memory. It is loaded again when next needed.
    pub fn unload_engine(&mut self) {
        self.traveller.unload_engine();
    }

    pub fn go_to(&mut self, now: Moment, gesture: Gesture) {
        if now.generation() != self.state.now.generation() {
            let mut state = State { now, ..self.state.clone() };
            state.timeline.last = state.timeline.last.max(state.now.generation().clone());
            self.commit(state, gesture);
        }
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.undo.pop_back() {
            let undone = self.replace(state, Gesture::Single);
            self.redo.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.redo.pop() {
            let redone = self.replace(state, Gesture::Single);
            self.undo.push_back(redone);
        }
    }

    fn replace(&mut self, state: State, gesture: Gesture) -> State {
        self.revision += 1;
        if gesture != Gesture::Running {
            self.gesture = gesture;
        }
        std::mem::replace(&mut self.state, state)
    }

    fn commit(&mut self, state: State, gesture: Gesture) {
        let continues = gesture == Gesture::Running || gesture != Gesture::Single && gesture == self.gesture;
        let before = self.replace(state, gesture);
        self.redo.clear();
        if !continues {
            self.undo.push_back(before);
            self.forget_oldest();
        }
    }

    /// Redo only ever holds what undo held, so this bounds both. The latest step always stays.
    fn forget_oldest(&mut self) {
        let allowed = limits::spare(limits::UNDO_BYTES, &self.context);
        let (mut timelines, mut positions, mut bytes) = (HashSet::new(), HashSet::new(), 0);
        let affordable = self.undo.iter().rev().take(limits::UNDO_STEPS).take_while(|state| {
            let anchors = state.timeline.anchors();
            let unseen = if timelines.insert(anchors.as_ptr()) { anchors } else { &[] };
            let moments = unseen.iter().chain([&state.now]).filter(|it| positions.insert(Arc::as_ptr(&it.position)));
            bytes += moments.map(|moment| moment.position.memory()).sum::<usize>();
            bytes <= allowed
        });
        let kept = affordable.count().max(1);
        self.undo.drain(..self.undo.len() - kept);
    }
}
