//! Estimated odds by Markov chain Monte Carlo, for positions that are too large to count.
//!
//! A move swaps two cards, rotates cards round a cycle of bins, or shifts them along a path from a hand with a
//! card more to one without. Moves are accepted by the Metropolis rule, with a penalty for each violated
//! constraint, so that a chain can cross between deals that no legal move connects. Only states that violate
//! nothing are sampled, and the stationary distribution is uniform on those.

use std::ops::Range;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use smallvec::SmallVec;
use whodunit_core::{Card, CardSet, Deal, Fact, limits};

use super::cases::SharedClause;
use super::{Marginals, Odds};
use crate::matrix::{Bin, Bound, Clause, MAX_BINS, Rows};
use crate::{Budget, Position};

const CHAINS: usize = 16;
const STEPS_PER_ROUND: usize = 20_000;
const BURN_IN_ROUNDS: usize = 6;
/// The error is checked at intervals of this many rounds, since a variance over fewer is unreliable.
const FEWEST_ROUNDS: usize = 10;
const MOST_ROUNDS: usize = 150;
const THINNING: usize = 80;
const STANDARD_ERRORS: f64 = 4.0;
const TARGET_ERROR: f64 = 0.02;
const SAMPLED_DEALS: usize = 5_000;

const MAX_SLOTS: usize = limits::CARDS + limits::PLAYERS;

/// Room for one open card in a bin. A hand whose size is open has slots for the larger size.
struct Slot {
    accepts: CardSet,
    bin: usize,
    row: usize,
}

/// The deals that the chains move through.
struct StateSpace<'a> {
    position: &'a Position<'a>,
    open: Vec<Card>,
    /// The open cards that each bin can hold.
    candidates: Vec<Vec<Card>>,
    slots: Vec<Slot>,
    slots_of_bin: Vec<Range<usize>>,
    /// The bins whose size is open.
    open_hands: Vec<usize>,
    /// The slots that can hold each card.
    places: Vec<Vec<u8>>,
    clauses: Vec<&'a [Clause]>,
    bounds: Vec<&'a [Bound]>,
    shared_clauses: &'a [SharedClause],
    /// The cards that each row's constraints name.
    constrained: Rows,
    /// The cards of each constraint.
    constraint_cards: Vec<Vec<Card>>,
}

impl StateSpace<'_> {
    /// How many more constraints `row` violates when `traded` cards join or leave its `hand`.
    #[inline(always)]
    fn added_violations(&self, row: usize, hand: CardSet, traded: CardSet) -> i32 {
        if !traded.intersects(self.constrained[row]) {
            return 0;
        }
        let change = |before: bool, after: bool| i32::from(after) - i32::from(before);
        let unmet =
            |clause: &Clause| change(!clause.cards.intersects(hand), !clause.cards.intersects(hand ^ traded));
        let broken = |bound: &Bound| change(!bound.allows(hand), !bound.allows(hand ^ traded));
        self.clauses[row].iter().map(unmet).sum::<i32>() + self.bounds[row].iter().map(broken).sum::<i32>()
    }
}

struct Chain {
    rng: Pcg64Mcg,
    hands: Rows,
    /// Where each open card is, and the other way round.
    slot_of: [u8; limits::CARDS],
    card_in: [Option<Card>; MAX_SLOTS],
    /// How many constraints the hands violate, and how many of those are shared clauses.
    violated: i32,
    violated_shared: i32,
    /// The chance of accepting a move that violates one more constraint.
    acceptance: f64,
    samples: u32,
    /// How often each card lay in each row, by row and then by card.
    cell_counts: Vec<u32>,
}

impl Chain {
    fn new(space: &StateSpace, hands: Rows, seed: u64) -> Self {
        let shape = &space.position.shape;
        let (mut slot_of, mut card_in) = ([0; limits::CARDS], [None; MAX_SLOTS]);
        for (bin, slots) in shape.bins.iter().zip(&space.slots_of_bin) {
            let held = hands[bin.row] & space.position.matrix.open(bin.row) & bin.cards;
            for (slot, card) in slots.clone().zip(held) {
                (slot_of[card.index()], card_in[slot]) = (slot as u8, Some(card));
            }
        }
        let acceptance = 1.0 / (space.position.constraints.len() + space.shared_clauses.len() + 1) as f64;
        let cell_counts = vec![0; shape.rows * limits::CARDS];
        Self {
            rng: Pcg64Mcg::seed_from_u64(seed),
            hands,
            slot_of,
            card_in,
            violated: 0,
            violated_shared: 0,
            acceptance,
            samples: 0,
            cell_counts,
        }
    }

    /// Proposes one move. Every proposal is symmetric. Cycles go furthest, but the error is dominated by
    /// cards with few possible holders, which the two kinds of swap favour.
    #[inline]
    fn step(&mut self, space: &StateSpace, index: usize) -> Option<()> {
        let cards = match index % 5 {
            0 if index % 2 == 1 && !space.open_hands.is_empty() => return self.shift_along_path(space),
            0 => return self.rotate_cycle(space),
            1 | 3 if !space.constraint_cards.is_empty() => self.two_of_a_constraint(space)?,
            _ => self.card_and_occupant(space)?,
        };
        let [one, other] = cards.map(|card| self.slot(space, card));
        let possible =
            (one.bin != other.bin) & one.accepts.contains(cards[1]) & other.accepts.contains(cards[0]);
        possible.then(|| self.try_rotation(space, &cards))
    }

    #[inline]
    fn slot<'a>(&self, space: &'a StateSpace, card: Card) -> &'a Slot {
        &space.slots[usize::from(self.slot_of[card.index()])]
    }

    #[inline]
    fn two_of_a_constraint(&mut self, space: &StateSpace) -> Option<[Card; 2]> {
        let cards = self.pick(&space.constraint_cards)?;
        let (&first, (&last, others)) = (self.pick(cards)?, cards.split_last()?);
        let second = *self.pick(others)?;
        Some([first, if second == first { last } else { second }])
    }

    /// A card, and the one in a slot that could hold it.
    #[inline]
    fn card_and_occupant(&mut self, space: &StateSpace) -> Option<[Card; 2]> {
        let card = *self.pick(&space.open)?;
        let slot = *self.pick(&space.places[card.index()])?;
        Some([card, self.card_in[usize::from(slot)]?])
    }

    /// Each bin of the cycle draws one of its candidates from the next, and the last gets the first's card.
    fn rotate_cycle(&mut self, space: &StateSpace) -> Option<()> {
        let length = 2 + self.rng.random::<u32>().trailing_zeros() as usize;
        let mut cycle = [Card::new(0); MAX_BINS];
        let (mut visited, mut choices) = (0u32, &space.open);
        for card in cycle.get_mut(..length)? {
            *card = *self.pick(choices)?;
            let bin = self.slot(space, *card).bin;
            if visited >> bin & 1 == 1 {
                return None;
            }
            visited |= 1 << bin;
            choices = &space.candidates[bin];
        }
        let closes = self.slot(space, cycle[length - 1]).accepts.contains(cycle[0]);
        closes.then(|| self.try_rotation(space, &cycle[..length]))
    }

    /// A hand with an empty slot draws a card from another bin, which draws one from the next, and so on. The
    /// last bin must be a hand with a card more, and is left with the empty slot.
    fn shift_along_path(&mut self, space: &StateSpace) -> Option<()> {
        let length = 1 + self.rng.random::<u32>().trailing_zeros() as usize;
        let mut bin = *self.pick(&space.open_hands)?;
        let mut empty = self.empty_slot(space, bin)?;
        let (mut path, mut trades) = (SmallVec::<[Card; 8]>::new(), SmallVec::<[_; 8]>::new());
        // The first card is one of all that are open, so that the way back is as likely.
        let (mut visited, mut choices, mut taker) = (1u32 << bin, &space.open, &space.slots[empty]);
        for _ in 0..length {
            let card = *self.pick(choices)?;
            let giver = self.slot(space, card);
            bin = giver.bin;
            if visited >> bin & 1 == 1 || !taker.accepts.contains(card) {
                return None;
            }
            path.push(card);
            trades.extend([taker.row, giver.row].map(|row| (row, CardSet::from(card))));
            (visited, choices, taker) = (visited | 1 << bin, &space.candidates[bin], giver);
        }
        let has_card_more = space.open_hands.contains(&bin) && self.empty_slot(space, bin).is_none();
        (has_card_more && self.try_trades(space, &trades)).then(|| {
            for card in path {
                self.card_in[empty] = Some(card);
                empty = std::mem::replace(&mut self.slot_of[card.index()], empty as u8).into();
            }
            self.card_in[empty] = None;
        })
    }

    fn empty_slot(&self, space: &StateSpace, bin: usize) -> Option<usize> {
        space.slots_of_bin[bin].clone().find(|&slot| self.card_in[slot].is_none())
    }

    /// One of `items`, uniformly to within 2⁻⁴⁰.
    #[inline]
    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(((u128::from(self.rng.random::<u64>()) * items.len() as u128) >> u64::BITS) as usize)
    }

    /// Gives the slot of each of `cards` to the next, if the Metropolis rule accepts the move.
    #[inline(always)]
    fn try_rotation(&mut self, space: &StateSpace, cards: &[Card]) {
        let pairs = (0..cards.len()).map(|index| (cards[index], *cards.get(index + 1).unwrap_or(&cards[0])));
        let trade = |(given, got)| (self.slot(space, given).row, CardSet::from(given) | got);
        let trades: SmallVec<[_; 4]> = pairs.clone().map(trade).collect();
        if self.try_trades(space, &trades) {
            let mut slot = self.slot_of[cards[0].index()];
            for (_, got) in pairs {
                self.card_in[usize::from(slot)] = Some(got);
                std::mem::swap(&mut slot, &mut self.slot_of[got.index()]);
            }
        }
    }

    /// Lets the cards of each trade join or leave the hand of its row, if the Metropolis rule accepts that.
    #[inline(always)]
    fn try_trades(&mut self, space: &StateSpace, trades: &[(usize, CardSet)]) -> bool {
        let mut added = 0;
        for &(row, traded) in trades {
            added += space.added_violations(row, self.hands[row], traded);
            self.hands[row] = self.hands[row] ^ traded;
        }
        let violated_shared =
            space.shared_clauses.iter().filter(|clause| !clause.holds_in(&self.hands)).count() as i32;
        added += violated_shared - self.violated_shared;
        if added > 0 && self.rng.random::<f64>() >= self.acceptance.powi(added) {
            trades.iter().for_each(|&(row, traded)| self.hands[row] = self.hands[row] ^ traded);
            return false;
        }
        (self.violated, self.violated_shared) = (self.violated + added, violated_shared);
        true
    }

    /// Runs one round. After every [`THINNING`] moves, it calls `visit` if the state is a deal that fits.
    fn round(&mut self, space: &StateSpace, mut visit: impl FnMut(&mut Self)) {
        for _ in 0..STEPS_PER_ROUND / THINNING {
            (0..THINNING).for_each(|index| _ = self.step(space, index));
            if self.violated == 0 {
                visit(self);
            }
        }
    }

    fn record_sample(&mut self, space: &StateSpace) {
        self.samples += 1;
        for card in &space.open {
            let row = self.slot(space, *card).row;
            self.cell_counts[row * limits::CARDS + card.index()] += 1;
        }
    }
}

/// Independent chains. The variance between them measures the error.
pub(super) struct Chains<'a> {
    space: StateSpace<'a>,
    chains: Vec<Chain>,
}

impl<'a> Chains<'a> {
    /// Starts each chain on a deal with a random open cell made true, or else on `hands`.
    pub(super) fn start(
        position: &'a Position<'a>,
        shared_clauses: &'a [SharedClause],
        hands: &Rows,
        budget: &Budget,
    ) -> Self {
        let Position { shape, matrix, constraints } = position;
        let list = |cards: CardSet| cards.iter().collect();
        let (mut slots, mut slots_of_bin) = (Vec::new(), Vec::new());
        for (bin, &Bin { cards, row, max, .. }) in shape.bins.iter().enumerate() {
            let (first, free) = (slots.len(), (matrix.has[row] & cards).len()..max);
            slots.extend(free.map(|_| Slot { accepts: matrix.open(row) & cards, bin, row }));
            slots_of_bin.push(first..slots.len());
        }
        let places = |card| {
            (0..slots.len() as u8).filter(|&slot| slots[usize::from(slot)].accepts.contains(card)).collect()
        };
        let mut constrained = Rows::default();
        constraints.all_bounds().for_each(|bound| constrained[bound.row] |= bound.cards);
        let space = StateSpace {
            position,
            open: list((0..shape.rows).map(|row| matrix.open(row)).collect()),
            candidates: shape.bins.iter().map(|bin| list(matrix.open(bin.row) & bin.cards)).collect(),
            places: shape.setup.deck().cards().iter().map(places).collect(),
            slots,
            slots_of_bin,
            open_hands: shape.open_bins().map(|bin| bin.row).collect(),
            clauses: (0..shape.rows).map(|row| constraints.of_row(row)).collect(),
            bounds: (0..shape.rows).map(|row| constraints.bounds_of(row)).collect(),
            shared_clauses,
            constrained,
            constraint_cards: constraints.all_bounds().map(|bound| list(bound.cards)).collect(),
        };
        let cells = |row| {
            (matrix.open(row) - hands[row]).iter().map(move |card| Fact::Has(shape.holder(row), card.into()))
        };
        let elsewhere: Vec<Fact> = (0..shape.rows).flat_map(cells).collect();
        let mut rng = Pcg64Mcg::seed_from_u64(0);
        let chain = |seed| {
            let mut moved = position.clone();
            elsewhere.choose(&mut rng).into_iter().for_each(|&fact| moved.add(fact));
            let found = budget.portion(budget.remaining() / 200, |part| moved.find_hands(part));
            Chain::new(&space, found.ok().flatten().unwrap_or(*hands), seed)
        };
        let chains = (1..=CHAINS as u64).map(chain).collect();
        Self { space, chains }
    }

    /// The odds and some of the sampled deals. `None` if the budget ran out before every chain had a sample.
    pub(super) fn estimate(mut self, budget: &Budget) -> Option<(Odds, Vec<Deal>)> {
        let Position { shape, constraints, .. } = self.space.position;
        let step_cost = 3 + constraints.len() / (4 * shape.rows) + self.space.shared_clauses.len() / 8;
        let round_cost = (CHAINS * STEPS_PER_ROUND) as u64 * step_cost as u64;
        for _ in 0..BURN_IN_ROUNDS {
            budget.spend(round_cost).ok()?;
            self.burn_in();
        }
        let mut sample = Vec::new();
        let mut rounds = 0;
        while rounds < MOST_ROUNDS && budget.spend(round_cost).is_ok() {
            for chain in &mut self.chains {
                chain.round(&self.space, |chain| {
                    chain.record_sample(&self.space);
                    if chain.samples % 4 == 1 && sample.len() < SAMPLED_DEALS {
                        sample.push(shape.deal(&chain.hands));
                    }
                });
            }
            rounds += 1;
            if rounds % FEWEST_ROUNDS == 0 && self.summary().is_some_and(|(error, _)| error < TARGET_ERROR) {
                break;
            }
        }
        let (error, marginals) = self.summary().filter(|_| rounds >= FEWEST_ROUNDS)?;
        Some((Odds::Estimated { error, marginals }, sample))
    }

    /// Runs a round without sampling, and tunes the penalty so that about half of the states fit.
    fn burn_in(&mut self) {
        let mut fitting = 0;
        self.chains.iter_mut().for_each(|chain| chain.round(&self.space, |_| fitting += 1));
        let share = f64::from(fitting) / (CHAINS * STEPS_PER_ROUND / THINNING) as f64;
        let factor = (0.5f64.ln() / share.clamp(0.01, 0.99).ln()).clamp(0.3, 2.0);
        self.chains.iter_mut().for_each(|chain| chain.acceptance = (chain.acceptance * factor).min(1.0));
    }

    fn summary(&self) -> Option<(f64, Marginals)> {
        let position = self.space.position;
        if self.chains.iter().any(|chain| chain.samples == 0) {
            return None;
        }
        let mut marginals = Marginals::certain(position);
        let mut widest: f64 = 0.0;
        for row in 0..position.shape.rows {
            for card in position.matrix.open(row) {
                let cell = row * limits::CARDS + card.index();
                let each = self
                    .chains
                    .iter()
                    .map(|chain| f64::from(chain.cell_counts[cell]) / f64::from(chain.samples));
                let mean = each.clone().sum::<f64>() / CHAINS as f64;
                widest = widest.max(each.map(|share| (share - mean).powi(2)).sum());
                *marginals.cell(row, card) = mean;
            }
        }
        Some(((STANDARD_ERRORS * (widest / (CHAINS * (CHAINS - 1)) as f64).sqrt()).min(1.0), marginals))
    }
}
