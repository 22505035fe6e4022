//! Hypothetical games: with extra events, or without some saved ones.

use std::fmt;

use serde::Deserialize;
use serde::de::{SeqAccess, Visitor};
use whodunit_core::{Game, limits};
use whodunit_format::{Code, EventInput, Problem, lenient, size};

use super::history::{no_such_event, rebuild};

/// Changes to try without saving them.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct WhatIf {
    /// Events to add at the end.
    #[serde(deserialize_with = "events")]
    pub events: Vec<EventInput>,
    /// The numbers of saved events to ignore.
    #[serde(deserialize_with = "numbers")]
    pub ignore: Vec<usize>,
}

/// Two bytes of JSON can become an event of 300 bytes, so this keeps only one event more than a game may have.
fn events<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<EventInput>, D::Error> {
    #[derive(Default)]
    struct Events(Vec<EventInput>);

    impl<'de> Deserialize<'de> for Events {
        fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            from.deserialize_seq(Self::default())
        }
    }

    impl<'de> Visitor<'de> for Events {
        type Value = Self;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a sequence")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
            while let Some(event) = list.next_element()? {
                self.0.extend((self.0.len() <= limits::EVENTS).then_some(event));
            }
            Ok(self)
        }
    }

    lenient::or_default(from).map(|Events(events)| events)
}

fn numbers<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<usize>, D::Error> {
    #[derive(Deserialize)]
    struct Number(#[serde(deserialize_with = "lenient::number")] Option<usize>);

    let numbers: Vec<Number> = lenient::or_default(from)?;
    Ok(numbers.into_iter().filter_map(|number| number.0).collect())
}

impl WhatIf {
    /// `saved` with these changes.
    pub fn apply(&self, saved: &Game) -> Result<Game, Problem> {
        let mut entries = saved.entries().to_vec();
        for (index, &number) in self.ignore.iter().enumerate() {
            let Some(entry) = entries.get_mut(number.wrapping_sub(1)) else {
                return Err(Problem::new(Code::InvalidOption, no_such_event(saved, number))
                    .at(format_args!("/ignore/{index}")));
            };
            entry.ignored = true;
        }
        let mut game = rebuild(saved, entries, None)?;
        for (index, event) in self.events.iter().enumerate() {
            let pushed = event.to_entry(game.setup()).and_then(|entry| Ok(game.push(entry)?));
            pushed.map_err(|problem| problem.at(format_args!("/events/{index}")))?;
        }
        size::check(&game).map(|()| game)
    }
}
