//! The bot that plays by counted odds. It infers no card from what its rivals choose to ask or show; it only judges from
//! their slips whether they are likely to win soon.

use whodunit_core::{CardSet, Game};
use whodunit_engine::Budget;
use whodunit_engine::advise::{Beliefs, Prospect, Threat};

use crate::baseline::must_guess;
use crate::{Move, Prompt};

// The constants were chosen on arena games with other seeds than the documented ones.

/// How many of the most telling questions get a closer look.
const SHORTLIST: usize = 80;
/// Below this chance, a guess is not worth weighing.
const LONG_SHOT: f64 = 0.15;
/// A rival's [`Threat::fit`] that speaks neither for nor against a sharp table.
const NEUTRAL_FIT: f64 = 0.7;
/// The chance of getting another turn at a table that is not sharp.
const CASUAL_REPRIEVE: f64 = 0.85;
/// How much of what is still unsure after one more question is lost for good.
const LOST_BY_DELAY: f64 = 0.8;

/// `None` if the budget allows no advice.
pub(crate) fn choose(view: &Game, prompt: Prompt, budget: &Budget) -> Option<Move> {
    if let Prompt::Show { by, cards, matching } = prompt {
        let least_telling =
            || Some(Beliefs::new(view, budget).ok()?.reveals(by, cards, budget).first()?.card);
        return matching.single().or_else(least_telling).map(Move::Show);
    }
    let beliefs = Beliefs::new(view, budget).ok()?;
    let &(likeliest, chance) = beliefs.solutions(1, budget).first()?;
    Some(if chance >= 1.0 || must_guess(view) {
        Move::Accuse(likeliest)
    } else if prompt == Prompt::Suggest {
        Move::Suggest(best_question(&beliefs, CardSet::EMPTY, budget)?.cards)
    } else if chance >= LONG_SHOT && chance > chance_by_waiting(&beliefs, budget)? {
        Move::Accuse(likeliest)
    } else {
        Move::Pass
    })
}

/// Its question when only the cards `among` are within reach.
pub(crate) fn question(view: &Game, among: CardSet, budget: &Budget) -> Option<CardSet> {
    Some(best_question(&Beliefs::new(view, budget).ok()?, among, budget)?.cards)
}

/// Among the most telling questions, the one that leaves the fewest candidates. That solves sooner than
/// information alone does: a turn crosses off about one card, so the longest category sets the pace.
fn best_question(beliefs: &Beliefs, among: CardSet, budget: &Budget) -> Option<Prospect> {
    let questions = beliefs.questions(among, budget).questions;
    let prospects =
        beliefs.prospects(questions.iter().take(SHORTLIST).map(|question| question.cards), budget);
    prospects.into_iter().min_by(|a, b| a.candidates.total_cmp(&b.candidates))
}

/// The chance of winning without accusing now.
fn chance_by_waiting(beliefs: &Beliefs, budget: &Budget) -> Option<f64> {
    let unsure = 1.0 - best_question(beliefs, CardSet::EMPTY, budget)?.confidence;
    Some(chance_of_another_turn(&beliefs.threats(budget)) * (1.0 - LOST_BY_DELAY * unsure))
}

/// A sharp rival wins on their turn at least as often as a guess would: they can ask about that guess.
fn chance_of_another_turn(threats: &[Threat]) -> f64 {
    let odds: f64 = threats.iter().map(|threat| threat.fit / NEUTRAL_FIT).product();
    let sharp = odds / (1.0 + odds);
    let all_fail: f64 = threats.iter().map(|threat| 1.0 - threat.guess).product();
    sharp * all_fail + (1.0 - sharp) * CASUAL_REPRIEVE
}
