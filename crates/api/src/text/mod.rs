//! The text log: a game as a player would write it down.
//!
//! Lines are parsed into the same documents as JSON is, so both forms are checked by the same code.

mod header;
mod log;
mod sentence;
mod title;
mod token;
mod write;

pub(crate) use log::read_game;
pub(crate) use sentence::{read_claim, read_event};

use crate::{Code, Problem};

/// A line that does not follow the grammar.
fn unreadable(detail: impl Into<String>) -> Problem {
    Problem::of(Code::Unreadable, detail)
}

/// Drops a pointer into the document that some text was parsed to, which its author never saw.
pub(crate) fn without_pointer(mut problem: Problem) -> Problem {
    problem.pointer = None;
    problem
}
