//! Verdicts, explanations, conflicts and certificates, held against checkers that share no code with them.

#[path = "../support/brute.rs"]
mod brute;
mod certificates;
mod checker;
mod conflicts;
mod drat;
mod explanations;
#[path = "../support/property.rs"]
mod property;
mod ranking;
mod tables;
