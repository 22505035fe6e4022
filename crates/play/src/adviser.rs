//! The bot that chooses its cards by the counted odds. It uses the opponent model only to judge whether a rival
//! is about to win.

use whodunit_core::{CardSet, Game};
use whodunit_engine::Budget;
use whodunit_engine::advise::{Beliefs, ExpectedOutcome, Guess};

use crate::baseline::must_guess;
use crate::{Move, Prompt};

// The constants were tuned on arena games with other seeds than the documented ones.

/// How many of the most informative suggestions are compared by their expected outcome.
const SHORTLIST: usize = 80;
/// If one more suggestion does not settle the envelope, this is the chance that a rival wins first.
const LOST_BY_DELAY: f64 = 0.4;
/// Scales down the model's chance that a rival wins next round. Unscaled, the bot guesses too often against weak
/// players.
const THREAT_SCALE: f64 = 0.6;

/// Returns `None` if the budget allows no advice.
pub(crate) fn choose(view: &Game, prompt: Prompt, budget: &Budget) -> Option<Move> {
    if let Prompt::Show { by, cards, matching } = prompt {
        let least_informative =
            || Some(Beliefs::new(view, budget).ok()?.show_options(by, cards, budget).first()?.card);
        return matching.single().or_else(least_informative).map(Move::Show);
    }
    let beliefs = Beliefs::new(view, budget).ok()?;
    let &(likeliest, chance) = beliefs.solutions(1, budget).first()?;
    Some(if chance >= 1.0 || must_guess(view) {
        Move::Accuse(likeliest)
    } else if prompt == Prompt::Suggest {
        Move::Suggest(best_suggestion(&beliefs, CardSet::EMPTY, budget)?.cards)
    } else if chance >= Guess::MIN_CHANCE && chance > chance_by_waiting(&beliefs, budget)? {
        Move::Accuse(likeliest)
    } else {
        Move::Pass
    })
}

/// The suggestion to make when only the cards `among` are within reach.
pub(crate) fn suggestion(view: &Game, among: CardSet, budget: &Budget) -> Option<CardSet> {
    Some(best_suggestion(&Beliefs::new(view, budget).ok()?, among, budget)?.cards)
}

/// Of the most informative suggestions, the one that leaves the fewest candidates. This wins sooner than
/// information alone, because a turn rules out about one card, so the largest category takes longest.
fn best_suggestion(beliefs: &Beliefs, among: CardSet, budget: &Budget) -> Option<ExpectedOutcome> {
    let ranked = beliefs.rank_suggestions(among, budget).suggestions;
    let shortlist = ranked.iter().take(SHORTLIST).map(|suggestion| suggestion.cards);
    beliefs
        .expected_outcomes(shortlist, budget)
        .into_iter()
        .min_by(|a, b| a.candidates.total_cmp(&b.candidates))
}

/// The chance of winning without accusing now.
fn chance_by_waiting(beliefs: &Beliefs, budget: &Budget) -> Option<f64> {
    let unsettled = 1.0 - best_suggestion(beliefs, CardSet::EMPTY, budget)?.confidence;
    let threat = THREAT_SCALE * (1.0 - beliefs.chance_of_another_turn(budget)?);
    Some((1.0 - threat) * (1.0 - LOST_BY_DELAY * unsettled))
}
