//! Batches: JSON Lines in, one answer for each line out.

mod check;
mod splitter;
mod write;

pub use check::{CheckAnswer, CheckRequest, MAX_CLAIMS, Outcome, check_line};
pub use splitter::{Line, LineSplitter};
