//! Any bytes as the rest of a spreadsheet whose set-up is sound, through to a report.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    whodunit_fuzz::check_file(&[b"Players:,Ana,Ben,Cy\nMe:,Ana\n", bytes].concat());
});
