//! A message, and the macro that makes one.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::Arg;
#[cfg(not(target_arch = "wasm32"))]
use crate::bundle::write;
#[cfg(target_arch = "wasm32")]
use crate::host::write;

/// Makes a [`Message`] from an id and named arguments. `card` alone is short for `card = card`.
///
/// The id must be a literal, so that a test can compare each use with the Fluent files.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(concat!($id $(, " ", stringify!($name))*))
            $(.with($crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A sentence as data, from which a front end can word it in its own way.
// Messages are made in a thousand places, so each must take little code: one pointer, and one call an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    /// The id and the arguments' names, with spaces between them.
    signature: &'static str,
    values: Vec<Arg>,
}

impl Message {
    /// Used by [`message!`].
    #[doc(hidden)]
    #[inline(never)]
    pub fn new(signature: &'static str) -> Self {
        Self(Box::new(Parts { signature, values: Vec::new() }))
    }

    /// Used by [`message!`].
    #[doc(hidden)]
    #[inline(never)]
    #[must_use]
    pub fn with(mut self, value: impl Into<Arg>) -> Self {
        self.0.values.push(value.into());
        self
    }

    /// The id in the Fluent files.
    pub fn id(&self) -> &'static str {
        self.0.signature.split(' ').next().unwrap_or_default()
    }

    /// The arguments, with their names.
    pub fn args(&self) -> impl Iterator<Item = (&'static str, &Arg)> {
        self.0.signature.split(' ').skip(1).zip(&self.0.values)
    }
}

/// A sentence as data, from which a front end can word it in its own way.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
struct Document<'a> {
    /// The sentence's id in the Fluent files.
    id: &'static str,
    /// Its arguments by name. Each is a text, a number, another message, or a list of these.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "openapi", schema(value_type = std::collections::BTreeMap<String, Value>))]
    args: &'a Message,
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Document { id: self.id(), args: self }.serialize(to)
    }
}

#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for Message {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        Document::schema()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for Message {}

impl std::error::Error for Message {}

/// Words the message in the [current](crate::Language::current) language.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(self, f)
    }
}

fn as_map<S: Serializer>(message: &Message, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(message.args())
}
