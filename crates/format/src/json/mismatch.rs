//! A second reading of a bad document, whose error is data.
//!
//! serde_json keeps only a sentence of each error. Here the same `Deserialize` code runs over the same text
//! with an error type that keeps the parts.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, Expected, IntoDeserializer, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::value::RawValue;

/// Each level is scanned anew, so depth is bounded. No document's fields lie nearly this deep.
const DEPTH: usize = 16;

/// How valid JSON fails to be the document that is wanted.
#[derive(Debug)]
pub(super) enum Mismatch {
    UnknownField { typed: String, known: &'static [&'static str] },
    UnknownValue { typed: String, known: &'static [&'static str] },
    MissingField(&'static str),
    DuplicateField(&'static str),
    Wrong { wanted: String, found: String },
    Other(String),
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Other(message.to_string())
    }

    fn invalid_type(found: Unexpected<'_>, wanted: &dyn Expected) -> Self {
        let in_json =
            [(Unexpected::Seq, "a list"), (Unexpected::Map, "an object"), (Unexpected::Unit, "null")];
        let word = in_json.iter().find(|(kind, _)| *kind == found).map(|(_, word)| word.to_string());
        Self::Wrong { wanted: wanted.to_string(), found: word.unwrap_or_else(|| found.to_string()) }
    }

    fn invalid_value(found: Unexpected<'_>, wanted: &dyn Expected) -> Self {
        Self::invalid_type(found, wanted)
    }

    fn unknown_variant(typed: &str, known: &'static [&'static str]) -> Self {
        Self::UnknownValue { typed: typed.into(), known }
    }

    fn unknown_field(typed: &str, known: &'static [&'static str]) -> Self {
        Self::UnknownField { typed: typed.into(), known }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::MissingField(field)
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::DuplicateField(field)
    }
}

/// A value in valid JSON.
#[derive(Clone, Copy)]
pub(super) struct Node<'de> {
    text: &'de str,
    depth: usize,
}

impl<'de> Node<'de> {
    pub(super) fn root(document: &'de RawValue) -> Self {
        Self { text: document.get(), depth: 0 }
    }

    fn child(self, value: &'de RawValue) -> Self {
        Self { text: value.get(), depth: self.depth + 1 }
    }

    /// Only these two faults are left in text that has been scanned.
    fn parse<T: Deserialize<'de>>(self) -> Result<T, Mismatch> {
        let is_text = self.text.starts_with(['"', '{']);
        let fault = if is_text { "A \\u escape is half of a character" } else { "The number is too large" };
        serde_json::from_str(self.text).map_err(|_| de::Error::custom(fault))
    }

    fn fields(self) -> Result<impl MapAccess<'de, Error = Mismatch>, Mismatch> {
        let fields = self.parse::<Fields<'de>>()?.0.into_iter();
        Ok(MapDeserializer::new(fields.map(move |(name, value)| (name, self.child(value)))))
    }

    /// Reads the value if it `fits`. Otherwise `wanted` stands in for serde's name of a Rust type.
    fn expect<V: Visitor<'de>>(
        self,
        fits: bool,
        wanted: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        if fits { self.deserialize_any(visitor) } else { Err(self.is_not(wanted)) }
    }

    fn is_not(self, wanted: &'static str) -> Mismatch {
        let Err(mismatch) = self.deserialize_any(Nothing(wanted));
        mismatch
    }
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            self.deserialize_any(visitor).map_err(|_| self.is_not("a whole number"))
        }
    )*};
}

impl<'de> Deserializer<'de> for Node<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.text.as_bytes().first() {
            _ if self.depth > DEPTH => Err(de::Error::custom("This is nested too deeply")),
            Some(b'{') => visitor.visit_map(self.fields()?),
            Some(b'[') => {
                let items = self.parse::<Vec<&RawValue>>()?.into_iter();
                SeqDeserializer::new(items.map(|item| self.child(item))).deserialize_any(visitor)
            }
            Some(b'"') => visitor.visit_string(self.parse()?),
            Some(b't' | b'f') => visitor.visit_bool(self.parse()?),
            Some(b'n') => visitor.visit_unit(),
            _ => match (self.text.parse(), self.text.parse()) {
                (Ok(number), _) => visitor.visit_u64(number),
                (_, Ok(number)) => visitor.visit_i64(number),
                _ => visitor.visit_f64(self.parse()?),
            },
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.text == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.expect(self.text.starts_with('['), "a list", visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.expect(self.text.starts_with('{'), "an object", visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.text.as_bytes().first() {
            Some(b'"') => visitor.visit_enum(self.parse::<String>()?.into_deserializer()),
            Some(b'{') => visitor.visit_enum(MapAccessDeserializer::new(self.fields()?)),
            _ => Err(self.is_not("a keyword")),
        }
    }

    /// A [`RawValue`] asks for this, and only serde_json can give it one.
    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let mut json = serde_json::Deserializer::from_str(self.text);
        json.deserialize_newtype_struct(name, visitor).map_err(de::Error::custom)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 f32 f64 char str string bytes byte_buf unit unit_struct tuple tuple_struct identifier
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for Node<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Takes no value, so that serde describes the one that is there.
struct Nothing(&'static str);

impl Visitor<'_> for Nothing {
    type Value = std::convert::Infallible;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// An object's fields in order, repeated ones included.
struct Fields<'de>(Vec<(String, &'de RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(field) = object.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
