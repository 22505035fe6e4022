//! The field `lang`, which any request may have.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;
use whodunit_messages::Language;

use crate::{Code, Problem};

const FIELD: &str = "lang";

#[derive(Deserialize)]
struct Request<'a> {
    #[serde(borrow)]
    lang: Option<&'a RawValue>,
}

/// The language with this tag.
pub fn find_language(tag: &str) -> Result<Language, Problem> {
    tag.parse().map_err(|message| Problem::new(Code::UnknownValue, message))
}

/// The language that a request names, and the request without that field, so that no request's type needs one.
/// Anything but a JSON object is returned as it is.
pub fn take_language(request: &[u8]) -> Result<(Option<Language>, Cow<'_, [u8]>), Problem> {
    let may_have_field =
        request.trim_ascii_start().starts_with(b"{") && memchr::memmem::find(request, br#""lang""#).is_some();
    let Some(Request { lang: Some(value) }) =
        may_have_field.then(|| serde_json::from_slice(request).ok()).flatten()
    else {
        return Ok((None, request.into()));
    };
    let tag = serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned());
    let language = find_language(&tag).map_err(|problem| problem.at(format_args!("/{FIELD}")))?;

    // The value is a slice of the request. Its key goes with it, and so does a comma on one side.
    let start = value.get().as_ptr().addr() - request.as_ptr().addr();
    let key = memchr::memmem::rfind(&request[..start], br#""lang""#).unwrap_or(start);
    let (before, after) =
        (request[..key].trim_ascii_end(), request[start + value.get().len()..].trim_ascii_start());
    let parts = match after.strip_prefix(b",") {
        Some(after) => [before, after],
        None => [before.strip_suffix(b",").unwrap_or(before), after],
    };
    Ok((Some(language), parts.concat().into()))
}
