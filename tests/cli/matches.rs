//! `lifeplus match`.

use crate::support::{assert_contains, lifeplus};

#[test]
fn a_match_depends_on_its_seed_and_not_on_threads() {
    let play = |threads| {
        lifeplus(&[
            "match",
            "4",
            "1",
            "-n",
            "99",
            "--depth",
            "1",
            "--sprt",
            "0,200",
            "--seed",
            "1",
            "--json",
            "--threads",
            threads,
        ])
        .json()
    };
    let report = play("1");
    assert_eq!(report, play("2"));
    assert_eq!(report["sprt"]["accepted"], "higher");
    assert!(report["wins"].as_u64().unwrap() < 99 && report["score"].as_f64().unwrap() > 0.8);
}

#[test]
fn equal_players_share_each_pair() {
    let text = lifeplus(&["match", "baseline", "baseline", "-n", "2", "--depth", "1", "--moves", "5"]).text();
    assert_contains(&text, &["the baseline against the baseline", "50.0%", "0, 0, 2, 0, 0", "Elo: +0 "]);
}

#[test]
fn nonsense_is_refused() {
    lifeplus(&["match", "9", "1"]).assert_refused(2, "level 9");
    lifeplus(&["match", "1", "2", "--sprt", "50,0"]).assert_refused(2, "lower one first");
    lifeplus(&["match", "1", "2", "-n", "0"]).assert_refused(1, "pairs");
}
