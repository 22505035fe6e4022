//! Reading events, each straight into its place.
//!
//! Events are most of a batch. A derived reader moves each name several times, and the whole document four times,
//! which costs a batch a fifth of its speed.

use std::fmt;

use crate::label::{Appending, WithName};
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{EventDocument, EventKind, Label, Labels, lenient};

/// Most games have no more events.
const USUAL_EVENTS: usize = 48;

macro_rules! fields {
    ($($variant:ident = $name:literal,)+) => {
        #[derive(Clone, Copy, Deserialize)]
        #[serde(field_identifier)]
        enum Field { $(#[serde(rename = $name)] $variant,)+ }

        const FIELDS: &[Field] = &[$(Field::$variant),+];
        const NAMES: &[&str] = &[$($name),+];
    };
}

fields! {
    Kind = "type",
    By = "by",
    Player = "player",
    Cards = "cards",
    Card = "card",
    RefutedBy = "refuted_by",
    Shown = "shown",
    Skipped = "skipped",
    Responses = "responses",
    Correct = "correct",
    SeenBy = "seen_by",
    Ignored = "ignored",
}

/// Reads one field of an event.
struct Value<'a>(&'a mut EventDocument, Field);

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        // No `..`, so that a new field of the document cannot be forgotten here.
        let EventDocument {
            kind,
            by,
            player,
            cards,
            card,
            refuted_by,
            shown,
            skipped,
            responses,
            correct,
            seen_by,
            ignored,
        } = self.0;
        match self.1 {
            Field::Kind => *kind = Deserialize::deserialize(from)?,
            Field::By => name(from, by)?,
            Field::Player => name(from, player)?,
            Field::Cards => names(from, cards)?,
            Field::Card => name(from, card)?,
            Field::RefutedBy => name(from, refuted_by)?,
            Field::Shown => name(from, shown)?,
            Field::Skipped => *skipped = lenient::or_default(from)?,
            Field::Responses => *responses = Deserialize::deserialize(from)?,
            Field::Correct => *correct = lenient::truth(from)?,
            Field::SeenBy => *seen_by = Deserialize::deserialize(from)?,
            Field::Ignored => *ignored = lenient::flag(from)?,
        }
        Ok(())
    }
}

#[inline]
fn name<'de, D: Deserializer<'de>>(from: D, to: &mut Option<Label>) -> Result<(), D::Error> {
    from.deserialize_option(UnlessNull(WithName(|name: &str| *to = Some(name.into())))).map(drop)
}

#[inline]
fn names<'de, D: Deserializer<'de>>(from: D, to: &mut Option<Labels>) -> Result<(), D::Error> {
    if !from.deserialize_option(UnlessNull(Appending(to.insert(Labels::default()))))? {
        *to = None;
    }
    Ok(())
}

/// Runs a reader unless the value is `null`, and tells whether it did.
struct UnlessNull<S>(S);

impl<'de, S: DeserializeSeed<'de, Value = ()>> Visitor<'de> for UnlessNull<S> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value or null")
    }

    fn visit_none<E>(self) -> Result<bool, E> {
        Ok(false)
    }

    /// This is how serde gives a `null` that it has buffered.
    fn visit_unit<E>(self) -> Result<bool, E> {
        Ok(false)
    }

    #[inline]
    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<bool, D::Error> {
        self.0.deserialize(from).map(|()| true)
    }
}

/// Reads the fields of an event into a [`blank`] one.
struct Place<'a>(&'a mut EventDocument);

fn blank() -> EventDocument {
    EventDocument::new(EventKind::Suggestion)
}

impl<'de> Visitor<'de> for Place<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an event")
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let mut given = [false; FIELDS.len()];
        while let Some(field) = object.next_key::<Field>()? {
            if std::mem::replace(&mut given[field as usize], true) {
                return Err(Error::duplicate_field(NAMES[field as usize]));
            }
            object.next_value_seed(Value(self.0, field))?;
        }
        if given[Field::Kind as usize] { Ok(()) } else { Err(Error::missing_field("type")) }
    }

    /// Like every document, an event may be a list of its fields in order. The last may be left out.
    #[cold]
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        for (index, &field) in FIELDS.iter().enumerate() {
            if list.next_element_seed(Value(self.0, field))?.is_none() && index + 1 < FIELDS.len() {
                return Err(Error::invalid_length(index, &self));
            }
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for EventDocument {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut event = blank();
        from.deserialize_struct("EventDocument", NAMES, Place(&mut event)).map(|()| event)
    }
}

/// Reads an event onto the end of a list.
struct Next<'a>(&'a mut Vec<EventDocument>);

impl<'de> DeserializeSeed<'de> for Next<'_> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let count = self.0.len();
        self.0.reserve(USUAL_EVENTS.saturating_sub(count));
        self.0.resize_with(count + 1, blank);
        from.deserialize_struct("EventDocument", NAMES, Place(&mut self.0[count]))
    }
}

struct Events;

impl<'de> Visitor<'de> for Events {
    type Value = Vec<EventDocument>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut events = Vec::new();
        while list.next_element_seed(Next(&mut events))?.is_some() {}
        Ok(events)
    }
}

/// Reads a list of events, or `null` for none.
pub(super) fn events<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<EventDocument>, D::Error> {
    from.deserialize_any(Events)
}
