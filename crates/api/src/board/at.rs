//! Where a player stands, as a request for advice gives it.

use serde::{Deserialize, Serialize};
use whodunit_board::{Board, Place, limits};
use whodunit_core::Setup;
use whodunit_format::{Code, Label, Problem, lenient};
use whodunit_messages::{Message, message};
use whodunit_play::board::{BoardTurn, Pawn, TurnStage};

use super::place::occupied_squares;
use super::reach::rolled;
use super::{BoardDocument, PlaceDocument};

/// Where on the board a player is, and how far their turn has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct At {
    /// The floor plan; the classic one unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub board: BoardDocument,
    /// Where their pawn is.
    pub from: PlaceDocument,
    /// The total of the dice, once they are thrown.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 12))]
    pub roll: Option<usize>,
    /// Where other pawns are.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub occupied: Vec<PlaceDocument>,
    /// How many dice are rolled; two unless given, or unless the roll is 1.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 2))]
    pub dice: Option<usize>,
    /// Whether a suggestion has brought the pawn to its room since their last turn.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub summoned: bool,
    /// Whether the pawn has entered its room this turn, so that only the suggestion is left.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub entered: bool,
    /// The pawns that are known. Advice then considers what naming a rival's suspect does for that rival.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub pawns: Vec<PawnDocument>,
}

/// A suspect's pawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct PawnDocument {
    /// The suspect.
    pub suspect: Label,
    /// Who plays it, unless it is a spare.
    pub player: Option<Label>,
    /// Where it stands.
    pub at: PlaceDocument,
    /// Whether its player may suggest there on their next turn without moving.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub summoned: bool,
}

impl At {
    pub(crate) fn to_board_turn(&self, setup: &Setup) -> Result<BoardTurn, Problem> {
        let board =
            self.board.to_board(Some(setup.deck()), self.dice.or(self.roll.filter(|&roll| roll == 1)))?;
        let from = self.from.to_place(&board).map_err(|problem| problem.at("/from"))?;
        let stage = self.stage(&board, from)?;
        let mut at = BoardTurn::new(board, from, stage);
        at.occupied = occupied_squares(&at.board, &self.occupied)?;
        if self.pawns.len() > limits::STARTS {
            let message = message!("board-too-many-pawns", count = self.pawns.len(), limit = limits::STARTS);
            return Err(Problem::new(Code::TooLarge, message).at("/pawns"));
        }
        for (index, pawn) in self.pawns.iter().enumerate() {
            let pawn = pawn
                .to_pawn(&at.board, setup)
                .map_err(|problem| problem.at(format_args!("/pawns/{index}")))?;
            at.occupied.extend(pawn.at.square());
            at.pawns.push(pawn);
        }
        Ok(at)
    }

    fn stage(&self, board: &Board, from: Place) -> Result<TurnStage, Problem> {
        let refuse = |field: &str, message: Message| Err(Problem::new(Code::InvalidValue, message).at(field));
        match self.roll {
            _ if (self.summoned || self.entered) && from.room().is_none() => {
                refuse("/from", message!("board-from-must-be-room"))
            }
            Some(_) if self.entered => refuse("/entered", message!("board-roll-and-entered")),
            Some(roll) => rolled(roll, board.dice().rolls()),
            None if self.entered => Ok(TurnStage::Entered),
            None if self.summoned => Ok(TurnStage::Summoned),
            None => Ok(TurnStage::Start),
        }
    }

    /// Returns `None` once the player can neither move nor suggest.
    pub fn of(at: &BoardTurn, pawns: &[PawnDocument]) -> Option<Self> {
        let others = at.occupied.iter().copied().map(Place::Square).filter(|&place| place != at.from);
        (at.stage != TurnStage::Done).then(|| Self {
            board: (&*at.board).into(),
            from: PlaceDocument::of(&at.board, at.from),
            roll: at.roll().map(usize::from),
            occupied: others.map(|place| PlaceDocument::of(&at.board, place)).collect(),
            dice: Some(at.board.dice().count()),
            summoned: at.stage == TurnStage::Summoned,
            entered: at.stage == TurnStage::Entered,
            pawns: pawns.to_vec(),
        })
    }
}

impl PawnDocument {
    fn to_pawn(&self, board: &Board, setup: &Setup) -> Result<Pawn, Problem> {
        let suspect =
            board.deck().find(&self.suspect).map_err(|unknown| Problem::from(unknown).at("/suspect"))?;
        if !board.starts().iter().any(|&(card, _)| card == suspect) {
            let message = message!("board-no-pawn", suspect = board.deck().name(suspect).as_str());
            return Err(Problem::new(Code::InvalidValue, message).at("/suspect"));
        }
        let player = self.player.as_deref().map(|name| setup.find_player(name)).transpose();
        let player = player.map_err(|unknown| Problem::from(unknown).at("/player"))?;
        let mut pawn =
            Pawn::new(suspect, player, self.at.to_place(board).map_err(|problem| problem.at("/at"))?);
        pawn.summoned = self.summoned && pawn.at.room().is_some();
        Ok(pawn)
    }
}
