//! Carries the application in a Web Worker: the functions that `worker/index.js` calls.
//!
//! A Worker has one thread, and hears nothing while it computes. So each of these returns at once, except [`work`],
//! which runs one job.

mod games;
mod host;
mod outbox;

use std::cell::RefCell;

use lifeplus::app::{Packet, StoredGame};
use lifeplus::text::Language;
use wasm_bindgen::prelude::wasm_bindgen;

use host::Host;

thread_local! {
    static HOST: RefCell<Host> = RefCell::new(Host::new());
}

fn language(code: &str) -> Language {
    Language::from_locale(code).unwrap_or_default()
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| outbox::panicked(&panic.to_string())));
}

/// A POST, or a GET if there is no body.
#[wasm_bindgen]
pub fn request(id: u32, path: &str, body: Option<String>, code: &str) {
    HOST.with_borrow_mut(|host| host.request(id, path, body, language(code)));
}

#[wasm_bindgen]
pub fn open(id: u32, path: &str, code: &str) {
    HOST.with_borrow_mut(|host| host.open(id, path, language(code)));
}

#[wasm_bindgen(js_name = receiveText)]
pub fn receive_text(id: u32, text: String) {
    HOST.with_borrow_mut(|host| host.receive(id, Packet::Text(text)));
}

#[wasm_bindgen(js_name = receiveBytes)]
pub fn receive_bytes(id: u32, bytes: Vec<u8>) {
    HOST.with_borrow_mut(|host| host.receive(id, Packet::Binary(bytes)));
}

/// Ends a session or a request, and calls its work off.
#[wasm_bindgen]
pub fn close(id: u32) {
    HOST.with_borrow_mut(|host| host.close(id));
}

/// Takes a game as the browser has stored it.
#[wasm_bindgen(js_name = learnGame)]
pub fn learn_game(id: String, revision: u32, record: String, details: String) {
    HOST.with_borrow(|host| host.games.learn(StoredGame { id, revision, record, details }));
}

/// From now on flags fall here, and the computer moves.
#[wasm_bindgen(js_name = keepGames)]
pub fn keep_games() {
    HOST.with_borrow_mut(Host::keep_games);
}

/// Runs one job, if any is waiting. Returns the milliseconds after which to call again, unless a message comes first.
#[wasm_bindgen]
pub fn work() -> Option<f64> {
    // The host is not borrowed while the job runs, so the job's poll can attend to the sessions.
    if let Some(job) = HOST.with_borrow_mut(Host::next_job) {
        job.run();
    }
    HOST.with_borrow_mut(Host::attend).map(|rest| rest.as_secs_f64() * 1000.0)
}
