//! Batches: JSON Lines in, one answer for each line out.

mod cells;
mod line;
mod splitter;

pub use cells::{Cells, line_cells};
pub use line::{CheckAnswer, CheckRequest, Outcome, check_line};
pub use splitter::{Line, LineSplitter};
