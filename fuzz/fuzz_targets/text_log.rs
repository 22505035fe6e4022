//! Any bytes as a text log, through to a report.
#![no_main]

use whodunit_format::{GameInput, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(game) = decode(bytes).and_then(|text| GameInput::Text(text.into_owned()).to_game()) {
        whodunit_fuzz::exercise(&game);
    }
});
