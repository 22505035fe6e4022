//! Reading events, each straight into its place.
//!
//! Events are most of a batch. A derived reader gathers the twelve fields apart and then moves the whole document four
//! times, which costs a batch a tenth of its speed.

use std::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{EventDocument, EventKind, lenient};

/// Most games have no more events.
const USUAL_EVENTS: usize = 48;

macro_rules! fields {
    ($($variant:ident $name:literal: $field:ident = $read:path,)+) => {
        #[derive(Clone, Copy, Deserialize)]
        #[serde(field_identifier)]
        enum Field { $(#[serde(rename = $name)] $variant,)+ }

        const FIELDS: &[Field] = &[$(Field::$variant),+];
        const NAMES: &[&str] = &[$($name),+];

        impl<'de> DeserializeSeed<'de> for Value<'_> {
            type Value = ();

            #[inline]
            fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
                // No `..`, so that a new field of the document cannot be forgotten here.
                let EventDocument { $($field),+ } = self.0;
                match self.1 { $(Field::$variant => *$field = $read(from)?,)+ }
                Ok(())
            }
        }
    };
}

fields! {
    Kind "type": kind = Deserialize::deserialize,
    By "by": by = Deserialize::deserialize,
    Player "player": player = Deserialize::deserialize,
    Cards "cards": cards = Deserialize::deserialize,
    Card "card": card = Deserialize::deserialize,
    RefutedBy "refuted_by": refuted_by = Deserialize::deserialize,
    Shown "shown": shown = Deserialize::deserialize,
    Skipped "skipped": skipped = lenient::or_default,
    Responses "responses": responses = Deserialize::deserialize,
    Correct "correct": correct = lenient::truth,
    SeenBy "seen_by": seen_by = Deserialize::deserialize,
    Ignored "ignored": ignored = lenient::flag,
}

/// Reads one field of an event.
struct Value<'a>(&'a mut EventDocument, Field);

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
