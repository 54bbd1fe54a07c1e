//! The load test: 200 games at once on loopback, then a crash and a count of the moves that were kept.

mod crowd;

use std::time::Instant;

use crate::Outcome;
use crate::measure::Bench;
use crate::report::{Target, row};
use crate::server::Server;

const GAMES: usize = 200;
const PLIES: usize = 80;

pub fn run(bench: &Bench) -> Outcome {
    let (server, start) = (Server::start(bench)?, Instant::now());
    let games = crowd::play(&server.address, GAMES, PLIES).map_err(|failure| failure.to_string())?;
    let seconds = start.elapsed().as_secs_f64();
    drop(server);
    let kept = crowd::count_kept(&Server::start(bench)?.address, &games).map_err(|failure| failure.to_string())?;

    let made: usize = games.iter().map(|game| game.moves.len()).sum();
    let work = format!("{GAMES} games at once: moves kept after a kill, against moves acknowledged");
    let measured = format!("{kept} of {made}, played at {:.0} a second", made as f64 / seconds);
    row(&work, &measured, kept as f64 / made as f64, Target::AtLeast(1.0));
    for (stage, until) in ["its acknowledgement", "the opponent's view"].into_iter().enumerate() {
        let mut waits: Vec<_> = games.iter().flat_map(|game| &game.waits).map(|wait| wait[stage]).collect();
        waits.sort();
        let [median, slow, worst] = [50, 99, 100].map(|percent| waits[(made - 1) * percent / 100].as_secs_f64() * 1e3);
        let measured = format!("median {median:.0} ms, 99th percentile {slow:.0} ms, worst {worst:.0} ms");
        row(&format!("from a move to {until}: 99th percentile against median"), &measured, slow / median, Target::None);
    }
    if kept == made { Ok(()) } else { Err("acknowledged moves were lost".into()) }
}
