//! Reading JSON documents, with errors that name the place and the cause.

mod cursor;
mod diagnosis;
mod either;
pub mod lenient;
mod mismatch;
mod reader;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub(crate) use self::cursor::{Cursor, plain_length};
pub(crate) use self::diagnosis::quote;
pub(crate) use self::either::Either;
use self::mismatch::Mismatch;
use crate::{Problem, decode};

/// Reads a JSON document in any encoding that [`decode`] knows.
///
/// Broken JSON is a problem with status 400; JSON of the wrong shape, one with status 422.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    parse_json(&decode(bytes)?)
}

/// Like [`read_json`], for text that is decoded already.
pub fn parse_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    let mut json = Cursor::new(text);
    let document = T::deserialize(&mut json);
    let whole = document.and_then(|it| json.peek().map_or(Ok(it), |_| Err(Mismatch::syntax())));
    whole.map_err(|mismatch| diagnosis::diagnose(text, mismatch))
}
