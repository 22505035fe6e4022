//! The strongest bot, which plays exactly what advice recommends, and a quicker setting of it.

use whodunit_core::{Game, Holder};
use whodunit_engine::advise::{Planner, Turn};
use whodunit_engine::opponent::{Effort, Weighting};
use whodunit_engine::{Budget, Method, Position};

use crate::baseline::must_guess;
use crate::referee::has_room_to_suggest;
use crate::{Move, Prompt, adviser};

/// The quick setting does not consider a guess while more cards than this may or may not be in the envelope.
const MOST_DOUBTFUL_CARDS: usize = 7;

/// Returns `None` if the budget allows no advice.
pub(crate) fn choose(view: &Game, prompt: Prompt, budget: &Budget) -> Option<Move> {
    match prompt {
        Prompt::Show { .. } => adviser::choose(view, prompt, budget),
        _ => plan(view, prompt, Effort::FULL, budget),
    }
}

/// Returns `None` if the choice is left to the baseline.
pub(crate) fn choose_quickly(view: &Game, prompt: Prompt, budget: &Budget) -> Option<Move> {
    let doubtful = || Position::of(view).deduce(Method::Auto, budget).maybe(Holder::Envelope).len();
    match prompt {
        Prompt::Show { by, matching, .. } => {
            let known = Position::of(&view.seen_by(Some(by)))
                .deduce(Method::BasicRules, budget)
                .has(view.setup().me()?.into());
            (matching & known).first().map(Move::Show)
        }
        Prompt::Conclude if doubtful() > MOST_DOUBTFUL_CARDS && !must_guess(view) => Some(Move::Pass),
        _ => plan(view, prompt, Effort::QUICK, budget),
    }
}

fn plan(view: &Game, prompt: Prompt, effort: Effort, budget: &Budget) -> Option<Move> {
    // When the log is full, the baseline takes over and guesses, so that the game ends.
    if !has_room_to_suggest(view) {
        return None;
    }
    let turn = Turn { asked: prompt == Prompt::Conclude, ..Turn::default() };
    Some(
        Planner::with_effort(view, Weighting::Likelihood, effort, budget)
            .ok()?
            .recommend(&turn, budget)
            .into(),
    )
}
