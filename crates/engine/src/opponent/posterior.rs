//! The odds of each cell, given the rivals' choices.

use whodunit_core::{Card, CardSet, Game, Holder, Player};

use super::{Effort, History, Hunch, LastTurn, OpponentModel, Weighting, hunch};
use crate::{Budget, Deduction, Marginals};

/// The lowest chance of a cell that is not ruled out.
const MIN_CHANCE: f64 = 1e-6;
/// The bluff rate of a player who has not made a suggestion yet.
const DEFAULT_BLUFF_RATE: f64 = 0.15;

/// The odds of a game under the opponent model. The counted odds are the prior.
#[derive(Clone, Debug)]
pub struct Posterior {
    /// The chances of all cells.
    pub marginals: Marginals,
    /// The effective size of the weighted sample.
    pub effective_deals: f64,
    /// For each player but the game's `me`, the estimated share of their suggested cards that they hold.
    pub bluff_rates: Vec<(Player, f64)>,
    /// Why these odds differ from the counted ones: at most one hunch for each card, the strongest first.
    pub hunches: Vec<Hunch>,
}

impl Posterior {
    /// `deduction` must be that of `game`. Returns `None` if that is no [game of Clue](Game::check_is_clue), if
    /// no deal fits, or if `budget` is too small.
    pub fn new(game: &Game, deduction: &Deduction, budget: &Budget) -> Option<Self> {
        game.check_is_clue().ok()?;
        OpponentModel::new(game, deduction, LastTurn::Open, Weighting::Likelihood, Effort::FULL, budget)?
            .posterior(deduction)
    }

    /// The chance that `holder` has `card`. It is 0 or 1 only if that is deduced.
    pub fn of(&self, holder: Holder, card: Card) -> f64 {
        self.marginals.of(holder, card)
    }
}

impl OpponentModel<'_> {
    /// Returns `None` if the weighting is uniform.
    pub(crate) fn posterior(&self, deduction: &Deduction) -> Option<Posterior> {
        if self.weighting == Weighting::Uniform {
            return None;
        }
        let (prior, rivals) = (self.source.marginals()?, &self.likelihood.rivals);
        let marginals = self.mix_with(&prior, deduction);
        Some(Posterior {
            effective_deals: self.sample.effective_size(),
            bluff_rates: rivals.iter().map(|rival| (rival.player, bluff_rate(rival, &marginals))).collect(),
            hunches: hunch::find(self.likelihood.shape.setup, rivals, &prior, &marginals),
            marginals,
        })
    }

    /// Mixes the sample's odds with `prior`, so that no open cell gets a chance of 0 or 1.
    fn mix_with(&self, prior: &Marginals, deduction: &Deduction) -> Marginals {
        let (shape, reliability) = (&self.likelihood.shape, self.reliability());
        let open: Vec<CardSet> = (0..shape.rows).map(|row| deduction.maybe(shape.holder(row))).collect();
        let mut sampled = Marginals::certain(&deduction.position);
        for (hands, weight) in self.sample.iter() {
            for (row, (&hand, &open)) in hands.iter().zip(&open).enumerate() {
                (hand & open).iter().for_each(|card| *sampled.cell(row, card) += weight);
            }
        }
        let mut mixed = sampled.clone();
        for card in shape.cards {
            let rows = || (0..shape.rows).filter(|&row| open[row].contains(card));
            let mix = |row| {
                let [sampled, prior] =
                    [&sampled, prior].map(|marginals| marginals.of(shape.holder(row), card));
                (reliability * sampled + (1.0 - reliability) * prior).max(MIN_CHANCE)
            };
            let total: f64 = rows().map(mix).sum();
            rows().for_each(|row| *mixed.cell(row, card) = mix(row) / total);
        }
        mixed
    }
}

fn bluff_rate(rival: &History, marginals: &Marginals) -> f64 {
    let named = || rival.suggestions.iter().flat_map(|cards| cards.iter());
    match named().count() {
        0 => DEFAULT_BLUFF_RATE,
        count => named().map(|card| marginals.of(rival.player.into(), card)).sum::<f64>() / count as f64,
    }
}
