//! Frames a second through the real server's socket, for a quick client and a slow one.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::Outcome;
use crate::lab_client::Client;
use crate::measure::Bench;
use crate::report::{Target, row};
use crate::server::Server;

const SLOW_DRAWING: Duration = Duration::from_millis(250);

pub fn run(bench: &Bench) -> Outcome {
    let server = Server::start(bench)?;
    let mut client = Client::connect(&server)?;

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
