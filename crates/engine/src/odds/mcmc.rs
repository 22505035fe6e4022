//! Estimated odds by Markov chain Monte Carlo, for positions that are too large to count.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Deal, Fact, limits};

use super::cases::SharedClause;
use super::worm::{Chain, StateSpace};
use super::{Marginals, Odds};
use crate::matrix::Rows;
use crate::{Budget, Position};

const CHAINS: usize = 32;
const STEPS_PER_ROUND: usize = 2_000;
const BURN_IN_ROUNDS: usize = 6;
/// The penalty is tuned so that this share of the states violate nothing.
const FITTING_SHARE: f64 = 0.8;
/// A lifted card violates every exact count that it belongs to, so with counts the penalty must be mild.
const FITTING_SHARE_WITH_COUNTS: f64 = 0.1;
/// A variance over fewer rounds is unreliable.
const FEWEST_ROUNDS: usize = 10;
const ROUNDS_BETWEEN_CHECKS: usize = 2;
const MOST_ROUNDS: usize = 750;
/// A chain is sampled at every so many of its visits to deals that fit.
const THINNING: u32 = 4;
const STANDARD_ERRORS: f64 = 4.0;
/// Chains are stuck if the variance between them is more than this share of that between single deals.
const STUCK_VARIANCE: f64 = 0.25;
/// At most so many of the sampled deals are kept, and at least half as many if there are enough.
const KEPT_DEALS: usize = 10_000;

/// One chain's samples.
struct Tally {
    visits: u32,
    /// How often each card lay in each row, by row and then by card.
    cells: Vec<u32>,
}

impl Tally {
    /// Counts a visit to the deal of these `hands`, and returns whether it is sampled.
    fn visit(&mut self, hands: &Rows) -> bool {
        self.visits += 1;
        let is_sampled = self.visits.is_multiple_of(THINNING);
        if is_sampled {
            for (cells, hand) in self.cells.chunks_exact_mut(limits::CARDS).zip(hands) {
                hand.iter().for_each(|card| cells[card.index()] += 1);
            }
        }
        is_sampled
    }

    fn samples(&self) -> u32 {
        self.visits / THINNING
    }
}

/// Independent chains. The variance between them measures the error.
pub(super) struct Chains<'a> {
    space: StateSpace<'a>,
    chains: Vec<(Chain, Tally)>,
    /// The budget's steps for one round of all chains.
    round_cost: u64,
}

impl<'a> Chains<'a> {
    /// Starts each chain on a deal with a cell that the earlier ones have not reached in their first round, or else
    /// on `hands`. Deals that steps hardly connect thus get chains of their own. `None` if `budget` is too small
    /// for the shortest estimate.
    pub(super) fn start(
        position: &'a Position<'a>,
        shared_clauses: &'a [SharedClause],
        hands: &Rows,
        budget: &Budget,
    ) -> Option<Self> {
        let Position { shape, matrix, constraints } = position;
        let step_cost = 3 + constraints.len() / (16 * shape.rows) + shared_clauses.len() / 8;
        let round_cost = (CHAINS * STEPS_PER_ROUND) as u64 * step_cost as u64;
        if budget.remaining() <= (1 + BURN_IN_ROUNDS + FEWEST_ROUNDS) as u64 * round_cost {
            return None;
        }
        budget.spend(round_cost).ok()?;
        let space = StateSpace::new(position, shared_clauses);
        let (mut rng, mut seen) = (Pcg64Mcg::seed_from_u64(0), *hands);
        let chain = |seed| {
            let cells = |row| (matrix.open(row) - seen[row]).iter().map(move |card| (row, card));
            let unseen: Vec<_> = (0..shape.rows).flat_map(cells).collect();
            let mut moved = position.clone();
            if let Some(&(row, card)) = unseen.choose(&mut rng) {
                moved.add(Fact::Has(shape.holder(row), card.into()));
            }
            let found = budget.portion(budget.remaining() / 400, |part| moved.find_hands(part));
            let mut chain = Chain::new(&space, found.ok().flatten().unwrap_or(*hands), seed);
            chain.run(&space, STEPS_PER_ROUND, &mut |hands| {
                seen.iter_mut().zip(&hands[..shape.rows]).for_each(|(seen, &hand)| *seen |= hand);
            });
            (chain, Tally { visits: 0, cells: vec![0; shape.rows * limits::CARDS] })
        };
        let chains = (1..=CHAINS as u64).map(chain).collect();
        Some(Self { space, chains, round_cost })
    }

    /// Runs until the error is under `target_error`, or to the limit, and returns the odds and some of the sampled
    /// deals. `None` if the budget ran out before every chain had a sample.
    pub(super) fn estimate(mut self, target_error: f64, budget: &Budget) -> Option<(Odds, Vec<Deal>)> {
        let (shape, round_cost) = (&self.space.position.shape, self.round_cost);
        for _ in 0..BURN_IN_ROUNDS {
            budget.spend(round_cost).ok()?;
            self.burn_in();
        }
        let (mut kept, mut stride, mut samples, mut rounds) = (Vec::new(), 1, 0u64, 0);
        while rounds < MOST_ROUNDS && budget.spend(round_cost).is_ok() {
            for (chain, tally) in &mut self.chains {
                chain.run(&self.space, STEPS_PER_ROUND, &mut |hands| {
                    if tally.visit(hands) {
                        samples += 1;
                        kept.extend(samples.is_multiple_of(stride).then(|| shape.deal(hands)));
                    }
                    if kept.len() == KEPT_DEALS {
                        (kept, stride) = (kept.iter().step_by(2).cloned().collect(), 2 * stride);
                    }
                });
            }
            rounds += 1;
            let is_check_due = rounds >= FEWEST_ROUNDS && rounds % ROUNDS_BETWEEN_CHECKS == 0;
            if is_check_due && self.summary().is_some_and(|(error, _)| error < target_error) {
                break;
            }
        }
        let (error, marginals) = self.summary().filter(|_| rounds >= FEWEST_ROUNDS)?;
        Some((Odds::Estimated { error, marginals }, kept))
    }

    /// Runs a round without sampling, and tunes the penalty.
    fn burn_in(&mut self) {
        let run = |(chain, _): &mut (Chain, Tally)| chain.run(&self.space, STEPS_PER_ROUND, &mut |_| {});
        let share = self.chains.iter_mut().map(run).sum::<usize>() as f64 / (CHAINS * STEPS_PER_ROUND) as f64;
        let has_counts = self.space.position.constraints.has_counts();
        let target = if has_counts { FITTING_SHARE_WITH_COUNTS } else { FITTING_SHARE };
        let factor = (target.ln() / share.clamp(0.01, 0.99).ln()).clamp(0.3, 2.0);
        self.chains.iter_mut().for_each(|(chain, _)| chain.acceptance = (chain.acceptance * factor).min(1.0));
    }

    fn summary(&self) -> Option<(f64, Marginals)> {
        let position = self.space.position;
        if self.chains.iter().any(|(_, tally)| tally.samples() == 0) {
            return None;
        }
        let mut marginals = Marginals::certain(position);
        let mut error: f64 = 0.0;
        for row in 0..position.shape.rows {
            for card in position.matrix.open(row) {
                let cell = row * limits::CARDS + card.index();
                let each = self
                    .chains
                    .iter()
                    .map(|(_, tally)| f64::from(tally.cells[cell]) / f64::from(tally.samples()));
                let mean = each.clone().sum::<f64>() / CHAINS as f64;
                let distances = each.map(|share| (share - mean).abs());
                let variance = distances.clone().map(|it| it * it).sum::<f64>() / (CHAINS - 1) as f64;
                error = error.max(STANDARD_ERRORS * (variance / CHAINS as f64).sqrt());
                // The mean of chains that are stuck says only where they started, and any of them may be right.
                if variance > STUCK_VARIANCE * mean * (1.0 - mean) {
                    error = distances.fold(error, f64::max);
                }
                *marginals.cell(row, card) = mean;
            }
        }
        Some((error.min(1.0), marginals))
    }
}
