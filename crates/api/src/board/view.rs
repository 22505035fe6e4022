//! The board of a table. Nothing on it is secret.

use serde::Serialize;
use whodunit_board::{Board, Throw};
use whodunit_core::Player;
use whodunit_format::Label;
use whodunit_play::Referee;
use whodunit_play::board::{self, BoardState, Pawn};

use super::{At, PawnDocument, PlaceDocument, PlanDocument, Reach, SquareDocument};

/// The board of a table, which is the same for everyone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BoardView {
    /// The floor plan, with the deck's names.
    pub plan: PlanDocument,
    /// The players' pawns in seating order, and then the spare ones.
    pub pawns: Vec<PawnDocument>,
    /// The total that is waiting to be walked.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub roll: Option<u8>,
    /// What each die of that roll shows.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<u32>))]
    pub faces: Vec<u8>,
    /// Where that roll can end.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub reach: Option<Reach>,
    /// The last dozen moves of pawns, oldest first.
    pub movements: Vec<Movement>,
    /// Where the player whose turn it is stands, as advice takes it. Null once they can neither move nor suggest.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub at: Option<At>,
}

/// One move of a pawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Movement {
    /// Its number in the game, from 1.
    pub number: usize,
    /// How the pawn moved.
    #[serde(rename = "type")]
    pub kind: MovementKind,
    /// Whose pawn it was.
    pub suspect: Label,
    /// Where it stood.
    pub from: PlaceDocument,
    /// Where it went.
    pub to: PlaceDocument,
    /// With `walk` and `shut_in`: what each die showed.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<u32>))]
    pub faces: Vec<u8>,
    /// With `walk`: the squares that it stepped on, in order.
    pub path: Vec<SquareDocument>,
}

/// How a pawn moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum MovementKind {
    /// It walked a roll.
    Walk,
    /// It stayed, since the roll could not be walked.
    ShutIn,
    /// It took a secret passage.
    Passage,
    /// A suggestion named it.
    Summons,
    /// Nobody plays it, and it was in the way of a door.
    Aside,
}

impl BoardView {
    /// There is no `referee` before the deal.
    pub(crate) fn of(state: &BoardState, referee: Option<&Referee>, name: impl Fn(Player) -> Label) -> Self {
        let board = state.board();
        let pawn = |pawn: &Pawn| PawnDocument {
            suspect: board.deck().name(pawn.suspect).into(),
            player: pawn.player.map(&name),
            at: PlaceDocument::of(board, pawn.at),
            summoned: pawn.summoned,
        };
        let pawns: Vec<PawnDocument> = state.pawns().iter().map(pawn).collect();
        let (at, throw) = (referee.and_then(Referee::board_turn), referee.and_then(Referee::open_throw));
        Self {
            plan: (&**board).into(),
            roll: throw.map(Throw::roll),
            faces: throw.map(|throw| throw.faces().to_vec()).unwrap_or_default(),
            reach: throw.and(at.as_ref()).map(Reach::of),
            movements: state.movements().iter().map(|movement| Movement::of(board, movement)).collect(),
            at: at.and_then(|at| At::of(&at, &pawns)),
            pawns,
        }
    }
}

impl Movement {
    fn of(board: &Board, movement: &board::Movement) -> Self {
        let (kind, faces, path): (_, &[u8], &[_]) = match &movement.kind {
            board::MovementKind::Walk(throw, _) if movement.from == movement.to => {
                (MovementKind::ShutIn, throw.faces(), &[])
            }
            board::MovementKind::Walk(throw, path) => (MovementKind::Walk, throw.faces(), path),
            board::MovementKind::Passage => (MovementKind::Passage, &[], &[]),
            board::MovementKind::Summons => (MovementKind::Summons, &[], &[]),
            board::MovementKind::Aside => (MovementKind::Aside, &[], &[]),
        };
        Self {
            number: movement.number,
            kind,
            suspect: board.deck().name(movement.suspect).into(),
            from: PlaceDocument::of(board, movement.from),
            to: PlaceDocument::of(board, movement.to),
            faces: faces.to_vec(),
            path: path.iter().map(|&square| square.into()).collect(),
        }
    }
}
