//! Play on a board: whole games under an umpire of the tests' own, and the faults that such programs are known for.

mod faults;
mod series;
mod umpire;

use std::sync::Arc;

use whodunit_board::{Board, Dice, Plan};
use whodunit_core::{Edition, SetupDraft};

fn classic(dice: Dice) -> Arc<Board> {
    Arc::new(Board::new(Plan::classic(), Edition::default().deck(), dice).unwrap())
}

fn table(board: &Board, players: usize) -> SetupDraft {
    SetupDraft::new(Arc::clone(board.deck()), (0..players).map(|seat| format!("p{seat}")))
}
