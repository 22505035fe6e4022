//! A list or an object that stops parsing at its limit, so that a long one of tiny items cannot fill memory.

use std::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Label;

/// The keyword by which an error of length says that a list has passed its limit.
pub(super) const SHORTER_LIST: &str = "shorter-list";
/// Most games have no more events than this, so their list is allocated once.
const USUAL_LENGTH: usize = 48;

/// A list of at most `LIMIT` items.
pub(crate) struct Bounded<T, const LIMIT: usize>(pub(crate) Vec<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for Bounded<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Self(Vec::with_capacity(USUAL_LENGTH.min(LIMIT))))
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for Bounded<T, LIMIT> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while list.next_element_seed(Push(&mut self.0))?.is_some() {
            if self.0.len() > LIMIT {
                return Err(Error::invalid_length(LIMIT + 1, &SHORTER_LIST));
            }
        }
        Ok(self)
    }
}

/// Reads an item onto the end of a list. An event is large, and handing it back would copy it twice more.
struct Push<'a, T>(&'a mut Vec<T>);

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for Push<'_, T> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        T::deserialize(from).map(|item| self.0.push(item))
    }
}

/// The entries of an object with at most `LIMIT` keys. A repeated key is kept, so that it can be refused.
pub(crate) struct BoundedEntries<T, const LIMIT: usize>(pub(crate) Vec<(Label, T)>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for BoundedEntries<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for BoundedEntries<T, LIMIT> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(entry) = object.next_entry()? {
            if self.0.len() == LIMIT {
                return Err(Error::invalid_length(LIMIT + 1, &SHORTER_LIST));
            }
            self.0.push(entry);
        }
        Ok(self)
    }
}
