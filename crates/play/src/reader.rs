//! The strongest bot. It decides nothing itself: it plays what advice says.

use whodunit_core::Game;
use whodunit_engine::Budget;
use whodunit_engine::advise::{Next, Planner, Turn};

use crate::referee::has_room_to_suggest;
use crate::{Move, Prompt, adviser};

/// `None` if the budget allows no advice.
pub(crate) fn choose(view: &Game, prompt: Prompt, budget: &Budget) -> Option<Move> {
    if matches!(prompt, Prompt::Show { .. }) {
        return adviser::choose(view, prompt, budget);
    }
    // With no room for a question, the fallback guesses, so that the game ends.
    if !has_room_to_suggest(view) {
        return None;
    }
    let mut turn = Turn::default();
    turn.asked = prompt == Prompt::Conclude;
    Some(Planner::new(view, true, budget).ok()?.next(&turn, budget).into())
}

impl From<Next> for Move {
    fn from(next: Next) -> Self {
        match next {
            Next::Suggest(question) => Self::Suggest(question.cards),
            Next::Solve(cards) => Self::Accuse(cards),
            Next::Risk(guess, _) => Self::Accuse(guess.cards),
            Next::Pass(_) | Next::Watch => Self::Pass,
        }
    }
}
