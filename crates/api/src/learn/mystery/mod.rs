//! Mystery puzzles: short seeded records that leave exactly one solution.

mod clues;
mod search;

use serde::{Deserialize, Serialize};
use whodunit_core::{SetupDraft, limits};
use whodunit_format::{Code, DeckDocument, GameDocument, Keyed, Problem, lenient};
use whodunit_messages::message;
use whodunit_play::PLAYER_NAMES;

pub use self::search::Mystery;
use super::Hint;
use crate::report::solution;
use crate::why::Level;
use crate::{Budget, HiddenCards};

const DEFAULT_PLAYERS: usize = 3;

/// Which puzzle to make. The same request gives the same puzzle on every platform.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct MysteryRequest {
    /// The hardest kind of reasoning that it needs; `basic` unless given.
    pub level: Option<Level>,
    /// Which puzzle of that level; 1 unless given.
    pub seed: Option<u64>,
    /// The cards; the classic edition unless given.
    #[serde(deserialize_with = "lenient::or_default")]
    pub deck: DeckDocument,
    /// How many players there are; 3 unless given.
    #[serde(deserialize_with = "lenient::number")]
    pub players: Option<usize>,
}

/// A puzzle, with its solution and the way there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MysteryPuzzle {
    /// One player's record. Its events decide the envelope, and each of them is needed for that.
    pub game: GameDocument,
    /// For each category, what the envelope holds.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, HiddenCards>))]
    pub solution: Keyed<HiddenCards>,
    /// The hardest kind of reasoning that it needs.
    pub level: Level,
    /// The seed that gives it.
    pub seed: u64,
    /// The deductions that lead from a blank sheet to the solution.
    pub hints: Vec<Hint>,
}

/// Makes a puzzle.
pub fn mystery(request: &MysteryRequest, budget: &Budget) -> Result<MysteryPuzzle, Problem> {
    let deck = request.deck.to_deck().map_err(|problem| problem.at("/deck"))?;
    let players = request.players.unwrap_or(DEFAULT_PLAYERS);
    let names = PLAYER_NAMES.get(..players).filter(|_| players >= 2).ok_or_else(|| {
        let message = message!("mystery-players", players, limit = limits::PLAYERS);
        Problem::new(Code::OutOfRange, message).at("/players")
    })?;
    let (level, seed) = (request.level.unwrap_or(Level::Basic), request.seed.unwrap_or(1));
    let puzzle =
        Mystery::generate(&SetupDraft::new(deck, names.iter().copied()), false, level, seed, budget)?;
    Ok(MysteryPuzzle {
        game: (&puzzle.game).into(),
        solution: solution(puzzle.game.setup(), puzzle.solution),
        level,
        seed,
        hints: puzzle.hints.iter().filter_map(|hint| Hint::of(&puzzle.game, hint)).collect(),
    })
}
