//! Every row of `tests/cases/run.jsonl`, on every engine for bounded boards.

use lifeplus::engine::Engine;
use serde_json::Value;

use crate::support::lifeplus;

#[test]
fn every_case_on_every_board_engine() {
    let rows: Vec<Value> = include_str!("../cases/run.jsonl").lines().map(|row| row.parse().unwrap()).collect();
    assert!(!rows.is_empty());
    for row in &rows {
        let field = |name: &str| row[name].as_str().map_or_else(|| row[name].to_string(), str::to_owned);
        let [pattern, board, border, generations] = ["pattern", "board", "border", "generations"].map(field);
        for engine in [Engine::Auto, Engine::Reference, Engine::Dense] {
            let place = ["run", &pattern, "--board", &board, "--border", &border];
            let found = lifeplus(&[&place[..], &["-g", &generations, "--engine", engine.name(), "--json"]].concat());
            let found = found.json();
            for (name, expected) in row["expect"].as_object().unwrap() {
                assert_eq!(&found[name], expected, "{name} on {engine:?} for {row}");
            }
        }
    }
}
