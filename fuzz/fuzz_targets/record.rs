#![no_main]

use lifeplus::game::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(record) = lifeplus_fuzz::accepted(text.parse::<Record>()) else { return };
    assert_eq!(record.to_string().parse(), Ok(record));
});
