//! The mutual information between the answer to a suggestion and the envelope.

use std::f64::consts::LN_2;

use whodunit_core::{Card, CardSet, Player};

use super::Beliefs;
use super::answers::{Answers, Cell, Outcome};
use crate::Budget;

/// With fewer sampled deals than this for each envelope, comparing envelopes would mostly measure noise.
const DEALS_PER_ENVELOPE: usize = 40;

#[derive(Clone, Debug)]
pub(super) struct Forecast {
    pub(super) bits: f64,
    pub(super) unanswered: f64,
    /// Likeliest first.
    pub(super) shown: Vec<ShowChance>,
}

/// The chance that a player shows the suggested card at `index`.
#[derive(Clone, Copy, Debug)]
pub(super) struct ShowChance {
    pub(super) player: Player,
    pub(super) index: usize,
    pub(super) probability: f64,
}

pub(super) struct Forecaster {
    pub(super) answers: Answers,
    exact: bool,
    /// Whether envelopes are told apart by all their cards, or only by the suggested ones.
    whole_envelopes: bool,
}

impl Forecaster {
    pub(super) fn new(beliefs: &Beliefs, answers: Answers) -> Self {
        let whole_envelopes =
            beliefs.is_exact() || answers.envelopes.len() * DEALS_PER_ENVELOPE <= answers.deals();
        Self { answers, exact: beliefs.is_exact(), whole_envelopes }
    }

    /// The cost of one forecast, in budget steps.
    pub(super) fn cost(&self) -> u64 {
        let answers = &self.answers;
        answers.cost(if self.whole_envelopes {
            answers.envelopes.len()
        } else {
            1 << answers.suggestion_size
        })
    }

    pub(super) fn forecast(&self, cards: &[Card]) -> Forecast {
        let by_envelope_cards = (!self.whole_envelopes).then(|| self.answers.by_envelope_cards(cards));
        let groups = by_envelope_cards.as_ref().unwrap_or(&self.answers.by_envelope);
        let table = self.answers.table(cards, groups);
        let (mut by_group, mut by_answer) = (vec![0.0; groups.count], vec![0.0; table.answers]);
        for &Cell { group, answer, weight } in &table.cells {
            by_group[group] += weight;
            by_answer[answer] += weight;
        }
        let deals = self.answers.deals() as f64;
        let joint = self.entropy(table.cells.iter().map(|cell| cell.weight));
        let bits = self.entropy(by_group.into_iter()) + self.entropy(by_answer.iter().copied()) - joint;

        let mut shown = Vec::new();
        for (&player, weights) in self.answers.responders.iter().zip(table.shown) {
            let likely = (0..cards.len()).filter(|&index| weights[index] > 0.0);
            shown.extend(likely.map(|index| ShowChance {
                player,
                index,
                probability: weights[index] / deals,
            }));
        }
        shown.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        // Rounding makes equally good suggestions tie exactly.
        let bits = (bits * 1e12).round() / 1e12;
        Forecast { bits: if bits > 0.0 { bits } else { 0.0 }, unanswered: table.unanswered / deals, shown }
    }

    /// The entropy in bits. A sample underestimates it, so the Miller-Madow correction is added.
    fn entropy(&self, weights: impl Iterator<Item = f64>) -> f64 {
        let deals = self.answers.deals() as f64;
        let (plain, outcomes) = entropy(weights, deals);
        if self.exact { plain } else { plain + (outcomes as f64 - 1.0) / (2.0 * deals * LN_2) }
    }
}

/// The entropy in bits of `weights`, which add up to `total`, and how many of them are not 0.
fn entropy(weights: impl Iterator<Item = f64>, total: f64) -> (f64, usize) {
    let seen = weights.filter(|&weight| weight > 0.0);
    let (sum, outcomes) =
        seen.fold((0.0, 0), |(sum, count), weight| (sum + weight * weight.log2(), count + 1));
    (total.log2() - sum / total, outcomes)
}

/// What a suggestion is expected to leave open.
#[derive(Clone, Copy, Debug)]
pub struct ExpectedOutcome {
    /// The suggestion.
    pub cards: CardSet,
    /// The effective number of candidates left (the perplexity), summed over the categories.
    pub candidates: f64,
    /// The chance that the likeliest envelope is then the right one.
    pub confidence: f64,
}

impl Beliefs<'_> {
    /// The expected outcome of the first of `suggestions`, and of as many more as `budget` allows. Where the
    /// asker chooses whom to ask, it is that of the best choice.
    pub fn expected_outcomes(
        &self,
        suggestions: impl IntoIterator<Item = CardSet>,
        budget: &Budget,
    ) -> Vec<ExpectedOutcome> {
        let all_answers = Answers::for_each_addressee(self.game, self.me, self.sample());
        let deck = self.game.setup().deck();
        let expected_outcome = |answers: &Answers, cards: CardSet| {
            let outcomes = answers.outcomes(cards);
            let cells = outcomes.iter().count() * deck.cards().len();
            let _ = budget.spend(answers.cost(answers.envelopes.len()) + cells as u64);
            let mut candidates = 0.0;
            for Outcome { by_card, total, .. } in outcomes.iter() {
                for category in deck.categories() {
                    let weights = category.cards.iter().map(|card| by_card[card.index()]);
                    candidates += total * entropy(weights, total).0.exp2();
                }
            }
            let candidates = candidates / answers.deals() as f64;
            ExpectedOutcome { cards, candidates, confidence: outcomes.confidence }
        };
        let suggestions = suggestions.into_iter().enumerate();
        let affordable = suggestions.take_while(|&(index, _)| index == 0 || budget.remaining() > 0);
        let best_outcome = |(_, cards)| {
            let outcomes = all_answers.iter().map(|answers| expected_outcome(answers, cards));
            outcomes.min_by(|a, b| a.candidates.total_cmp(&b.candidates))
        };
        affordable.filter_map(best_outcome).collect()
    }
}
