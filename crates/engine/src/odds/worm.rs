//! A Markov chain on deals, by the worm algorithm.
//!
//! The chain lifts one card out of a deal. That card takes the place of another, which is lifted in turn, and so
//! on until a card fills the gap and the state is a deal again. Unlike a swap, no step needs two hands to agree.
//!
//! Steps are accepted by the Metropolis rule, with a penalty for each violated constraint, so that a chain can
//! cross between deals that no legal steps connect. Turning to another exchange keeps all exchanges equally
//! likely, and the trade at an exchange is reversible, so all deals that violate nothing are visited equally often.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Card, CardSet, limits};

use super::cases::SharedClause;
use super::violations::PackedBounds;
use crate::Position;
use crate::matrix::{Bin, MAX_ROWS, Rows};

/// The error is dominated by the cards of constraints, so a constraint's exchange is listed this many times.
const COPIES: usize = 8;
/// The most exchanges, copies included, that one bin gets for its constraints.
const MOST_PARTS: usize = 96;
/// One step in so many is a swap.
const SWAP_PERIOD: usize = 8;

/// Some open cards of one bin, any of which may take the place of another: all of them, or those of a constraint.
struct Exchange {
    cards: CardSet,
    bin: u8,
    row: u8,
    /// The bin's bit if these are all its open cards, and otherwise 0.
    whole_bin: u32,
    /// Its index among the exchanges of each of its cards.
    index_for: [u16; limits::CARDS],
}

/// The deals that chains move through.
pub(super) struct StateSpace<'a> {
    pub(super) position: &'a Position<'a>,
    pub(super) shared_clauses: &'a [SharedClause],
    open: Vec<Card>,
    /// First that of each whole bin.
    exchanges: Vec<Exchange>,
    exchanges_of_card: Vec<Vec<u16>>,
    /// The cards of each constraint.
    constraint_cards: Vec<Vec<Card>>,
    bounds: PackedBounds,
}

impl<'a> StateSpace<'a> {
    pub(super) fn new(position: &'a Position<'a>, shared_clauses: &'a [SharedClause]) -> Self {
        let Position { shape, matrix, constraints } = position;
        let (mut exchanges, mut exchanges_of_card) = (Vec::new(), vec![Vec::new(); limits::CARDS]);
        let mut add = |bin: usize, cards: CardSet, whole_bin| {
            let mut index_for = [0; limits::CARDS];
            for card in cards {
                index_for[card.index()] = exchanges_of_card[card.index()].len() as u16;
                exchanges_of_card[card.index()].push(exchanges.len() as u16);
            }
            exchanges.push(Exchange {
                cards,
                bin: bin as u8,
                row: shape.bins[bin].row as u8,
                whole_bin,
                index_for,
            });
        };
        let bins = || shape.bins.iter().map(|bin| (bin.row, bin.cards & matrix.open(bin.row))).enumerate();
        bins().for_each(|(bin, (_, open))| add(bin, open, 1 << bin));
        for (bin, (row, open)) in bins() {
            let parts =
                constraints.all_bounds().filter(|bound| bound.row == row).map(|bound| bound.cards & open);
            let parts: Vec<CardSet> = parts.filter(|cards| cards.has_several()).take(MOST_PARTS).collect();
            for &cards in &parts {
                (0..COPIES.min(MOST_PARTS / parts.len())).for_each(|_| add(bin, cards, 0));
            }
        }
        Self {
            position,
            shared_clauses,
            open: bins().map(|(_, (_, open))| open).collect::<CardSet>().iter().collect(),
            exchanges,
            exchanges_of_card,
            constraint_cards: constraints.all_bounds().map(|bound| bound.cards.iter().collect()).collect(),
            bounds: PackedBounds::new(position),
        }
    }
}

pub(super) struct Chain {
    rng: Pcg64Mcg,
    hands: Rows,
    /// The counters of the space's bounds for `hands`.
    counters: Vec<u64>,
    /// The open cards in each bin, in no order. Choosing one at random is quicker here than in a set.
    in_bin: Vec<Vec<Card>>,
    /// For each open card but the lifted one, its bin and its index in that bin's list.
    place_of: [(u8, u8); limits::CARDS],
    lifted: Option<Card>,
    /// The index, among the exchanges of the lifted card, of the last that was used.
    last: usize,
    /// The bins in which the lifted card would complete a deal, a bit for each.
    gaps: u32,
    /// How many constraints the hands violate: in all, in each row, and among the shared clauses.
    violated: usize,
    violated_in: [usize; MAX_ROWS],
    violated_shared: usize,
    /// The chance of accepting a step that violates one more constraint.
    pub(super) acceptance: f64,
}

impl Chain {
    /// `hands` must fit.
    pub(super) fn new(space: &StateSpace, hands: Rows, seed: u64) -> Self {
        let (mut in_bin, mut place_of) = (Vec::new(), [(0, 0); limits::CARDS]);
        for (bin, whole) in space.position.shape.bins.iter().zip(&space.exchanges) {
            let cards: Vec<Card> = (hands[bin.row] & whole.cards).iter().collect();
            cards.iter().zip(0..).for_each(|(card, index)| place_of[card.index()] = (whole.bin, index));
            in_bin.push(cards);
        }
        Self {
            rng: Pcg64Mcg::seed_from_u64(seed),
            hands,
            counters: space.bounds.counters(&hands),
            in_bin,
            place_of,
            lifted: None,
            last: 0,
            gaps: 0,
            violated: 0,
            violated_in: [0; MAX_ROWS],
            violated_shared: 0,
            acceptance: 1.0 / (space.position.constraints.len() + space.shared_clauses.len() + 1) as f64,
        }
    }

    /// Takes so many `steps`, and gives `visit` each deal that fits. Returns after how many nothing was violated.
    pub(super) fn run(&mut self, space: &StateSpace, steps: usize, visit: &mut dyn FnMut(&Rows)) -> usize {
        let mut fitting = 0;
        for step in 0..steps {
            let random: u64 = self.rng.random();
            let random = [random as u32, (random >> u32::BITS) as u32];
            match self.lifted {
                _ if step % SWAP_PERIOD == 0 => self.swap(space, random),
                Some(card) => self.place(space, card, random),
                None => self.lift(space, random[0]),
            };
            fitting += usize::from(self.violated == 0);
            if self.violated == 0 && self.lifted.is_none() {
                visit(&self.hands);
            }
        }
        fitting
    }

    fn lift(&mut self, space: &StateSpace, random: u32) -> Option<()> {
        let card = *space.open.get(below(space.open.len(), random))?;
        let (bins, place) = (&space.position.shape.bins, self.place_of[card.index()]);
        let own = usize::from(place.0);
        self.try_trade(space, bins[own].row, None, Some(card))?;
        if let Some(last) = self.in_bin[own].pop().filter(|&last| last != card) {
            self.put(last, place);
        }
        (self.lifted, self.last) = (Some(card), space.exchanges[own].index_for[card.index()].into());
        let held = |bin: &Bin| (self.hands[bin.row] & bin.cards).len();
        self.gaps = 1 << own;
        // A hand that had a card more may leave that card to any hand without one.
        if held(&bins[own]) == bins[own].size {
            self.gaps = bins.iter().rfold(0, |gaps, bin| gaps << 1 | u32::from(held(bin) < bin.max));
        }
        Some(())
    }

    /// Puts the lifted `card` in a gap, or in the place of another card.
    #[inline(always)]
    fn place(&mut self, space: &StateSpace, card: Card, [first, second]: [u32; 2]) -> Option<()> {
        // An exchange from the far half of the circular list rarely just undoes the last step.
        let list = &space.exchanges_of_card[card.index()];
        self.last += below(list.len(), first / 2 + (1 << 30));
        self.last -= if self.last >= list.len() { list.len() } else { 0 };
        let exchange = &space.exchanges[usize::from(list[self.last])];
        let (row, in_bin) = (usize::from(exchange.row), &self.in_bin[usize::from(exchange.bin)]);
        if self.gaps & exchange.whole_bin != 0 {
            let place = (exchange.bin, in_bin.len() as u8);
            self.try_trade(space, row, Some(card), None)?;
            self.in_bin[usize::from(exchange.bin)].push(card);
            (self.place_of[card.index()], self.lifted) = (place, None);
            return Some(());
        }
        let displaced = match self.hands[row] & exchange.cards {
            _ if exchange.whole_bin != 0 => *in_bin.get(below(in_bin.len(), second))?,
            held if held.has_several() => held.iter().nth(below(held.len(), second))?,
            held => held.first()?,
        };
        self.try_trade(space, row, Some(card), Some(displaced))?;
        self.put(card, self.place_of[displaced.index()]);
        (self.lifted, self.last) = (Some(displaced), exchange.index_for[displaced.index()].into());
        Some(())
    }

    #[inline(always)]
    fn put(&mut self, card: Card, place @ (bin, index): (u8, u8)) {
        self.in_bin[usize::from(bin)][usize::from(index)] = card;
        self.place_of[card.index()] = place;
    }

    /// Swaps two cards of a constraint. Lifting either would violate something if two hands need one of them.
    fn swap(&mut self, space: &StateSpace, [first, second]: [u32; 2]) -> Option<()> {
        let list = space.constraint_cards.get(below(space.constraint_cards.len(), first))?;
        let ((&last, others), third) = (list.split_last()?, self.rng.random());
        let (one, other) = (list[below(list.len(), second)], *others.get(below(others.len(), third))?);
        let cards = [one, if other == one { last } else { other }];
        let places = cards.map(|card| self.place_of[card.index()]);
        let bins = places.map(|(bin, _)| &space.exchanges[usize::from(bin)]);
        let pair = CardSet::from_iter(cards);
        let is_possible = bins[0].row != bins[1].row && pair.is_subset(bins[0].cards & bins[1].cards);
        (is_possible && self.lifted.is_none_or(|lifted| !pair.contains(lifted))).then_some(())?;
        let (before, rows) = (self.violated, bins.map(|bin| usize::from(bin.row)));
        self.trade_between(space, rows, cards);
        if !self.accepts(space, before) {
            self.trade_between(space, rows, [cards[1], cards[0]]);
            return None;
        }
        self.put(cards[0], places[1]);
        self.put(cards[1], places[0]);
        Some(())
    }

    /// Swaps two `cards`, of which the first is in the first of `rows` and the second in the other.
    fn trade_between(&mut self, space: &StateSpace, rows: [usize; 2], cards: [Card; 2]) {
        for own in 0..2 {
            self.trade(space, rows[own], Some(cards[1 - own]), Some(cards[own]));
        }
    }

    /// Makes a trade if the Metropolis rule accepts it.
    #[inline(always)]
    fn try_trade(
        &mut self,
        space: &StateSpace,
        row: usize,
        joins: Option<Card>,
        leaves: Option<Card>,
    ) -> Option<()> {
        let before = self.violated;
        self.trade(space, row, joins, leaves);
        if !self.accepts(space, before) {
            self.trade(space, row, leaves, joins);
            return None;
        }
        Some(())
    }

    /// Lets one card join the hand of `row`, and another leave it.
    #[inline(always)]
    fn trade(&mut self, space: &StateSpace, row: usize, joins: Option<Card>, leaves: Option<Card>) {
        self.hands[row] = self.hands[row] ^ CardSet::from_iter(joins) ^ CardSet::from_iter(leaves);
        let in_row = space.bounds.trade(&mut self.counters, row, joins, leaves);
        self.violated = self.violated + in_row - std::mem::replace(&mut self.violated_in[row], in_row);
    }

    /// The Metropolis rule, for the trades since `before` constraints were violated. The shared clauses are counted
    /// only here, so a refusal leaves their count as it was.
    #[inline(always)]
    fn accepts(&mut self, space: &StateSpace, before: usize) -> bool {
        let shared = space.shared_clauses.iter().filter(|clause| !clause.holds_in(&self.hands)).count();
        let after = self.violated + shared - self.violated_shared;
        let is_accepted = (before..after).all(|_| self.rng.random::<f64>() < self.acceptance);
        if is_accepted {
            (self.violated, self.violated_shared) = (after, shared);
        }
        is_accepted
    }
}

/// A number below `count`, which is uniform if `random` is, to within 2⁻³².
#[inline]
fn below(count: usize, random: u32) -> usize {
    ((count as u64 * u64::from(random)) >> u32::BITS) as usize
}
