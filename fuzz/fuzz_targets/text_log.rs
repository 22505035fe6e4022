//! Any bytes as a text log, through to a report.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| whodunit_fuzz::check_file(bytes));
