//! Floor plans as they are written.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};
use whodunit_board::{Board, Dice, Plan, PlanError, PlanSpec, RoomSpec};
use whodunit_core::{Deck, Edition, same_name};
use whodunit_format::json::{Either, quote};
use whodunit_format::{Code, Label, Labels, Problem, lenient, sorted_map};
use whodunit_messages::{Arg, message};

use super::SquareDocument;

/// The id of a built-in floor plan, or a plan of one's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum BoardDocument {
    /// The id of a built-in plan, such as `classic`.
    BuiltIn(Label),
    /// A plan of one's own.
    Custom(Box<PlanDocument>),
}

/// A floor plan.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct PlanDocument {
    /// The id of a built-in plan. It is ignored on input, so that such a plan can be changed and sent back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Label>,
    /// In the list of built-in plans, the editions that it fits. It is ignored on input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decks: Option<Labels>,
    /// The rows, a character a square: `.` for corridor, `#` for what is not in play, or a room's letter.
    pub grid: Vec<String>,
    /// The rooms, which must be those of the deck.
    pub rooms: Vec<RoomDocument>,
    /// The pairs of rooms that a secret passage joins.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub passages: Vec<Labels>,
    /// Where each suspect's pawn begins. A table needs one for each seat.
    #[serde(default, deserialize_with = "lenient::or_default")]
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, SquareDocument>))]
    pub starts: BTreeMap<Label, SquareDocument>,
}

/// A room of a floor plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct RoomDocument {
    /// The name of its card.
    pub name: Label,
    /// The one character that marks it in the grid.
    pub letter: char,
    /// The corridor squares outside its doors.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub doorsteps: Vec<SquareDocument>,
}

/// Which floor plans to list.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "openapi", into_params(parameter_in = Query))]
pub struct BoardsRequest {
    /// An edition's id: list only the plans that fit it, with its names for the cards.
    #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
    pub deck: Option<Label>,
}

/// The built-in floor plans.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Boards {
    /// The plans.
    pub boards: Vec<PlanDocument>,
}

/// Lists the built-in floor plans.
pub fn boards(request: &BoardsRequest) -> Result<Boards, Problem> {
    let wanted = request.deck.as_deref().map(Edition::find).transpose()?;
    let describe = |plan: Arc<Plan>| {
        let fit = |edition: Edition| Board::new(Arc::clone(&plan), edition.deck(), Dice::default()).ok();
        let board = wanted.map_or_else(|| Some(Board::of(Arc::clone(&plan), Dice::default())), fit)?;
        let decks = Edition::all().filter(|&edition| fit(edition).is_some()).map(Edition::id).collect();
        Some(PlanDocument { decks: Some(decks), ..PlanDocument::from(&board) })
    };
    Ok(Boards { boards: Plan::built_in().filter_map(describe).collect() })
}

impl BoardDocument {
    fn to_plan(&self) -> Result<Arc<Plan>, Problem> {
        match self {
            Self::Custom(plan) => Ok(Arc::new(Plan::new(plan.to_spec()?).map_err(plan_problem)?)),
            Self::BuiltIn(id) => Plan::built_in()
                .find(|plan| plan.id().is_some_and(|known| same_name(known, id)))
                .ok_or_else(|| {
                    let boards = Arg::list(Plan::built_in().filter_map(|plan| plan.id()));
                    Problem::new(Code::UnknownName, message!("board-unknown", name = quote(id), boards))
                }),
        }
    }

    /// Checks the plan and the `dice`, and matches the plan with `deck`. Without a deck it keeps its own names.
    /// An error points to the field `board` or `dice`.
    pub(crate) fn to_board(
        &self,
        deck: Option<&Arc<Deck>>,
        dice: Option<usize>,
    ) -> Result<Arc<Board>, Problem> {
        let dice = dice.map_or(Some(Dice::default()), Dice::new);
        let dice =
            dice.ok_or_else(|| Problem::new(Code::InvalidOption, message!("board-dice-count")).at("/dice"))?;
        let plan = self.to_plan().map_err(|problem| problem.at("/board"))?;
        let Some(deck) = deck else { return Ok(Arc::new(Board::of(plan, dice))) };
        Board::new(plan, Arc::clone(deck), dice).map(Arc::new).map_err(|mut error| {
            if matches!(self, Self::BuiltIn(_)) {
                error.pointer.clear();
            }
            plan_problem(error).at("/board")
        })
    }
}

/// The board of a game that is dealt here, if it is played on one.
pub fn optional_board(
    board: Option<&BoardDocument>,
    deck: &Arc<Deck>,
    dice: Option<usize>,
) -> Result<Option<Arc<Board>>, Problem> {
    if board.is_none() && dice.is_some() {
        return Err(Problem::new(Code::InvalidOption, message!("board-dice-without-board")).at("/dice"));
    }
    board.map(|board| board.to_board(Some(deck), dice)).transpose()
}

/// The refusal for more `players` than `board` has pawns.
pub fn too_few_pawns(board: &Board, players: usize) -> Problem {
    Problem::new(Code::InvalidBoard, message!("board-too-few-starts", starts = board.starts().len(), players))
        .at("/board")
}

impl PlanDocument {
    fn to_spec(&self) -> Result<PlanSpec, Problem> {
        let room = |room: &RoomDocument| RoomSpec {
            name: room.name.as_str().into(),
            letter: room.letter,
            doorsteps: room.doorsteps.iter().map(|&square| square.into()).collect(),
        };
        let passage = |(index, ends): (usize, &Labels)| match &ends[..] {
            [one, other] => Ok([one.as_str().into(), other.as_str().into()]),
            _ => Err(Problem::new(Code::InvalidBoard, message!("plan-passage-ends"))
                .at(format_args!("/passages/{index}"))),
        };
        Ok(PlanSpec {
            grid: self.grid.clone(),
            rooms: self.rooms.iter().map(room).collect(),
            passages: self.passages.iter().enumerate().map(passage).collect::<Result<_, _>>()?,
            starts: self.starts.iter().map(|(name, &square)| (name.as_str().into(), square.into())).collect(),
        })
    }
}

/// The plan, with the deck's names.
impl From<&Board> for PlanDocument {
    fn from(board: &Board) -> Self {
        let plan = board.plan();
        let room = |(room, spec): (_, &RoomSpec)| RoomDocument {
            name: board.name(room).into(),
            letter: spec.letter,
            doorsteps: spec.doorsteps.iter().map(|&square| square.into()).collect(),
        };
        let passages =
            plan.rooms().filter_map(|room| Some([room, plan.passage(room).filter(|&end| room < end)?]));
        Self {
            id: plan.id().map(Label::from),
            decks: None,
            grid: plan.spec().grid.clone(),
            rooms: plan.rooms().zip(&plan.spec().rooms).map(room).collect(),
            passages: passages.map(|ends| ends.into_iter().map(|room| board.name(room)).collect()).collect(),
            starts: sorted_map(
                board.starts().iter().map(|&(card, start)| (board.deck().name(card).into(), start.into())),
            ),
        }
    }
}

impl From<&Board> for BoardDocument {
    fn from(board: &Board) -> Self {
        board.plan().id().map_or_else(|| Self::Custom(Box::new(board.into())), |id| Self::BuiltIn(id.into()))
    }
}

impl Default for BoardDocument {
    fn default() -> Self {
        Self::BuiltIn(Plan::classic().id().unwrap_or_default().into())
    }
}

impl<'de> Deserialize<'de> for BoardDocument {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(match Either::read(from, "board")? {
            Either::Text(id) => Self::BuiltIn(id),
            Either::Object(plan) => Self::Custom(plan),
        })
    }
}

#[cold]
fn plan_problem(error: PlanError) -> Problem {
    Problem::new(if error.is_too_large { Code::TooLarge } else { Code::InvalidBoard }, error.message)
        .at(error.pointer)
}
