//! `lifeplus azart`.

use crate::support::{assert_contains, lifeplus};

#[test]
fn a_match_is_fresh_each_time_and_repeats_from_its_seed() {
    let [first, second] = [(); 2].map(|()| lifeplus(&["azart", "--json"]).json());
    assert_eq!(first["rounds"].as_array().unwrap().len(), 2);
    assert_ne!(first["rounds"], second["rounds"]);
    let seed = first["seed"].to_string();
    assert_eq!(lifeplus(&["azart", "--json", "--seed", &seed]).json(), first);
    assert_eq!(lifeplus(&["azart", "--json", "--seed", &seed, "-n", "3"]).json()["rounds"][1], first["rounds"][1]);
}

#[test]
fn run_reproduces_each_score_and_the_text_agrees() {
    let report = lifeplus(&["azart", "--json", "--seed", "7", "-n", "3"]).json();
    let text = lifeplus(&["azart", "--seed", "7", "-n", "3"]).text();
    for round in report["rounds"].as_array().unwrap() {
        let (start, generations) = (round["start"].as_str().unwrap(), round["generations"].to_string());
        let end = lifeplus(&["run", start, "--board", "20x20", "-g", &generations, "--json"]).json();
        let [white, black] = ["white", "black"]
            .map(|side| end["population"][side].as_u64().unwrap() + end["reserve"][side].as_u64().unwrap());
        assert_eq!(round["score"], serde_json::json!({"white": white, "black": black}));
        assert_contains(&text, &[&format!("White {white}, Black {black} at generation {generations}.")]);
    }
    assert_contains(&text, &["--seed 7", &format!("Rounds won: White {}", report["wins"]["white"])]);
    assert!(!text.contains('\x1b'));
}

#[test]
fn scores_alone_take_a_line_a_round() {
    let text = lifeplus(&["azart", "-n", "21", "--scores", "--seed", "1", "--lang", "ru"]).text();
    assert_contains(&text, &["21 раунд ", "Раунд 21: белые", "Выиграно раундов"]);
    assert_eq!(text.lines().count(), 21 + 4);
}

#[test]
fn the_number_of_rounds_is_limited() {
    lifeplus(&["azart", "-n", "0"]).assert_refused(1, "1 to 100000 rounds");
    lifeplus(&["azart", "-n", "100001"]).assert_refused(1, "1 to 100000 rounds");
    lifeplus(&["azart", "-n", "-1"]).assert_refused(2, "--rounds");
}
