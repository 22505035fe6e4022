//! Any bytes as a batch: its lines do not depend on how it arrives, and each gets one answer.
#![no_main]

use whodunit_api::{Budget, Line, LineSplitter, Options, check_line};

/// Each line has a budget of its own, so answering all of a long batch would pass any time limit.
const ANSWERED_LINES: usize = 20;

fn split(bytes: &[u8], piece: usize) -> Vec<Line> {
    let mut splitter = LineSplitter::default();
    bytes.chunks(piece).for_each(|piece| splitter.push(piece));
    splitter.finish();
    std::iter::from_fn(|| splitter.next_line()).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert_eq!(split(bytes, 1), split(bytes, usize::MAX));
    for line in split(&whodunit_fuzz::expand(bytes), 4096).into_iter().take(ANSWERED_LINES) {
        let mut answer = Vec::new();
        check_line(&line, &Options::default(), &Budget::new(20_000), &mut answer);
        assert_eq!(answer.iter().position(|&byte| byte == b'\n'), Some(answer.len() - 1));
    }
});
