//! Whodunit's documents, and one function per operation.

pub mod advice;
pub mod puzzles;
pub mod simulation;
pub mod why;

pub use whodunit_engine::{Budget, Stop};
