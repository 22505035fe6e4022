//! Pigeonholes of unseen answers: answers of one player that share no card each take a slot of their own.

use smallvec::SmallVec;
use whodunit_core::{CardSet, limits};

use super::{Clash, Matrix, Rules};

/// Fails if the free slots, some of them narrowed to one answer's cards, cannot all get different cards.
/// The basic rules must have run on `matrix`.
pub(super) fn check(Rules { shape, constraints }: Rules, matrix: &Matrix) -> Result<(), Clash> {
    let mut slots: SmallVec<[CardSet; 32]> = SmallVec::new();
    for bin in &shape.bins {
        let (open, has) = (matrix.open(bin.row), matrix.has[bin.row]);
        let end = slots.len() + bin.size - (has & bin.cards).len();
        let mut unclaimed = open & bin.cards;
        for clause in constraints.of_row(bin.row).iter().filter(|clause| !clause.cards.intersects(has)) {
            if (clause.cards & open).is_subset(unclaimed) && slots.len() < end {
                slots.push(clause.cards & open);
                unclaimed -= clause.cards;
            }
        }
        slots.resize(end, open & bin.cards);
    }
    let mut seating = Seating { slots: &slots, slot_of: [0; limits::CARDS], free: shape.cards };
    if (0..slots.len()).all(|slot| seating.fill(slot, &mut CardSet::default())) { Ok(()) } else { Err(Clash) }
}

struct Seating<'a> {
    slots: &'a [CardSet],
    slot_of: [u8; limits::CARDS],
    free: CardSet,
}

impl Seating<'_> {
    /// Finds `slot` a card, if need be by moving another slot on to a different one.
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
