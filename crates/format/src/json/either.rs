//! Reading a value that is either a string or an object.
//!
//! serde's untagged enums would copy the value first, and lose the place and cause of an error in it.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Label;

pub enum Either<T> {
    Text(Label),
    Object(T),
}

impl<'de, T: Deserialize<'de>> Either<T> {
    /// `expected` completes the sentence "Expected ..." of an error.
    #[inline]
    pub fn read<D: Deserializer<'de>>(from: D, expected: &'static str) -> Result<Self, D::Error> {
        from.deserialize_any(Reader(expected, PhantomData))
    }
}

struct Reader<T>(&'static str, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Reader<T> {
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
