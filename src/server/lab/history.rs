//! The session's present, with undo and redo.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use crate::formats::Pattern;
use crate::rules::{Board, Position};
use crate::{Count, Progress, Result};

use super::limits;
use super::timeline::{Moment, Timeline, Traveller};

/// All that undo brings back. Copies share their positions.
#[derive(Clone)]
pub struct State {
    pub now: Moment,
    pub timeline: Timeline,
    /// The name, author and comments, on an empty position.
    pub remarks: Arc<Pattern>,
}

impl State {
    fn starting(mut pattern: Pattern, origin: u64) -> State {
        let position = Arc::new(std::mem::replace(&mut pattern.position, Position::empty(Board::CHESS)));
        let now = Moment { position, origin };
        State { timeline: Timeline::new(now.clone()), now, remarks: Arc::new(pattern) }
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
    state: State,
    undo: VecDeque<State>,
    redo: Vec<State>,
    gesture: Gesture,
    traveller: Traveller,
    /// Grows with every change of position; an edit's revision is its origin.
    revision: u64,
}

impl History {
    pub fn new() -> History {
        History {
            state: State::starting(Position::empty(Board::CHESS).into(), 0),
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
    pub fn open(&mut self, pattern: Pattern, forget: bool) -> Result<()> {
        limits::check_position(&pattern.position)?;
        self.commit(State::starting(pattern, self.revision + 1), Gesture::Single);
        if forget {
            self.undo.clear();
        }
        Ok(())
    }

    /// Replaces the present position and drops its future, unless nothing differs.
    pub fn edit(&mut self, position: Position, gesture: Gesture) -> Result<()> {
        limits::check_position(&position)?;
        if position != *self.position() {
            let now = Moment { position: Arc::new(position), origin: self.revision + 1 };
            let timeline = self.state.timeline.edited(now.clone());
            self.commit(State { now, timeline, remarks: self.state.remarks.clone() }, gesture);
        }
        Ok(())
    }

    /// Computes a generation, or as much of the way as `progress` allows, without going there.
    pub fn reach(&mut self, goal: &Count, progress: &Progress) -> Result<Moment> {
        self.traveller.reach(&self.state.timeline, &self.state.now, goal, progress)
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
        let (mut timelines, mut positions, mut bytes) = (HashSet::new(), HashSet::new(), 0);
        let affordable = self.undo.iter().rev().take(limits::UNDO_STEPS).take_while(|state| {
            let anchors = state.timeline.anchors();
            let unseen = if timelines.insert(anchors.as_ptr()) { anchors } else { &[] };
            let moments = unseen.iter().chain([&state.now]).filter(|it| positions.insert(Arc::as_ptr(&it.position)));
            bytes += moments.map(|moment| moment.position.memory()).sum::<usize>();
            bytes <= limits::UNDO_BYTES
        });
        let kept = affordable.count().max(1);
        self.undo.drain(..self.undo.len() - kept);
    }
}
