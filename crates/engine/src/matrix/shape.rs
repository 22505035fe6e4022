//! The rows of the sheet and how many cards each takes.

use smallvec::SmallVec;
use whodunit_core::{CardSet, Deal, Holder, JointAnswer, Setup, Shortage, limits};

use super::Bound;

pub(crate) const MAX_ROWS: usize = limits::PLAYERS + 2;
pub(crate) const MAX_BINS: usize = limits::PLAYERS + 1 + limits::CATEGORIES;

/// Cards for each row: the players, then the envelope, then the face-down pile.
pub(crate) type Rows = [CardSet; MAX_ROWS];

/// A part of a row that takes from `size` to `max` of `cards`: a hand, or one category of the envelope.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bin {
    pub(crate) cards: CardSet,
    pub(crate) row: usize,
    pub(crate) size: usize,
    /// One more than `size` for a hand whose size is open, and otherwise the same.
    pub(crate) max: usize,
}

impl From<Bin> for Bound {
    #[inline]
    fn from(Bin { cards, row, size, max }: Bin) -> Self {
        Self { row, cards, min: size, max }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Shape<'a> {
    pub(crate) setup: &'a Setup,
    /// The cards that some row has.
    pub(crate) cards: CardSet,
    pub(crate) rows: usize,
    /// The envelope's row.
    pub(crate) envelope: usize,
    /// How many cards are left when every bin has its `size`. Each goes to a hand whose size is open.
    pub(crate) extra_cards: usize,
    /// A player's bin has the index of their row.
    pub(crate) bins: SmallVec<[Bin; 10]>,
}

impl<'a> Shape<'a> {
    pub(crate) fn new(setup: &'a Setup) -> Self {
        let (cards, envelope) = (setup.hidden_cards(), setup.seats().len());
        let mut bins = SmallVec::new();
        let mut rows = 0;
        for holder in setup.holders() {
            if holder == Holder::Envelope {
                for category in setup.deck().categories() {
                    let size = category.hidden;
                    bins.push(Bin { cards: cards & category.cards, row: rows, size, max: size });
                }
            } else {
                let (size, max) = setup.sizes_of(holder).into_inner();
                bins.push(Bin { cards, row: rows, size, max });
            }
            rows += 1;
        }
        Self { setup, cards, rows, envelope, extra_cards: setup.extra_cards(), bins }
    }

    /// Gives `row`, a hand whose size is open, one of its two sizes.
    pub(crate) fn fix_size(&mut self, row: usize, size: usize) {
        let bin = &mut self.bins[row];
        self.extra_cards -= size - bin.size;
        (bin.size, bin.max) = (size, size);
    }

    /// The hands whose size is open.
    pub(crate) fn open_bins(&self) -> impl Iterator<Item = &Bin> {
        self.bins.iter().filter(|bin| bin.size < bin.max)
    }

    #[inline]
    pub(crate) fn row(&self, holder: Holder) -> usize {
        Self::row_among(self.envelope, holder)
    }

    /// The row of `holder` at a table of so many `players`.
    #[inline]
    pub(crate) fn row_among(players: usize, holder: Holder) -> usize {
        match holder {
            Holder::Player(player) => player.index(),
            Holder::Envelope => players,
            Holder::FaceDown => players + 1,
        }
    }

    #[inline]
    pub(crate) fn holder(&self, row: usize) -> Holder {
        match row.cmp(&self.envelope) {
            std::cmp::Ordering::Less => whodunit_core::Player::new(row).into(),
            std::cmp::Ordering::Equal => Holder::Envelope,
            std::cmp::Ordering::Greater => Holder::FaceDown,
        }
    }

    /// How many cards `row` takes at least.
    #[inline]
    pub(crate) fn size(&self, row: usize) -> usize {
        if row < self.envelope { self.bins[row].size } else { self.setup.size_of(self.holder(row)) }
    }

    /// How many cards `row` takes at most.
    #[inline]
    pub(crate) fn max_size(&self, row: usize) -> usize {
        if row < self.envelope { self.bins[row].max } else { self.size(row) }
    }

    /// [`JointAnswer::assign`] on the cards of `rows`.
    #[inline(never)]
    pub(crate) fn assign(&self, answer: &JointAnswer, rows: &Rows) -> Result<CardSet, Shortage> {
        answer.assign(self.setup.deck(), |player| rows[player.index()])
    }

    pub(crate) fn deal(&self, hands: &Rows) -> Deal {
        let mut deal = Deal::default();
        (0..self.rows).for_each(|row| deal[self.holder(row)] = hands[row]);
        deal
    }
}
