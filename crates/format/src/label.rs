//! Names in documents, lists of them, and objects keyed by them.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;
#[cfg(feature = "openapi")]
use utoipa::openapi::{RefOr, Schema};
#[cfg(feature = "openapi")]
use utoipa::{PartialSchema, ToSchema};
use whodunit_core::{CardSet, Deck, Name, Setup};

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
        from.deserialize_any(LabelVisitor)
    }
}

struct LabelVisitor;

impl Visitor<'_> for LabelVisitor {
    type Value = Label;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("name")
    }

    #[inline]
    fn visit_str<E>(self, name: &str) -> Result<Label, E> {
        Ok(name.into())
    }

    #[cold]
    fn visit_u64<E>(self, number: u64) -> Result<Label, E> {
        Ok(number.to_string().into())
    }
}

/// A list of names.
// The three cards of a usual suggestion need no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels(SmallVec<[Label; 3]>);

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
        &self.0
    }
}

impl<T: Into<Label>> FromIterator<T> for Labels {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(names: I) -> Self {
        Self(names.into_iter().map(Into::into).collect())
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
        from.deserialize_any(LabelsVisitor)
    }
}

struct LabelsVisitor;

impl<'de> Visitor<'de> for LabelsVisitor {
    type Value = Labels;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("names")
    }

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Labels, A::Error> {
        let mut names = SmallVec::new();
        while let Some(name) = list.next_element()? {
            names.push(name);
        }
        Ok(Labels(names))
    }
}

/// Some cards of a game, written as a list of their names in deck order.
// A report names every card once for each holder, and copying those names would cost more than the deduction.
#[derive(Clone)]
pub struct CardNames {
    setup: Arc<Setup>,
    cards: CardSet,
}

impl CardNames {
    /// These `cards` of a game with this set-up.
    #[inline]
    pub fn new(setup: &Arc<Setup>, cards: CardSet) -> Self {
        Self { setup: Arc::clone(setup), cards }
    }

    /// The names.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        let deck: &Deck = self.setup.deck();
        self.cards.iter().map(|card| deck.name(card).as_str())
    }

    /// Whether one of the cards has exactly this name.
    pub fn contains(&self, name: &str) -> bool {
        self.iter().any(|own| own == name)
    }
}

impl PartialEq for CardNames {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for CardNames {}

impl<const N: usize> PartialEq<[&str; N]> for CardNames {
    fn eq(&self, names: &[&str; N]) -> bool {
        self.iter().eq(*names)
    }
}

impl fmt::Debug for CardNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for CardNames {
    #[inline]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

/// A map of these `entries`. `collect` would add a bulk loader for each type of map to the app's engine.
pub fn sorted_map<T>(entries: impl IntoIterator<Item = (Label, T)>) -> BTreeMap<Label, T> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

/// A JSON object whose keys are names, and keep their order.
// It is only built and written out, and for that a list is much cheaper than a hash map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keyed<T>(Vec<(Label, T)>);

impl<T> Keyed<T> {
    /// Whether there are no names.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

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
        let entries = entries.into_iter();
        // The entries are often filtered, and growing the list costs more than its spare room.
        let (fewest, most) = entries.size_hint();
        let mut list = Vec::with_capacity(most.unwrap_or(fewest));
        entries.for_each(|(key, value)| list.push((key.into(), value)));
        Self(list)
    }
}

impl<T: Serialize> Serialize for Keyed<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter())
    }
}
