//! A notebook as its reader sees it.

use serde::Serialize;
use whodunit_format::{EventDocument, GameDocument};
use whodunit_messages::english;

use super::history::Step;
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
    /// The record.
    pub game: GameDocument,
    /// What follows from it. Null when a write was stored while the server was too busy to solve.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub report: Option<Report>,
    /// Whether there is a change to take back.
    pub can_undo: bool,
    /// Whether there is a change to make again.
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
    /// The change in words, fit for a button.
    pub text: String,
}

/// A kind of change to a notebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum EffectKind {
    /// An event is put in.
    Insert,
    /// An event gives way to another.
    Correct,
    /// An event is removed.
    Remove,
    /// The set-up changes, and the events stay.
    Setup,
    /// The set-up and the events are replaced.
    Replace,
}

impl Notebook {
    /// The owner's view. Whoever keeps the notebook gives it an id and counts its revisions.
    pub fn view(&self, id: &str, revision: i64, report: Option<Report>) -> NotebookView {
        NotebookView {
            id: id.to_owned(),
            revision,
            game: self.game().into(),
            report,
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
            undo: self.undo.back().and_then(|kept| self.effect_of(&kept.step, "Go back to the earlier")),
            redo: self.redo.last().and_then(|kept| self.effect_of(&kept.step, "Return to the later")),
            order: TurnOrder::of(self.game()),
            whereabouts: Whereabouts::of(self.game()),
            read_only: false,
        }
    }

    fn effect_of(&self, step: &Step, return_to: &str) -> Option<Effect> {
        let of_event = |kind, number, event: &EventDocument, deed: String| Effect {
            kind,
            number: Some(number),
            event: Some(event.clone()),
            renamed: None,
            text: format!("{deed}: {}", event.to_text()),
        };
        let of_game = |kind, renamed, text| Effect { kind, number: None, event: None, renamed, text };
        Some(match *step {
            Step::Insert(number, ref event) => {
                of_event(EffectKind::Insert, number, event, format!("Put back turn {number}"))
            }
            Step::Correct(number, ref event) => {
                of_event(EffectKind::Correct, number, event, format!("Change turn {number} to"))
            }
            Step::Remove(number) => {
                let entry = self.game().entries().get(number.wrapping_sub(1))?;
                let event = EventDocument::of(self.game().setup(), entry);
                of_event(EffectKind::Remove, number, &event, format!("Remove turn {number}"))
            }
            Step::Replace(ref game, Some(ref renamed))
                if game.entries().len() == self.game().entries().len() =>
            {
                of_game(EffectKind::Setup, Some(renamed.clone()), format!("{return_to} set-up"))
            }
            Step::Replace(ref game, _) => {
                let turns = english::count(game.entries().len(), "turn");
                of_game(EffectKind::Replace, None, format!("{return_to} game, with {turns}"))
            }
        })
    }
}
