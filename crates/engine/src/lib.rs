//! Deduction, exact odds, explanations, repairs and advice for Clue-like games.

pub mod certificate;
pub mod explain;
pub mod repair;

pub use whodunit_sat::{Budget, Exhausted, Stop};
