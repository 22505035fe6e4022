//! Explanations, conflicts and proofs, through the real binary.

#[path = "../support/binary.rs"]
mod binary;
mod citations;
mod claims;
mod conflicts;
#[path = "../../crates/engine/tests/why/drat.rs"]
mod drat;
mod forgotten;
mod proofs;
mod slips;
mod views;

const TABLE: &str = "\
Players: Ana, Ben, Cy
Me: Ana
Hand: Mustard, Plum, Knife, Rope, Hall, Study
";

/// The log of a game at [`TABLE`].
fn game(events: &[&str]) -> String {
    format!("{TABLE}{}\n", events.join("\n"))
}
