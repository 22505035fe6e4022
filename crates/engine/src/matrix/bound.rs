//! A bound on how many of some cards one row has.

use whodunit_core::CardSet;

use super::{Contradiction, Matrix};

/// `row` has from `min` to `max` of `cards`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bound {
    pub(crate) row: usize,
    pub(crate) cards: CardSet,
    pub(crate) min: usize,
    pub(crate) max: usize,
}

/// `row` has at least one of `cards`. It is by far the most common bound, and needs no counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clause {
    pub(crate) row: usize,
    pub(crate) cards: CardSet,
}

impl From<Clause> for Bound {
    #[inline]
    fn from(Clause { row, cards }: Clause) -> Self {
        Self { row, cards, min: 1, max: cards.len() }
    }
}

impl Bound {
    /// Whether the row may have `hand`.
    #[inline]
    pub(crate) fn allows(self, hand: CardSet) -> bool {
        (self.min..=self.max).contains(&(self.cards & hand).len())
    }

    /// Whether it says only that the row lacks one of the cards, as a wrong accusation does.
    #[inline]
    pub(crate) fn is_not_all(self) -> bool {
        self.min == 0 && self.max + 1 == self.cards.len()
    }

    /// Both this bound and `other`, which is about the same cells.
    pub(super) fn and(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max), ..self }
    }

    /// The row and the cards.
    pub(super) fn cells(&self) -> (usize, CardSet) {
        (self.row, self.cards)
    }

    /// What the bound says about the open cells of `matrix`.
    #[inline]
    pub(crate) fn on_open_cells(self, matrix: &Matrix) -> Result<Self, Contradiction> {
        let (held, cards) = ((self.cards & matrix.has[self.row]).len(), self.cards & matrix.open(self.row));
        let min = self.min.saturating_sub(held);
        let max = self.max.checked_sub(held).ok_or(Contradiction)?.min(cards.len());
        if min <= max { Ok(Self { row: self.row, cards, min, max }) } else { Err(Contradiction) }
    }

    /// A row that has reached the maximum has no other of the cards, and one with just enough candidates
    /// for the minimum has them all. Tells whether `matrix` changed.
    #[inline]
    pub(super) fn narrow(self, matrix: &mut Matrix) -> Result<bool, Contradiction> {
        let (can, has) = (matrix.can[self.row] & self.cards, matrix.has[self.row] & self.cards);
        let held = has.len();
        if can == has {
            return if held < self.min || held > self.max { Err(Contradiction) } else { Ok(false) };
        }
        let candidates = can.len();
        if held > self.max || candidates < self.min {
            return Err(Contradiction);
        } else if held == self.max {
            matrix.can[self.row] -= can - has;
        } else if candidates == self.min {
            matrix.has[self.row] |= can;
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
