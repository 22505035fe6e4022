//! How much a suggestion helps to win.
//!
//! Only the first player to name the envelope wins, so a suggestion that sometimes settles nearly everything beats
//! one that always tells a little. The measure is therefore not Shannon entropy but collision probability: the
//! chance that two independent guesses at the envelope agree. Its mean gives lucky answers more weight.

use whodunit_core::{Card, CardSet, Deal, Deck, Game, Holder, Player};

use super::allowed_by_category;
use super::answers::{Answers, UNANSWERED};
use crate::opponent::OpponentModel;
use crate::{Budget, Deduction};

const RESAMPLED_DEALS: usize = 512;
/// Each card of one's own raises a suggestion's score by this share, because it tells the rivals nothing.
const SECRECY_BONUS: f64 = 0.02;
/// Smaller differences are rounding errors.
const EPSILON: f64 = 1e-9;

/// A suggestion, and what its answer is expected to bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    /// The suggestion.
    pub cards: CardSet,
    /// How far the answer narrows the envelope, in bits. It is 0 if the answer can tell nothing.
    pub gain: f64,
    /// The chance that nobody answers.
    pub unanswered: f64,
    /// The chance that the likeliest envelope after the answer is the right one.
    pub confidence: f64,
    /// Like `gain`, but with even more weight on lucky answers. The search for the best suggestion maximizes it.
    optimistic_gain: f64,
}

pub(super) struct Evaluator<'a> {
    deck: &'a Deck,
    answers: Answers,
    /// Each card's chance of being in the envelope.
    pub(super) chances: Vec<f64>,
    hand: CardSet,
    /// The cards that a rival is known to hold. Being shown one again would waste the turn.
    held_by_rivals: CardSet,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(game: &'a Game, me: Player, deduction: &Deduction, model: &OpponentModel) -> Self {
        let (deck, shape) = (game.setup().deck(), &deduction.position.shape);
        let deal = |hands: &[CardSet]| {
            let mut deal = Deal::default();
            hands.iter().enumerate().for_each(|(row, &hand)| deal[shape.holder(row)] = hand);
            deal
        };
        let deals: Vec<Deal> = model.sample.resample(RESAMPLED_DEALS).map(deal).collect();
        let mut chances = vec![0.0; deck.cards().len()];
        for card in deals.iter().flat_map(|deal| deal[Holder::Envelope]) {
            chances[card.index()] += 1.0 / deals.len() as f64;
        }
        let answers = Answers::new(game, me, &deals);
        let held_by_rivals = answers.responders.iter().map(|&rival| deduction.has(rival.into())).collect();
        Self { deck, answers, chances, hand: deduction.has(me.into()), held_by_rivals }
    }

    pub(super) fn evaluate(&self, cards: CardSet) -> Evaluation {
        let (outcomes, deals) = (self.answers.outcomes(cards), self.answers.deals() as f64);
        let before = self.collision_probability(&self.chances, 1.0);
        let (mut mean, mut mean_root) = (0.0, 0.0);
        for (by_card, total) in outcomes.iter() {
            let rise = self.collision_probability(by_card, total) / before;
            (mean, mean_root) = (mean + total / deals * rise, mean_root + total / deals * rise.sqrt());
        }
        let bits = |rise: f64| if rise.log2() > EPSILON { rise.log2() } else { 0.0 };
        Evaluation {
            cards,
            gain: bits(mean_root * mean_root),
            optimistic_gain: bits(mean),
            unanswered: outcomes.totals[UNANSWERED] / deals,
            confidence: outcomes.confidence,
        }
    }

    /// The chance that two guesses agree, if each draws its cards with these `weights` out of `total`.
    fn collision_probability(&self, weights: &[f64], total: f64) -> f64 {
        let of_category =
            |cards: CardSet| cards.iter().map(|card| (weights[card.index()] / total).powi(2)).sum::<f64>();
        self.deck.categories().iter().map(|category| of_category(category.cards)).product()
    }

    /// Coordinate ascent: starts from the likeliest cards, and changes one at a time for as long as that helps.
    pub(super) fn best(&self, among: CardSet, exclude: &[CardSet], budget: &Budget) -> Option<Evaluation> {
        let categories: Vec<CardSet> = allowed_by_category(self.deck, among).collect();
        let mut best = self.evaluate(self.likeliest(&categories, CardSet::EMPTY, exclude)?);
        let score = |suggestion: &Evaluation| {
            suggestion.optimistic_gain * (1.0 + SECRECY_BONUS * (suggestion.cards & self.hand).len() as f64)
        };
        let cost = self.answers.cost(self.answers.envelopes.len()) + 4 * self.chances.len() as u64;
        let (mut unchanged, reserve) = (0, budget.remaining() / 2);
        for &category in categories.iter().cycle() {
            let start = best.cards;
            for cards in self.cards_to_try(category).iter().map(|card| (start - category) | card) {
                if cards == start || exclude.contains(&cards) {
                    continue;
                }
                if budget.spend(cost).is_err() || budget.remaining() < reserve {
                    return Some(best);
                }
                let other = self.evaluate(cards);
                best = if score(&other) > score(&best) + EPSILON { other } else { best };
            }
            unchanged = if best.cards == start { unchanged + 1 } else { 1 };
            if unchanged == categories.len() {
                break;
            }
        }
        Some(best)
    }

    /// One's own cards all have the same effect, so one of them is enough.
    fn cards_to_try(&self, category: CardSet) -> CardSet {
        let own: CardSet = (category & self.hand).first().into_iter().collect();
        (category - self.held_by_rivals - self.hand) | own
    }

    /// Completes `chosen` with the likeliest card of each of `categories`, avoiding the excluded suggestions.
    fn likeliest(&self, categories: &[CardSet], chosen: CardSet, exclude: &[CardSet]) -> Option<CardSet> {
        let Some((category, others)) = categories.split_first() else {
            return (!exclude.contains(&chosen)).then_some(chosen);
        };
        let mut cards: Vec<Card> = category.iter().collect();
        let rank = |card: &Card| self.chances[card.index()] - f64::from(self.held_by_rivals.contains(*card));
        cards.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        cards.into_iter().find_map(|card| self.likeliest(others, chosen | card, exclude))
    }
}
