//! Names in documents, lists of them, and objects keyed by them.

use std::fmt;
use std::ops::Deref;

use serde::de::{DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;
#[cfg(feature = "openapi")]
use utoipa::openapi::{RefOr, Schema};
#[cfg(feature = "openapi")]
use utoipa::{PartialSchema, ToSchema};
use whodunit_core::{CardSet, Deck, Name, Role};

/// The name of a card, a category or a holder. A number is read as its digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(value_type = String))]
pub struct Label(Name);

impl Label {
    /// The name as text.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Deref for Label {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Label {
    fn as_ref(&self) -> &str {
        self
    }
}

impl From<&str> for Label {
    #[inline]
    fn from(name: &str) -> Self {
        Self(name.into())
    }
}

impl From<String> for Label {
    fn from(name: String) -> Self {
        Self(name.into())
    }
}

impl From<&Name> for Label {
    #[inline]
    fn from(name: &Name) -> Self {
        Self(name.clone())
    }
}

impl From<Label> for String {
    fn from(label: Label) -> Self {
        label.0.into()
    }
}

impl PartialEq<&str> for Label {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Label {
    #[inline]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Label {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        WithName(|name: &str| name.into()).deserialize(from)
    }
}

/// Reads a name and gives it to a function, which can put it where it belongs with no move on the way.
pub struct WithName<F>(pub F);

impl<'de, T, F: FnOnce(&str) -> T> DeserializeSeed<'de> for WithName<F> {
    type Value = T;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<T, D::Error> {
        from.deserialize_any(self)
    }
}

impl<T, F: FnOnce(&str) -> T> Visitor<'_> for WithName<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name")
    }

    #[inline]
    fn visit_str<E>(self, name: &str) -> Result<T, E> {
        Ok(self.0(name))
    }

    #[cold]
    fn visit_u64<E>(self, number: u64) -> Result<T, E> {
        Ok(self.0(&number.to_string()))
    }
}

/// A list of names.
// The three cards of a usual suggestion need no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels {
    names: SmallVec<[Label; 3]>,
    /// Only for the cards of a category, whose document is built by its fields and so cannot gain one.
    pub(crate) details: Option<Box<CardDetails>>,
}

/// What a deck says about the cards of a category, besides their names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CardDetails {
    pub(crate) role: Option<Role>,
    /// A list for each card.
    pub(crate) aliases: Vec<Vec<Label>>,
}

#[cfg(feature = "openapi")]
impl PartialSchema for Labels {
    fn schema() -> RefOr<Schema> {
        Vec::<String>::schema()
    }
}

#[cfg(feature = "openapi")]
impl ToSchema for Labels {}

impl Labels {
    /// The deck's names for `cards`, in deck order.
    #[inline]
    pub fn of(deck: &Deck, cards: CardSet) -> Self {
        cards.iter().map(|card| deck.name(card)).collect()
    }
}

impl Deref for Labels {
    type Target = [Label];

    #[inline]
    fn deref(&self) -> &[Label] {
        &self.names
    }
}

impl<T: Into<Label>> FromIterator<T> for Labels {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(names: I) -> Self {
        Self { names: names.into_iter().map(Into::into).collect(), details: None }
    }
}

impl Serialize for Labels {
    #[inline]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Labels {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut labels = Self::default();
        Appending(&mut labels).deserialize(from).map(|()| labels)
    }
}

/// Reads a list of names onto the end of another.
pub(crate) struct Appending<'a>(pub(crate) &'a mut Labels);

impl<'de> DeserializeSeed<'de> for Appending<'_> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Appending<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of names")
    }

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let names = &mut self.0.names;
        while list.next_element_seed(WithName(|name: &str| names.push(name.into())))?.is_some() {}
        Ok(())
    }
}

/// A JSON object whose keys are names, and keep their order.
// A list and no hash map: it is built, written out and dropped, and an `IndexMap` takes nearly three times
// the instructions for that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keyed<T>(Vec<(Label, T)>);

impl<T> Keyed<T> {
    /// The value under exactly this name.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// The names and their values, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }
}

impl<K: Into<Label>, T> FromIterator<(K, T)> for Keyed<T> {
    fn from_iter<I: IntoIterator<Item = (K, T)>>(entries: I) -> Self {
        Self(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }
}

impl<T: Serialize> Serialize for Keyed<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter())
    }
}
