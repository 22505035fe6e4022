//! A pigeonhole check across hands: answers of one player that have no card in common each need their own
//! slots. It is decided by bipartite matching.

use smallvec::SmallVec;
use whodunit_core::{CardSet, limits};

use super::{Bound, Contradiction, Matrix, Rules};

/// Fails if the free slots, some of them narrowed to one answer's cards, cannot all get different cards.
/// The basic rules must have run on `matrix`.
pub(super) fn check(Rules { shape, constraints }: Rules, matrix: &Matrix) -> Result<(), Contradiction> {
    let mut slots: SmallVec<[CardSet; 32]> = SmallVec::new();
    for bin in &shape.bins {
        let (open, has) = (matrix.open(bin.row), matrix.has[bin.row]);
        let end = slots.len() + bin.size.saturating_sub((has & bin.cards).len());
        let mut unclaimed = open & bin.cards;
        for bound in constraints.bounds_of(bin.row) {
            let Bound { cards, min, .. } = bound.on_open_cells(matrix)?;
            if min > 0 && cards.is_subset(unclaimed) {
                slots.resize(end.min(slots.len() + min), cards);
                unclaimed -= cards;
            }
        }
        for clause in constraints.of_row(bin.row).iter().filter(|clause| !clause.cards.intersects(has)) {
            if (clause.cards & open).is_subset(unclaimed) && slots.len() < end {
                slots.push(clause.cards & open);
                unclaimed -= clause.cards;
            }
        }
        slots.resize(end, open & bin.cards);
    }
    let mut matching = SlotMatching { slots: &slots, slot_of: [0; limits::CARDS], free: shape.cards };
    if (0..slots.len()).all(|slot| matching.fill(slot, &mut CardSet::default())) {
        Ok(())
    } else {
        Err(Contradiction)
    }
}

struct SlotMatching<'a> {
    slots: &'a [CardSet],
    slot_of: [u8; limits::CARDS],
    free: CardSet,
}

impl SlotMatching<'_> {
    /// Finds a card for `slot` along an augmenting path.
    fn fill(&mut self, slot: usize, tried: &mut CardSet) -> bool {
        let wanted = self.slots[slot];
        let found = (wanted & self.free).first().or_else(|| {
            let untried = wanted - *tried;
            *tried |= untried;
            untried.iter().find(|card| self.fill(self.slot_of[card.index()].into(), tried))
        });
        if let Some(card) = found {
            self.free -= card;
            self.slot_of[card.index()] = slot as u8;
        }
        found.is_some()
    }
}
