use serde_json::{Value, json};

use crate::app::Channel;
use crate::app::testing::Host;

fn answer_to(host: &Host, start: Value) -> Value {
    let mut page = host.open(Channel::Kolobok);
    page.tell(json!({"start": start}));
    page.settle();
    host.pass_milliseconds(1000);
    page.settle();
    let [answer] = page.texts().try_into().expect("a replayed game waits");
    answer
}

#[test]
fn the_steering_in_a_games_views_brings_the_game_back() {
    let host = Host::new();
    let mut page = host.open(Channel::Kolobok);
    page.tell(json!({"start": {"seed": 3}}));
    for tick in 0..900 {
        // Two in one tick, of which the later counts.
        for turn in (0..2).filter(|_| tick % 17 < 2) {
            let direction = ["left", "up", "right", "down"][(tick / 17 + turn) % 4];
            page.tell(json!({"steer": direction}));
        }
        host.pass_milliseconds(34);
        page.settle();
    }
    let views: Vec<Value> = page.texts().into_iter().map(|answer| answer["view"].clone()).collect();
    let (mut steering, mut unsteered) = (String::new(), 0);
    for view in &views[1..] {
        match view["steered"].as_str() {
            Some(direction) => steering += &format!("{}{}", std::mem::take(&mut unsteered), &direction[..1]),
            None => unsteered += 1,
        }
    }
    let mut last = views.last().unwrap().clone();
    last["steered"] = Value::Null;
    assert!(views[0]["tick"] == 0 && last["score"].as_u64() > Some(50), "{last}");
    assert_eq!(answer_to(&host, json!({"seed": 3, "steering": format!("{steering}{unsteered}")}))["view"], last);
}

#[test]
fn a_game_that_cannot_be_played_again_is_refused() {
    let host = Host::new();
    assert!(answer_to(&host, json!({"seed": 1, "steering": "107999r"}))["view"].is_object());
    for (start, words) in [
        (json!({"steering": "108000r"}), "60 minutes"),
        (json!({"steering": "4x"}), "damaged"),
        (json!({"steering": "99999999999999999999"}), "damaged"),
        (json!({"steering": "4", "own": true}), "maze"),
    ] {
        let answer = answer_to(&host, start);
        assert!(answer["unplayable"].as_str().is_some_and(|reason| reason.contains(words)), "{answer}");
    }
}
