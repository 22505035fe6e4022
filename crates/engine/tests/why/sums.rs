//! Linear inequalities over the cells of the sheet, by which the checker verifies steps that count.

use std::collections::HashMap;

use whodunit_core::{Card, CardSet, Holder, PerHolder};

/// The weights of the cells that are held add up to at least `least`.
#[derive(Clone, Default)]
pub(crate) struct Inequality {
    weights: HashMap<(Holder, Card), isize>,
    least: isize,
}

impl Inequality {
    /// Adds that `holders` together have at least `bound` of `cards` if it `is_lower`, and otherwise at most.
    pub(crate) fn add(
        &mut self,
        holders: impl IntoIterator<Item = Holder>,
        cards: CardSet,
        bound: usize,
        is_lower: bool,
    ) {
        let sign = if is_lower { 1 } else { -1 };
        self.least += sign * bound as isize;
        for holder in holders {
            cards.iter().for_each(|card| *self.weights.entry((holder, card)).or_default() += sign);
        }
    }

    /// Whether it fails however the unmarked cells are filled.
    pub(crate) fn is_impossible(&self, has: &PerHolder<CardSet>, lacks: &PerHolder<CardSet>) -> bool {
        let counts = |&(&(holder, card), &weight): &(&(Holder, Card), &isize)| {
            if weight > 0 { !lacks[holder].contains(card) } else { has[holder].contains(card) }
        };
        self.weights.iter().filter(counts).map(|(_, weight)| weight).sum::<isize>() < self.least
    }
}
