//! Any bytes as the rest of a spreadsheet whose set-up is sound, through to a report.
#![no_main]

use whodunit_format::GameInput;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sheet = [b"Players:,Ana,Ben,Cy\nMe:,Ana\n", bytes].concat();
    if let Ok(game) = GameInput::read(&sheet).and_then(|input| input.to_game()) {
        whodunit_fuzz::exercise(&game);
    }
});
