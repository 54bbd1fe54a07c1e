#![no_main]

use lifeplus::game::{Rules, State};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(state) = lifeplus_fuzz::accepted(State::from_fen(text, Rules::default())) else { return };
    assert_eq!(State::from_fen(&state.fen(), state.rules()).as_ref(), Ok(&state));
    for played in state.moves() {
        state.play(played).expect("a listed move is legal");
    }
});
