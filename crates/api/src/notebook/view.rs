//! A notebook as its reader sees it.

use serde::Serialize;
use whodunit_format::{EventDocument, GameDocument, Warning};
use whodunit_messages::{Message, message};

use super::history::UndoStep;
use super::{Notebook, Renamed, TurnOrder};
use crate::Report;
use crate::board::Whereabouts;

/// A notebook at one revision.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NotebookView {
    /// The notebook's id.
    pub id: String,
    /// 1 at first, and one more with each change.
    pub revision: i64,
    /// The game.
    pub game: GameDocument,
    /// What can be deduced from it. Null when a write was stored while the server was too busy to solve.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub report: Option<Report>,
    /// Whether there is a change to undo.
    pub can_undo: bool,
    /// Whether there is a change to redo.
    pub can_redo: bool,
    /// What undo would do.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub undo: Option<Effect>,
    /// What redo would do.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub redo: Option<Effect>,
    /// Who asks next, and who answers.
    pub order: TurnOrder,
    /// Where `me` was last known to be. Null for a spectator, and for a deck that no built-in board serves.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub whereabouts: Option<Whereabouts>,
    /// Whether the caller can only watch.
    pub read_only: bool,
    /// What was skipped or looks doubtful in the game that this request sent. `report.warnings` repeats them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub warnings: Vec<Warning>,
}

impl NotebookView {
    /// Adds the warnings about the game that a request sent.
    #[must_use]
    pub fn with_warnings(mut self, warnings: Vec<Warning>) -> Self {
        if let Some(report) = &mut self.report {
            report.warnings.extend_from_slice(&warnings);
        }
        Self { warnings, ..self }
    }
}

/// What undo or redo would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Effect {
    /// The kind of change.
    #[serde(rename = "type")]
    pub kind: EffectKind,
    /// The number of the event that changes, if one does.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub number: Option<usize>,
    /// That event as it would be, or the one that would be removed.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub event: Option<EventDocument>,
    /// With `setup`: the names that would change.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub renamed: Option<Renamed>,
    /// The change in words, short enough for a button.
    pub text: String,
    /// `text` as data.
    pub message: Message,
}

/// A kind of change to a notebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum EffectKind {
    /// An event is inserted.
    Insert,
    /// An event is replaced.
    Correct,
    /// An event is removed.
    Remove,
    /// The set-up changes, and the events stay.
    Setup,
    /// The set-up and the events are replaced.
    Replace,
}

impl Notebook {
    /// The owner's view. The id and the revision come from the caller, who stores the notebook.
    pub fn view(&self, id: &str, revision: i64, report: Option<Report>) -> NotebookView {
        NotebookView {
            id: id.to_owned(),
            revision,
            game: self.game().into(),
            report,
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
            undo: self.undo.back().and_then(|entry| self.effect_of(&entry.step, "undo")),
            redo: self.redo.last().and_then(|entry| self.effect_of(&entry.step, "redo")),
            order: TurnOrder::of(self.game()),
            whereabouts: Whereabouts::of(self.game()),
            read_only: false,
            warnings: Vec::new(),
        }
    }

    /// `direction` is `undo` or `redo`.
    fn effect_of(&self, step: &UndoStep, direction: &str) -> Option<Effect> {
        let on_game = |kind, message: Message| Effect {
            kind,
            number: None,
            event: None,
            renamed: None,
            text: message.to_string(),
            message,
        };
        let on_event = |kind, number, event: &EventDocument, message| Effect {
            number: Some(number),
            event: Some(event.clone()),
            ..on_game(kind, message)
        };
        Some(match *step {
            UndoStep::Insert(number, ref event) => {
                let message = message!("notebook-step-insert", number, event = event.to_text());
                on_event(EffectKind::Insert, number, event, message)
            }
            UndoStep::Correct(number, ref event) => {
                let message = message!("notebook-step-correct", number, event = event.to_text());
                on_event(EffectKind::Correct, number, event, message)
            }
            UndoStep::Remove(number) => {
                let entry = self.game().entries().get(number.wrapping_sub(1))?;
                let event = EventDocument::of(self.game().setup(), entry);
                let message = message!("notebook-step-remove", number, event = event.to_text());
                on_event(EffectKind::Remove, number, &event, message)
            }
            UndoStep::Replace(ref game, Some(ref renamed))
                if game.entries().len() == self.game().entries().len() =>
            {
                let message = message!("notebook-step-setup", direction);
                Effect { renamed: Some(renamed.clone()), ..on_game(EffectKind::Setup, message) }
            }
            UndoStep::Replace(ref game, _) => on_game(
                EffectKind::Replace,
                message!("notebook-step-replace", direction, turns = game.entries().len()),
            ),
        })
    }
}
