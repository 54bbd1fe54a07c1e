use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::support::Server;

struct Page(WebSocket<TcpStream>);

impl Page {
    fn open(server: &Server) -> Page {
        Page(server.socket("/api/kolobok?lang=ru"))
    }

    fn say(&mut self, request: Value) {
        self.0.send(request.to_string().into()).unwrap();
    }

    fn load(&mut self, maze: &'static str) -> Value {
        self.0.send(Message::binary(maze)).unwrap();
        self.until(|answer| answer["view"].is_null())
    }

    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let answer = serde_json::from_str(&text).unwrap();
            if is_wanted(&answer) {
                return answer;
            }
        }
    }
}

#[test]
fn a_loaded_maze_is_played_and_a_bad_one_changes_nothing() {
    let server = Server::start();
    let mut page = Page::open(&server);
    assert_eq!(page.load("name: Двор\n#####\n#K..#\n#####"), json!({"loaded": {"name": "Двор"}}));
    assert_eq!(page.load("#####\n#K#.#\n#####")["error"], "строка 2, символ 4: до этого зерна Колобку не добраться");
    page.say(json!({"steer": "north"}));
    assert!(page.until(|_| true)["error"].as_str().unwrap().contains("north"));
    page.say(json!({"start": {"own": true}}));
    page.say(json!({"steer": "right"}));
    let end = &page.until(|answer| answer["view"]["stage"] == "cleared")["view"];
    assert_eq!((&end["score"], &end["rows"][1]), (&json!(520), &json!("#   #")));
}

#[test]
fn no_tick_passes_in_a_pause() {
    let server = Server::start();
    let mut page = Page::open(&server);
    page.say(json!({"start": {"seed": 5}}));
    page.say(json!({"pause": true}));
    page.load("");
    std::thread::sleep(std::time::Duration::from_millis(200));
    page.0.send(Message::binary("")).unwrap();
    assert!(page.until(|_| true)["view"].is_null());
    page.say(json!({"pause": false}));
    assert_eq!(page.until(|_| true)["view"]["name"], "Окошко");
}
