//! Batches: JSON Lines in, one answer for each line out.

mod line;
mod splitter;

pub use line::{CheckAnswer, CheckRequest, Outcome, check_line};
pub use splitter::{Line, LineSplitter};
