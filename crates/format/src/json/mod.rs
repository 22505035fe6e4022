//! Reading JSON documents, with errors that name the place and the cause.

mod diagnosis;
mod either;
pub mod lenient;
mod mismatch;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use self::diagnosis::quote;
pub use self::either::Either;
use crate::{Problem, decode};

/// Reads a JSON document in any encoding that [`decode`] knows.
///
/// Broken JSON is a problem with status 400; JSON of the wrong shape, one with status 422.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    parse_json(&decode(bytes)?)
}

/// Like [`read_json`], for text that is decoded already.
pub fn parse_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    // Tracking the path costs time, so only a second reading of a bad document does it.
    serde_json::from_str(text).map_err(|error| diagnosis::diagnose::<T>(text, &error))
}
