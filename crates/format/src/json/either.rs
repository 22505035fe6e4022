//! Reading a value that is either a string or an object.
//!
//! An error inside the object must keep its place and its kind. serde's untagged enums lose both, and
//! serde-untagged reduces it to a string.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Label;

/// A value that a document may give as a string or as an object.
pub enum Either<T> {
    /// The string. A number stands for its digits.
    Text(Label),
    /// The object.
    Object(T),
}

impl<'de, T: Deserialize<'de>> Either<T> {
    /// `expected` is a keyword that the message `json-wrong-type` selects on.
    #[inline]
    pub fn read<D: Deserializer<'de>>(from: D, expected: &'static str) -> Result<Self, D::Error> {
        from.deserialize_any(EitherVisitor(expected, PhantomData))
    }
}

struct EitherVisitor<T>(&'static str, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EitherVisitor<T> {
    type Value = Either<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E>(self, text: &str) -> Result<Either<T>, E> {
        Ok(Either::Text(text.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Either<T>, E> {
        Ok(Either::Text(number.to_string().into()))
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Either<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(Either::Object)
    }
}
