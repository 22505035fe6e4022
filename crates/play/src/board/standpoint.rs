//! Where the player whose turn it is stands, and what that leaves open.

use std::sync::Arc;

use whodunit_board::{Board, Place, Room, Square};

use super::Pawn;
use crate::Prompt;

/// How far a turn on the board has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It begins.
    Start,
    /// It begins, in a room that the pawn has been summoned to.
    Summoned,
    /// The dice show this total.
    Rolled(u8),
    /// The pawn has just entered its room.
    Entered,
    /// There is no more to do but to accuse or pass.
    Done,
}

/// The board as the player whose turn it is sees it.
#[derive(Clone, Debug)]
pub struct Standpoint {
    /// The plan and the dice.
    pub board: Arc<Board>,
    /// Where their pawn is.
    pub from: Place,
    /// How far the turn has come.
    pub progress: Progress,
    /// The corridor squares on which pawns stand.
    pub occupied: Vec<Square>,
    /// The pawns, as far as they are known.
    pub pawns: Vec<Pawn>,
}

impl Standpoint {
    /// A pawn alone on the board.
    pub fn new(board: Arc<Board>, from: Place, progress: Progress) -> Self {
        Self { board, from, progress, occupied: Vec::new(), pawns: Vec::new() }
    }

    /// Where a secret passage leads from here.
    pub fn passage(&self) -> Option<Room> {
        self.board.plan().passage(self.from.room()?)
    }

    /// Where the roll can take the pawn. Nowhere, unless it is waiting to be walked.
    pub fn reach(&self) -> Vec<Place> {
        let Progress::Rolled(roll) = self.progress else { return Vec::new() };
        self.board.plan().reach(self.from, roll, &self.occupied)
    }

    /// Whether other pawns bar the way on foot to every other room.
    fn is_cut_off(&self) -> bool {
        let plan = self.board.plan();
        let distances = plan.distances(self.from, &self.occupied);
        plan.rooms().all(|room| distances.to(Place::Room(room)).is_none())
    }

    fn cannot_walk(&self, roll: u8) -> bool {
        // The search is spared where the answer is plain: the way to a room begins with a move.
        self.is_cut_off() && self.board.plan().reach(self.from, roll, &self.occupied).is_empty()
    }

    /// What the player is asked. A roll that cannot be walked in full is lost.
    pub fn prompt(&self) -> Prompt {
        match self.progress {
            Progress::Start | Progress::Summoned => Prompt::Roll {
                passage: self.passage().is_some(),
                summoned: self.progress == Progress::Summoned,
                shut_in: self.cannot_walk(*self.board.dice().rolls().start()),
            },
            Progress::Rolled(roll) if !self.cannot_walk(roll) => Prompt::Walk { roll },
            Progress::Entered => Prompt::Suggest,
            Progress::Rolled(_) | Progress::Done => Prompt::Conclude,
        }
    }
}
