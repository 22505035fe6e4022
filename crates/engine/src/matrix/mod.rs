//! The detective's sheet as two bit sets for each holder, and the constraint propagation that fills it in.

mod bound;
mod constraints;
mod hitting_set;
mod implied;
mod matching;
mod pigeonhole;
mod rules;
mod shape;

use whodunit_core::{Card, CardSet};

pub(crate) use bound::{Bound, Clause};
pub(crate) use constraints::Constraints;
pub(crate) use matching::{Matching, exchangeable};
pub(crate) use rules::{Rules, WORK_PER_JOINT_ANSWER};
pub(crate) use shape::{Bin, MAX_BINS, MAX_ROWS, Rows, Shape};

/// No deal fits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contradiction;

/// A cell is YES in `has`, NO outside `can`, and MAYBE between them.
#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    pub(crate) can: Rows,
    pub(crate) has: Rows,
}

impl Matrix {
    pub(crate) fn new(shape: &Shape) -> Self {
        let mut can = Rows::default();
        can[..shape.rows].fill(shape.cards);
        Self { can, has: Rows::default() }
    }

    /// The MAYBE cells of `row`.
    #[inline]
    pub(crate) fn open(&self, row: usize) -> CardSet {
        self.can[row] - self.has[row]
    }

    pub(crate) fn open_count(&self, shape: &Shape) -> usize {
        (0..shape.rows).map(|row| self.open(row).len()).sum()
    }

    /// A copy in which `row` has `card`.
    #[inline]
    pub(crate) fn supposing(&self, row: usize, card: Card) -> Self {
        let mut supposed = self.clone();
        supposed.has[row] |= card;
        supposed
    }

    /// The cards that exactly one holder can have.
    #[inline]
    pub(crate) fn with_one_holder(&self, shape: &Shape) -> Result<CardSet, Contradiction> {
        let (once, twice) = overlaps(&self.can[..shape.rows]);
        if once == shape.cards { Ok(once - twice) } else { Err(Contradiction) }
    }
}

/// The cards that are in at least one of `sets`, and those in at least two.
#[inline]
fn overlaps(sets: &[CardSet]) -> (CardSet, CardSet) {
    sets.iter().fold(Default::default(), |(once, twice), &set| (once | set, twice | (once & set)))
}
