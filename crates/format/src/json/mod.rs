//! Parsing JSON documents, with errors that name the place and the cause.

mod bounded;
mod diagnosis;
mod either;
mod fence;
mod language;
pub mod lenient;
mod mismatch;
mod reader;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use whodunit_messages::message;

pub(crate) use self::bounded::{Bounded, BoundedEntries};
pub use self::diagnosis::quote;
pub use self::either::Either;
pub(crate) use self::fence::extract;
pub use self::fence::is_fence;
pub use self::language::{find_language, take_language};
use crate::{Code, Problem, decode};

/// Parses a JSON document in the default [`Encoding`](crate::Encoding).
///
/// Broken JSON is a problem with status 400; JSON of the wrong shape, one with status 422.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    parse_json(&decode(bytes)?)
}

/// Like [`read_json`], for text that is decoded already.
pub fn parse_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    if cfg!(feature = "small") {
        return diagnosis::read(text);
    }
    // Tracking the path costs time, so it is done only in a second pass over a bad document.
    serde_json::from_str(text).map_err(|error| diagnosis::diagnose::<T>(text, &error))
}

/// Parses what a program stored. With its history it can exceed the size limit of a document, and no person wrote
/// it, so the error need not explain how to fix it.
pub fn parse_saved<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    diagnosis::read(&String::from_utf8_lossy(bytes)).map_err(unreadable_state)
}

fn unreadable_state(cause: Problem) -> Problem {
    let cause = cause.detail.trim_end_matches('.');
    Problem::new(Code::Unreadable, message!("saved-state-unreadable", cause))
}
