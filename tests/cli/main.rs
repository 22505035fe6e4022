//! The commands that read games and batches, run as users run them.

mod app;
#[path = "../support/binary.rs"]
mod binary;
mod check;
mod counts;
mod game;
mod text;

/// A deck small enough to work out by hand: Ben has Fox or Owl, and Axe or Saw.
const SMALL: &str = "\
Category who: Cat, Fox, Owl
Category how: Net, Axe, Saw
Players: Ana, Ben
Me: Ana
Hand: Cat, Net
";
