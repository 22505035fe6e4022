//! The edits that an owner asks for, and the log entries that they become.

use serde::{Deserialize, Serialize};
use whodunit_core::Game;
use whodunit_format::size;
use whodunit_format::{Code, EventDocument, EventInput, GameDocument, MAX_DOCUMENT_BYTES, Problem};
use whodunit_messages::message;

use super::history::UndoStep;
use super::name_map::NameMap;
use super::setup::with_setup;
use super::{Notebook, Push, Renamed};

/// A requested change to a notebook. Events count from 1.
// Stored idempotency keys hold a hash of the serialised form.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum NotebookEdit {
    /// Adds an event at the end.
    Append(EventInput),
    /// Adds an event so that it gets this number.
    Insert(usize, EventInput),
    /// Replaces this event.
    Correct(usize, EventInput),
    /// Removes this event.
    Remove(usize),
    /// Changes the set-up to that of a game without events, and keeps the events.
    SetUp(GameDocument),
    /// Replaces the set-up and the events.
    Replace(GameDocument),
    /// Undoes the last change.
    Undo,
    /// Redoes the last change that was undone.
    Redo,
    /// Like `SetUp`, where these names change and no others.
    SetUpRenaming(GameDocument, Renamed),
    /// Stores a device's copy, if it is based on the current game.
    Sync(Box<Push>),
}

impl NotebookEdit {
    /// Whether it names an event by its number, and so means something else once the events have shifted.
    pub fn names_an_event(&self) -> bool {
        match self {
            Self::Insert(..) | Self::Correct(..) | Self::Remove(_) => true,
            Self::Append(_) | Self::SetUp(_) | Self::SetUpRenaming(..) | Self::Replace(_) => false,
            Self::Undo | Self::Redo | Self::Sync(_) => false,
        }
    }
}

/// An entry of a notebook's log. Names are in the game's own spelling, so that no log depends on how typed names
/// are matched.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change(Logged);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Logged {
    Inserted {
        number: usize,
        event: EventDocument,
    },
    Corrected {
        number: usize,
        event: EventDocument,
    },
    Removed {
        number: usize,
    },
    /// `renamed` marks a change of set-up.
    Replaced {
        game: GameDocument,
        #[serde(skip_serializing_if = "Option::is_none")]
        renamed: Option<Renamed>,
    },
    Undone,
    Redone,
}

impl Notebook {
    /// Makes an edit. A refused one changes nothing.
    pub fn edit(&mut self, edit: &NotebookEdit) -> Result<(), Problem> {
        self.apply(&self.decide(edit)?)
    }

    /// The first half of [`Notebook::edit`], for a caller that keeps a log: returns the change to apply and store.
    pub fn decide(&self, edit: &NotebookEdit) -> Result<Change, Problem> {
        let (game, setup) = (self.game(), self.game().setup());
        let normalized =
            |event: &EventInput| event.to_entry(setup).map(|entry| EventDocument::of(setup, &entry));
        let set_up = |document, renamed| {
            let (game, renamed) = with_setup(game, document, renamed)?;
            self.replacement(&game, Some(renamed))
        };
        let change = Change(match edit {
            NotebookEdit::Append(event) => {
                Logged::Inserted { number: game.entries().len() + 1, event: normalized(event)? }
            }
            NotebookEdit::Insert(number, event) => {
                Logged::Inserted { number: *number, event: normalized(event)? }
            }
            NotebookEdit::Correct(number, event) => {
                Logged::Corrected { number: *number, event: normalized(event)? }
            }
            NotebookEdit::Remove(number) => Logged::Removed { number: *number },
            NotebookEdit::SetUp(document) => set_up(document, None)?,
            NotebookEdit::SetUpRenaming(document, renamed) => set_up(document, Some(renamed))?,
            NotebookEdit::Replace(document) => self.replacement(&document.to_game()?, None)?,
            NotebookEdit::Undo => Logged::Undone,
            NotebookEdit::Redo => Logged::Redone,
            NotebookEdit::Sync(push) => self.change_to_copy(push)?,
        });
        let adds_an_event = matches!(change.0, Logged::Inserted { .. } | Logged::Corrected { .. });
        if adds_an_event && size::export_bound(game) + size::LARGEST_EVENT > MAX_DOCUMENT_BYTES {
            let mut trial = Self::new(game.clone());
            trial.apply(&change)?;
            size::check_storable(trial.game(), Some(game))?;
        }
        Ok(change)
    }

    fn replacement(&self, game: &Game, renamed: Option<Renamed>) -> Result<Logged, Problem> {
        size::check_storable(game, Some(self.game()))?;
        Ok(Logged::Replaced { game: game.into(), renamed })
    }

    /// The smallest change that leads to a device's copy, so that the log stays short and undo can describe it.
    fn change_to_copy(&self, push: &Push) -> Result<Logged, Problem> {
        let old = self.game();
        if push.base.to_stored_game().map_err(|problem| problem.at("/base"))? != *old {
            return Err(Problem::new(Code::StaleRevision, message!("notebook-stale-base")));
        }
        let new = push.game.to_game().map_err(|problem| problem.at("/game"))?;
        let renamed = NameMap::lenient(old.setup(), new.setup(), &push.renamed).renamed;
        if old.setup() != new.setup() || !renamed.is_empty() {
            return self.replacement(&new, Some(renamed));
        }
        let common = old.entries().iter().zip(new.entries()).take_while(|(old, new)| old == new).count();
        let (number, event) = (common + 1, |entry| EventDocument::of(new.setup(), entry));
        Ok(match (&old.entries()[common..], &new.entries()[common..]) {
            (before, [added, after @ ..]) if before == after => {
                Logged::Inserted { number, event: event(added) }
            }
            ([_, before @ ..], after) if before == after => Logged::Removed { number },
            ([_, before @ ..], [now, after @ ..]) if before == after => {
                Logged::Corrected { number, event: event(now) }
            }
            _ => self.replacement(&new, None)?,
        })
    }

    /// If `change` replaces the whole game, the notebook after it, without any undo history.
    pub fn replaced_by(change: &Change) -> Option<Self> {
        let Logged::Replaced { game, .. } = &change.0 else { return None };
        game.to_stored_game().ok().map(Self::new)
    }

    /// The names that `change` would change if it were applied next.
    pub fn renaming<'a>(&'a self, change: &'a Change) -> Option<&'a Renamed> {
        let entry = match &change.0 {
            Logged::Replaced { renamed, .. } => return renamed.as_ref(),
            Logged::Undone => self.undo.back()?,
            Logged::Redone => self.redo.last()?,
            Logged::Inserted { .. } | Logged::Corrected { .. } | Logged::Removed { .. } => return None,
        };
        if let UndoStep::Replace(_, renamed) = &entry.step { renamed.as_ref() } else { None }
    }

    /// Applies the next change of the log. A refused one changes nothing.
    pub fn apply(&mut self, change: &Change) -> Result<(), Problem> {
        let step = match &change.0 {
            Logged::Inserted { number, event } => UndoStep::Insert(*number, event.clone().into()),
            Logged::Corrected { number, event } => UndoStep::Correct(*number, event.clone().into()),
            Logged::Removed { number } => UndoStep::Remove(*number),
            Logged::Replaced { game, renamed } => UndoStep::Replace(game.to_stored_game()?, renamed.clone()),
            Logged::Undone => return self.undo(),
            Logged::Redone => return self.redo(),
        };
        self.record(&step)
    }
}
