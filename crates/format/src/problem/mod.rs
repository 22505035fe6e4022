//! The one shape of every error: an RFC 9457 problem.

mod class;
mod code;

use std::fmt;
use std::ops::{Deref, DerefMut};

use serde::Serialize;
use whodunit_core::{Fault, Invalid};
use whodunit_messages::{Message, message};

pub use self::class::{Class, Exit};
pub use self::code::Code;

/// Why a request was refused. It is boxed, because most functions return it in a `Result`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Problem(Box<ProblemFields>);

/// Why a request was refused (RFC 9457).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ProblemFields {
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
    /// The same as data.
    pub message: Message,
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
    /// What `status` and `code` spell.
    #[serde(skip)]
    cause: Code,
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
    pub fn new(code: Code, message: Message) -> Self {
        let status = code.class().http();
        Self(Box::new(ProblemFields {
            kind: Kind::Blank,
            title: class::title(status),
            status,
            code: code.as_str(),
            cause: code,
            detail: message.to_string(),
            message,
            pointer: None,
            line: None,
            suggestions: Vec::new(),
            errors: Vec::new(),
        }))
    }

    /// The fields, by value.
    pub fn into_fields(self) -> ProblemFields {
        *self.0
    }

    /// Whether the problem is of this kind.
    pub fn is(&self, code: Code) -> bool {
        self.cause == code
    }

    /// What the problem means for the caller.
    pub fn class(&self) -> Class {
        self.cause.class()
    }

    /// Puts the message inside another, such as one that names the line.
    #[cold]
    #[must_use]
    pub fn wrap(self, outer: impl FnOnce(Message) -> Message) -> Self {
        let message = outer(self.message.clone());
        self.reword(message)
    }

    fn reword(mut self, message: Message) -> Self {
        (self.detail, self.message) = (message.to_string(), message);
        self
    }

    /// Moves the problem's place under `pointer`: `/cards` at `/events/2` is `/events/2/cards`.
    #[cold]
    #[must_use]
    pub fn at(self, pointer: impl fmt::Display) -> Self {
        self.under(&pointer)
    }

    fn under(mut self, pointer: &dyn fmt::Display) -> Self {
        let pointer = format!("{pointer}{}", self.pointer.as_deref().unwrap_or_default());
        self.pointer = (!pointer.is_empty()).then_some(pointer);
        self
    }

    /// Places the problem on a line of a text, counted from 1.
    #[cold]
    #[must_use]
    pub fn on_line(mut self, line: usize) -> Self {
        self.line = line.try_into().ok();
        self.wrap(|problem| message!("on-line", line, problem))
    }

    /// Names the event that the problem is in, counted from 1.
    #[cold]
    #[must_use]
    pub fn in_event(self, number: usize) -> Self {
        self.wrap(|problem| message!("in-event", number, problem))
    }

    /// Names the field that the problem is in.
    #[cold]
    #[must_use]
    pub fn in_field(self, field: &str) -> Self {
        self.wrap(|problem| message!("in-field", field, problem))
    }

    /// Offers the nearest known names, and the first of them in the detail too.
    #[cold]
    #[must_use]
    pub fn suggesting(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.suggestions = names.into_iter().map(Into::into).collect();
        match self.suggestions.first().cloned() {
            Some(name) => self.wrap(|problem| message!("did-you-mean", problem, name)),
            None => self,
        }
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
            Fault::Unsupported => Code::UnsupportedGame,
        };
        let mut problem = Self::new(code, invalid.message);
        problem.suggestions = invalid.suggestions.into_iter().map(String::from).collect();
        problem.at(invalid.pointer)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

impl std::error::Error for Problem {}

impl Deref for Problem {
    type Target = ProblemFields;

    fn deref(&self) -> &ProblemFields {
        &self.0
    }
}

impl DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut ProblemFields {
        &mut self.0
    }
}

#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for Problem {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        ProblemFields::schema()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for Problem {
    fn schemas(schemas: &mut Vec<(String, utoipa::openapi::RefOr<utoipa::openapi::Schema>)>) {
        ProblemFields::schemas(schemas);
    }
}
