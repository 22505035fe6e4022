//! A second pass over a bad document, with an error type that keeps the parts of the error.
//!
//! serde_json reduces each error to an English sentence, from which no code, suggestion or translation can be made.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, Expected, IntoDeserializer, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::value::RawValue;
use whodunit_messages::{Message, message};

use super::bounded::SHORTER_LIST;
use super::quote;

/// Each level is scanned anew, so depth is bounded. No document's fields lie nearly this deep.
const DEPTH: usize = 16;

/// How valid JSON fails to be the document that is wanted.
#[derive(Debug)]
pub(super) enum Mismatch {
    UnknownField { typed: String, known: &'static [&'static str] },
    UnknownValue { typed: String, known: &'static [&'static str] },
    MissingField(&'static str),
    DuplicateField(&'static str),
    TooLong { limit: usize },
    InvalidValue(Message),
}

impl Mismatch {
    fn wrong_type(wanted: &dyn Expected, kind: &str, found: String) -> Self {
        Self::InvalidValue(message!("json-wrong-type", expected = wanted.to_string(), kind, found))
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        let cause = quote(cause.to_string().trim_end_matches('.'));
        Self::InvalidValue(message!("json-invalid-value", cause))
    }

    fn invalid_type(found: Unexpected<'_>, wanted: &dyn Expected) -> Self {
        let (kind, found) = match found {
            Unexpected::Seq => ("list", String::new()),
            Unexpected::Map => ("object", String::new()),
            Unexpected::Str(text) => ("text", quote(text)),
            Unexpected::Unit => ("literal", "null".into()),
            Unexpected::Bool(truth) => ("literal", truth.to_string()),
            Unexpected::Unsigned(number) => ("literal", number.to_string()),
            Unexpected::Signed(number) => ("literal", number.to_string()),
            Unexpected::Float(number) => ("literal", format!("{number:?}")),
            other => ("literal", quote(&other.to_string())),
        };
        Self::wrong_type(wanted, kind, found)
    }

    fn invalid_length(length: usize, wanted: &dyn Expected) -> Self {
        if wanted.to_string() == SHORTER_LIST {
            return Self::TooLong { limit: length - 1 };
        }
        Self::wrong_type(wanted, "length", length.to_string())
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

    /// The text is valid JSON, so only a lone surrogate or a huge number can fail here.
    fn parse<T: Deserialize<'de>>(self) -> Result<T, Mismatch> {
        serde_json::from_str(self.text).map_err(|_| {
            let is_text = self.text.starts_with(['"', '{']);
            Mismatch::InvalidValue(if is_text {
                message!("json-lone-surrogate")
            } else {
                message!("json-huge-number")
            })
        })
    }

    fn fields(self) -> Result<impl MapAccess<'de, Error = Mismatch>, Mismatch> {
        let fields = self.parse::<Fields<'de>>()?.0.into_iter();
        Ok(MapDeserializer::new(fields.map(move |(name, value)| (name, self.child(value)))))
    }

    /// Reads the value if it `fits`. Otherwise the error has the keyword `wanted`, not the name of a Rust type.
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
            self.deserialize_any(visitor).map_err(|_| self.is_not("number"))
        }
    )*};
}

impl<'de> Deserializer<'de> for Node<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.text.as_bytes().first() {
            _ if self.depth > DEPTH => Err(Mismatch::InvalidValue(message!("json-too-deep"))),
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

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.expect(self.text.starts_with(['t', 'f']), "boolean", visitor)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.expect(self.text.starts_with('"'), "text", visitor)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.expect(self.text.starts_with('['), "list", visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.expect(self.text.starts_with('{'), "object", visitor)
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
            _ => Err(self.is_not("keyword")),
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
        i8 i16 i32 i64 f32 f64 char str bytes byte_buf unit unit_struct tuple tuple_struct identifier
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
        f.write_str("object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(field) = object.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
