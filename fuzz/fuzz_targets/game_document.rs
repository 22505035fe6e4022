//! Any bytes as a game document, through to a report.
#![no_main]

use whodunit_format::{GameDocument, read_json};
use whodunit_fuzz::{check_game, expand};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(game) = read_json::<GameDocument>(&expand(bytes)).and_then(|document| document.to_game()) {
        check_game(&game);
    }
});
