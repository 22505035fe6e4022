//! The documents of the notebook routes.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use whodunit_api::{EventInput, Game, GameDocument, Problem, Report, lenient};

use super::history::{no_such_event, rebuild};

/// A notebook at one revision.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct NotebookView {
    /// The notebook's id.
    pub id: String,
    /// 1 at first, and one more with each change.
    pub revision: i64,
    /// The record.
    pub game: GameDocument,
    /// What follows from it. Null when a write was stored while the server was too busy to solve.
    #[schema(required = true)]
    pub report: Option<Report>,
    /// Whether there is a change to take back.
    pub can_undo: bool,
    /// Whether there is a change to make again.
    pub can_redo: bool,
    /// Whether the caller can only watch.
    pub read_only: bool,
}

/// A new notebook, and its tokens.
#[derive(Clone, Serialize, ToSchema)]
#[non_exhaustive]
pub struct NewNotebook {
    /// The owner's token. It is not shown again.
    pub token: String,
    /// A token that can only read.
    pub watch_token: String,
    /// The notebook.
    #[serde(flatten)]
    pub notebook: NotebookView,
}

/// A notebook's read-only token.
#[derive(Clone, Serialize, ToSchema)]
#[non_exhaustive]
pub struct WatchToken {
    /// A token that can only read.
    pub watch_token: String,
}

/// Changes to try without saving them.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WhatIf {
    /// Events to add at the end.
    #[serde(deserialize_with = "lenient::or_default")]
    pub events: Vec<EventInput>,
    /// The numbers of saved events to ignore.
    #[serde(deserialize_with = "numbers")]
    pub ignore: Vec<usize>,
}

fn numbers<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<usize>, D::Error> {
    #[derive(Deserialize)]
    struct Number(#[serde(deserialize_with = "lenient::number")] Option<usize>);

    let numbers: Vec<Number> = lenient::or_default(from)?;
    Ok(numbers.into_iter().filter_map(|number| number.0).collect())
}

impl WhatIf {
    pub(super) fn apply(&self, saved: &Game) -> Result<Game, Problem> {
        let mut entries = saved.entries().to_vec();
        for (index, &number) in self.ignore.iter().enumerate() {
            let Some(entry) = entries.get_mut(number.wrapping_sub(1)) else {
                let detail = no_such_event(saved, number).detail;
                return Err(Problem::new(422, "invalid_option", detail).at(format_args!("/ignore/{index}")));
            };
            entry.ignored = true;
        }
        let mut game = rebuild(saved, entries, None)?;
        for (index, event) in self.events.iter().enumerate() {
            let pushed = event.to_entry(game.setup()).and_then(|entry| Ok(game.push(entry)?));
            pushed.map_err(|problem| problem.at(format_args!("/events/{index}")))?;
        }
        Ok(game)
    }
}
