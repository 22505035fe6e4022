//! The estimate: random walks over deals, for positions too wide to count.
//!
//! A step passes cards round a cycle of bins, or swaps two. A walker may break constraints, at a price, so that it can
//! cross between deals that no legal step joins. Only the moments when it breaks none are tallied, and
//! among those every deal is equally likely in the long run.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Card, CardSet, Deal, Fact, limits};

use super::{Odds, Shares};
use crate::matrix::{Bin, Clause, MAX_BINS, Rows};
use crate::{Budget, Position};

const WALKERS: usize = 16;
const STEPS_PER_ROUND: usize = 20_000;
const WARM_UP_ROUNDS: usize = 6;
/// The error is first looked at after this many rounds, since a spread over fewer is itself unsure.
const FEWEST_ROUNDS: usize = 10;
const MOST_ROUNDS: usize = 150;
const STEPS_PER_TALLY: usize = 80;
const STANDARD_ERRORS: f64 = 4.0;
const GOOD_ENOUGH: f64 = 0.02;
const SAMPLED_DEALS: usize = 5_000;

/// Room for one open card in a bin.
struct Slot {
    accepts: CardSet,
    bin: usize,
    row: usize,
}

/// The deals that the walkers move through.
struct StateSpace<'a> {
    position: &'a Position<'a>,
    open: Vec<Card>,
    /// The open cards that each bin can hold.
    candidates: Vec<Vec<Card>>,
    slots: Vec<Slot>,
    /// The slots that can hold each card.
    places: Vec<Vec<u8>>,
    clauses: Vec<&'a [Clause]>,
    /// The cards that each row's constraints name.
    named: Rows,
    /// The cards of each constraint.
    named_together: Vec<Vec<Card>>,
}

impl StateSpace<'_> {
    /// How many more constraints `row` breaks when `traded` cards join or leave its `hand`.
    #[inline(always)]
    fn newly_broken(&self, row: usize, hand: CardSet, traded: CardSet) -> i32 {
        if !traded.intersects(self.named[row]) {
            return 0;
        }
        let Position { shape, constraints, .. } = self.position;
        let accusations = if row == shape.envelope { &constraints.accusations[..] } else { &[] };
        let change = |before: bool, after: bool| i32::from(after) - i32::from(before);
        let unmet =
            |clause: &Clause| change(!clause.cards.intersects(hand), !clause.cards.intersects(hand ^ traded));
        let met = |cards: &CardSet| change(cards.is_subset(hand), cards.is_subset(hand ^ traded));
        self.clauses[row].iter().map(unmet).sum::<i32>() + accusations.iter().map(met).sum::<i32>()
    }
}

struct Walker {
    rng: Pcg64Mcg,
    hands: Rows,
    /// Where each open card is, and the other way round.
    slot_of: [u8; limits::CARDS],
    card_in: [Card; limits::CARDS],
    broken: i32,
    /// The chance of accepting a step that breaks one constraint more.
    tolerance: f64,
    tallies: u32,
    /// How often each card lay in each row, by row and then by card.
    sightings: Vec<u32>,
}

impl Walker {
    fn new(space: &StateSpace, hands: Rows, seed: u64) -> Self {
        let shape = &space.position.shape;
        let (mut slot_of, mut card_in) = ([0; limits::CARDS], [Card::new(0); limits::CARDS]);
        let held = shape
            .bins
            .iter()
            .flat_map(|bin| hands[bin.row] & space.position.matrix.open(bin.row) & bin.cards);
        for (slot, card) in held.enumerate() {
            (slot_of[card.index()], card_in[slot]) = (slot as u8, card);
        }
        let tolerance = 1.0 / (space.position.constraints.len() + 1) as f64;
        let sightings = vec![0; shape.rows * limits::CARDS];
        Self {
            rng: Pcg64Mcg::seed_from_u64(seed),
            hands,
            slot_of,
            card_in,
            broken: 0,
            tolerance,
            tallies: 0,
            sightings,
        }
    }

    /// Every kind of step is proposed just as often as the one that undoes it. Cycles reach furthest, but
    /// the error is set by the cards with few places to go, which the two kinds of swap seek out.
    #[inline]
    fn step(&mut self, space: &StateSpace, index: usize) -> Option<()> {
        let cards = match index % 5 {
            0 => return self.turn_cycle(space),
            1 | 3 if !space.named_together.is_empty() => self.two_of_a_constraint(space)?,
            _ => self.card_and_occupant(space)?,
        };
        let [one, other] = cards.map(|card| self.slot(space, card));
        let possible =
            (one.bin != other.bin) & one.accepts.contains(cards[1]) & other.accepts.contains(cards[0]);
        possible.then(|| self.trade(space, &cards))
    }

    #[inline]
    fn slot<'a>(&self, space: &'a StateSpace, card: Card) -> &'a Slot {
        &space.slots[usize::from(self.slot_of[card.index()])]
    }

    #[inline]
    fn two_of_a_constraint(&mut self, space: &StateSpace) -> Option<[Card; 2]> {
        let cards = self.pick(&space.named_together)?;
        let (&first, (&last, others)) = (self.pick(cards)?, cards.split_last()?);
        let second = *self.pick(others)?;
        Some([first, if second == first { last } else { second }])
    }

    /// A card, and the one in a slot that could hold it.
    #[inline]
    fn card_and_occupant(&mut self, space: &StateSpace) -> Option<[Card; 2]> {
        let card = *self.pick(&space.open)?;
        let slot = *self.pick(&space.places[card.index()])?;
        Some([card, self.card_in[usize::from(slot)]])
    }

    /// Each bin of the cycle draws one of its candidates from the next, and the last gets the first's card.
    fn turn_cycle(&mut self, space: &StateSpace) -> Option<()> {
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
        closes.then(|| self.trade(space, &cycle[..length]))
    }

    /// One of `items`, evenly to within 2⁻⁴⁰.
    #[inline]
    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(((u128::from(self.rng.random::<u64>()) * items.len() as u128) >> u64::BITS) as usize)
    }

    /// Each of `cards` gives up its slot to the next, if the walker will pay the price.
    #[inline(always)]
    fn trade(&mut self, space: &StateSpace, cards: &[Card]) {
        let trades = (0..cards.len()).map(|index| (cards[index], *cards.get(index + 1).unwrap_or(&cards[0])));
        let mut worse = 0;
        for (given, got) in trades.clone() {
            let (row, traded) = (self.slot(space, given).row, CardSet::from(given) | got);
            worse += space.newly_broken(row, self.hands[row], traded);
            self.hands[row] = self.hands[row] ^ traded;
        }
        if worse > 0 && self.rng.random::<f64>() >= self.tolerance.powi(worse) {
            for (given, got) in trades {
                let row = self.slot(space, given).row;
                self.hands[row] = self.hands[row] ^ given ^ got;
            }
            return;
        }
        self.broken += worse;
        let mut slot = self.slot_of[cards[0].index()];
        for (_, got) in trades {
            self.card_in[usize::from(slot)] = got;
            std::mem::swap(&mut slot, &mut self.slot_of[got.index()]);
        }
    }

    /// Walks a round, giving `visit` the walker at each tally that finds it on a deal that fits.
    fn round(&mut self, space: &StateSpace, mut visit: impl FnMut(&mut Self)) {
        for _ in 0..STEPS_PER_ROUND / STEPS_PER_TALLY {
            (0..STEPS_PER_TALLY).for_each(|index| _ = self.step(space, index));
            if self.broken == 0 {
                visit(self);
            }
        }
    }

    fn tally(&mut self, space: &StateSpace) {
        self.tallies += 1;
        for card in &space.open {
            let row = self.slot(space, *card).row;
            self.sightings[row * limits::CARDS + card.index()] += 1;
        }
    }
}

/// Independent walkers. Their disagreement measures the error.
pub(super) struct Walkers<'a> {
    space: StateSpace<'a>,
    walkers: Vec<Walker>,
}

impl<'a> Walkers<'a> {
    /// Starts each walker on a deal with a random open cell made true, or else on `hands`.
    pub(super) fn start(position: &'a Position<'a>, hands: &Rows, budget: &Budget) -> Self {
        let Position { shape, matrix, constraints } = position;
        let list = |cards: CardSet| cards.iter().collect();
        let mut slots = Vec::new();
        for (bin, &Bin { cards, row, size }) in shape.bins.iter().enumerate() {
            let free = (matrix.has[row] & cards).len()..size;
            slots.extend(free.map(|_| Slot { accepts: matrix.open(row) & cards, bin, row }));
        }
        let places = |card| {
            (0..slots.len() as u8).filter(|&slot| slots[usize::from(slot)].accepts.contains(card)).collect()
        };
        let mut named = Rows::default();
        constraints.clauses.iter().for_each(|clause| named[clause.row] |= clause.cards);
        constraints.accusations.iter().for_each(|&cards| named[shape.envelope] |= cards);
        let together = constraints
            .clauses
            .iter()
            .map(|clause| clause.cards)
            .chain(constraints.accusations.iter().copied());
        let space = StateSpace {
            position,
            open: list((0..shape.rows).map(|row| matrix.open(row)).collect()),
            candidates: shape.bins.iter().map(|bin| list(matrix.open(bin.row) & bin.cards)).collect(),
            places: shape.setup.deck().cards().iter().map(places).collect(),
            slots,
            clauses: (0..shape.rows).map(|row| constraints.of_row(row)).collect(),
            named,
            named_together: together.map(list).collect(),
        };
        let cells = |row| {
            (matrix.open(row) - hands[row]).iter().map(move |card| Fact::Has(shape.holder(row), card.into()))
        };
        let elsewhere: Vec<Fact> = (0..shape.rows).flat_map(cells).collect();
        let mut rng = Pcg64Mcg::seed_from_u64(0);
        let walker = |seed| {
            let mut moved = position.clone();
            elsewhere.choose(&mut rng).into_iter().for_each(|&fact| moved.add(fact));
            let found = budget.portion(budget.remaining() / 200, |part| moved.find_hands(part));
            Walker::new(&space, found.ok().flatten().unwrap_or(*hands), seed)
        };
        let walkers = (1..=WALKERS as u64).map(walker).collect();
        Self { space, walkers }
    }

    /// The odds and some of the deals met. `None` if the budget ran out before every walker had a tally.
    pub(super) fn estimate(mut self, budget: &Budget) -> Option<(Odds, Vec<Deal>)> {
        let Position { shape, constraints, .. } = self.space.position;
        let round_cost = (WALKERS * STEPS_PER_ROUND * (3 + constraints.len() / (4 * shape.rows))) as u64;
        for _ in 0..WARM_UP_ROUNDS {
            budget.spend(round_cost).ok()?;
            self.warm_up();
        }
        let mut sample = Vec::new();
        let mut rounds = 0;
        while rounds < MOST_ROUNDS && budget.spend(round_cost).is_ok() {
            for walker in &mut self.walkers {
                walker.round(&self.space, |walker| {
                    walker.tally(&self.space);
                    if walker.tallies % 4 == 1 && sample.len() < SAMPLED_DEALS {
                        sample.push(shape.deal(&walker.hands));
                    }
                });
            }
            rounds += 1;
            if rounds % FEWEST_ROUNDS == 0 && self.summary().is_some_and(|(error, _)| error < GOOD_ENOUGH) {
                break;
            }
        }
        let (error, shares) = self.summary().filter(|_| rounds >= FEWEST_ROUNDS)?;
        Some((Odds::Estimated { error, shares }, sample))
    }

    /// Walks without tallying, and tunes the price so that about half of the walk is on deals that fit.
    fn warm_up(&mut self) {
        let mut fitting = 0;
        self.walkers.iter_mut().for_each(|walker| walker.round(&self.space, |_| fitting += 1));
        let share = f64::from(fitting) / (WALKERS * STEPS_PER_ROUND / STEPS_PER_TALLY) as f64;
        let factor = (0.5f64.ln() / share.clamp(0.01, 0.99).ln()).clamp(0.3, 2.0);
        self.walkers.iter_mut().for_each(|walker| walker.tolerance = (walker.tolerance * factor).min(1.0));
    }

    fn summary(&self) -> Option<(f64, Shares)> {
        let position = self.space.position;
        if self.walkers.iter().any(|walker| walker.tallies == 0) {
            return None;
        }
        let mut shares = Shares::certain(position);
        let mut widest: f64 = 0.0;
        for row in 0..position.shape.rows {
            for card in position.matrix.open(row) {
                let cell = row * limits::CARDS + card.index();
                let each = self
                    .walkers
                    .iter()
                    .map(|walker| f64::from(walker.sightings[cell]) / f64::from(walker.tallies));
                let mean = each.clone().sum::<f64>() / WALKERS as f64;
                widest = widest.max(each.map(|share| (share - mean).powi(2)).sum());
                *shares.cell(row, card) = mean;
            }
        }
        Some(((STANDARD_ERRORS * (widest / (WALKERS * (WALKERS - 1)) as f64).sqrt()).min(1.0), shares))
    }
}
