//! `lifeplus steer`.

use serde_json::json;

use crate::support::{assert_contains, lifeplus};

#[test]
fn run_replays_the_acts_that_steer_finds() {
    let start = "white: b23 c23; black: f67 g67";
    let way = lifeplus(&["steer", start, "--to", "no-black", "--json"]).json();
    let generations = way["end"]["generation"].to_string();
    let acts = way["acts"].as_array().unwrap().iter().flat_map(|act| ["--act", act.as_str().unwrap()]);
    let end =
        lifeplus(&["run", start, "--json", "-g", &generations].into_iter().chain(acts).collect::<Vec<_>>()).json();
    assert_eq!((&end["population"]["black"], &end["position"]), (&json!(0), &way["end"]["position"]));
}

#[test]
fn people_are_told_the_way_or_that_there_is_none() {
    assert_contains(&lifeplus(&["steer", "d345", "--to", "beehive"]).text(), &["It takes one act", "--act 0:"]);
    assert_contains(&lifeplus(&["steer", "d345", "--to", "pulsar", "--depth", "1"]).text(), &["no way with --depth 1"]);
}

#[test]
fn bad_goals_and_depths_are_refused() {
    lifeplus(&["steer", "d345", "--to", "beehiv"]).assert_refused(1, "beehive");
    lifeplus(&["steer", "d345", "--to", "qqqq"]).assert_refused(1, "no-black");
    lifeplus(&["steer", "d345", "--to", "block", "--depth", "9"]).assert_refused(1, "8");
}
