//! What a host lends to the application's work: the time, memory and a way to stop.

use std::sync::Arc;
use std::time::Duration;

use super::extras::Extras;
use crate::quota::Quota;
use crate::text::{Language, Message, Reader};
use crate::{Progress, message};

const MOST_DISCOVERIES: u64 = 4;

/// A host's steady clock.
pub trait Clock: Send + Sync {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
}

/// Tells the host that a session which was waiting has something to do.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// The host's side of one request or session.
pub struct Caller {
    /// The language of the answers.
    pub language: Language,
    /// Every job's handle is made from this one, so a host can watch or stop them all through it.
    pub progress: Progress,
    /// Called when a change made by somebody else concerns the session.
    pub wake: Wake,
}

/// What all requests and sessions share.
pub struct Resources {
    clock: Arc<dyn Clock>,
    pub memory: Quota,
    /// The censuses, sweeps and searches under way.
    pub discoveries: Quota,
    pub extras: Extras,
}

impl Resources {
    pub fn new(clock: Arc<dyn Clock>, memory: Quota, extras: Extras) -> Resources {
        Resources {
            clock,
            memory,
            extras,
            discoveries: Quota::new(MOST_DISCOVERIES, message!("discovery-busy", limit = MOST_DISCOVERIES)),
        }
    }
}

/// The surroundings of one request, session or job.
#[derive(Clone)]
pub struct Context {
    pub shared: Arc<Resources>,
    pub language: Language,
    pub progress: Progress,
    pub wake: Wake,
}

impl Context {
    pub fn new(shared: Arc<Resources>, Caller { language, progress, wake }: Caller) -> Context {
        Context { shared, language, progress, wake }
    }

    /// The same surroundings for work that stops with `progress`.
    pub fn under(&self, progress: Progress) -> Context {
        Context { progress, ..self.clone() }
    }

    pub fn now(&self) -> Duration {
        self.shared.clock.now()
    }

    pub fn memory(&self) -> &Quota {
        &self.shared.memory
    }

    pub fn sentences(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| message.text_for(Reader::Page, self.language)).collect()
    }
}
