//! Where each card is in each of a list of deals, a byte for each, packed so that eight deals are handled at once.

use whodunit_core::Card;

/// The deals in a word.
const LANES: usize = 8;
/// The lowest and the highest bit of each byte.
const ONES: u64 = u64::MAX / 0xff;
const HIGHS: u64 = ONES << 7;

/// Where a card is in one deal: the rank of the responder who holds it, or a value above all ranks. The minimum over
/// some cards is therefore the first responder who holds any of them. The highest bit is never set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Location(pub(super) u8);

impl Location {
    pub(super) const ENVELOPE: Self = Self(126);
    /// With the asker, face up, face down, or with a player who has left or is not asked.
    pub(super) const ELSEWHERE: Self = Self(127);

    /// `None` if nobody can show the card.
    #[inline]
    pub(super) fn rank(self) -> Option<usize> {
        (self.0 < Self::ENVELOPE.0).then_some(self.0.into())
    }
}

/// A byte for each deal, padded to whole words.
pub(super) type Column = Vec<[u8; LANES]>;

/// A [`Column`] of locations for each card.
pub(super) struct Columns(Vec<Column>);

impl Columns {
    /// At first, every card is [`Location::ELSEWHERE`].
    pub(super) fn new(cards: usize, deals: usize) -> Self {
        Self(vec![vec![[Location::ELSEWHERE.0; LANES]; deals.div_ceil(LANES)]; cards])
    }

    pub(super) fn cards(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn get(&self, card: Card, deal: usize) -> Location {
        Location(self.0[card.index()].as_flattened()[deal])
    }

    #[inline]
    pub(super) fn set(&mut self, card: Card, deal: usize, location: Location) {
        self.0[card.index()].as_flattened_mut()[deal] = location.0;
    }

    /// A column that has `location` in every deal.
    pub(super) fn constant(&self, location: Location) -> Column {
        vec![[location.0; LANES]; self.0[0].len()]
    }

    /// For each deal, the earliest location of any of `cards`, or `last` if that is earlier.
    pub(super) fn earliest(&self, cards: &[Card], last: Location) -> Column {
        let mut earliest = self.constant(last);
        for card in cards {
            for (word, other) in earliest.iter_mut().zip(&self.0[card.index()]) {
                let (own, other) = (u64::from_ne_bytes(*word), u64::from_ne_bytes(*other));
                // A byte keeps its high bit in this subtraction unless the other's is greater.
                let takes_other = (((own | HIGHS) - other) >> 7 & ONES) * 0xff;
                *word = (own & !takes_other | other & takes_other).to_ne_bytes();
            }
        }
        earliest
    }

    /// For each deal, which of `cards` are at its `wanted` location, with a bit for each of their indexes.
    pub(super) fn cards_at(&self, cards: &[Card], wanted: &Column) -> Column {
        let mut subsets = vec![[0; LANES]; wanted.len()];
        for (index, card) in cards.iter().enumerate() {
            for ((subset, location), wanted) in subsets.iter_mut().zip(&self.0[card.index()]).zip(wanted) {
                let differences = u64::from_ne_bytes(*location) ^ u64::from_ne_bytes(*wanted);
                // A byte keeps its high bit in this subtraction only if it has no differences.
                let is_there = (HIGHS - differences) >> 7 & ONES;
                *subset = (u64::from_ne_bytes(*subset) | is_there << index).to_ne_bytes();
            }
        }
        subsets
    }
}
