//! A change of set-up under the events that are logged already.

use serde::Deserialize;
use utoipa::ToSchema;
use whodunit_core::Game;

use super::Renamed;
use super::renamed::Succession;
use crate::{
    DeckDocument, EventDocument, GameDocument, Label, Labels, PlayerDocument, Problem, Rules, lenient,
};

/// A game without events, and what its players and cards were called before.
// serde's `flatten` would let unknown fields through, and lose the place of an error.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SetupChange {
    /// The cards; the classic edition unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub deck: DeckDocument,
    /// The players, in answering order.
    #[schema(schema_with = crate::document::players_schema, required = true)]
    pub players: Vec<PlayerDocument>,
    /// Whose record this is, unless a spectator's or a referee's.
    pub me: Option<Label>,
    /// The whole hand of `me`.
    pub hand: Option<Labels>,
    /// The table's rules; the edition's unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub rules: Rules,
    /// Leftover cards that everyone sees.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub face_up: Labels,
    /// How many cards lie aside unseen.
    #[serde(default, deserialize_with = "lenient::number")]
    pub face_down: Option<usize>,
    /// Empty, if it is given: the notebook keeps its events.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub events: Vec<EventDocument>,
    /// Every name that changes. Without it, a new name in the seat of a name that is gone renames that player.
    pub renamed: Option<Renamed>,
}

impl SetupChange {
    /// The set-up, and what is renamed.
    pub fn into_parts(self) -> (GameDocument, Option<Renamed>) {
        let Self { deck, players, me, hand, rules, face_up, face_down, events, renamed } = self;
        (GameDocument { deck, players, me, hand, rules, face_up, face_down, events }, renamed)
    }
}

/// The events of `old` under the set-up of `document`.
pub fn carry_over(old: &Game, document: &GameDocument, renamed: Option<&Renamed>) -> Result<Game, Problem> {
    if !document.events.is_empty() {
        let detail =
            "A set-up has no `events`. Leave them out to keep the notebook's, or replace the whole game.";
        return Err(Problem::new(422, "invalid_setup", detail).at("/events"));
    }
    let new = std::sync::Arc::new(document.to_setup()?);
    let succession = Succession::new(old.setup(), &new, renamed)?;
    let mut game = Game::new(std::sync::Arc::clone(&new));
    for (number, entry) in (1..).zip(old.entries()) {
        let carried = succession.carry(entry).and_then(|event| event.append_to(&mut game));
        carried.map_err(|mut problem| {
            problem.pointer = None;
            problem.within(format_args!("Event {number} would no longer make sense"))
        })?;
    }
    Ok(game)
}
