//! How a document fails to be the one that is wanted, as data: serde_json keeps only a sentence of each error.

use std::fmt;

use serde::de::{self, Expected, Unexpected};

/// A cause and its place. It is one pointer wide, since every step of a reading may return it.
#[derive(Debug)]
pub(crate) struct Mismatch(pub(super) Box<Placed>);

#[derive(Debug)]
pub(super) struct Placed {
    pub(super) cause: Cause,
    /// From the value up to the document: the steps are added as the error passes them.
    pub(super) path: Vec<Step>,
}

#[derive(Debug)]
pub(super) enum Cause {
    UnknownField { typed: String, known: &'static [&'static str] },
    UnknownValue { typed: String, known: &'static [&'static str] },
    MissingField(&'static str),
    DuplicateField(&'static str),
    Wrong { wanted: String, found: String },
    Other(String),
}

#[derive(Debug)]
pub(super) enum Step {
    Item(usize),
    Field(String),
}

impl Mismatch {
    #[cold]
    fn of(cause: Cause) -> Self {
        Self(Box::new(Placed { cause, path: Vec::new() }))
    }

    #[cold]
    pub(super) fn saying(message: &str) -> Self {
        Self::of(Cause::Other(message.into()))
    }

    /// Broken JSON needs no words here, since serde_json is then asked for the place.
    #[cold]
    pub(super) fn syntax() -> Self {
        Self::saying("Something else was expected here")
    }

    #[cold]
    pub(super) fn under(mut self, step: Step) -> Self {
        self.0.path.push(step);
        self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the document is not of the kind that is wanted")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::of(Cause::Other(message.to_string()))
    }

    fn invalid_type(found: Unexpected<'_>, wanted: &dyn Expected) -> Self {
        let in_json =
            [(Unexpected::Seq, "a list"), (Unexpected::Map, "an object"), (Unexpected::Unit, "null")];
        let word = in_json.iter().find(|(kind, _)| *kind == found).map(|(_, word)| word.to_string());
        Self::of(Cause::Wrong {
            wanted: wanted.to_string(),
            found: word.unwrap_or_else(|| found.to_string()),
        })
    }

    fn invalid_value(found: Unexpected<'_>, wanted: &dyn Expected) -> Self {
        Self::invalid_type(found, wanted)
    }

    fn unknown_variant(typed: &str, known: &'static [&'static str]) -> Self {
        Self::of(Cause::UnknownValue { typed: typed.into(), known })
    }

    fn unknown_field(typed: &str, known: &'static [&'static str]) -> Self {
        Self::of(Cause::UnknownField { typed: typed.into(), known })
    }

    fn missing_field(field: &'static str) -> Self {
        Self::of(Cause::MissingField(field))
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::of(Cause::DuplicateField(field))
    }
}
