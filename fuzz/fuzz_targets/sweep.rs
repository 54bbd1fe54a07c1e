#![no_main]

use lifeplus::lab::sweep::Sweep;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(sweep) = lifeplus_fuzz::accepted(Sweep::from_json(text)) else { return };
    let file = sweep.to_json();
    assert_eq!(Sweep::from_json(&file).expect("a written file can be read").to_csv(), sweep.to_csv());
});
