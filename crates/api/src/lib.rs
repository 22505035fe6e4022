//! Whodunit's documents, and one function per operation.

pub mod advice;
mod encoding;
mod json;
mod problem;
pub mod puzzles;
pub mod simulation;
pub mod why;

pub use encoding::{MAX_DOCUMENT_BYTES, decode};
pub use json::{parse_json, read_json};
pub use problem::Problem;
pub use whodunit_core::printable;
pub use whodunit_engine::{Budget, Stop};
