//! Verdicts, explanations, conflicts and certificates, held against checkers that share no code with them.

#[path = "../support/brute.rs"]
mod brute;
mod certificates;
mod checker;
mod conflicts;
mod counts;
mod drat;
mod explanations;
#[path = "../deduce/games.rs"]
#[expect(dead_code, reason = "only the games with counts are used here")]
mod games;
#[path = "../support/property.rs"]
mod property;
mod ranking;
mod sums;
mod tables;
