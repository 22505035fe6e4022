//! A notebook: one player's record of a game at a real table.

mod renamed;
mod setup;

pub use self::renamed::Renamed;
pub use self::setup::{SetupChange, carry_over};
