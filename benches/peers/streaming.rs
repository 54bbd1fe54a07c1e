//! Frames a second through the real server's socket, for a quick client and a slow one.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::Outcome;
use crate::measure::Bench;
use crate::report::{Target, row};
use crate::server::Server;

const WATCHED: Duration = Duration::from_secs(5);
const SLOW_DRAWING: Duration = Duration::from_millis(250);

struct Client(WebSocket<TcpStream>);

impl Client {
    fn tell(&mut self, message: Value) -> Outcome {
        Ok(self.0.send(Message::text(message.to_string()))?)
    }

    /// Takes so long to draw the next frame, acknowledges it and returns its header.
    fn draw(&mut self, time: Duration) -> Outcome<Value> {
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
    fn draw_until(&mut self, time: Duration, is_wanted: impl Fn(&Value) -> bool) -> Outcome<(f64, Value)> {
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
    fn watch(&mut self, time: Duration) -> Outcome<(f64, f64)> {
        let generation = |header: Value| header["generation"].as_str().unwrap_or_default().parse::<f64>();
        let (_, first) = self.draw_until(time, |header| header["running"] == true)?;
        let start = Instant::now();
        let (frames, last) = self.draw_until(time, |_| start.elapsed() >= WATCHED)?;
        let seconds = start.elapsed().as_secs_f64();
        Ok((frames / seconds, (generation(last)? - generation(first)?) / seconds))
    }
}

pub fn run(bench: &Bench) -> Outcome {
    let server = Server::start(bench)?;
    let address = &server.address;
    let stream = TcpStream::connect(address)?;
    stream.set_nodelay(true)?;
    let mut client = Client(tungstenite::client(format!("ws://{address}/api/lab"), stream)?.0);

    client.tell(json!({"type": "view", "x": "-2048", "y": "-2048", "scale": 2, "width": 1024, "height": 1024}))?;
    client.tell(json!({"id": 1, "type": "board", "size": "4096x4096", "border": "mirror", "clear": true}))?;
    client.tell(json!({"id": 2, "type": "sow", "density": 0.4, "seed": 1}))?;
    client.tell(json!({"id": 3, "type": "run", "speed": 0}))?;
    let (frames, generations) = client.watch(Duration::ZERO)?;
    let measured = format!("{frames:.0} frames and {generations:.0} generations a second");
    row(
        "a two-colour 4096² soup, seen whole at 1024², against 30 frames a second",
        &measured,
        frames / 30.0,
        Target::AtLeast(1.0),
    );

    let (frames, generations) = client.watch(SLOW_DRAWING)?;
    client.tell(json!({"id": 4, "type": "pause"}))?;
    let (until_paused, paused) = client.draw_until(SLOW_DRAWING, |header| header["running"] == false)?;
    let measured = format!("{frames:.1} frames and {generations:.0} generations a second");
    row(
        "a client that draws for 250 ms: stale frames after a pause",
        &measured,
        until_paused - 1.0,
        Target::AtMost(2.0),
    );

    let (start, squares) = (Instant::now(), [[0, 0], [1, 0], [0, 1], [1, 1]]);
    client.tell(json!({"id": 5, "type": "paint", "squares": squares, "counter": "black"}))?;
    client.draw_until(Duration::ZERO, |header| header["revision"] != paused["revision"])?;
    let milliseconds = 1000.0 * start.elapsed().as_secs_f64();
    let work = "from drawing on that board to its frame, against 100 ms";
    row(work, &format!("{milliseconds:.0} ms"), milliseconds / 100.0, Target::AtMost(1.0));
    Ok(())
}
