//! Where a roll can take a pawn.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use whodunit_board::{Place, Room, limits};
use whodunit_format::{Code, DeckDocument, Keyed, Label, Problem, lenient};
use whodunit_messages::message;
use whodunit_play::board::{BoardTurn, TurnStage};

use super::place::occupied_squares;
use super::{BoardDocument, PlaceDocument, SquareDocument};

/// A pawn and its roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ReachRequest {
    /// The floor plan; the classic one unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub board: BoardDocument,
    /// Where the pawn is.
    pub from: PlaceDocument,
    /// The total of the dice.
    #[serde(default, deserialize_with = "lenient::number")]
    #[cfg_attr(feature = "openapi", schema(value_type = u32, required = true, minimum = 1, maximum = 12))]
    pub roll: Option<usize>,
    /// Where the other pawns are.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub occupied: Vec<PlaceDocument>,
    /// The deck that names the rooms; the plan's own unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<DeckDocument>,
    /// Also give `turns`, for this many dice.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 2))]
    pub dice: Option<usize>,
}

/// Where a move can end. With neither rooms nor squares, the pawn is shut in.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Reach {
    /// The rooms, in alphabetical order.
    pub rooms: Vec<Label>,
    /// The corridor squares, by column and then by row.
    pub squares: Vec<SquareDocument>,
    /// Where a secret passage leads, which is taken instead of rolling.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub passage: Option<Label>,
    /// The shortest walk to each other room, if other pawns leave one.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, u32>))]
    pub steps: Keyed<u16>,
    /// With `dice`: the turns that it takes on average to enter each room, before the roll is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, f64>>))]
    pub turns: Option<Keyed<f64>>,
}

/// Lists the places at which a move can end.
pub fn reach(request: &ReachRequest) -> Result<Reach, Problem> {
    let deck = request
        .deck
        .as_ref()
        .map(DeckDocument::to_deck)
        .transpose()
        .map_err(|problem| problem.at("/deck"))?;
    let board = request.board.to_board(deck.as_ref(), request.dice)?;
    let from = request.from.to_place(&board).map_err(|problem| problem.at("/from"))?;
    let missing = || Problem::new(Code::MissingField, message!("board-roll-missing"));
    let rolls = request.dice.map_or(1..=limits::ROLL, |_| board.dice().rolls());
    let mut at = BoardTurn::new(board, from, rolled(request.roll.ok_or_else(missing)?, rolls)?);
    at.occupied = occupied_squares(&at.board, &request.occupied)?;

    let turns_to =
        |room: Room| (at.board.name(room), (at.board.expected_turns(from, room) * 100.0).round() / 100.0);
    let turns = request.dice.map(|_| at.board.plan().rooms().map(turns_to).collect());
    Ok(Reach { turns, ..Reach::of(&at) })
}

pub(super) fn rolled(roll: usize, rolls: RangeInclusive<u8>) -> Result<TurnStage, Problem> {
    u8::try_from(roll).ok().filter(|roll| rolls.contains(roll)).map(TurnStage::Rolled).ok_or_else(|| {
        let message = message!("board-roll-range", min = *rolls.start(), max = *rolls.end(), roll);
        Problem::new(Code::InvalidValue, message).at("/roll")
    })
}

impl Reach {
    pub(crate) fn of(at: &BoardTurn) -> Self {
        let (board, places) = (&at.board, at.reach());
        let name = |room: Room| Label::from(board.name(room));
        let mut rooms: Vec<Label> = places.iter().filter_map(|place| place.room()).map(name).collect();
        rooms.sort();
        let distances = board.plan().distances(at.from, &at.occupied);
        let steps_to = |room: Room| Some((name(room), distances.to(Place::Room(room))?));
        Self {
            rooms,
            squares: places.iter().filter_map(|place| place.square()).map(Into::into).collect(),
            passage: at.passage().map(name),
            steps: board.plan().rooms().filter_map(steps_to).collect(),
            turns: None,
        }
    }
}
