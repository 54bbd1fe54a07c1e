//! The Atlas's socket.

use std::collections::HashMap;
use std::net::TcpStream;
use std::time::Duration;

use lifeplus::lab::census::{Census, Settings, Shard};
use lifeplus::lab::{IdentifyOptions, identify};
use lifeplus::rules::{Board, BoardChoice, Border};
use lifeplus::{Progress, Seed, formats};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::support::Server;

struct Client {
    socket: WebSocket<TcpStream>,
    cards: HashMap<String, Value>,
}

impl Client {
    fn start(server: &Server, language: &str, request: Value) -> Client {
        let mut socket = server.socket(&format!("/api/discovery?lang={language}"));
        socket.send(Message::text(request.to_string())).unwrap();
        Client { socket, cards: HashMap::new() }
    }

    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let report: Value = serde_json::from_slice(&self.socket.read().unwrap().into_data()).unwrap();
            for card in report["cards"].as_array().into_iter().flatten() {
                let earlier = self.cards.insert(card["key"].as_str().unwrap().to_owned(), card.clone());
                assert_eq!(earlier, None, "a card is sent once");
            }
            if is_wanted(&report) || report["error"].is_string() || report["ending"].is_string() {
                return report;
            }
        }
    }

    fn last(&mut self) -> Value {
        self.until(|_| false)
    }

    fn stop(&mut self) -> Value {
        self.socket.send(Message::text("stop")).unwrap();
        self.last()
    }

    fn card(&self, result: &Value) -> &Value {
        &self.cards[result["key"].as_str().unwrap()]
    }
}

fn request(job: &str, mut settings: Value, changes: Value) -> Value {
    let board = json!({"width": 8, "height": 8, "border": "mirror", "symmetry": "none"});
    for more in [board, changes] {
        settings.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    }
    json!({job: settings})
}

fn census(changes: Value) -> Value {
    request("census", json!({"soups": 1_000_000_000, "density": 0.375, "seed": 7}), changes)
}

fn search(changes: Value) -> Value {
    request("search", json!({"period": 1, "wanted": "one", "seconds": 600}), changes)
}

/// The board of a pattern, and the codes of what it leaves.
fn outcome(pattern: &Value) -> (Board, Vec<String>) {
    let position = formats::read(pattern.as_str().unwrap().as_bytes(), BoardChoice::default()).unwrap().position;
    let found = identify(&position, &IdentifyOptions::default(), &Progress::new()).unwrap();
    (position.board(), found.objects.into_iter().map(|object| object.code).collect())
}

#[test]
fn a_census_is_the_librarys_and_its_cards_hold_their_objects() {
    let server = Server::start();
    for (width, border) in [(8, Border::Mirror), (9, Border::Cotton), (10, Border::Torus)] {
        let mut client = Client::start(&server, "en", census(json!({"soups": 200, "width": width, "border": border})));
        let (report, board) = (client.last(), Board::new(width, 8, border).unwrap());
        let mut expected = Census::new(Settings::new(board, 200, Seed(7)).unwrap(), Shard::WHOLE);
        expected.run(None, &Progress::new(), |_| Ok(())).unwrap();
        assert_eq!(report["ending"], "complete");
        assert_eq!(report["census"]["files"], json!({"json": expected.to_json(), "csv": expected.to_csv()}));
        assert_eq!(report["census"]["records"][0]["value"], expected.records().lifetime.unwrap().value);

        let results = report["results"].as_array().unwrap();
        assert_eq!(results.len(), expected.objects().len());
        for entry in expected.objects() {
            let result = results.iter().find(|result| result["key"] == entry.code).unwrap();
            assert_eq!(result["count"], entry.count);
            assert!(outcome(&client.card(result)["soup"]).1.contains(&entry.code));
            assert_eq!(outcome(&client.card(result)["pattern"]), (board, vec![entry.code]));
        }
    }
}

#[test]
fn a_stopped_census_gives_what_it_has() {
    let server = Server::start();
    let mut client = Client::start(&server, "en", census(json!({})));
    client.until(|report| report["results"][0].is_object());
    let report = client.stop();
    let saved = Census::from_json(report["census"]["files"]["json"].as_str().unwrap()).unwrap();
    assert_eq!(report["ending"], "stopped");
    assert_eq!(report["census"]["soups"], saved.soups_done());
    assert!(saved.soups_done() > 0 && !saved.is_complete());
}

#[test]
fn a_search_tells_a_proof_from_giving_up() {
    let server = Server::start();
    let report = Client::start(&server, "en", search(json!({"role": "generator"}))).last();
    assert_eq!((&report["ending"], &report["results"]), (&json!("complete"), &json!([])));

    let mut client = Client::start(&server, "en", search(json!({"role": "absorber", "wanted": "smallest"})));
    let report = client.last();
    assert_eq!((&report["ending"], report["results"].as_array().unwrap().len()), (&json!("complete"), 1));
    let card = client.card(&report["results"][0]);
    assert_eq!((&card["population"], &card["role"]), (&json!(6), &json!("absorber")));

    assert_eq!(Client::start(&server, "en", search(json!({"wanted": "all"}))).last()["ending"], "full");
    let hopeless =
        |seconds| search(json!({"width": 16, "height": 16, "period": 11, "wanted": "all", "seconds": seconds}));
    assert_eq!(Client::start(&server, "en", hopeless(1)).last()["ending"], "out-of-time");
    assert_eq!(Client::start(&server, "en", hopeless(600)).stop()["ending"], "stopped");
}

#[test]
fn bad_settings_are_refused_in_the_pages_language() {
    let server = Server::start();
    for (language, request, words) in [
        ("en", census(json!({"width": 65})), "a side of the board must be from 3 to 64"),
        ("en", census(json!({"soups": 0})), "number of soups"),
        ("en", census(json!({"density": 2})), "between 0 and 1"),
        ("en", census(json!({"border": "glass"})), "glass"),
        ("en", search(json!({"corner": 9})), "corner must be from 1 to 8"),
        ("en", search(json!({"seconds": 601})), "seconds"),
        ("ru", search(json!({"period": u64::MAX})), "период здесь должен быть от 1 до 12"),
    ] {
        let refusal = Client::start(&server, language, request).last();
        assert!(refusal["error"].as_str().is_some_and(|error| error.contains(words)), "{refusal}");
    }
}

#[test]
fn jobs_are_limited_and_end_with_their_sockets() {
    let server = Server::start();
    let mut clients: Vec<Client> = (0..4).map(|_| Client::start(&server, "en", census(json!({})))).collect();
    clients.iter_mut().for_each(|client| _ = client.until(|_| true));
    let another = || Client::start(&server, "en", census(json!({"soups": 1}))).last();
    assert!(another()["error"].as_str().unwrap().contains("at most 4"));
    drop(clients);
    let is_admitted = |_| {
        std::thread::sleep(Duration::from_millis(100));
        another()["ending"] == "complete"
    };
    assert!((0..1200).any(is_admitted));
}
