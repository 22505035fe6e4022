//! The text log: a game as a player would write it down.
//!
//! Lines are parsed into the same documents as JSON is, so both forms are checked by the same code.

mod header;
mod log;
mod refusal;
mod sentence;
mod title;
mod token;
mod write;

pub(crate) use log::read_game;
pub(crate) use refusal::without_pointer;
pub(crate) use sentence::{read_claim, read_event};
