//! Games: playing them, keeping them, and many at once.

mod load;
mod play;
mod storage;

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::WebSocket;

use crate::support::Server;

/// A game as one person has it. A spectator's token is null.
#[derive(Clone)]
struct Player {
    path: String,
    token: Value,
}

impl Player {
    fn new(id: &Value, token: &Value) -> Player {
        Player { path: format!("/api/games/{}", id.as_str().unwrap()), token: token.clone() }
    }

    fn create(server: &Server, setup: Value) -> Player {
        let created = ok(server.post("/api/games", setup));
        Player::new(&created["id"], &created["token"])
    }

    /// White and Black.
    fn friends(server: &Server, clock: Value) -> [Player; 2] {
        let white = Player::create(server, json!({"opponent": "friend", "clock": clock}));
        let black = white.with_token(ok(white.post(server, "join", json!({})))["token"].take());
        [white, black]
    }

    fn with_token(&self, token: Value) -> Player {
        Player { token, ..self.clone() }
    }

    fn post(&self, server: &Server, route: &str, mut body: Value) -> (u16, Value) {
        body["token"] = self.token.clone();
        server.post(&format!("{}/{route}", self.path), body)
    }

    fn get(&self, server: &Server, route: &str) -> (u16, Value) {
        server.get(&format!("{}/{route}", self.path))
    }

    fn act(&self, server: &Server, action: &str) -> (u16, Value) {
        self.post(server, "actions", json!({"action": action}))
    }

    fn play(&self, server: &Server, ply: usize, played: &str) -> (u16, Value) {
        self.post(server, "actions", json!({"action": "move", "ply": ply, "move": played}))
    }

    fn look(&self, server: &Server) -> Value {
        ok(server.get(&self.path))
    }

    fn watch(&self, server: &Server) -> Watcher {
        let mut socket = server.socket(&format!("{}/watch", self.path));
        socket.send(json!({"token": self.token}).to_string().into()).unwrap();
        Watcher(socket)
    }
}

struct Watcher(WebSocket<TcpStream>);

impl Watcher {
    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let messages = std::iter::repeat_with(|| self.0.read().unwrap()).take(200).filter(|message| message.is_text());
        messages.map(|message| serde_json::from_slice(&message.into_data()).unwrap()).find(is_wanted).unwrap()
    }
}

#[track_caller]
fn ok((status, answer): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{answer}");
    answer
}

fn moves(view: &Value) -> Vec<&str> {
    view["plies"].as_array().unwrap().iter().filter_map(|ply| ply["move"].as_str()).collect()
}
