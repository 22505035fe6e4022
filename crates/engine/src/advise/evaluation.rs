//! How much a suggestion helps to win.
//!
//! Only the first player to name the envelope wins, so a suggestion that sometimes settles nearly everything beats
//! one that always tells a little. The measure is therefore not Shannon entropy but collision probability: the
//! chance that two independent guesses at the envelope agree. Its mean gives lucky answers more weight.

use whodunit_core::{Card, CardSet, Deal, Deck, Game, Holder, Player, Question};

use super::answers::{Answers, UNANSWERED};
use super::{allowed_by_category, pairs_of, responders};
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
    /// The best player to ask, where the asker chooses.
    pub ask: Option<Player>,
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
    question: Question,
    /// For each choice of whom to ask. There is at least one.
    answers: Vec<Answers>,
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
        Self {
            deck,
            question: game.setup().question(),
            answers: Answers::for_each_addressee(game, me, &deals),
            chances,
            hand: deduction.has(me.into()),
            held_by_rivals: responders(game, me).map(|rival| deduction.has(rival.into())).collect(),
        }
    }

    pub(super) fn evaluate(&self, cards: CardSet) -> Evaluation {
        let others = self.answers[1..].iter().map(|answers| self.evaluate_with(answers, cards));
        others.fold(self.evaluate_with(&self.answers[0], cards), |best, other| self.better(best, other))
    }

    fn evaluate_with(&self, answers: &Answers, cards: CardSet) -> Evaluation {
        let (outcomes, deals) = (answers.outcomes(cards), answers.deals() as f64);
        let before = self.collision_probability(&self.chances, 1.0);
        let (mut mean, mut mean_root) = (0.0, 0.0);
        for (by_card, total) in outcomes.iter() {
            let rise = self.collision_probability(by_card, total) / before;
            (mean, mean_root) = (mean + total / deals * rise, mean_root + total / deals * rise.sqrt());
        }
        let bits = |rise: f64| if rise.log2() > EPSILON { rise.log2() } else { 0.0 };
        Evaluation {
            cards,
            ask: answers.asked,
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

    /// `best`, unless `other` scores more.
    fn better(&self, best: Evaluation, other: Evaluation) -> Evaluation {
        let score = |suggestion: &Evaluation| {
            suggestion.optimistic_gain * (1.0 + SECRECY_BONUS * (suggestion.cards & self.hand).len() as f64)
        };
        if score(&other) > score(&best) + EPSILON { other } else { best }
    }

    /// The budget's steps for evaluating one suggestion.
    fn cost(&self) -> u64 {
        let cost = |answers: &Answers| answers.cost(answers.envelopes.len()) + 4 * self.chances.len() as u64;
        self.answers.iter().map(cost).sum()
    }

    pub(super) fn best(&self, among: CardSet, exclude: &[CardSet], budget: &Budget) -> Option<Evaluation> {
        let allowed = allowed_by_category(self.deck, among);
        match self.question {
            Question::OneOfEach => self.best_of_each(&allowed.collect::<Vec<_>>(), exclude, budget),
            Question::AnyTwo => self.best_pair(allowed.collect(), exclude, budget),
        }
    }

    /// Tries every two of `cards`, the likeliest first, while half of the budget lasts.
    fn best_pair(&self, cards: CardSet, exclude: &[CardSet], budget: &Budget) -> Option<Evaluation> {
        let (cards, cost, reserve) = (self.by_promise(cards), self.cost(), budget.remaining() / 2);
        let mut pairs = pairs_of(&cards).map(CardSet::from_iter).filter(|pair| !exclude.contains(pair));
        let first = self.evaluate(pairs.next()?);
        let affordable = pairs.take_while(|_| budget.spend(cost).is_ok() && budget.remaining() >= reserve);
        Some(affordable.fold(first, |best, pair| self.better(best, self.evaluate(pair))))
    }

    /// Coordinate ascent: starts from the likeliest cards, and changes one at a time for as long as that helps.
    fn best_of_each(
        &self,
        categories: &[CardSet],
        exclude: &[CardSet],
        budget: &Budget,
    ) -> Option<Evaluation> {
        let mut best = self.evaluate(self.likeliest(categories, CardSet::EMPTY, exclude)?);
        let cost = self.cost();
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
                best = self.better(best, self.evaluate(cards));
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
        self.by_promise(*category).into_iter().find_map(|card| self.likeliest(others, chosen | card, exclude))
    }

    /// `cards` with those likeliest to be in the envelope first, and those that a rival is known to hold last.
    fn by_promise(&self, cards: CardSet) -> Vec<Card> {
        let mut cards: Vec<Card> = cards.iter().collect();
        let rank = |card: &Card| self.chances[card.index()] - f64::from(self.held_by_rivals.contains(*card));
        cards.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        cards
    }
}
