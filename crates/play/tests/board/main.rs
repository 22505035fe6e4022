//! Play on a board: random games checked by an independent oracle, and known edge cases.

mod edge_cases;
mod oracle;
mod random_games;

use std::sync::Arc;

use whodunit_board::{Board, Dice, Plan};
use whodunit_core::{Edition, SetupDraft};

fn classic(dice: Dice) -> Arc<Board> {
    Arc::new(Board::new(Plan::classic(), Edition::default().deck(), dice).unwrap())
}

fn table(board: &Board, players: usize) -> SetupDraft {
    SetupDraft::new(Arc::clone(board.deck()), (0..players).map(|seat| format!("p{seat}")))
}
