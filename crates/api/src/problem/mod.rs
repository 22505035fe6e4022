//! The one shape of every error: an RFC 9457 problem.

mod class;
mod code;

use std::fmt;

use serde::Serialize;
use whodunit_core::{Fault, Invalid};

pub use self::class::{Class, Exit};
pub use self::code::Code;

/// Why a request was refused (RFC 9457).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Problem {
    #[serde(rename = "type")]
    #[cfg_attr(feature = "openapi", schema(inline))]
    kind: Kind,
    /// The name of the HTTP status.
    pub title: &'static str,
    /// The HTTP status.
    pub status: u16,
    /// The kind of error, for programs. It does not change between releases.
    pub code: &'static str,
    /// The place and the cause, for people.
    pub detail: String,
    /// The place in a JSON document, as a JSON Pointer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pointer: Option<String>,
    /// The line in a text log or in unreadable JSON, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// For a mistyped name or field, the nearest known ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub suggestions: Vec<String>,
    /// In a text with several bad lines, the problem of each. The other fields are those of the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false, no_recursion))]
    pub errors: Vec<Problem>,
    /// What `status` and `code` spell, unless the problem is a caller's own.
    #[serde(skip)]
    known: Option<Code>,
}

/// Problems are told apart by `code`, so they have no type URI of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
enum Kind {
    #[serde(rename = "about:blank")]
    Blank,
}

impl Problem {
    /// A problem with no place yet.
    #[cold]
    pub fn of(code: Code, detail: impl Into<String>) -> Self {
        Self::new(code.class().http(), code.as_str(), detail)
    }

    /// Like [`Problem::of`], for a status and a code that may be the caller's own.
    #[cold]
    pub fn new(status: u16, code: &'static str, detail: impl Into<String>) -> Self {
        let spelt = |known: &Code| (known.class().http(), known.as_str()) == (status, code);
        Self {
            kind: Kind::Blank,
            title: class::title(status),
            status,
            code,
            detail: detail.into(),
            pointer: None,
            line: None,
            suggestions: Vec::new(),
            errors: Vec::new(),
            known: Code::ALL.iter().copied().find(spelt),
        }
    }

    /// Whether the problem is of this kind.
    pub fn is(&self, code: Code) -> bool {
        self.known == Some(code)
    }

    /// What the problem means for the caller. One with a code of the caller's own has the class of its status.
    pub fn class(&self) -> Class {
        let alike = || Code::ALL.iter().copied().find(|code| code.class().http() == self.status);
        self.known.or_else(alike).map_or(Class::Internal, Code::class)
    }

    /// Moves the problem's place under `pointer`: `/cards` at `/events/2` is `/events/2/cards`.
    #[cold]
    #[must_use]
    pub fn at(mut self, pointer: impl fmt::Display) -> Self {
        let pointer = format!("{pointer}{}", self.pointer.unwrap_or_default());
        self.pointer = (!pointer.is_empty()).then_some(pointer);
        self
    }

    /// Names the place at the start of the detail, as in "Event 3: ...".
    #[cold]
    #[must_use]
    pub fn within(mut self, place: impl fmt::Display) -> Self {
        self.detail = format!("{place}: {}", self.detail);
        self
    }

    /// Offers the nearest known names, and the first of them in the detail too.
    #[cold]
    #[must_use]
    pub fn suggesting(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.suggestions = names.into_iter().map(Into::into).collect();
        if let Some(name) = self.suggestions.first() {
            self.detail = format!("{} Did you mean \"{name}\"?", self.detail);
        }
        self
    }
}

impl From<Invalid> for Problem {
    #[cold]
    fn from(invalid: Invalid) -> Self {
        let code = match invalid.fault {
            Fault::UnknownName => Code::UnknownName,
            Fault::BadName => Code::InvalidName,
            Fault::BadDeck => Code::InvalidDeck,
            Fault::BadSetup => Code::InvalidSetup,
            Fault::BadEvent => Code::InvalidEvent,
            Fault::TooLarge => Code::TooLarge,
            _ => Code::InvalidGame,
        };
        let suggestions = invalid.suggestions.into_iter().map(String::from).collect();
        Self { suggestions, ..Self::of(code, invalid.detail) }.at(invalid.pointer)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

impl std::error::Error for Problem {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_and_a_word_name_one_code() {
        for &code in Code::ALL {
            let problem = Problem::of(code, "");
            assert!(problem.is(code) && problem.class() == code.class(), "{code:?}");
            assert_ne!(problem.title, "Error");
        }
    }

    #[test]
    fn a_callers_own_code_is_kept() {
        let problem = Problem::new(413, "too_many_hats", "");
        assert_eq!((problem.title, problem.code), ("Content Too Large", "too_many_hats"));
        assert!(problem.class() == Class::TooLarge && !problem.is(Code::TooLarge));
    }
}
