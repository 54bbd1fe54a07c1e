use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde_json::{Value, json};

use crate::app::testing::Host;
use crate::app::{Answer, Channel, Status};

const WHITE: usize = 0;
const BLACK: usize = 1;

struct Match<'a> {
    host: &'a Host,
    id: String,
    tokens: [Value; 2],
}

impl Match<'_> {
    /// The creator is White.
    fn new(host: &Host, setup: Value) -> Match<'_> {
        let created = host.ask("games", setup.clone()).unwrap();
        let id = created["id"].as_str().unwrap().to_owned();
        let other = match setup["opponent"] == "friend" {
            true => host.ask(&format!("games/{id}/join"), json!({})).unwrap(),
            false => created.clone(),
        };
        Match { host, id, tokens: [created["token"].clone(), other["token"].clone()] }
    }

    fn friends(host: &Host) -> Match<'_> {
        Match::new(host, json!({"opponent": "friend", "clock": {"minutes": 1, "increment": 2}}))
    }

    fn view(&self) -> Value {
        self.host.ask(&format!("games/{}", self.id), Value::Null).unwrap()
    }

    fn plies(&self) -> usize {
        self.view()["plies"].as_array().unwrap().len() - 1
    }

    fn clocks(&self) -> [u64; 2] {
        ["white", "black"].map(|colour| self.view()["clock"][colour].as_u64().unwrap())
    }

    fn act(&self, side: usize, action: &str) -> Answer<Value> {
        let request = json!({"token": self.tokens[side], "action": action, "ply": self.plies(), "move": "pass"});
        self.host.ask(&format!("games/{}/actions", self.id), request)
    }

    fn pass(&self, times: usize) {
        (0..times).for_each(|_| _ = self.act(self.plies() % 2, "move").unwrap());
    }
}

#[test]
fn clocks_start_once_both_have_moved_and_then_gain_their_increment() {
    let host = Host::new();
    let game = Match::friends(&host);
    for _ in 0..2 {
        host.pass_milliseconds(100_000);
        game.pass(1);
    }
    assert_eq!(game.clocks(), [60_000, 60_000]);
    host.pass_milliseconds(7_000);
    assert_eq!(game.clocks(), [53_000, 60_000]);
    game.act(BLACK, "offer-draw").unwrap();
    host.pass_milliseconds(1_000);
    game.pass(1);
    host.pass_milliseconds(500);
    assert_eq!(game.clocks(), [54_000, 59_500]);
}

#[test]
fn the_keeper_drops_a_flag_at_its_very_millisecond() {
    let host = Host::new();
    let (game, mut keeper) = (Match::friends(&host), host.keeper());
    game.pass(2);
    host.pass_milliseconds(59_999);
    keeper.settle();
    assert_eq!((keeper.alarm, &game.view()["outcome"]), (Some(Duration::from_secs(60)), &Value::Null));
    host.pass_milliseconds(1);
    keeper.settle();
    let outcome = &game.view()["outcome"];
    assert_eq!((&outcome["winner"], &outcome["ending"], keeper.alarm), (&json!("black"), &json!("time"), None));
}

#[test]
fn a_late_move_loses_on_time_even_before_the_keeper_has_noticed() {
    let host = Host::new();
    let game = Match::friends(&host);
    game.pass(2);
    host.pass_milliseconds(60_000);
    assert_eq!(game.act(WHITE, "move").unwrap_err().status, Status::Conflict);
    assert_eq!((game.plies(), &game.view()["outcome"]["ending"]), (2, &json!("time")));
}

#[test]
fn a_clock_stands_still_while_its_game_is_stored() {
    let host = Host::new();
    let game = Match::friends(&host);
    game.pass(2);
    host.pass_milliseconds(10_000);
    game.pass(1);
    let next_day = Host::with(host.shelf.clone(), 1 << 30);
    next_day.pass_milliseconds(86_400_000);
    assert_eq!(Match { host: &next_day, ..game }.clocks(), [52_000, 60_000]);
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_but_not_the_reply() {
    let host = Host::new();
    let game = Match::friends(&host);
    game.act(WHITE, "offer-draw").unwrap();
    game.pass(1);
    assert_eq!(game.view()["offer"], json!({"kind": "draw", "by": "white"}));
    game.pass(1);
    assert_eq!(game.view()["offer"], Value::Null);

    game.act(WHITE, "offer-draw").unwrap();
    assert_eq!(game.act(WHITE, "offer-draw").unwrap()["outcome"], Value::Null);
    assert_eq!(game.act(BLACK, "decline").unwrap()["offer"], Value::Null);
    game.act(BLACK, "offer-draw").unwrap();
    assert_eq!(game.act(WHITE, "offer-draw").unwrap()["outcome"]["ending"], "agreement");
}

#[test]
fn a_takeback_undoes_the_askers_last_move() {
    let host = Host::new();
    let game = Match::friends(&host);
    assert_eq!(game.act(WHITE, "offer-takeback").unwrap_err().status, Status::Conflict);
    game.pass(4);
    for (asker, plies_left) in [(WHITE, 2), (BLACK, 1)] {
        let before = game.plies();
        game.act(asker, "offer-takeback").unwrap();
        assert_eq!(game.plies(), before);
        game.act(1 - asker, "offer-takeback").unwrap();
        assert_eq!(game.plies(), plies_left);
    }
}

#[test]
fn a_rematch_swaps_the_seats_and_resets_the_clocks() {
    let host = Host::new();
    let game = Match::friends(&host);
    game.pass(2);
    assert_eq!(game.act(WHITE, "offer-rematch").unwrap_err().status, Status::Conflict);
    host.pass_milliseconds(5_000);
    game.act(WHITE, "resign").unwrap();
    assert_eq!(game.act(WHITE, "offer-rematch").unwrap()["rematch"], Value::Null);
    let id = game.act(BLACK, "offer-rematch").unwrap()["rematch"].as_str().unwrap().to_owned();
    let rematch = Match { id, ..game };
    assert_eq!(rematch.act(WHITE, "move").unwrap_err().status, Status::Forbidden);
    assert_eq!(rematch.act(BLACK, "move").unwrap()["seats"], json!(["white"]));
    assert_eq!(rematch.clocks(), [60_000, 60_000]);
}

#[test]
fn the_computer_moves_only_once_its_move_is_stored_and_tries_again_after_a_second() {
    let host = Host::new();
    let (game, mut keeper) = (Match::new(&host, json!({"level": 1})), host.keeper());
    game.pass(1);
    host.shelf.is_full.store(true, Relaxed);
    keeper.settle();
    assert_eq!((game.plies(), keeper.alarm), (1, Some(Duration::from_secs(1))));
    host.shelf.is_full.store(false, Relaxed);
    host.pass_milliseconds(1_000);
    keeper.settle();
    assert_eq!(game.plies(), 2);
}

#[test]
fn a_takeback_calls_off_the_computers_thought() {
    let host = Host::new();
    let (game, mut keeper) = (Match::new(&host, json!({"level": 1})), host.keeper());
    game.pass(1);
    keeper.listen();
    game.act(WHITE, "offer-takeback").unwrap();
    keeper.settle();
    assert_eq!(game.plies(), 0);
}

#[test]
fn watchers_see_spectators_come_and_go_and_the_moves_made_through_another_server() {
    let host = Host::new();
    let (game, mut keeper) = (Match::friends(&host), host.keeper());
    let [mut player, spectator] = [&game.tokens[WHITE], &Value::Null].map(|token| {
        let mut page = host.open(Channel::Game(game.id.clone()));
        page.tell(json!({"token": token}));
        page.settle();
        page
    });
    player.settle();
    drop(spectator);
    player.settle();
    assert_eq!(player.texts().iter().map(|view| &view["watchers"]).collect::<Vec<_>>(), [0, 1, 0]);

    Match { host: &Host::with(host.shelf.clone(), 1 << 30), ..game }.pass(1);
    keeper.settle();
    player.settle();
    assert_eq!(player.texts()[0]["turn"], "black");
}
