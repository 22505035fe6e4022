//! A turn on the board: where the player stands, and which moves are open to them.

use std::sync::Arc;

use whodunit_board::{Board, Place, Room, Square};

use super::Pawn;
use crate::Prompt;

/// How far a turn on the board has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnStage {
    /// The turn begins.
    Start,
    /// The turn begins in a room that the pawn has been summoned to.
    Summoned,
    /// The dice show this total.
    Rolled(u8),
    /// The pawn has just entered its room.
    Entered,
    /// The player can only accuse or pass.
    Done,
}

/// The board as the player whose turn it is sees it.
#[derive(Clone, Debug)]
pub struct BoardTurn {
    /// The plan and the dice.
    pub board: Arc<Board>,
    /// Where their pawn is.
    pub from: Place,
    /// How far the turn has come.
    pub stage: TurnStage,
    /// The corridor squares on which pawns stand.
    pub occupied: Vec<Square>,
    /// The pawns, as far as they are known.
    pub pawns: Vec<Pawn>,
}

impl BoardTurn {
    /// A pawn alone on the board.
    pub fn new(board: Arc<Board>, from: Place, stage: TurnStage) -> Self {
        Self { board, from, stage, occupied: Vec::new(), pawns: Vec::new() }
    }

    /// The total that is waiting to be walked.
    pub fn roll(&self) -> Option<u8> {
        if let TurnStage::Rolled(roll) = self.stage { Some(roll) } else { None }
    }

    /// Where a secret passage leads from here.
    pub fn passage(&self) -> Option<Room> {
        self.board.plan().passage(self.from.room()?)
    }

    /// Where the roll can take the pawn. It is empty unless a roll is waiting to be walked.
    pub fn reach(&self) -> Vec<Place> {
        self.roll().map_or_else(Vec::new, |roll| self.board.plan().reach(self.from, roll, &self.occupied))
    }

    /// Whether other pawns block the way on foot to every other room.
    fn is_cut_off(&self) -> bool {
        let plan = self.board.plan();
        let distances = plan.distances(self.from, &self.occupied);
        plan.rooms().all(|room| distances.to(Place::Room(room)).is_none())
    }

    fn cannot_walk(&self, roll: u8) -> bool {
        // If a room can be reached, the first steps towards it are a legal move, so no search is needed.
        self.is_cut_off() && self.board.plan().reach(self.from, roll, &self.occupied).is_empty()
    }

    /// What the player is asked. A roll that cannot be walked in full is lost.
    pub fn prompt(&self) -> Prompt {
        match self.stage {
            TurnStage::Start | TurnStage::Summoned => Prompt::Roll {
                passage: self.passage().is_some(),
                summoned: self.stage == TurnStage::Summoned,
                shut_in: self.cannot_walk(*self.board.dice().rolls().start()),
            },
            TurnStage::Rolled(roll) if !self.cannot_walk(roll) => Prompt::Walk { roll },
            TurnStage::Entered => Prompt::Suggest,
            TurnStage::Rolled(_) | TurnStage::Done => Prompt::Conclude,
        }
    }
}
