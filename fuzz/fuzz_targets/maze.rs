#![no_main]

use lifeplus::Seed;
use lifeplus::workshop::{Kolobok, Maze};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(maze) = lifeplus_fuzz::accepted(Maze::read(file)) else { return };
    let mut game = Kolobok::with_mazes(vec![maze], Seed(1)).expect("there is a maze");
    for _ in 0..150 {
        game.tick_on_autopilot();
    }
    let here = game.view().kolobok;
    assert!(here.x < game.maze().width() as f64 && here.y < game.maze().height() as f64);
});
