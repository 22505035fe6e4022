//! The strongest bot. It plays exactly what advice recommends, using the opponent model.

use whodunit_core::Game;
use whodunit_engine::Budget;
use whodunit_engine::advise::{Planner, Turn};
use whodunit_engine::opponent::Weighting;

use crate::referee::has_room_to_suggest;
use crate::{Move, Prompt, adviser};

/// Returns `None` if the budget allows no advice.
pub(crate) fn choose(view: &Game, prompt: Prompt, budget: &Budget) -> Option<Move> {
    if matches!(prompt, Prompt::Show { .. }) {
        return adviser::choose(view, prompt, budget);
    }
    // When the log is full, the baseline takes over and guesses, so that the game ends.
    if !has_room_to_suggest(view) {
        return None;
    }
    let turn = Turn { asked: prompt == Prompt::Conclude, ..Turn::default() };
    Some(Planner::new(view, Weighting::Likelihood, budget).ok()?.recommend(&turn, budget).into())
}
