//! Bipartite matching of cards to slots, which ignores all constraints but the sizes of the bins.

use whodunit_core::{Card, CardSet};

use super::{Bin, Contradiction, MAX_BINS, Matrix, Rows, Shape};

/// Repairs any hands into a perfect matching that the matrix allows, moving few cards.
pub(crate) struct Matching<'a> {
    shape: &'a Shape<'a>,
    matrix: &'a Matrix,
    hands: &'a mut Rows,
    unplaced: CardSet,
    /// Cards to leave where they are, if there is a way.
    keep: CardSet,
}

impl<'a> Matching<'a> {
    /// The basic rules must have run on `matrix`.
    pub(crate) fn new(shape: &'a Shape<'a>, matrix: &'a Matrix, hands: &'a mut Rows) -> Self {
        Self { shape, matrix, hands, unplaced: shape.cards, keep: CardSet::EMPTY }
    }

    pub(crate) fn keeping(self, keep: CardSet) -> Self {
        Self { keep, ..self }
    }

    /// Fails exactly when some slots have too few cards between them, or some cards too few slots.
    pub(crate) fn complete(mut self) -> Result<(), Contradiction> {
        let mut missing = [0; MAX_BINS];
        for (bin, missing) in self.shape.bins.iter().zip(&mut missing) {
            let (can, has) = (self.matrix.can[bin.row], self.matrix.has[bin.row]);
            let mut hand = ((self.hands[bin.row] & can) | has) & bin.cards;
            let size = hand.len();
            for _ in bin.max..size {
                hand -= self.pick(hand - has).ok_or(Contradiction)?;
            }
            *missing = bin.size.saturating_sub(size) as u8;
            self.hands[bin.row] = (self.hands[bin.row] - bin.cards) | hand;
            self.unplaced -= hand;
        }
        for (bin, &missing) in missing[..self.shape.bins.len()].iter().enumerate() {
            for _ in 0..missing {
                while !self.grow(bin) {
                    self.release_extra_card()?;
                }
            }
        }
        if self.unplaced.is_empty() { Ok(()) } else { self.place_extra_cards() }
    }

    /// Takes a card from a hand that has one more than it must.
    #[cold]
    fn release_extra_card(&mut self) -> Result<(), Contradiction> {
        let spare = |bin: &Bin| {
            let hand = self.hands[bin.row];
            let card = self.pick(hand - self.matrix.has[bin.row]).filter(|_| hand.len() > bin.size)?;
            Some((bin.row, card))
        };
        let (row, card) = self.shape.open_bins().find_map(spare).ok_or(Contradiction)?;
        self.hands[row] -= card;
        self.unplaced |= card;
        Ok(())
    }

    /// Gives the cards that are left to hands with room for one more. The order does not matter, since
    /// a slot that cannot be filled now cannot be filled later.
    fn place_extra_cards(mut self) -> Result<(), Contradiction> {
        for bin in self.shape.open_bins() {
            if self.hands[bin.row].len() < bin.max && self.grow(bin.row) && self.unplaced.is_empty() {
                return Ok(());
            }
        }
        Err(Contradiction)
    }

    #[inline]
    fn grow(&mut self, bin: usize) -> bool {
        self.fill_slot(bin, self.keep) || self.fill_slot(bin, CardSet::EMPTY)
    }

    #[inline]
    fn pick(&self, cards: CardSet) -> Option<Card> {
        (cards - self.keep).first().or(cards.first())
    }

    #[inline]
    fn accepts(&self, bin: usize) -> CardSet {
        let bin = &self.shape.bins[bin];
        self.matrix.can[bin.row] & bin.cards
    }

    /// Gives `start` one more card along a shortest augmenting path, moving none of `fixed`.
    #[inline]
    fn fill_slot(&mut self, start: usize, fixed: CardSet) -> bool {
        let bins = &self.shape.bins;
        if let Some(card) = (self.accepts(start) & self.unplaced).first() {
            self.unplaced -= card;
            self.hands[bins[start].row] |= card;
            return true;
        }
        // Breadth-first search. An entry is a bin, the card that it would give up, and its parent's index.
        let mut queue = [(start as u8, Card::new(0), 0); MAX_BINS];
        let (mut queued, mut visited, mut next) = (1, 1u32 << start, 0);
        while next < queued {
            let accepted = self.accepts(usize::from(queue[next].0));
            if let Some(mut incoming) = (accepted & self.unplaced).first() {
                self.unplaced -= incoming;
                loop {
                    let (bin, outgoing, taker) = queue[next];
                    let hand = &mut self.hands[bins[usize::from(bin)].row];
                    *hand |= incoming;
                    if next == 0 {
                        return true;
                    }
                    *hand -= outgoing;
                    (incoming, next) = (outgoing, usize::from(taker));
                }
            }
            for (index, bin) in bins.iter().enumerate() {
                if visited >> index & 1 == 0
                    && let Some(card) = ((self.hands[bin.row] & bin.cards & accepted) - fixed).first()
                {
                    visited |= 1 << index;
                    queue[queued] = (index as u8, card, next as u8);
                    queued += 1;
                }
            }
            next += 1;
        }
        false
    }
}

/// The cards that each row has in `hands`, or can get along one alternating cycle. On such a cycle, each bin
/// passes on one of the `movable` cards and gets one that its row `accepts`. Where hand sizes are open, a chain
/// from a hand with a card to spare to one with room for it counts as a cycle.
pub(crate) fn exchangeable(shape: &Shape, hands: &Rows, movable: CardSet, accepts: &Rows) -> Rows {
    // Bins that can give or take nothing are on no cycle.
    let mut traders = [(0, CardSet::EMPTY, CardSet::EMPTY); MAX_BINS];
    let mut count = 0;
    for bin in &shape.bins {
        let gives = hands[bin.row] & bin.cards & movable;
        let takes = (accepts[bin.row] & bin.cards & movable) - gives;
        if (!gives.is_empty() && !takes.is_empty()) || bin.size < bin.max {
            traders[count] = (bin.row, gives, takes);
            count += 1;
        }
    }
    let traders = &mut traders[..count];
    // Warshall's transitive closure: `upstream` becomes every card that can start a chain ending in the bin.
    let mut upstream = [CardSet::EMPTY; MAX_BINS];
    let upstream = &mut upstream[..count];
    upstream.iter_mut().zip(&*traders).for_each(|(cards, &(_, _, takes))| *cards = takes);
    for (via, &(_, gives, _)) in traders.iter().enumerate() {
        let through = upstream[via];
        for cards in upstream.iter_mut() {
            *cards |= if cards.intersects(gives) { through } else { CardSet::EMPTY };
        }
    }
    let mut reached = *hands;
    for &(row, gives, takes) in &*traders {
        for (&(_, offered, _), cards) in traders.iter().zip(&*upstream) {
            reached[row] |= if cards.intersects(gives) { offered & takes } else { CardSet::EMPTY };
        }
    }
    if shape.extra_cards > 0 {
        add_chains(shape, hands, traders, upstream, &mut reached);
    }
    reached
}

/// A bin's row, the cards that it can pass on, and those that it can take.
type Trader = (usize, CardSet, CardSet);

/// Adds to `reached` the cells on chains that move an extra card from one hand to another.
fn add_chains(shape: &Shape, hands: &Rows, traders: &[Trader], upstream: &[CardSet], reached: &mut Rows) {
    let has_room = |row: usize| hands[row].len() < shape.max_size(row);
    let spare: CardSet = (traders.iter())
        .filter_map(|&(row, gives, _)| (hands[row].len() > shape.size(row)).then_some(gives))
        .collect();
    // The cards that a chain can move after its start, and those from which it can reach an end.
    let (mut offered, mut wanted) = (spare, CardSet::EMPTY);
    for (&(row, gives, _), &cards) in traders.iter().zip(upstream) {
        offered |= if cards.intersects(spare) { gives } else { CardSet::EMPTY };
        wanted |= if has_room(row) { cards } else { CardSet::EMPTY };
    }
    for &(row, gives, takes) in traders {
        if has_room(row) || gives.intersects(wanted) {
            reached[row] |= takes & offered;
        }
    }
}
