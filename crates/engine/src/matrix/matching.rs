//! Bipartite matching of cards to slots, which ignores unseen answers and wrong accusations.

use whodunit_core::{Card, CardSet};

use super::{Contradiction, MAX_BINS, Matrix, Rows, Shape};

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

    /// Fails exactly when some slots have too few cards between them.
    pub(crate) fn complete(mut self) -> Result<(), Contradiction> {
        let mut missing = [0; MAX_BINS];
        for (bin, missing) in self.shape.bins.iter().zip(&mut missing) {
            let (can, has) = (self.matrix.can[bin.row], self.matrix.has[bin.row]);
            let mut hand = ((self.hands[bin.row] & can) | has) & bin.cards;
            let size = hand.len();
            for _ in bin.size..size {
                hand -= self.pick(hand - has).ok_or(Contradiction)?;
            }
            *missing = bin.size.saturating_sub(size) as u8;
            self.hands[bin.row] = (self.hands[bin.row] - bin.cards) | hand;
            self.unplaced -= hand;
        }
        for (bin, &missing) in missing[..self.shape.bins.len()].iter().enumerate() {
            for _ in 0..missing {
                if !self.fill_slot(bin, self.keep) && !self.fill_slot(bin, CardSet::EMPTY) {
                    return Err(Contradiction);
                }
            }
        }
        Ok(())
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
/// passes on one of the `movable` cards and gets one that its row `accepts`.
pub(crate) fn exchangeable(shape: &Shape, hands: &Rows, movable: CardSet, accepts: &Rows) -> Rows {
    // Bins that can give or take nothing are on no cycle.
    let mut traders = [(0, CardSet::EMPTY, CardSet::EMPTY); MAX_BINS];
    let mut count = 0;
    for bin in &shape.bins {
        let gives = hands[bin.row] & bin.cards & movable;
        let takes = (accepts[bin.row] & bin.cards & movable) - gives;
        if !gives.is_empty() && !takes.is_empty() {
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
    reached
}
