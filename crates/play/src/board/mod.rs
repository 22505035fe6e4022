//! Play on a board: the pawns, and how bots and advice choose where to go.

mod bots;
mod course;
mod house;
mod nearest;
mod outlook;
mod pulling;
mod standpoint;

use rand::{Rng, RngExt};
use whodunit_board::{Dice, Throw};

pub use course::{Arrival, Course, Visit};
pub use house::{House, Movement, Pawn, Way};
pub use pulling::Pull;
pub use standpoint::{Progress, Standpoint};

/// Throws the dice.
pub fn throw(dice: Dice, rng: &mut impl Rng) -> Throw {
    let faces: Vec<u8> = (0..dice.count()).map(|_| rng.random_range(Dice::FACES)).collect();
    Throw::new(&faces).expect("these are the faces of the dice")
}
