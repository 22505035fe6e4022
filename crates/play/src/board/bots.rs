//! How the bots move, suggest and accuse on a board.

use rand::Rng;
use whodunit_core::Game;
use whodunit_engine::advise::{Planner, Turn};
use whodunit_engine::opponent::{Effort, Weighting};
use whodunit_engine::{Budget, Method, Position, Status};

use super::nearest::head_for;
use super::{BoardRecommendation, BoardTurn};
use crate::baseline::{Notes, has_run_out_of_suggestions};
use crate::referee::has_room_to_suggest;
use crate::{Bot, Move, Prompt, adviser};

/// A baseline bot guesses after this many suggestions for each card of the deck. The limit is higher than without
/// a board, because a suggestion in a room on the way may teach nothing.
const SUGGESTIONS_PER_CARD: usize = 3;

/// Answers any `prompt` other than [`Prompt::Show`].
pub(crate) fn choose(
    bot: Bot,
    view: &Game,
    at: &BoardTurn,
    prompt: Prompt,
    rng: &mut impl Rng,
    budget: &Budget,
) -> Move {
    let advised = match (bot, prompt) {
        (Bot::QuickReader, _) => follow_advice(view, at, prompt, Effort::QUICK, budget),
        (Bot::Reader, _) => follow_advice(view, at, prompt, Effort::FULL, budget),
        (Bot::Adviser, Prompt::Conclude) => adviser::choose(view, prompt, budget),
        _ => None,
    };
    if let Some(chosen) = advised {
        return chosen;
    }
    let notes = Notes::new(bot, view, budget);
    if notes.is_solved() || has_run_out_of_suggestions(view, SUGGESTIONS_PER_CARD) {
        return Move::Accuse(notes.accusation(rng));
    }
    if let Some(chosen) = head_for(notes.candidates, &|_| 0.0, at, prompt) {
        return chosen;
    }
    let may_suggest = matches!(prompt, Prompt::Suggest | Prompt::Roll { summoned: true, .. });
    let Some(room) = at.from.room().filter(|_| may_suggest).map(|room| at.board.card(room)) else {
        return Move::Pass;
    };
    let advised = (bot == Bot::Adviser).then(|| adviser::suggestion(view, room.into(), budget)).flatten();
    let cards = advised.unwrap_or_else(|| notes.suggestion(rng));
    Move::Suggest((cards - at.board.deck().category_of(room).cards) | room)
}

/// Returns `None` if the budget allows no advice, or the log is full.
fn follow_advice(
    view: &Game,
    at: &BoardTurn,
    prompt: Prompt,
    effort: Effort,
    budget: &Budget,
) -> Option<Move> {
    if !has_room_to_suggest(view) {
        return None;
    }
    // When the only choices are to roll or to accuse, a deduction is enough to decide.
    let must_roll = Prompt::Roll { passage: false, summoned: false, shut_in: false };
    if prompt == must_roll && Position::of(view).deduce(Method::Auto, budget).status != Status::Solved {
        return Some(Move::Roll);
    }
    let mut planner = Planner::with_effort(view, Weighting::Likelihood, effort, budget).ok()?;
    Some(BoardRecommendation::new(&mut planner, at, &Turn::default(), budget).into())
}
