//! `lifeplus scenario`.

use crate::support::{assert_contains, lifeplus};

#[test]
fn every_listed_scenario_plays_as_plain_frames_in_a_pipe() {
    let listing = lifeplus(&["scenario", "--json"]).json();
    let scenarios = listing["scenarios"].as_array().unwrap();
    let ids: Vec<_> = scenarios.iter().map(|entry| entry["id"].as_str().unwrap()).collect();
    assert!(["1", "2", "3", "4", "5", "6", "15", "17", "18"].iter().all(|id| ids.contains(id)));
    assert_contains(&lifeplus(&["scenario"]).text(), &ids);
    for (id, entry) in ids.iter().zip(scenarios) {
        let text = lifeplus(&["scenario", id, "--delay", "60000"]).text();
        assert_eq!(text.matches("Generation ").count() as u64, entry["generations"].as_u64().unwrap() + 1);
        assert_contains(&text, &[entry["commentary"].as_str().unwrap()]);
        assert!(!text.contains('\x1b'));
    }
}

#[test]
fn the_reported_seed_repeats_the_run() {
    let first = lifeplus(&["scenario", "18", "--json"]).json();
    let seed = first["seed"].to_string();
    assert_eq!(lifeplus(&["scenario", "18", "--json", "--seed", &seed]).json(), first);
    assert_eq!(first["frames"][0]["position"], first["start"]);
    let text = lifeplus(&["scenario", "18", "--seed", &seed]).text();
    assert_contains(&text, &[&format!("--seed {seed}"), first["outcome"][2].as_str().unwrap()]);
}

#[test]
fn it_speaks_russian() {
    let text = lifeplus(&["scenario", "4", "--lang", "ru"]).text();
    assert_contains(&text, &["Сценарий 4 · Вспышка 2-го рода", "Через 12 ходов", "в резерве — 6"]);
}

#[test]
fn bad_arguments_are_named() {
    lifeplus(&["scenario", "16"]).assert_refused(1, "“16”");
    lifeplus(&["scenario", "1", "--delay", "-1"]).assert_refused(2, "--delay");
}
