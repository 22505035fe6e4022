//! Parsing JSON documents, with errors that name the place and the cause.

mod bounded;
mod diagnosis;
mod either;
mod fence;
mod language;
pub mod lenient;
mod mismatch;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub(crate) use self::bounded::{Bounded, BoundedEntries};
pub use self::diagnosis::quote;
pub use self::either::Either;
pub(crate) use self::fence::extract;
pub use self::fence::is_fence;
pub use self::language::{find_language, take_language};
use crate::{Problem, decode};

/// Parses a JSON document in the default [`Encoding`](crate::Encoding).
///
/// Broken JSON is a problem with status 400; JSON of the wrong shape, one with status 422.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    parse_json(&decode(bytes)?)
}

/// Like [`read_json`], for text that is decoded already.
pub fn parse_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    // Tracking the path costs time, so it is done only in a second pass over a bad document.
    serde_json::from_str(text).map_err(|error| diagnosis::diagnose::<T>(text, &error))
}
