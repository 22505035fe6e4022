//! What an owner asks for, and the change that is stored for it.

use serde::Serialize;
use whodunit_api::notebook::{Renamed, carry_over};
use whodunit_api::{EventDocument, EventInput, GameDocument, Problem};
use whodunit_core::Game;

use super::state::Change;

/// A change to a notebook. Events count from 1.
// Stored idempotency keys hold a hash of the serialised form.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub enum NotebookEdit {
    /// Adds an event at the end.
    Append(EventInput),
    /// Adds an event so that it gets this number.
    Insert(usize, EventInput),
    /// Puts another event in the place of this one.
    Correct(usize, EventInput),
    /// Removes this event.
    Remove(usize),
    /// Changes the set-up to that of a game without events, and keeps the events.
    SetUp(GameDocument),
    /// Replaces the set-up and the events.
    Replace(GameDocument),
    /// Takes back the last change.
    Undo,
    /// Makes the last change that was taken back again.
    Redo,
    /// Like `SetUp`, where these names change and no others.
    SetUpRenaming(GameDocument, Renamed),
}

impl NotebookEdit {
    pub(super) fn names_an_event(&self) -> bool {
        matches!(self, Self::Insert(..) | Self::Correct(..) | Self::Remove(_))
    }

    /// Names are stored in the game's own spelling, so that no log depends on how typed names are matched.
    pub(super) fn to_change(&self, game: &Game) -> Result<Change, Problem> {
        let setup = game.setup();
        let spelt_out =
            |event: &EventInput| event.to_entry(setup).map(|entry| EventDocument::of(setup, &entry));
        Ok(match self {
            Self::Append(event) => {
                Change::Inserted { number: game.entries().len() + 1, event: spelt_out(event)? }
            }
            Self::Insert(number, event) => Change::Inserted { number: *number, event: spelt_out(event)? },
            Self::Correct(number, event) => Change::Corrected { number: *number, event: spelt_out(event)? },
            Self::Remove(number) => Change::Removed { number: *number },
            Self::SetUp(document) => Change::Replaced { game: (&carry_over(game, document, None)?).into() },
            Self::SetUpRenaming(document, renamed) => {
                Change::Replaced { game: (&carry_over(game, document, Some(renamed))?).into() }
            }
            Self::Replace(document) => Change::Replaced { game: (&document.to_game()?).into() },
            Self::Undo => Change::Undone,
            Self::Redo => Change::Redone,
        })
    }
}
