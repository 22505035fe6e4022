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
use crate::Position;
use crate::matrix::{Bin, Bound, Clause, MAX_ROWS, Rows};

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
    clauses: Vec<&'a [Clause]>,
    bounds: Vec<&'a [Bound]>,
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
            clauses: (0..shape.rows).map(|row| constraints.of_row(row)).collect(),
            bounds: (0..shape.rows).map(|row| constraints.bounds_of(row)).collect(),
        }
    }

    /// How many of the constraints on `row` its `hand` violates.
    #[inline(always)]
    fn violations(&self, row: usize, hand: CardSet) -> usize {
        self.clauses[row].iter().filter(|clause| !clause.cards.intersects(hand)).count()
            + self.bounds[row].iter().filter(|bound| !bound.allows(hand)).count()
    }
}

pub(super) struct Chain {
    rng: Pcg64Mcg,
    hands: Rows,
    /// The bin of each open card but the lifted one.
    bin_of: [u8; limits::CARDS],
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
        let mut bin_of = [0; limits::CARDS];
        for (bin, index) in space.position.shape.bins.iter().zip(0..) {
            (hands[bin.row] & bin.cards).iter().for_each(|card| bin_of[card.index()] = index);
        }
        Self {
            rng: Pcg64Mcg::seed_from_u64(seed),
            hands,
            bin_of,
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
        let (bins, own) = (&space.position.shape.bins, usize::from(self.bin_of[card.index()]));
        self.try_trade(space, [bins[own].row], card.into())?;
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
        let row = usize::from(exchange.row);
        let held = self.hands[row] & exchange.cards;
        let displaced = match self.gaps & exchange.whole_bin {
            0 if held.has_several() => held.iter().nth(below(held.len(), second)),
            0 => Some(held.first()?),
            _ => None,
        };
        self.try_trade(space, [row], CardSet::from_iter(displaced) | card)?;
        (self.bin_of[card.index()], self.lifted) = (exchange.bin, displaced);
        self.last = exchange.index_for[displaced?.index()].into();
        Some(())
    }

    /// Swaps two cards of a constraint. Lifting either would violate something if two hands need one of them.
    fn swap(&mut self, space: &StateSpace, [first, second]: [u32; 2]) -> Option<()> {
        let list = space.constraint_cards.get(below(space.constraint_cards.len(), first))?;
        let ((&last, others), third) = (list.split_last()?, self.rng.random());
        let (one, other) = (list[below(list.len(), second)], *others.get(below(others.len(), third))?);
        let cards = [one, if other == one { last } else { other }];
        let bins = cards.map(|card| &space.exchanges[usize::from(self.bin_of[card.index()])]);
        let pair = CardSet::from_iter(cards);
        let is_possible = bins[0].row != bins[1].row && pair.is_subset(bins[0].cards & bins[1].cards);
        (is_possible && self.lifted.is_none_or(|lifted| !pair.contains(lifted))).then_some(())?;
        self.try_trade(space, bins.map(|bin| bin.row.into()), pair)?;
        self.bin_of.swap(cards[0].index(), cards[1].index());
        Some(())
    }

    /// Lets the `traded` cards join or leave the hand of each of `rows`, if the Metropolis rule accepts that.
    #[inline(always)]
    fn try_trade<const N: usize>(
        &mut self,
        space: &StateSpace,
        rows: [usize; N],
        traded: CardSet,
    ) -> Option<()> {
        rows.into_iter().for_each(|row| self.hands[row] = self.hands[row] ^ traded);
        let in_rows = rows.map(|row| space.violations(row, self.hands[row]));
        let shared = space.shared_clauses.iter().filter(|clause| !clause.holds_in(&self.hands)).count();
        let before = self.violated_shared + rows.iter().map(|&row| self.violated_in[row]).sum::<usize>();
        let after = shared + in_rows.iter().sum::<usize>();
        if (before..after).any(|_| self.rng.random::<f64>() >= self.acceptance) {
            rows.into_iter().for_each(|row| self.hands[row] = self.hands[row] ^ traded);
            return None;
        }
        (self.violated, self.violated_shared) = (self.violated + after - before, shared);
        rows.into_iter().zip(in_rows).for_each(|(row, count)| self.violated_in[row] = count);
        Some(())
    }
}

/// A number below `count`, which is uniform if `random` is, to within 2⁻³².
#[inline]
fn below(count: usize, random: u32) -> usize {
    ((count as u64 * u64::from(random)) >> u32::BITS) as usize
}
