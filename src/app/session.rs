//! A lasting conversation with a page, as a state machine.

use std::time::Duration;

use super::job::Job;
use super::refusal::Answer;

/// What a session is for.
#[derive(Clone, Debug)]
pub enum Channel {
    /// One Lab.
    Lab,
    /// One census, sweep or search.
    Discovery,
    /// Games of Kolobok.
    Kolobok,
    /// One `<life-plus>` element.
    Element,
    /// Following the stored game with this id.
    Game(String),
}

impl Channel {
    /// The channel at a path, which is what follows `/api/`.
    pub fn at(path: &str) -> Option<Channel> {
        match path.split('/').collect::<Vec<_>>()[..] {
            ["lab"] => Some(Channel::Lab),
            ["discovery"] => Some(Channel::Discovery),
            ["kolobok"] => Some(Channel::Kolobok),
            ["element"] => Some(Channel::Element),
            ["games", id, "watch"] => Some(Channel::Game(id.to_owned())),
            _ => None,
        }
    }

    /// The most bytes that a packet from the page may have.
    pub fn largest_packet(&self) -> usize {
        match self {
            Channel::Lab => super::lab::FILE_BYTES,
            Channel::Discovery => 4 << 10,
            // Room for a file somewhat too large to be refused in words.
            Channel::Kolobok => 2 * crate::kolobok::Maze::LARGEST_FILE,
            Channel::Element => super::lab::limits::REQUEST_BYTES,
            Channel::Game(_) => 1 << 10,
        }
    }
}

/// One message, either way.
#[derive(Debug, PartialEq, Eq)]
pub enum Packet {
    /// JSON.
    Text(String),
    /// A frame or a file.
    Binary(Vec<u8>),
}

impl Packet {
    /// Its content.
    pub fn bytes(&self) -> &[u8] {
        match self {
            Packet::Text(text) => text.as_bytes(),
            Packet::Binary(bytes) => bytes,
        }
    }
}

/// What a session wants of its host.
pub enum Next {
    /// Send this to the page.
    Send(Packet),
    /// Start this, and ask again without waiting for it.
    Run(Job),
    /// Ask again when a packet has come, a job has ended, the session is woken, or the clock shows this time.
    Wait(Option<Duration>),
    /// The session is over.
    Close,
}

/// Its methods return at once. An error from either of the first two ends the session.
pub trait Session: Send {
    /// Takes a packet from the page.
    fn receive(&mut self, packet: Packet) -> Answer<()>;

    /// Call this until it says to wait.
    fn next(&mut self) -> Answer<Next>;

    /// The JSON that tells the page why the session is ending.
    fn last_words(&self, reason: String) -> String {
        serde_json::json!({ "error": reason }).to_string()
    }
}
