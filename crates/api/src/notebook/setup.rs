//! Changing the set-up of a notebook that has events, and hand sizes for a set-up that is being filled in.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use whodunit_core::{Game, SetupDraft};
use whodunit_format::{
    Code, DeckDocument, EventDocument, GameDocument, Label, Labels, PlayerDocument, Problem, Rules,
    find_cards, lenient,
};
use whodunit_messages::message;

use super::history::no_longer_fits;
use super::name_map::NameMap;
use super::{NotebookEdit, Renamed};

/// A game without events, and what its players and cards were called before.
// serde's `flatten` would let unknown fields through, and lose the position of an error.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct SetupChange {
    /// The cards; the classic edition unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub deck: DeckDocument,
    /// The players, in answering order.
    #[cfg_attr(feature = "openapi", schema(schema_with = whodunit_format::players_schema, required = true))]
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
    /// Checks the set-up, and gives the edit that changes a notebook to it.
    pub fn into_edit(self) -> Result<NotebookEdit, Problem> {
        let Self { deck, players, me, hand, rules, face_up, face_down, events, renamed } = self;
        let document =
            GameDocument { deck, players, me, hand, rules, face_up, face_down, events, warnings: Vec::new() };
        let setup = (&document.to_game()?).into();
        Ok(match renamed {
            Some(renamed) => NotebookEdit::SetUpRenaming(setup, renamed),
            None => NotebookEdit::SetUp(setup),
        })
    }
}

/// How many cards each player gets, in a set-up that is still being filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct HandSizes {
    /// How many cards go to players. `sizes` adds up to it, unless those that were stated do not allow that.
    pub dealt: usize,
    /// For each seat, the size that was stated, or else its share of the rest. The first seats get a card more.
    pub sizes: Vec<usize>,
    /// How many cards the edition's rules put aside, face up unless `face_down` counts them.
    pub leftovers: usize,
}

impl HandSizes {
    /// Reads only the deck, each player's `hand_size`, `face_up` and `face_down`, so names may still be blank.
    pub fn of(setup: &GameDocument) -> Result<Self, Problem> {
        let deck = setup.deck.to_deck().map_err(|problem| problem.at("/deck"))?;
        let mut draft = SetupDraft::new(deck, setup.players.iter().map(|player| player.name.as_str()));
        draft.face_up = find_cards(&draft.deck, &setup.face_up).map_err(|problem| problem.at("/face_up"))?;
        draft.face_down = setup.face_down.unwrap_or(0);
        for (seat, player) in draft.seats.iter_mut().zip(&setup.players) {
            seat.hand_size = player.hand_size;
        }
        let leftovers = draft.leftovers().unwrap_or(0);
        // Leftovers that are still to be named must not be shared out.
        draft.face_down += leftovers.saturating_sub(draft.face_up.len().saturating_add(draft.face_down));
        Ok(Self { dealt: draft.dealt()?, sizes: draft.hand_sizes()?, leftovers })
    }
}

/// The events of `old` under the set-up of `document`, and every name that changed.
pub(super) fn with_setup(
    old: &Game,
    document: &GameDocument,
    renamed: Option<&Renamed>,
) -> Result<(Game, Renamed), Problem> {
    if !document.events.is_empty() {
        return Err(Problem::new(Code::InvalidSetup, message!("notebook-setup-has-events")).at("/events"));
    }
    let new = Arc::new(document.to_setup()?);
    let names = NameMap::new(old.setup(), &new, renamed)?;
    let mut game = Game::new(Arc::clone(&new));
    for (number, entry) in (1..).zip(old.entries()) {
        let appended = names.translate(entry).and_then(|event| event.append_to(&mut game));
        appended.map_err(|problem| no_longer_fits(number, problem))?;
    }
    Ok((game, names.renamed))
}
