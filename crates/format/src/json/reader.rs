//! A deserializer for valid JSON, which knows where it is and whose errors keep their parts.
//!
//! It is slower than serde_json's, but makes far less code for each type: a visitor is offered only the kind of
//! value that it asks for, and nothing else here is generic.

use std::borrow::Cow;

use serde::de::{
    self, DeserializeSeed, EnumAccess, Expected, MapAccess, SeqAccess, Unexpected, VariantAccess, Visitor,
};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::value::RawValue;
use whodunit_messages::message;

use super::mismatch::{Kind, Mismatch};

/// As in serde_json.
const MAX_DEPTH: usize = 128;

type Result<T> = std::result::Result<T, Mismatch>;

/// A list or an object that is being read.
pub(super) struct Level<'de> {
    /// How many items or fields have been begun.
    pub(super) count: usize,
    /// In an object, the name of the last of them.
    pub(super) field: Option<Cow<'de, str>>,
    pub(super) is_object: bool,
}

/// A cursor in valid JSON. After an error it stays at the place of the error.
pub(super) struct Reader<'de> {
    rest: &'de str,
    pub(super) path: Vec<Level<'de>>,
    is_at_key: bool,
}

enum Token<'de> {
    Null,
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    Text(Cow<'de, str>),
    List,
    Object,
}

impl<'de> Reader<'de> {
    pub(super) fn new(document: &'de RawValue) -> Self {
        Self { rest: document.get(), path: Vec::new(), is_at_key: false }
    }

    /// Reads the whole document.
    pub(super) fn read<T: Deserialize<'de>>(&mut self) -> Result<T> {
        let document = T::deserialize(&mut *self)?;
        self.close_to(0).map(|()| document)
    }

    /// The first byte of the next token. The JSON is valid, so commas and colons say nothing.
    fn peek(&mut self) -> u8 {
        let start = self.rest.bytes().position(|byte| byte > b' ' && byte != b',' && byte != b':');
        self.rest = &self.rest[start.unwrap_or(self.rest.len())..];
        self.rest.bytes().next().unwrap_or_default()
    }

    /// Takes the next value whole.
    fn raw(&mut self) -> Result<&'de str> {
        self.peek();
        self.is_at_key = false;
        let value = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(self.rest));
        let value = value.map_err(<Mismatch as de::Error>::custom)?.get();
        self.rest = &self.rest[value.len()..];
        Ok(value)
    }

    /// Takes the next value, unless it is a list or an object.
    fn token(&mut self) -> Result<Token<'de>> {
        let is_key = self.is_at_key;
        Ok(match self.peek() {
            b'[' => Token::List,
            b'{' => Token::Object,
            b'"' => {
                let text = unquote(self.raw()?)?;
                if is_key && let Some(level) = self.path.last_mut() {
                    level.field = Some(text.clone());
                }
                Token::Text(text)
            }
            _ => literal(self.raw()?)?,
        })
    }

    /// Takes a number. The key of a map has it in quotes.
    fn number(&mut self) -> Result<Token<'de>> {
        let is_key = self.is_at_key;
        match self.token()? {
            Token::Text(digits) if is_key => Ok(literal(&digits).unwrap_or(Token::Text(digits))),
            token => Ok(token),
        }
    }

    fn unsigned(&mut self, most: u64) -> Result<u64> {
        match self.number()? {
            Token::Unsigned(number) if number <= most => Ok(number),
            other => Err(other.is_not(&"number")),
        }
    }

    fn signed(&mut self, wanted: &dyn Expected) -> Result<i64> {
        match self.number()? {
            Token::Unsigned(number) if number <= i64::MAX as u64 => Ok(number as i64),
            Token::Signed(number) => Ok(number),
            other => Err(other.is_not(wanted)),
        }
    }

    fn float(&mut self, wanted: &dyn Expected) -> Result<f64> {
        match self.number()? {
            Token::Unsigned(number) => Ok(number as f64),
            Token::Signed(number) => Ok(number as f64),
            Token::Float(number) => Ok(number),
            other => Err(other.is_not(wanted)),
        }
    }

    fn text(&mut self, wanted: &dyn Expected) -> Result<Cow<'de, str>> {
        match self.token()? {
            Token::Text(text) => Ok(text),
            other => Err(other.is_not(wanted)),
        }
    }

    /// Enters the list or the object that begins with `bracket`. An error has the keyword for it, and not the name
    /// of a Rust type.
    fn open(&mut self, bracket: u8) -> Result<Items<'_, 'de>> {
        let is_object = bracket == b'{';
        if self.peek() != bracket {
            return Err(self.token()?.is_not(if is_object { &"object" } else { &"list" }));
        }
        if self.path.len() == MAX_DEPTH {
            return Err(Kind::InvalidValue(message!("json-too-deep")).into());
        }
        self.rest = &self.rest[1..];
        self.path.push(Level { count: 0, field: None, is_object });
        Ok(Items { depth: self.path.len(), reader: self })
    }

    /// Leaves the innermost list or object, if it has no more items.
    fn close(&mut self) -> bool {
        let is_at_end = matches!(self.peek(), b']' | b'}');
        if is_at_end {
            self.rest = &self.rest[1..];
            self.path.pop();
        }
        is_at_end
    }

    /// The visitor of a tuple or an enum returns before the closing bracket.
    fn close_to(&mut self, depth: usize) -> Result<()> {
        while self.path.len() > depth {
            if !self.close() {
                let limit = self.path.pop().map_or(0, |level| level.count);
                return Err(Kind::InvalidValue(message!("json-list-too-long", limit)).into());
            }
        }
        Ok(())
    }

    /// Moves to the next item or key of the list or the object at `depth`, if there is one.
    fn advance(&mut self, depth: usize) -> Result<bool> {
        self.close_to(depth)?;
        if self.path.len() < depth || self.close() {
            return Ok(false);
        }
        let level = &mut self.path[depth - 1];
        (level.count, level.field) = (level.count + 1, None);
        self.is_at_key = level.is_object;
        Ok(true)
    }

    /// Moves to the name of a variant: a string, or the one key of an object.
    fn variant(&mut self) -> Result<Variant<'_, 'de>> {
        let has_content = self.peek() == b'{';
        if has_content {
            let depth = self.open(b'{')?.depth;
            if !self.advance(depth)? {
                return Err(Token::Object.is_not(&"keyword"));
            }
        } else if self.peek() != b'"' {
            return Err(self.token()?.is_not(&"keyword"));
        }
        Ok(Variant { reader: self, has_content })
    }
}

fn unquote(quoted: &str) -> Result<Cow<'_, str>> {
    if !quoted.bytes().any(|byte| byte == b'\\') {
        return Ok(quoted[1..quoted.len() - 1].into());
    }
    let text = serde_json::from_str(quoted).map(Cow::Owned);
    text.map_err(|_| Kind::InvalidValue(message!("json-lone-surrogate")).into())
}

fn literal(text: &str) -> Result<Token<'static>> {
    Ok(match text {
        "null" => Token::Null,
        "true" | "false" => Token::Bool(text == "true"),
        _ if let Ok(number) = text.parse() => Token::Unsigned(number),
        _ if let Ok(number @ ..0) = text.parse() => Token::Signed(number),
        _ if let Ok(number) = serde_json::from_str(text) => Token::Float(number),
        _ => return Err(Kind::InvalidValue(message!("json-huge-number")).into()),
    })
}

impl Token<'_> {
    fn is_not(&self, wanted: &dyn Expected) -> Mismatch {
        let found = match *self {
            Self::Null => Unexpected::Unit,
            Self::Bool(truth) => Unexpected::Bool(truth),
            Self::Unsigned(number) => Unexpected::Unsigned(number),
            Self::Signed(number) => Unexpected::Signed(number),
            Self::Float(number) => Unexpected::Float(number),
            Self::Text(ref text) => Unexpected::Str(text),
            Self::List => Unexpected::Seq,
            Self::Object => Unexpected::Map,
        };
        de::Error::invalid_type(found, wanted)
    }
}

/// Defines methods that differ only in their names and in arguments that they ignore.
macro_rules! methods {
    ($($($method:ident($($ignored:ty),*))|+ => |$reader:ident, $visitor:ident| $body:expr;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, $(_: $ignored,)* $visitor: V) -> Result<V::Value> {
            let $reader = self;
            $body
        }
    )+)*};
}

impl<'de> Deserializer<'de> for &mut Reader<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.token()? {
            Token::Null => visitor.visit_unit(),
            Token::Bool(truth) => visitor.visit_bool(truth),
            Token::Unsigned(number) => visitor.visit_u64(number),
            Token::Signed(number) => visitor.visit_i64(number),
            Token::Float(number) => visitor.visit_f64(number),
            Token::Text(text) => visitor.visit_str(&text),
            Token::List => visitor.visit_seq(self.open(b'[')?),
            Token::Object => visitor.visit_map(self.open(b'{')?),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.token()? {
            Token::Bool(truth) => visitor.visit_bool(truth),
            other => Err(other.is_not(&"boolean")),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.peek() == b'n' { self.deserialize_ignored_any(visitor) } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value> {
        // A `RawValue` has such a name, and only serde_json can give it its text.
        if !name.as_bytes().starts_with(b"$") {
            return visitor.visit_newtype_struct(self);
        }
        let mut json = serde_json::Deserializer::from_str(self.raw()?);
        json.deserialize_newtype_struct(name, visitor).map_err(de::Error::custom)
    }

    methods! {
        deserialize_u8() => |reader, visitor| visitor.visit_u8(reader.unsigned(u8::MAX.into())? as u8);
        deserialize_u16() => |reader, visitor| visitor.visit_u16(reader.unsigned(u16::MAX.into())? as u16);
        deserialize_u32() => |reader, visitor| visitor.visit_u32(reader.unsigned(u32::MAX.into())? as u32);
        deserialize_u64() => |reader, visitor| visitor.visit_u64(reader.unsigned(u64::MAX)?);
        deserialize_i32() | deserialize_i64() => |reader, visitor| {
            reader.signed(&visitor).and_then(|number| visitor.visit_i64(number))
        };
        deserialize_f32() | deserialize_f64() => |reader, visitor| {
            reader.float(&visitor).and_then(|number| visitor.visit_f64(number))
        };
        deserialize_string() => |reader, visitor| visitor.visit_str(&reader.text(&"text")?);
        deserialize_identifier() => |reader, visitor| visitor.visit_str(&reader.text(&"keyword")?);
        deserialize_str() | deserialize_char() => |reader, visitor| {
            reader.text(&visitor).and_then(|text| visitor.visit_str(&text))
        };
        deserialize_seq() | deserialize_tuple(usize) | deserialize_tuple_struct(&str, usize) => |reader, visitor| {
            visitor.visit_seq(reader.open(b'[')?)
        };
        deserialize_map() | deserialize_struct(&str, &[&str]) => |reader, visitor| {
            visitor.visit_map(reader.open(b'{')?)
        };
        deserialize_enum(&str, &[&str]) => |reader, visitor| visitor.visit_enum(reader.variant()?);
        deserialize_ignored_any() => |reader, visitor| reader.raw().and_then(|_| visitor.visit_unit());
    }

    forward_to_deserialize_any! { i8 i16 bytes byte_buf unit unit_struct }
}

/// The items of a list, or the fields of an object.
struct Items<'a, 'de> {
    reader: &'a mut Reader<'de>,
    depth: usize,
}

impl<'de> SeqAccess<'de> for Items<'_, 'de> {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        if self.reader.advance(self.depth)? {
            seed.deserialize(&mut *self.reader).map(Some)
        } else {
            Ok(None)
        }
    }
}

impl<'de> MapAccess<'de> for Items<'_, 'de> {
    type Error = Mismatch;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value> {
        seed.deserialize(&mut *self.reader)
    }
}

struct Variant<'a, 'de> {
    reader: &'a mut Reader<'de>,
    has_content: bool,
}

impl<'a, 'de> Variant<'a, 'de> {
    fn content(self) -> Result<&'a mut Reader<'de>> {
        if self.has_content { Ok(self.reader) } else { Err(Token::Null.is_not(&"object")) }
    }
}

impl<'de> EnumAccess<'de> for Variant<'_, 'de> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self)> {
        Ok((seed.deserialize(&mut *self.reader)?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_, 'de> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<()> {
        if self.has_content { <()>::deserialize(self.reader) } else { Ok(()) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self.content()?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.content()?.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value> {
        self.content()?.deserialize_map(visitor)
    }
}
