//! The estimate: random walks over deals, for positions too wide to count.
//!
//! A step passes cards round a cycle of bins. A walker may break constraints, at a price, so that it can
//! cross between deals that no legal step joins. Only the moments when it breaks none are tallied, and
//! among those every deal is equally likely in the long run.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Card, CardSet, Deal, Fact, limits};

use super::{Odds, Shares};
use crate::matrix::{Clause, MAX_BINS, Rows};
use crate::{Budget, Position};

const WALKERS: usize = 16;
const STEPS_PER_ROUND: usize = 20_000;
const WARM_UP_ROUNDS: usize = 6;
/// The error is first looked at after this many rounds, since a spread over fewer is itself unsure.
const FEWEST_ROUNDS: usize = 10;
const MOST_ROUNDS: usize = 150;
const STEPS_PER_TALLY: usize = 40;
const STANDARD_ERRORS: f64 = 4.0;
const GOOD_ENOUGH: f64 = 0.02;
const SAMPLED_DEALS: usize = 5_000;

/// The deals that the walkers move through.
struct StateSpace<'a> {
    position: &'a Position<'a>,
    open: Vec<Card>,
    /// The open cards that each bin can hold.
    candidates: Vec<Vec<Card>>,
    clauses: Vec<&'a [Clause]>,
}

impl StateSpace<'_> {
    fn broken(&self, row: usize, hand: CardSet) -> i32 {
        let Position { shape, constraints, .. } = self.position;
        let accusations = if row == shape.envelope { &constraints.accusations[..] } else { &[] };
        let unmet = self.clauses[row].iter().filter(|clause| !clause.cards.intersects(hand)).count();
        (unmet + accusations.iter().filter(|cards| cards.is_subset(hand)).count()) as i32
    }
}

struct Walker {
    rng: Pcg64Mcg,
    hands: Rows,
    bin_of: [u8; limits::CARDS],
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
        let mut bin_of = [0; limits::CARDS];
        for (index, bin) in shape.bins.iter().enumerate() {
            (hands[bin.row] & bin.cards).iter().for_each(|card| bin_of[card.index()] = index as u8);
        }
        let tolerance = 1.0 / (space.position.constraints.len() + 1) as f64;
        let sightings = vec![0; shape.rows * limits::CARDS];
        Self {
            rng: Pcg64Mcg::seed_from_u64(seed),
            hands,
            bin_of,
            broken: 0,
            tolerance,
            tallies: 0,
            sightings,
        }
    }

    /// Each bin of the cycle draws one of its candidates from the next, and the last gets the first's card.
    /// The cycle that undoes this one makes the same draws, so it is proposed just as often.
    fn step(&mut self, space: &StateSpace) -> Option<()> {
        let Position { shape, matrix, .. } = space.position;
        let length = 2 + self.rng.random::<u32>().trailing_zeros() as usize;
        let mut cycle = [Card::new(0); MAX_BINS];
        let mut bins = [0; MAX_BINS];
        let (mut visited, mut choices) = (0u32, &space.open);
        for (card, bin) in cycle.get_mut(..length)?.iter_mut().zip(&mut bins) {
            *card = *choices.choose(&mut self.rng)?;
            *bin = self.bin_of[card.index()];
            if visited >> *bin & 1 == 1 {
                return None;
            }
            visited |= 1 << *bin;
            choices = &space.candidates[usize::from(*bin)];
        }
        let last = &shape.bins[usize::from(bins[length - 1])];
        if !(matrix.can[last.row] & last.cards).contains(cycle[0]) {
            return None;
        }
        let trades = (0..length).map(|i| (bins[i], cycle[i], cycle[if i + 1 == length { 0 } else { i + 1 }]));
        let change = |(bin, given, got): (u8, Card, Card)| {
            (shape.bins[usize::from(bin)].row, CardSet::from(given) | got)
        };
        let mut worse = 0;
        for (row, cards) in trades.clone().map(change) {
            worse += space.broken(row, self.hands[row] ^ cards) - space.broken(row, self.hands[row]);
            self.hands[row] = self.hands[row] ^ cards;
        }
        if worse > 0 && self.rng.random::<f64>() >= self.tolerance.powi(worse) {
            trades.map(change).for_each(|(row, cards)| self.hands[row] = self.hands[row] ^ cards);
            return None;
        }
        self.broken += worse;
        trades.for_each(|(bin, _, got)| self.bin_of[got.index()] = bin);
        Some(())
    }

    /// Walks a round, giving `visit` the walker at each tally that finds it on a deal that fits.
    fn round(&mut self, space: &StateSpace, mut visit: impl FnMut(&mut Self)) {
        for _ in 0..STEPS_PER_ROUND / STEPS_PER_TALLY {
            (0..STEPS_PER_TALLY).for_each(|_| _ = self.step(space));
            if self.broken == 0 {
                visit(self);
            }
        }
    }

    fn tally(&mut self, space: &StateSpace) {
        self.tallies += 1;
        for card in &space.open {
            let row = space.position.shape.bins[usize::from(self.bin_of[card.index()])].row;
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
        let space = StateSpace {
            position,
            open: (0..shape.rows).map(|row| matrix.open(row)).collect::<CardSet>().iter().collect(),
            candidates: shape
                .bins
                .iter()
                .map(|bin| (matrix.open(bin.row) & bin.cards).iter().collect())
                .collect(),
            clauses: (0..shape.rows).map(|row| constraints.of_row(row)).collect(),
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
        let round_cost = (WALKERS * STEPS_PER_ROUND * (4 + constraints.len() / (4 * shape.rows))) as u64;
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
                    if walker.tallies % 8 == 1 && sample.len() < SAMPLED_DEALS {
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
