//! The puzzles' requests and answers.
