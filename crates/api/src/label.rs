//! Names in documents, lists of them, and objects keyed by them.

use std::fmt;
use std::ops::Deref;

use serde::de::{SeqAccess, Visitor};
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
        struct Reader;

        impl Visitor<'_> for Reader {
            type Value = Label;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a name")
            }

            #[inline]
            fn visit_str<E>(self, name: &str) -> Result<Label, E> {
                Ok(name.into())
            }

            fn visit_u64<E>(self, number: u64) -> Result<Label, E> {
                Ok(number.to_string().into())
            }
        }

        from.deserialize_any(Reader)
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
        struct Reader;

        impl<'de> Visitor<'de> for Reader {
            type Value = Labels;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of names")
            }

            #[inline]
            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Labels, A::Error> {
                let mut names = SmallVec::new();
                while let Some(name) = list.next_element()? {
                    if names.len() == names.inline_size() {
                        // Hands and categories mostly fit this, which spares growing in small steps.
                        names.reserve(12);
                    }
                    names.push(name);
                }
                Ok(Labels { names, details: None })
            }
        }

        from.deserialize_any(Reader)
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
