//! Helpers for building the messages of advice, hunches and reviews.

use whodunit_messages::{Message, message};

/// A chance that is this far from 0 or 1 is worded as "<1%" or ">99%".
const MIN_DOUBT: f64 = 1e-6;

/// Whole sentences, one after another.
pub(crate) fn paragraph(sentences: impl IntoIterator<Item = Message>) -> Message {
    match <[Message; 1]>::try_from(Vec::from_iter(sentences)) {
        Ok([only]) => only,
        Err(sentences) => message!("paragraph", sentences),
    }
}

/// Keeps an estimated chance from being worded as a certainty.
pub(crate) fn estimate(chance: f64) -> f64 {
    chance.clamp(MIN_DOUBT, 1.0 - MIN_DOUBT)
}
