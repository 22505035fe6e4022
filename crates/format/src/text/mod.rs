//! Games as people write them down: a log of sentences, or a spreadsheet.
//!
//! The header is read into the same document as JSON is. Events are read against the set-up that it gives.

mod clause;
mod grammar;
mod header;
mod log;
mod refusal;
mod sentence;
mod sheet;
mod title;
mod token;
mod turns;
mod write;

pub(crate) use log::{read_deck, read_game};
pub use sentence::{read_claim, read_event};
pub use write::name;
