//! The code lock, the five-card trick and the corner race.

mod lock;
mod race;
mod trick;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer};
use whodunit_format::lenient;

pub use lock::{GuessMethod, LockAnswer, LockClash, LockClue, LockMethod, LockRequest, lock};
pub use race::{RaceAnswer, RaceMove, RacePosition, RaceRequest, RaceWinner, race};
pub use trick::{
    CardOrder, DecodeTrickRequest, EncodeTrickRequest, TrickAnswer, decode_trick, encode_trick, is_same_card,
    practice_hands,
};

/// Reads a number that must be given, also from text. The puzzle checks it against `MAX`, with better
/// words; here `MAX` only names the limit for what is no such number at all.
fn number<'de, const MAX: u64, D: Deserializer<'de>, T: TryFrom<usize>>(from: D) -> Result<T, D::Error> {
    let value = serde_json::Value::deserialize(from)?;
    let number = lenient::number(&value).ok().flatten().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| {
        let typed: String = value.to_string().chars().take(40).collect();
        D::Error::invalid_value(Unexpected::Other(&typed), &format!("a whole number up to {MAX}").as_str())
    })
}
