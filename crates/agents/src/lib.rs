//! Tools for testing models and agents: generated questions and their grading, an environment, and games
//! between bots.

pub mod environment;
pub mod questions;
mod reply;
pub mod simulation;
