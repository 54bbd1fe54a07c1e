//! A client of the Lab's socket.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::Outcome;
use crate::server::Server;

const WATCHED: Duration = Duration::from_secs(5);

pub struct Client(WebSocket<TcpStream>);

impl Client {
    pub fn connect(server: &Server) -> Outcome<Client> {
        let stream = TcpStream::connect(&server.address)?;
        stream.set_nodelay(true)?;
        Ok(Client(tungstenite::client(format!("ws://{}/api/lab", server.address), stream)?.0))
    }

    /// Whether the next answer is `done`. Frames before it are passed over.
    pub fn succeeds(&mut self) -> Outcome<bool> {
        loop {
            match self.0.read()? {
                Message::Text(answer) => return Ok(!answer.contains("failed")),
                Message::Binary(_) => self.tell(json!({"type": "ack"}))?,
                _ => {}
            }
        }
    }

    pub fn tell(&mut self, message: Value) -> Outcome {
        Ok(self.0.send(Message::text(message.to_string()))?)
    }

    /// Takes so long to draw the next frame, acknowledges it and returns its header.
    pub fn draw(&mut self, time: Duration) -> Outcome<Value> {
        loop {
            match self.0.read()? {
                Message::Binary(frame) => {
                    let length = u32::from_le_bytes(frame[1..5].try_into()?) as usize;
                    std::thread::sleep(time);
                    self.tell(json!({"type": "ack"}))?;
                    return Ok(serde_json::from_slice(&frame[5..5 + length])?);
                }
                Message::Text(answer) if answer.contains("failed") => return Err(answer.as_str().into()),
                _ => {}
            }
        }
    }

    /// Draws frames until one is as wanted, and says how many that took.
    pub fn draw_until(&mut self, time: Duration, is_wanted: impl Fn(&Value) -> bool) -> Outcome<(f64, Value)> {
        let mut frames = 0.0;
        loop {
            frames += 1.0;
            let header = self.draw(time)?;
            if is_wanted(&header) {
                return Ok((frames, header));
            }
        }
    }

    /// Frames and generations a second.
    pub fn watch(&mut self, time: Duration) -> Outcome<(f64, f64)> {
        let generation = |header: Value| header["generation"].as_str().unwrap_or_default().parse::<f64>();
        let (_, first) = self.draw_until(time, |header| header["running"] == true)?;
        let start = Instant::now();
        let (frames, last) = self.draw_until(time, |_| start.elapsed() >= WATCHED)?;
        let seconds = start.elapsed().as_secs_f64();
        Ok((frames / seconds, (generation(last)? - generation(first)?) / seconds))
    }
}
