//! The conflict document: the events that contradict each other, and the possible repairs.

use serde::Serialize;
#[cfg(feature = "openapi")]
use utoipa::openapi::ObjectBuilder;
use whodunit_core::{Game, Setup};
use whodunit_engine::{Budget, repair};
use whodunit_messages::{Message, message};

use super::convert::numbers;
#[cfg(feature = "openapi")]
use super::convert::one_of;
use super::step::StepDocument;
use crate::ConflictHint;
use whodunit_format::size::fitting;
use whodunit_format::{EventDocument, GameDocument, Label};

/// The events that contradict each other, and the possible repairs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Conflict {
    /// Events that cannot all be true, and can without any one of them. Empty if the set-up alone fails.
    pub events: Vec<usize>,
    /// The clash, in a sentence or two.
    pub summary: String,
    /// `summary` as data.
    pub message: Message,
    /// False if the cap or the budget cut any of the lists short.
    pub complete: bool,
    /// The reasoning from those events to the contradiction.
    pub steps: Vec<StepDocument>,
    /// Every change of one detail of one event that makes the record fit, likeliest first, up to 500.
    pub repairs: Vec<Repair>,
    /// Every change of one detail of the set-up that makes the record fit, likeliest first, up to 500.
    pub setup_repairs: Vec<SetupRepair>,
    /// What to try next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<ConflictHint>,
}

/// A change to one event that makes the record fit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Repair {
    /// The event's number.
    pub event: usize,
    /// The corrected event, or null to delete it.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub replace_with: Option<EventDocument>,
    /// The detail that changes.
    #[cfg_attr(feature = "openapi", schema(schema_with = change_schema, required = true))]
    pub change: &'static str,
    /// Its position from 1, likeliest first, among `repairs` and `setup_repairs` together.
    pub rank: usize,
    /// The names in the change.
    #[serde(flatten)]
    pub names: ChangedNames,
    /// The repair as a sentence.
    pub text: String,
    /// `text` as data.
    pub message: Message,
}

/// A change to the set-up that makes the record fit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SetupRepair {
    /// The corrected set-up, as a game without events.
    pub replace_with: GameDocument,
    /// The detail that changes.
    #[cfg_attr(feature = "openapi", schema(schema_with = setup_change_schema, required = true))]
    pub change: &'static str,
    /// Its position from 1, likeliest first, among `repairs` and `setup_repairs` together.
    pub rank: usize,
    /// The names in the change.
    #[serde(flatten)]
    pub names: ChangedNames,
    /// The repair as a sentence.
    pub text: String,
    /// `text` as data.
    pub message: Message,
}

/// The cards, holders or numbers in a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ChangedNames {
    /// With `skipped`, `response` and `hand`: whose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<Label>,
    /// What was entered, and is taken out. With `hand_sizes`, one of the two players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Label>,
    /// What is put in. With `hand_sizes`, the other player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Label>,
}

impl ChangedNames {
    fn of(setup: &Setup, values: repair::ChangedValues) -> Self {
        let name = |value| match value {
            repair::Value::Card(card) => Label::from(setup.deck().name(card)),
            repair::Value::Holder(holder) => setup.name_of(holder).into(),
            repair::Value::Number(number) => number.to_string().as_str().into(),
        };
        Self {
            player: values.player.map(|player| setup.name_of(player).into()),
            from: values.from.map(name),
            to: values.to.map(name),
        }
    }
}

#[cfg(feature = "openapi")]
fn change_schema() -> ObjectBuilder {
    one_of(repair::Change::NAMES, "The detail that changes.")
}

#[cfg(feature = "openapi")]
fn setup_change_schema() -> ObjectBuilder {
    one_of(repair::SetupChange::NAMES, "The detail that changes.")
}

impl Repair {
    fn of(setup: &Setup, repair: &repair::Repair) -> Self {
        let message = repair.message(setup);
        Self {
            event: repair.event + 1,
            replace_with: repair.replace_with.as_ref().map(|entry| EventDocument::of(setup, entry)),
            change: repair.change.name(),
            rank: repair.rank + 1,
            names: ChangedNames::of(setup, repair.change.values()),
            text: message.to_string(),
            message,
        }
    }
}

impl SetupRepair {
    fn of(repair: &repair::SetupRepair) -> Self {
        let message = repair.message();
        Self {
            replace_with: (&repair.setup).into(),
            change: repair.change.name(),
            rank: repair.rank + 1,
            names: ChangedNames::of(&repair.setup, repair.change.values()),
            text: message.to_string(),
            message,
        }
    }
}

impl Conflict {
    /// A conflict that has only a summary.
    fn with_summary(message: Message) -> Self {
        Self {
            events: Vec::new(),
            summary: message.to_string(),
            message,
            complete: true,
            steps: Vec::new(),
            repairs: Vec::new(),
            setup_repairs: Vec::new(),
            hint: None,
        }
    }
}

/// Finds the events that contradict each other in a contradictory `game`, and the changes that would repair it.
pub fn conflict(game: &Game, budget: &Budget) -> Conflict {
    // The hint comes first, since the search for repairs can use up the budget.
    let hint = ConflictHint::to_allow_slips(game, budget);
    let Some(found) = repair::conflict(game, budget) else {
        return Conflict::with_summary(message!("conflict-none"));
    };
    let (steps, all_steps) = StepDocument::list(game, &found.explanation.steps);
    let (repairs, all_repairs) = fitting(found.repairs.iter().map(|repair| Repair::of(game.setup(), repair)));
    let (setup_repairs, all_setup_repairs) = fitting(found.setup_repairs.iter().map(SetupRepair::of));
    let events = numbers(&found.explanation.events);
    Conflict {
        hint: Some(hint.unwrap_or_else(|| ConflictHint::to_correct(&events))),
        events,
        complete: found.complete && all_steps && all_repairs && all_setup_repairs,
        steps,
        repairs,
        setup_repairs,
        ..Conflict::with_summary(found.summary(game))
    }
}
