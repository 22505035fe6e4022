//! An error type for serde that keeps the parts of the error.
//!
//! serde_json reduces each error to an English sentence, from which no code, suggestion or translation can be made.

use std::fmt;

use serde::de::{self, Expected, Unexpected};
use whodunit_messages::{Message, message};

use super::bounded::SHORTER_LIST;
use super::quote;

/// How valid JSON fails to be the document that is wanted.
#[derive(Debug)]
pub(super) struct Mismatch(pub(super) Box<Kind>);

#[derive(Debug)]
pub(super) enum Kind {
    UnknownField { typed: String, known: &'static [&'static str] },
    UnknownValue { typed: String, known: &'static [&'static str] },
    MissingField(&'static str),
    DuplicateField(&'static str),
    TooLong { limit: usize },
    InvalidValue(Message),
}

impl From<Kind> for Mismatch {
    fn from(kind: Kind) -> Self {
        Self(Box::new(kind))
    }
}

impl Mismatch {
    fn wrong_type(wanted: &dyn Expected, kind: &str, found: String) -> Self {
        Kind::InvalidValue(message!("json-wrong-type", expected = wanted.to_string(), kind, found)).into()
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a mismatch")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        let cause = quote(cause.to_string().trim_end_matches('.'));
        Kind::InvalidValue(message!("json-invalid-value", cause)).into()
    }

    fn invalid_type(found: Unexpected<'_>, wanted: &dyn Expected) -> Self {
        let (kind, found) = match found {
            Unexpected::Seq => ("list", String::new()),
            Unexpected::Map => ("object", String::new()),
            Unexpected::Str(text) => ("text", quote(text)),
            Unexpected::Unit => ("literal", "null".into()),
            Unexpected::Bool(truth) => ("literal", truth.to_string()),
            Unexpected::Unsigned(number) => ("literal", number.to_string()),
            Unexpected::Signed(number) => ("literal", number.to_string()),
            // The standard library's formatting would enlarge the app's engine.
            Unexpected::Float(number) => ("literal", serde_json::to_string(&number).unwrap_or_default()),
            other => ("literal", quote(&other.to_string())),
        };
        Self::wrong_type(wanted, kind, found)
    }

    fn invalid_length(length: usize, wanted: &dyn Expected) -> Self {
        if wanted.to_string() == SHORTER_LIST {
            return Kind::TooLong { limit: length - 1 }.into();
        }
        Self::wrong_type(wanted, "length", length.to_string())
    }

    fn invalid_value(found: Unexpected<'_>, wanted: &dyn Expected) -> Self {
        Self::invalid_type(found, wanted)
    }

    fn unknown_variant(typed: &str, known: &'static [&'static str]) -> Self {
        Kind::UnknownValue { typed: typed.into(), known }.into()
    }

    fn unknown_field(typed: &str, known: &'static [&'static str]) -> Self {
        Kind::UnknownField { typed: typed.into(), known }.into()
    }

    fn missing_field(field: &'static str) -> Self {
        Kind::MissingField(field).into()
    }

    fn duplicate_field(field: &'static str) -> Self {
        Kind::DuplicateField(field).into()
    }
}
