//! A whole class on one server: many small Labs, too many large ones, and connections that say nothing.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

use crate::Outcome;
use crate::lab_client::Client;
use crate::measure::{Bench, seconds};
use crate::report::{Target, row};
use crate::server::Server;

const DEFAULT_BUDGET: f64 = (2u64 << 30) as f64;
const MOST_CONNECTIONS: u64 = 2000;

pub fn run(bench: &Bench) -> Outcome {
    small_labs(&Server::start(bench)?)?;
    large_labs(&Server::start(bench)?)?;
    idle_connections(&Server::start(bench)?)
}

fn labs(server: &Server, count: usize) -> Outcome<Vec<Client>> {
    (0..count).map(|_| Client::connect(server)).collect()
}

/// All ask at once. Returns how many succeed.
fn ask_all(labs: &mut [Client], request: Value) -> Outcome<usize> {
    labs.iter_mut().try_for_each(|lab| lab.tell(request.clone()))?;
    labs.iter_mut().map(|lab| lab.succeeds().map(usize::from)).sum()
}

fn small_labs(server: &Server) -> Outcome {
    let mut labs = labs(server, 100)?;
    ask_all(&mut labs, json!({"type": "open", "text": "a23 b124 c14 d23"}))?;
    let running = ask_all(&mut labs, json!({"type": "run", "speed": 0}))?;
    let watch = |lab: &mut Client| lab.watch(Duration::ZERO).map_or(0.0, |(frames, _)| frames);
    let slowest = std::thread::scope(|scope| {
        let pupils: Vec<_> = labs.iter_mut().map(|lab| scope.spawn(move || watch(lab))).collect();
        pupils.into_iter().map(|pupil| pupil.join().unwrap_or(0.0)).fold(f64::INFINITY, f64::min)
    });
    let each = server.peak_memory()? / running as f64 / 1e6;
    let work = format!("{running} Labs running chessboards: the whole server's memory for each, against 5 MB");
    row(&work, &format!("{each:.2} MB"), each / 5.0, Target::AtMost(1.0));
    let work = "the slowest of them, against 30 frames a second";
    row(work, &format!("{slowest:.0} frames a second"), slowest / 30.0, Target::AtLeast(1.0));
    Ok(())
}

fn large_labs(server: &Server) -> Outcome {
    let mut labs = labs(server, 16)?;
    ask_all(&mut labs, json!({"type": "board", "size": "16384x16384", "border": "torus", "clear": true}))?;
    let mut sown = 0;
    for _ in 0..3 {
        sown += ask_all(&mut labs, json!({"type": "sow", "density": 0.5}))?;
        ask_all(&mut labs, json!({"type": "step"}))?;
    }
    let peak = server.peak_memory()?;
    let work = "16 Labs that each sow and step a 16384² torus, three times at once: peak memory against the budget";
    let measured = format!("{:.0} MB, with {sown} of 48 sowings let in", peak / 1e6);
    row(work, &measured, peak / DEFAULT_BUDGET, Target::AtMost(1.0));
    Ok(())
}

fn idle_connections(server: &Server) -> Outcome {
    rlimit::increase_nofile_limit(2 * MOST_CONNECTIONS)?;
    let _idle = (0..MOST_CONNECTIONS).map(|_| TcpStream::connect(&server.address)).collect::<Result<Vec<_>, _>>()?;
    let wait = seconds(|| {
        let mut stream = TcpStream::connect(&server.address)?;
        stream.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")?;
        Ok(stream.read_exact(&mut [0; 12])?)
    })?;
    let work = "the page, behind 2,000 idle connections, against their time limit of 10 s";
    row(work, &format!("{wait:.2} s"), wait / 10.0, Target::AtMost(1.0));
    Ok(())
}
