//! Holders grouped for counting. Interchangeable holders are counted as one, and a multinomial coefficient
//! then splits their cards.

use num_bigint::BigUint;
use rand::Rng;
use rand::seq::SliceRandom;
use smallvec::{SmallVec, smallvec};
use whodunit_core::{Card, CardSet};

use crate::matrix::{Bound, Rows};
use crate::{Marginals, Position};

/// A row and its number of free slots.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub(super) row: u8,
    pub(super) slots: u8,
}

/// One or more rows that take `slots` of `cards` between them.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) cards: CardSet,
    pub(super) slots: usize,
    pub(super) members: SmallVec<[Member; 8]>,
    /// The group takes at least one card of each positive clause, and leaves at least one of each other clause.
    pub(super) clauses: Vec<CardSet>,
    /// How many of the clauses are positive. They come first.
    pub(super) positive: usize,
    /// The bounds that no clause can express.
    pub(super) counts: Vec<Bound>,
}

/// The groups of a simplified position in which no hand size is open.
pub(super) fn groups(position: &Position) -> Vec<Group> {
    build_groups(position, true)
}

/// Like [`groups`], but with one holder in each group.
pub(super) fn singleton_groups(position: &Position) -> Vec<Group> {
    build_groups(position, false)
}

fn build_groups(position: &Position, merging: bool) -> Vec<Group> {
    let Position { shape, matrix, constraints } = position;
    let mut groups: Vec<Group> = Vec::with_capacity(shape.rows);
    for row in (0..shape.rows).filter(|&row| !matrix.open(row).is_empty()) {
        let (cards, slots) = (matrix.open(row), shape.size(row) - matrix.has[row].len());
        let member = Member { row: row as u8, slots: slots as u8 };
        let mut clauses: Vec<CardSet> = constraints.of_row(row).iter().map(|clause| clause.cards).collect();
        let mut counts = Vec::new();
        if row == shape.envelope && slots > 1 {
            for bin in shape.bins.iter().filter(|bin| bin.row == row && !cards.is_subset(bin.cards)) {
                // The categories' slots add up to the row's, so at least one card is exactly one.
                match bin.size - (matrix.has[row] & bin.cards).len() {
                    0 => {}
                    1 => clauses.push(bin.cards & cards),
                    free => counts.push(Bound { row, cards: bin.cards & cards, min: free, max: free }),
                }
            }
        }
        let positive = clauses.len();
        for &bound in constraints.bounds_of(row) {
            if bound.is_not_all() { clauses.push(bound.cards) } else { counts.push(bound) }
        }
        let is_free = clauses.is_empty() && counts.is_empty();
        let same_group = |other: &&mut Group| {
            is_free && other.clauses.is_empty() && other.counts.is_empty() && other.cards == cards
        };
        match groups.iter_mut().find(same_group).filter(|_| merging) {
            Some(same_group) => {
                same_group.slots += slots;
                same_group.members.push(member);
            }
            None => {
                groups.push(Group { cards, slots, members: smallvec![member], clauses, positive, counts })
            }
        }
    }
    groups
}

impl Group {
    /// The multinomial coefficient for splitting the group's cards among its members, as a product of
    /// fractions. Every partial product is an integer.
    fn split_factors(&self) -> impl Iterator<Item = (u32, u32)> {
        let first = u32::from(self.members[0].slots);
        (first + 1..).zip(self.members[1..].iter().flat_map(|member| 1..=u32::from(member.slots)))
    }

    pub(super) fn times_splits(&self, count: f64) -> f64 {
        self.split_factors().fold(count, |count, (over, under)| count * f64::from(over) / f64::from(under))
    }

    pub(super) fn times_splits_exactly(&self, count: BigUint) -> BigUint {
        self.split_factors().fold(count, |count, (over, under)| count * over / under)
    }

    /// Sets each member's probability for `card`, which the group takes on `taking` of all `paths`.
    #[inline]
    pub(super) fn set_marginals(&self, card: Card, taking: f64, paths: f64, marginals: &mut Marginals) {
        for member in &self.members {
            let share = taking * f64::from(member.slots) / (paths * self.slots as f64);
            *marginals.cell(member.row.into(), card) = share.min(1.0);
        }
    }

    /// Deals `cards` among the members at random.
    pub(super) fn split(&self, cards: CardSet, hands: &mut Rows, rng: &mut impl Rng) {
        if let [only] = self.members[..] {
            hands[usize::from(only.row)] |= cards;
            return;
        }
        let mut pile: SmallVec<[Card; 32]> = cards.iter().collect();
        pile.shuffle(rng);
        let mut pile = pile.into_iter();
        for member in &self.members {
            hands[usize::from(member.row)] |= pile.by_ref().take(member.slots.into()).collect::<CardSet>();
        }
    }
}
