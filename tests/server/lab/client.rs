//! A client of the Lab's socket.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::support::Server;

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub acknowledges: bool,
    pub frames: usize,
    pub header: Value,
    pub cells: Vec<u8>,
    last_id: u64,
    /// Each view asked for has a new width, by which its frame is known.
    last_width: u64,
}

impl Client {
    pub fn connect(server: &Server, language: &str) -> Client {
        let socket = server.socket(&format!("/api/lab?lang={language}"));
        Client {
            socket,
            acknowledges: true,
            frames: 0,
            header: Value::Null,
            cells: Vec::new(),
            last_id: 0,
            last_width: 8,
        }
    }

    pub fn tell(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn send(&mut self, mut request: Value) -> u64 {
        self.last_id += 1;
        request["id"] = self.last_id.into();
        self.tell(request);
        self.last_id
    }

    /// Reads one message, which is an answer or else a frame.
    fn read(&mut self) -> Option<Value> {
        let bytes = match self.socket.read().unwrap() {
            Message::Text(text) => return Some(serde_json::from_str(&text).unwrap()),
            Message::Ping(_) => return None,
            other => other.into_data(),
        };
        assert_eq!(bytes[0], 1);
        let (header, cells) = bytes[5..].split_at(u32::from_le_bytes(bytes[1..5].try_into().unwrap()) as usize);
        (self.header, self.cells) = (serde_json::from_slice(header).unwrap(), cells.to_vec());
        self.frames += 1;
        if self.acknowledges {
            self.tell(json!({"type": "ack"}));
        }
        None
    }

    pub fn answer(&mut self) -> Value {
        std::iter::repeat_with(|| self.read()).flatten().next().unwrap()
    }

    fn ask(&mut self, request: Value, expected: &str) -> Value {
        let (id, answer) = (self.send(request.clone()), self.answer());
        assert_eq!((&answer["id"], &answer["type"]), (&json!(id), &json!(expected)), "{request} gave {answer}");
        answer
    }

    pub fn done(&mut self, request: Value) -> Value {
        self.ask(request, "done")
    }

    pub fn failed(&mut self, request: Value) -> String {
        self.ask(request, "failed")["error"].as_str().unwrap().to_owned()
    }

    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        while !is_wanted(&self.header) {
            assert_eq!(self.read(), None);
        }
        self.header.clone()
    }

    /// The header of a frame drawn after every answer so far.
    pub fn look(&mut self) -> Value {
        self.last_width += 1;
        let width = self.last_width;
        self.tell(json!({"type": "view", "x": "-4", "y": "-4", "scale": 0, "width": width, "height": 8}));
        self.wait_for(|header| header["view"]["width"] == width)
    }

    /// Makes a request and looks at its result.
    pub fn after(&mut self, request: Value) -> Value {
        self.done(request);
        self.look()
    }

    pub fn export(&mut self, format: &str) -> Vec<u8> {
        let answer = self.done(json!({"type": "export", "format": format}));
        let message = self.socket.read().unwrap().into_data();
        assert_eq!((message[0], &answer["bytes"]), (2, &json!(message.len() - 1)));
        message[1..].to_vec()
    }

    pub fn open_file(&mut self, file: Vec<u8>) -> Value {
        self.send(json!({"type": "open", "fresh": true}));
        self.socket.send(Message::binary(file)).unwrap();
        self.answer()
    }
}
