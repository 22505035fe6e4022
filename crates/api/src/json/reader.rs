//! The one `Deserializer` of all documents.
//!
//! serde's derived code is compiled again for each deserializer, and for each form that one offers a type. This one
//! reads and diagnoses in the same pass, and offers a struct only an object, which keeps the browser's engine small.

#![expect(clippy::wildcard_enum_match_arm, reason = "a reader refuses every token that it does not expect")]

use serde::de::{self, DeserializeSeed, Expected, Unexpected, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

use super::cursor::{Cursor, Token};
use super::mismatch::{Mismatch, Step};

type Result<T> = std::result::Result<T, Mismatch>;

#[cold]
fn is_not(wanted: &dyn Expected, found: Token<'_>) -> Mismatch {
    de::Error::invalid_type(found.unexpected(), wanted)
}

impl<'de> Cursor<'de> {
    /// Enters a list or an object. An error says that `wanted` was expected.
    #[inline]
    fn open(&mut self, bracket: u8, wanted: &dyn Expected) -> Result<Entries<'_, 'de>> {
        if !self.enter(bracket)? {
            return Err(is_not(wanted, self.token()?));
        }
        Ok(Entries { key: *self, json: self, count: 0 })
    }

    fn whole_number(&mut self) -> Result<u64> {
        let token = self.token()?;
        let number = match token {
            Token::Unsigned(number) => Some(number),
            // A key has no other way to be a number.
            Token::Plain(key) if self.peek() == Some(b':') => key.parse().ok(),
            _ => None,
        };
        number.ok_or_else(|| is_not(&WHOLE_NUMBER, token))
    }

    /// Places `mismatch` under the key that comes next.
    #[cold]
    fn blame(mut self, mismatch: Mismatch) -> Mismatch {
        match self.token() {
            Ok(Token::Plain(key)) => mismatch.under(Step::Field(key.into())),
            Ok(Token::Escaped(key)) => mismatch.under(Step::Field(key)),
            _ => mismatch,
        }
    }
}

/// serde would name a Rust type.
const WHOLE_NUMBER: &str = "a whole number";

macro_rules! forward {
    ($target:ident: $($method:ident)*) => {$(
        #[inline]
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for &mut Cursor<'de> {
    type Error = Mismatch;

    #[inline]
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.token()? {
            Token::Plain(text) => visitor.visit_borrowed_str(text),
            Token::Escaped(text) => visitor.visit_str(&text),
            Token::Unsigned(number) => visitor.visit_u64(number),
            Token::Negative(number) => visitor.visit_i64(number),
            Token::Fraction(number) => visitor.visit_f64(number),
            Token::Truth(truth) => visitor.visit_bool(truth),
            Token::Null => visitor.visit_unit(),
            Token::List => self.deserialize_seq(visitor),
            Token::Object => self.deserialize_map(visitor),
        }
    }

    #[inline]
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.token()? {
            Token::Plain(text) => visitor.visit_borrowed_str(text),
            Token::Escaped(text) => visitor.visit_str(&text),
            other => Err(is_not(&visitor, other)),
        }
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let number = self.whole_number()?;
        visitor.visit_u64(number).map_err(|_: Mismatch| is_not(&WHOLE_NUMBER, Token::Unsigned(number)))
    }

    #[inline]
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.peek();
        if self.eat_text("null") { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    #[inline]
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let list = visitor.visit_seq(self.open(b'[', &"a list")?)?;
        self.leave(b']').map(|()| list)
    }

    #[inline]
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let object = visitor.visit_map(self.open(b'{', &"an object")?)?;
        self.leave(b'}').map(|()| object)
    }

    #[inline]
    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        let is_bare = self.peek() == Some(b'"');
        let value = visitor.visit_enum(Variant::at(self, is_bare)?)?;
        if is_bare { Ok(value) } else { self.leave(b'}').map(|()| value) }
    }

    // Once inlined, it loses the branch that its type does not take.
    #[inline(always)]
    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value> {
        // Only a `RawValue` has such a name, and only serde_json can make one.
        if !matches!(name.as_bytes(), [b'$', ..]) {
            return visitor.visit_newtype_struct(self);
        }
        let mut json = serde_json::Deserializer::from_str(self.skip()?);
        json.deserialize_newtype_struct(name, visitor).map_err(de::Error::custom)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.skip()?;
        visitor.visit_unit()
    }

    forward!(deserialize_str: deserialize_string deserialize_identifier);
    forward!(deserialize_u64: deserialize_u8 deserialize_u16 deserialize_u32);
    forward_to_deserialize_any!(bool i8 i16 i32 i64 i128 u128 f32 f64 char bytes byte_buf unit unit_struct);
}

/// The inside of a list or an object.
struct Entries<'a, 'de> {
    json: &'a mut Cursor<'de>,
    /// How many have been begun.
    count: usize,
    /// Where the last key starts.
    key: Cursor<'de>,
}

impl Entries<'_, '_> {
    /// Moves to the next entry, if there is one. What follows the last is left for `Cursor::leave` to judge.
    #[inline]
    fn advance(&mut self, closing: u8) -> bool {
        self.count += 1;
        if self.count == 1 { self.json.peek() != Some(closing) } else { self.json.eat(b',') }
    }

    #[inline]
    fn advance_to_key(&mut self) -> Result<bool> {
        let has_more = self.advance(b'}');
        if has_more && self.json.peek() != Some(b'"') {
            return Err(Mismatch::syntax());
        }
        self.key = *self.json;
        Ok(has_more)
    }

    #[inline]
    fn advance_to_value(&mut self) -> Result<()> {
        if self.json.eat(b':') { Ok(()) } else { Err(Mismatch::syntax()) }
    }
}

impl<'de> de::SeqAccess<'de> for Entries<'_, 'de> {
    type Error = Mismatch;

    #[inline]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        if !self.advance(b']') {
            return Ok(None);
        }
        seed.deserialize(&mut *self.json).map(Some).map_err(|it| it.under(Step::Item(self.count - 1)))
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_, 'de> {
    type Error = Mismatch;

    #[inline]
    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        if !self.advance_to_key()? {
            return Ok(None);
        }
        seed.deserialize(&mut *self.json).map(Some).map_err(|it| self.key.blame(it))
    }

    #[inline]
    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value> {
        self.advance_to_value()?;
        seed.deserialize(&mut *self.json).map_err(|it| self.key.blame(it))
    }
}

/// An enum's value: a bare name, or an object whose one key is the name.
struct Variant<'a, 'de> {
    entry: Entries<'a, 'de>,
    is_bare: bool,
}

impl<'a, 'de> Variant<'a, 'de> {
    fn at(json: &'a mut Cursor<'de>, is_bare: bool) -> Result<Self> {
        if is_bare {
            return Ok(Self { entry: Entries { key: *json, json, count: 0 }, is_bare });
        }
        let mut entry = json.open(b'{', &"a keyword")?;
        if entry.advance_to_key()? {
            Ok(Self { entry, is_bare })
        } else {
            Err(is_not(&"a keyword", Token::Object))
        }
    }

    fn advance_to_content(&mut self) -> Result<()> {
        if self.is_bare {
            return Err(de::Error::invalid_type(Unexpected::Other("a keyword"), &"an object"));
        }
        self.entry.advance_to_value()
    }

    fn content<T>(mut self, read: impl FnOnce(&mut Cursor<'de>) -> Result<T>) -> Result<T> {
        self.advance_to_content()?;
        read(self.entry.json).map_err(|it| self.entry.key.blame(it))
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_, 'de> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Self)> {
        Ok((seed.deserialize(&mut *self.entry.json)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_, 'de> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<()> {
        if self.is_bare { Ok(()) } else { self.content(|json| de::Deserialize::deserialize(json)) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        self.content(|json| seed.deserialize(json))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.content(|json| json.deserialize_seq(visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &'static [&'static str], visitor: V) -> Result<V::Value> {
        self.content(|json| json.deserialize_map(visitor))
    }
}
