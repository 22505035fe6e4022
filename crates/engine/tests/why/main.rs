//! Verdicts, explanations, conflicts and certificates, held against checkers that share no code with them.

mod certificates;
mod checker;
mod conflicts;
mod drat;
mod explanations;
mod tables;
