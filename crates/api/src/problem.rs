//! The one shape of every error: an RFC 9457 problem.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;
use whodunit_core::{Fault, Invalid};

/// Why a request was refused (RFC 9457).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Problem {
    #[serde(rename = "type")]
    #[schema(inline)]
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
    #[schema(required = false)]
    pub suggestions: Vec<String>,
}

/// Problems are told apart by `code`, so they have no type URI of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
enum Kind {
    #[serde(rename = "about:blank")]
    Blank,
}

impl Problem {
    /// A problem with no place yet.
    #[cold]
    pub fn new(status: u16, code: &'static str, detail: impl Into<String>) -> Self {
        Self {
            kind: Kind::Blank,
            title: title(status),
            status,
            code,
            detail: detail.into(),
            pointer: None,
            line: None,
            suggestions: Vec::new(),
        }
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

fn title(status: u16) -> &'static str {
    match status {
        400 => "Bad Request",
        401 => "Unauthorized",
        403 => "Forbidden",
        404 => "Not Found",
        405 => "Method Not Allowed",
        406 => "Not Acceptable",
        408 => "Request Timeout",
        409 => "Conflict",
        410 => "Gone",
        412 => "Precondition Failed",
        413 => "Content Too Large",
        415 => "Unsupported Media Type",
        422 => "Unprocessable Content",
        428 => "Precondition Required",
        429 => "Too Many Requests",
        500 => "Internal Server Error",
        503 => "Service Unavailable",
        504 => "Gateway Timeout",
        _ => "Error",
    }
}

impl From<Invalid> for Problem {
    #[cold]
    fn from(invalid: Invalid) -> Self {
        let (status, code) = match invalid.fault {
            Fault::UnknownName => (422, "unknown_name"),
            Fault::BadName => (422, "invalid_name"),
            Fault::BadDeck => (422, "invalid_deck"),
            Fault::BadSetup => (422, "invalid_setup"),
            Fault::BadEvent => (422, "invalid_event"),
            Fault::TooLarge => (413, "too_large"),
            _ => (422, "invalid_game"),
        };
        let suggestions = invalid.suggestions.into_iter().map(String::from).collect();
        Self { suggestions, ..Self::new(status, code, invalid.detail) }.at(invalid.pointer)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

impl std::error::Error for Problem {}
