//! The two kinds of refusal that the puzzles share.

use std::ops::RangeInclusive;

use whodunit_format::{Code, Problem};
use whodunit_messages::Message;

/// Something that the puzzle's rules do not allow.
pub(crate) fn malformed(pointer: &str, message: Message) -> Problem {
    Problem::new(Code::InvalidPuzzle, message).at(pointer)
}

/// A number or a size past its limit.
pub(crate) fn out_of_range(pointer: &str, message: Message) -> Problem {
    Problem::new(Code::OutOfRange, message).at(pointer)
}

pub(crate) fn check_range<T: PartialOrd>(
    pointer: &str,
    value: T,
    range: RangeInclusive<T>,
    message: impl FnOnce(T) -> Message,
) -> Result<(), Problem> {
    if range.contains(&value) { Ok(()) } else { Err(out_of_range(pointer, message(value))) }
}
