//! Pairs of friends who all play at once, with no pause for thought. The server's tests use this too.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::WebSocket;

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

const PATIENCE: Duration = Duration::from_secs(120);

pub struct Played {
    path: String,
    /// Those acknowledged.
    pub moves: Vec<Value>,
    /// From sending each move until it is acknowledged, and until the opponent has it too.
    pub waits: Vec<[Duration; 2]>,
}

/// Two seats, each with its token and its socket.
struct Pair {
    agent: ureq::Agent,
    path: String,
    seats: Vec<(Value, WebSocket<TcpStream>)>,
}

/// Every game is set up before any begins, and lasts `plies` moves.
pub fn play(address: &str, games: usize, plies: usize) -> Outcome<Vec<Played>> {
    let pairs = (0..games).map(|_| Pair::seat(address)).collect::<Outcome<Vec<_>>>()?;
    std::thread::scope(|scope| {
        let threads: Vec<_> = pairs
            .into_iter()
            .enumerate()
            .map(|(number, pair)| scope.spawn(move || pair.play(address, number, plies)))
            .collect();
        threads.into_iter().map(|thread| thread.join().map_err(|_| "a player panicked")?).collect()
    })
}

/// How many of the acknowledged moves a server has, each in its place.
pub fn count_kept(address: &str, games: &[Played]) -> Outcome<usize> {
    let agent = agent();
    let kept = games.iter().map(|game| {
        let view: Value = agent.get(format!("http://{address}{}", game.path)).call()?.body_mut().read_json()?;
        Ok((1..).zip(&game.moves).filter(|&(ply, played)| view["plies"][ply]["move"] == *played).count())
    });
    kept.sum()
}

impl Pair {
    fn seat(address: &str) -> Outcome<Pair> {
        let (agent, setup) = (agent(), json!({"opponent": "friend", "clock": {"minutes": 60}}));
        let white = post(&agent, format!("http://{address}/api/games"), setup)?;
        let path = format!("/api/games/{}", white["id"].as_str().ok_or("no id")?);
        let black = post(&agent, format!("http://{address}{path}/join"), json!({}))?;
        let seats = [white, black].into_iter().map(|mut seat| {
            let (token, stream) = (seat["token"].take(), TcpStream::connect(address)?);
            stream.set_read_timeout(Some(PATIENCE))?;
            let (mut socket, _) = tungstenite::client(format!("ws://{address}{path}/watch"), stream)?;
            socket.send(json!({"token": token}).to_string().into())?;
            Ok((token, socket))
        });
        Ok(Pair { seats: seats.collect::<Outcome<_>>()?, agent, path })
    }

    fn play(mut self, address: &str, number: usize, plies: usize) -> Outcome<Played> {
        let mut played = Played { path: self.path.clone(), moves: Vec::new(), waits: Vec::new() };
        let mut view = self.view_after(0, 0)?;
        for ply in 0..plies {
            let Some(chosen) = choose(&view, number + ply) else { break };
            let request = json!({"token": self.seats[ply % 2].0, "action": "move", "ply": ply, "move": chosen});
            let sent = Instant::now();
            post(&self.agent, format!("http://{address}{}/actions", self.path), request)?;
            let acknowledged = sent.elapsed();
            view = self.view_after((ply + 1) % 2, ply + 1)?;
            played.waits.push([acknowledged, sent.elapsed()]);
            played.moves.push(chosen);
        }
        Ok(played)
    }

    fn view_after(&mut self, seat: usize, plies: usize) -> Outcome<Value> {
        loop {
            let message = self.seats[seat].1.read()?;
            if message.is_text() {
                let view: Value = serde_json::from_slice(&message.into_data())?;
                if view["plies"].as_array().ok_or_else(|| view.to_string())?.len() > plies {
                    return Ok(view);
                }
            }
        }
    }
}

/// One of the few moves that leave the weaker side most counters, so that games last and yet differ.
fn choose(view: &Value, variety: usize) -> Option<Value> {
    let mut options: Vec<&Value> = view["options"].as_array()?.iter().collect();
    options.sort_by_cached_key(|option| {
        let cells = option["cells"].as_str().unwrap_or_default();
        cells.matches('w').count().min(cells.matches('b').count())
    });
    options.iter().rev().take(3).cycle().nth(variety).map(|option| option["move"].clone())
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).timeout_global(Some(PATIENCE)).build().into()
}

fn post(agent: &ureq::Agent, url: String, body: Value) -> Outcome<Value> {
    Ok(agent.post(url).send_json(body)?.body_mut().read_json()?)
}
