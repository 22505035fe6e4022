//! Bounds that follow from others by subtraction: whoever has three red cards, and one red opal, has two red
//! cards that are no opals.

use std::cmp::Reverse;

use super::{Bound, Constraints, Contradiction, Matrix, Shape};

/// Only so many bounds of a row are compared with each other, which keeps long logs linear.
const MOST_COMPARED: usize = 32;
/// How many different remainders are taken of one whole.
const MOST_REMAINDERS: usize = 3;

impl Constraints {
    /// For each hand and each count, bounds on what is left of it without the counts of its parts.
    /// The constraints must be reduced.
    pub(crate) fn implied_bounds(&self, shape: &Shape, matrix: &Matrix) -> Result<Vec<Bound>, Contradiction> {
        let mut implied = Vec::new();
        for &bin in &shape.bins {
            let mut stated: Vec<Bound> =
                self.bounds_of(bin.row).iter().copied().take(MOST_COMPARED).collect();
            stated.sort_by_key(|bound| Reverse(bound.cards.len()));
            for &whole in [Bound::from(bin).on_open_cells(matrix)?].iter().chain(&stated) {
                let parts = stated
                    .iter()
                    .filter(|part| part.cards != whole.cards && part.cards.is_subset(whole.cards));
                for &first in parts.clone().take(MOST_REMAINDERS) {
                    implied.push(parts.clone().copied().try_fold(whole.without(first)?, Bound::without)?);
                }
            }
        }
        Ok(implied)
    }
}

impl Bound {
    /// What this bound says about its cards outside `part`. It is unchanged if `part` has other cards too.
    fn without(self, part: Self) -> Result<Self, Contradiction> {
        if !part.cards.is_subset(self.cards) {
            return Ok(self);
        }
        let max = self.max.checked_sub(part.min).ok_or(Contradiction)?;
        Ok(Self { cards: self.cards - part.cards, min: self.min.saturating_sub(part.max), max, ..self })
    }
}
