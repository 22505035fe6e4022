//! What a question is worth to someone in a race.
//!
//! Only the first to name the envelope wins, so a question that sometimes settles nearly everything beats
//! one that always tells a little. The measure is therefore not the entropy that an answer leaves, but
//! how concentrated it leaves the envelope's odds, which rewards the lucky answers more.

use whodunit_core::{Card, CardSet, Deal, Deck, Game, Holder, Player};

use super::answers::{Answers, Cell, SILENCE};
use crate::read::Weighed;
use crate::{Budget, Deduction};

const DRAWN_DEALS: usize = 512;
/// The share by which a card of one's own raises a question's merit, for giving the rivals nothing true about the envelope.
const SECRECY: f64 = 0.02;
/// Less than this is rounding.
const LEAST_WORTH: f64 = 1e-9;

/// A suggestion and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    /// The suggestion.
    pub cards: CardSet,
    /// How far its answer narrows the envelope, in bits, with lucky answers counting for more.
    /// It is 0 if the answer can tell nothing.
    pub worth: f64,
    /// The chance that nobody answers.
    pub unanswered: f64,
    /// The chance that the likeliest envelope after the answer is the right one.
    pub confidence: f64,
    /// Like `worth`, with lucky answers counting for more still. Questions in one place are compared by it.
    promise: f64,
}

pub(super) struct Appraiser<'a> {
    deck: &'a Deck,
    answers: Answers,
    /// Each card's chance of being in the envelope.
    pub(super) chances: Vec<f64>,
    hand: CardSet,
    /// The cards that a rival is known to hold, and could show again to no purpose.
    placed: CardSet,
}

impl<'a> Appraiser<'a> {
    pub(super) fn new(game: &'a Game, me: Player, deduction: &Deduction, weighed: &Weighed) -> Self {
        let (setup, shape) = (game.setup(), &deduction.position.shape);
        let deal = |hands: &[CardSet]| {
            let mut deal = Deal::default();
            hands.iter().enumerate().for_each(|(row, &hand)| deal[shape.holder(row)] = hand);
            deal
        };
        let deals: Vec<Deal> = weighed.sample.spread(DRAWN_DEALS).map(deal).collect();
        let mut chances = vec![0.0; setup.deck().cards().len()];
        for card in deals.iter().flat_map(|deal| deal[Holder::Envelope]) {
            chances[card.index()] += 1.0 / deals.len() as f64;
        }
        let answers = Answers::new(game, me, &deals);
        let placed = answers.responders.iter().map(|&rival| deduction.has(rival.into())).collect();
        Self { deck: setup.deck(), answers, chances, hand: deduction.has(me.into()), placed }
    }

    pub(super) fn appraise(&self, cards: CardSet) -> Appraisal {
        let Self { deck, answers, .. } = self;
        let asked: Vec<Card> = (cards & deck.cards()).iter().take(answers.categories()).collect();
        let table = answers.table(&asked, &answers.by_envelope);
        let (deals, size) = (answers.deals() as f64, self.chances.len());
        let mut by_card = vec![0.0; table.answers * size];
        let (mut totals, mut likeliest) = (vec![0.0; table.answers], vec![0f64; table.answers]);
        for &Cell { group, answer, weight } in &table.cells {
            answers.envelopes[group].iter().for_each(|card| by_card[answer * size + card.index()] += weight);
            totals[answer] += weight;
            likeliest[answer] = likeliest[answer].max(weight);
        }
        let given = by_card.chunks(size).zip(&totals).filter(|&(_, &total)| total > 0.0);
        let before = self.agreement(&self.chances, 1.0);
        let (mut mean, mut mean_root) = (0.0, 0.0);
        for (by_card, &total) in given {
            let rise = self.agreement(by_card, total) / before;
            (mean, mean_root) = (mean + total / deals * rise, mean_root + total / deals * rise.sqrt());
        }
        let bits = |rise: f64| if rise.log2() > LEAST_WORTH { rise.log2() } else { 0.0 };
        Appraisal {
            cards,
            worth: bits(mean_root * mean_root),
            promise: bits(mean),
            unanswered: totals[SILENCE] / deals,
            confidence: likeliest.iter().sum::<f64>() / deals,
        }
    }

    /// The chance that two guesses agree, if each draws its cards with these `weights`, out of `total`.
    fn agreement(&self, weights: &[f64], total: f64) -> f64 {
        let concentration =
            |cards: CardSet| cards.iter().map(|card| (weights[card.index()] / total).powi(2)).sum::<f64>();
        let categories = self.deck.categories().iter();
        categories.map(|category| concentration(category.cards)).product::<f64>()
    }

    /// Starts from the likeliest cards, and changes one at a time for as long as that helps.
    pub(super) fn best(&self, among: CardSet, exclude: &[CardSet], budget: &Budget) -> Option<Appraisal> {
        let allowed = among | self.deck.unnamed_categories(among);
        let choices: Vec<CardSet> =
            self.deck.categories().iter().map(|category| category.cards & allowed).collect();
        let mut best = self.appraise(self.likeliest(&choices, CardSet::EMPTY, exclude)?);
        let merit = |question: &Appraisal| {
            question.promise * (1.0 + SECRECY * (question.cards & self.hand).len() as f64)
        };
        let cost = self.answers.cost(self.answers.envelopes.len()) + 4 * self.chances.len() as u64;
        let (mut unchanged, kept_back) = (0, budget.remaining() / 2);
        for &choice in choices.iter().cycle() {
            let start = best.cards;
            for cards in self.worth_trying(choice).iter().map(|card| (start - choice) | card) {
                if cards == start || exclude.contains(&cards) {
                    continue;
                }
                if budget.spend(cost).is_err() || budget.remaining() < kept_back {
                    return Some(best);
                }
                let other = self.appraise(cards);
                best = if merit(&other) > merit(&best) + LEAST_WORTH { other } else { best };
            }
            unchanged = if best.cards == start { unchanged + 1 } else { 1 };
            if unchanged == choices.len() {
                break;
            }
        }
        Some(best)
    }

    /// Of one's own cards, any blocks as well as another.
    fn worth_trying(&self, cards: CardSet) -> CardSet {
        (cards - self.placed - self.hand) | (cards & self.hand).first().into_iter().collect::<CardSet>()
    }

    /// Completes `chosen` with a card of each of `choices`, the likeliest that make no excluded suggestion.
    fn likeliest(&self, choices: &[CardSet], chosen: CardSet, exclude: &[CardSet]) -> Option<CardSet> {
        let Some((choice, others)) = choices.split_first() else {
            return (!exclude.contains(&chosen)).then_some(chosen);
        };
        let mut cards: Vec<Card> = choice.iter().collect();
        let rank = |card: &Card| self.chances[card.index()] - f64::from(self.placed.contains(*card));
        cards.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        cards.into_iter().find_map(|card| self.likeliest(others, chosen | card, exclude))
    }
}
