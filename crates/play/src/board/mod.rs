//! Play on a board: the pawns, and how bots and advice choose where to go.

pub(crate) mod bots;
mod navigator;
mod nearest;
mod state;
mod summons;
mod turn;

use rand::{Rng, RngExt};
use whodunit_board::{Dice, Throw};

pub use navigator::{Arrival, BoardRecommendation, RoomSuggestion};
pub use state::{BoardState, Movement, MovementKind, Pawn};
pub use summons::SummonsEffect;
pub use turn::{BoardTurn, TurnStage};

/// Throws the dice.
pub fn throw(dice: Dice, rng: &mut impl Rng) -> Throw {
    let faces: Vec<u8> = (0..dice.count()).map(|_| rng.random_range(Dice::FACES)).collect();
    Throw::new(&faces).expect("these are the faces of the dice")
}
