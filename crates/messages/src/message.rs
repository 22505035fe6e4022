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
        $crate::Message::new($id, [$((stringify!($name), $crate::Arg::from($crate::message!(@value $name $($value)?)))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A sentence as data, from which a front end can word it in its own way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Message {
    /// The sentence's id in the Fluent files.
    id: &'static str,
    /// Its arguments by name. Each is a text, a number, another message, or a list of these.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "openapi", schema(value_type = std::collections::BTreeMap<String, Value>))]
    args: Box<[(&'static str, Arg)]>,
}

impl Message {
    /// Used by [`message!`].
    #[doc(hidden)]
    pub fn new<const N: usize>(id: &'static str, args: [(&'static str, Arg); N]) -> Self {
        Self { id, args: Box::new(args) }
    }

    /// The id in the Fluent files.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The arguments, with their names.
    pub fn args(&self) -> &[(&'static str, Arg)] {
        &self.args
    }
}

impl std::error::Error for Message {}

/// Words the message in the [current](crate::Language::current) language.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(self, f)
    }
}

fn as_map<S: Serializer>(args: &[(&'static str, Arg)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(args.iter().map(|(name, value)| (name, value)))
}
