//! The values that a message takes.

use compact_str::CompactString;
use serde::Serialize;

use crate::Message;

/// An argument of a [`Message`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Arg {
    /// A name, a piece of the user's input, or a keyword that the message selects on.
    Text(String),
    /// A count, or the number of a turn or a line.
    Integer(i128),
    /// A probability or another measure. It is never NaN.
    Decimal(f64),
    /// Items that the message joins with `AND`, `OR` or `LIST`.
    List(Vec<Arg>),
    /// Another whole sentence.
    Message(Message),
}

impl Eq for Arg {}

impl Arg {
    /// A list of `items`.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! conversions {
    ($($($source:ty),+ => $convert:expr;)+) => {
        $($(impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        })+)+
    };
}

conversions! {
    String => Self::Text;
    &String, &str, char, CompactString => |text| Self::Text(String::from(text));
    &CompactString => |text| Self::from(CompactString::as_str(text));
    u8, u16, u32, u64, usize, i32, i64 => |number| Self::Integer(number as i128);
    f64 => Self::Decimal;
    Message => Self::Message;
    // Fluent has no booleans, so a message selects on these two keywords.
    bool => |truth| Self::from(if truth { "true" } else { "false" });
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}
