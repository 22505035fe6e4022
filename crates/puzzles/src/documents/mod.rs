//! The puzzles' JSON documents, and a function for each operation.

mod lock;
mod race;
mod trick;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer};
use whodunit_format::lenient;

pub use lock::{GuessMethod, LockAnswer, LockClue, LockConflict, LockMethod, LockRequest, lock};
pub use race::{RaceAnswer, RacePosition, RaceRequest, RaceWinner, race};
pub use trick::{
    DecodeTrickRequest, EncodeTrickRequest, TrickAnswer, decode_trick, encode_trick, is_same_card,
    practice_hands,
};

pub use crate::lock::LockStatus;
pub use crate::race::RaceMove;
pub use crate::trick::CardOrder;

/// Parses a required number, which may be given as text. `MAX` is only for the error message: the puzzle
/// checks the range itself.
fn number<'de, const MAX: u64, D: Deserializer<'de>, T: TryFrom<usize>>(from: D) -> Result<T, D::Error> {
    let value = serde_json::Value::deserialize(from)?;
    let number = lenient::number(&value).ok().flatten().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| {
        let typed: String = value.to_string().chars().take(40).collect();
        D::Error::invalid_value(Unexpected::Other(&typed), &format!("a whole number up to {MAX}").as_str())
    })
}
