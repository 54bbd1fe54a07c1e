//! `lifeplus colourings`.

use serde_json::json;

use crate::support::{assert_contains, lifeplus};

const CHAIN: [&str; 6] = ["colourings", "c9,10,11,12,13", "--board", "20x20", "--border", "cotton"];

#[test]
fn json_gives_counts_and_examples_that_other_commands_read() {
    let study = lifeplus(&[&CHAIN[..], &["--json"]].concat()).json();
    assert_eq!(
        (&study["tried"], &study["one_colour"]["count"], &study["block"]["count"]),
        (&json!(32), &json!(20), &json!(12))
    );
    let example = study["block"]["example"].as_str().unwrap();
    assert_eq!(lifeplus(&[&["identify", example, "--json"], &CHAIN[2..]].concat()).json()["colour"], "block");
}

#[test]
fn people_get_tables_in_their_language() {
    assert_contains(&lifeplus(&["colourings", "glider"]).text(), &["of the 30", "lose a colour 26", "are restored 2"]);
    assert_contains(&lifeplus(&[&CHAIN[..], &["--lang", "ru"]].concat()).text(), &["один цвет 20", "блочный тип 12"]);
}

#[test]
fn a_large_shape_is_sampled_and_repeats_from_its_seed() {
    let study = lifeplus(&["colourings", "pulsar", "--limit", "2000", "--json"]).json();
    assert_eq!((&study["tried"], study["block"]["interval"].is_array()), (&json!(2000), true));
    assert_eq!(
        lifeplus(&["colourings", "pulsar", "--limit", "2000", "--json", "--seed", &study["seed"].to_string()]).json(),
        study
    );
}

#[test]
fn impossible_studies_are_refused() {
    lifeplus(&["colourings", "empty"]).assert_refused(1, "empty");
    lifeplus(&["colourings", "pulsar", "--limit", "2^48"]).assert_refused(1, "2^40");
}

#[test]
fn the_widest_win_of_a_flash_is_borne_out_by_run() {
    let points = &lifeplus(&["colourings", "a123 b134 c14", "--json"]).json()["points"];
    assert_eq!(["white", "black", "draw"].map(|side| points[side]["count"].as_u64()), [84, 84, 88].map(Some));
    let end = lifeplus(&["run", points["widest"]["example"].as_str().unwrap(), "-g", "11", "--json"]).json();
    assert_eq!((&points["widest"]["margin"], &end["reserve"]), (&json!(2), &json!({"white": 2, "black": 0})));
    assert_contains(&lifeplus(&["colourings", "a123 b134 c14"]).text(), &["dies out", "White wins 84", "by 2 168"]);
}

#[test]
fn people_are_told_when_a_colour_was_really_lost() {
    let text = lifeplus(&["colourings", "LWSS at the wall"]).text();
    assert_contains(&text, &["in 406 of the 510 with both colours, by generation 5", "generation 1 14"]);
    assert!(!text.contains("39 to 40"));
}
