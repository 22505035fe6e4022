//! Deals with their weights: all of them if they are few, and otherwise an importance sample.
//!
//! Most deals explain the rivals badly, so the sample leans towards those that may do well: those in
//! which a rival lacks the cards that they named, and was not shown the cards that they named again.
//! A small first sample finds how far to lean for each rival.

use foldhash::HashMap;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::CardSet;

use super::conduct::Act;
use super::evidence::Evidence;
use crate::odds::{ImportanceSampler, Tilt};
use crate::{Budget, Deals, Deduction, Marginals, Odds};

/// The size of the first sample.
const FIRST_DEALS: f64 = 250.0;
/// The sample is made large enough to be worth this many independent deals, within the limits below.
const WANTED_DEALS: f64 = 300.0;
const FEWEST_DEALS: f64 = 600.0;
const MOST_DEALS: f64 = 4_000.0;
/// The most steps that a sample may take if no two of its deals share a hand.
const MOST_STEPS: u64 = 8_000_000;
/// The most steps for the count from which a sample can lean.
const COUNTING_STEPS: u64 = 2_000_000;
/// The most guesses at the unseen answers for one deal.
const MOST_TRIES: f64 = 8.0;
/// A sample that is worth fewer independent deals than this is not safe to go by.
const SAFE_DEALS: f64 = 12.0;
/// Likelihoods are raised to the first of these powers that leaves a safe sample. Even the first is
/// below 1, since a player's choices are less independent than the model takes them to be.
const POWERS: [f64; 7] = [0.87, 0.7, 0.5, 0.35, 0.2, 0.1, 0.0];
/// How far the first sample leans.
const FIRST_TILT: f64 = 0.35;
/// A full hand resists a tilt, so each is moved further than its cells are off, by this power.
const OVERSHOOT: f64 = 1.3;

#[derive(Clone, Copy, Debug)]
struct Draw {
    /// The chance that the deal had of being in the sample.
    inclusion: f64,
    /// The logarithm of its likelihood.
    fit: f64,
}

#[derive(Debug)]
pub(crate) struct Sample {
    rows: usize,
    /// The hands of each deal in turn.
    hands: Vec<CardSet>,
    draws: Vec<Draw>,
    /// They add up to 1.
    weights: Vec<f64>,
}

impl Sample {
    /// Weighs deals by `evidence`, or all alike if it is not `heeded`. `None` if `budget` allows none.
    pub(super) fn new(
        source: &Source,
        evidence: &mut Evidence,
        heeded: bool,
        budget: &Budget,
    ) -> Option<Self> {
        let mut tilts = if heeded { first_tilts(evidence) } else { Vec::new() };
        let cost = 30 + if heeded { evidence.cost() } else { 0 };
        let affordable = ((budget.remaining() / 2).min(MOST_STEPS) / cost) as f64;
        let mut sampler = Sampler { source, evidence, heeded, rng: Pcg64Mcg::seed_from_u64(0), budget };
        let mut size = FEWEST_DEALS;
        if !tilts.is_empty() {
            let first = sampler.draw(&tilts, FIRST_DEALS.min(affordable / 8.0))?;
            first.adjust(&mut tilts);
            size = (WANTED_DEALS * FIRST_DEALS * first.noise()).clamp(size, MOST_DEALS);
        }
        sampler.draw(&tilts, size.min(affordable))
    }

    /// Each deal's hands, by row, with its weight.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&[CardSet], f64)> {
        self.hands.chunks(self.rows).zip(self.weights.iter().copied())
    }

    /// The deals of `count` draws, spread evenly over the weights.
    pub(crate) fn spread(&self, count: usize) -> impl Iterator<Item = &[CardSet]> {
        // Deals come in the order of the count, with which a regular grid could keep step.
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let mut deals = self.iter();
        let (mut current, mut reached) = (None, 0.0);
        (0..count).filter_map(move |stratum| {
            let point = (stratum as f64 + rng.random::<f64>()) / count as f64;
            while reached <= point
                && let Some((hands, weight)) = deals.next()
            {
                (current, reached) = (Some(hands), reached + weight);
            }
            current
        })
    }

    /// The number of equally weighted deals that the sample is worth, after Kish.
    pub(super) fn effective(&self) -> f64 {
        1.0 / self.weights.iter().map(|weight| weight * weight).sum::<f64>()
    }

    /// The variance of a chance p that is read off the sample, over p(1 - p). It is 0 if all deals are in it.
    pub(super) fn noise(&self) -> f64 {
        self.weights
            .iter()
            .zip(&self.draws)
            .map(|(weight, draw)| weight * weight * (1.0 - draw.inclusion))
            .sum()
    }

    pub(crate) fn is_safe(&self) -> bool {
        self.noise() * SAFE_DEALS <= 1.0
    }

    /// The likeliest cards of `row`, with their chance. The likeliest in a sample are flattered by it,
    /// so one sampled deal's worth is taken off.
    pub(crate) fn likeliest(&self, row: usize) -> (CardSet, f64) {
        let mut sums: HashMap<CardSet, (f64, f64)> = HashMap::default();
        for ((hands, weight), draw) in self.iter().zip(&self.draws) {
            let (total, noise) = sums.entry(hands[row]).or_default();
            (*total, *noise) = (*total + weight, *noise + weight * weight * (1.0 - draw.inclusion));
        }
        let chances =
            sums.into_iter().map(|(cards, (total, noise))| (cards, (total - noise / total).max(0.0)));
        chances.max_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0))).unwrap_or_default()
    }

    /// Weighs each deal by its likelihood to the given `power`.
    fn weigh(&mut self, power: f64) {
        let best = self.draws.iter().map(|draw| draw.fit).fold(f64::NEG_INFINITY, f64::max);
        self.weights =
            self.draws.iter().map(|draw| (power * (draw.fit - best)).exp() / draw.inclusion).collect();
        let total: f64 = self.weights.iter().sum();
        self.weights.iter_mut().for_each(|weight| *weight /= total);
    }

    /// Moves each tilt so that its cells would be drawn about as often as they are weighted.
    fn adjust(&self, tilts: &mut [Tilt]) {
        // Both counts are padded, so that a few heavy deals cannot swing a tilt far.
        let padding = 0.05 + 2.0 * self.noise();
        for tilt in tilts {
            let (mut drawn, mut weighted) = (padding, padding);
            for (hands, weight) in self.iter() {
                let held = (hands[tilt.row] & tilt.cards).len() as f64;
                (drawn, weighted) = (drawn + held / self.draws.len() as f64, weighted + held * weight);
            }
            tilt.factor = (tilt.factor * (weighted / drawn).powf(OVERSHOOT)).clamp(0.05, 2.0);
        }
    }
}

fn first_tilts(evidence: &Evidence) -> Vec<Tilt> {
    let mut tilts = Vec::new();
    for rival in &evidence.rivals {
        let accused = |act: &Act| if let Act::Accused { cards, .. } = *act { cards } else { CardSet::EMPTY };
        let named = rival.questions.iter().copied().chain(rival.acts.iter().map(accused)).collect();
        tilts.push(Tilt { row: rival.player.index(), cards: named, factor: FIRST_TILT });
        let again = rival.unseen.iter().map(|answer| (answer.from.index(), answer.named_again));
        tilts.extend(again.map(|(row, cards)| Tilt { row, cards, factor: FIRST_TILT }));
    }
    tilts.retain(|tilt| !tilt.cards.is_empty());
    tilts
}

/// Where deals are drawn from.
pub(super) enum Source<'a> {
    Tilted(ImportanceSampler<'a>),
    /// For a game that is too wide for that.
    Even(Deals<'a>),
}

impl<'a> Source<'a> {
    pub(super) fn new(deduction: &Deduction<'a>, budget: &Budget) -> Option<Self> {
        let steps = (budget.remaining() / 4).min(COUNTING_STEPS);
        match budget.portion(steps, |part| ImportanceSampler::new(deduction, part)) {
            Some(tilted) => Some(Self::Tilted(tilted)),
            None => budget.portion(budget.remaining() / 3 * 2, |part| deduction.deals(part)).map(Self::Even),
        }
    }

    /// The odds when every deal counts once.
    pub(super) fn shares(&self) -> Option<Marginals> {
        match self {
            Self::Tilted(tilted) => Some(tilted.marginals()),
            Self::Even(deals) => match deals.odds() {
                Odds::Exact { marginals: shares, .. } | Odds::Estimated { marginals: shares, .. } => {
                    Some(shares)
                }
                Odds::Unavailable { .. } => None,
            },
        }
    }
}

struct Sampler<'s, 'a, 'e, R> {
    source: &'s Source<'a>,
    evidence: &'s mut Evidence<'e>,
    heeded: bool,
    rng: R,
    budget: &'s Budget,
}

impl<R: Rng> Sampler<'_, '_, '_, R> {
    fn draw(&mut self, tilts: &[Tilt], size: f64) -> Option<Sample> {
        let Self { source, evidence, heeded, rng, budget } = self;
        if size < 1.0 {
            return None;
        }
        let rows = evidence.shape.rows;
        let (mut hands, mut expected) = (Vec::with_capacity(rows * size as usize), Vec::new());
        let mut keep = |deal: &[CardSet], times: f64| {
            hands.extend_from_slice(deal);
            expected.push(times);
        };
        match source {
            Source::Tilted(tilted) => tilted.sample(tilts, size, rng, &mut keep),
            Source::Even(deals) => {
                for deal in (0..size as usize).map(|_| deals.draw(rng)) {
                    let deal: Vec<CardSet> = (0..rows).map(|row| deal[evidence.shape.holder(row)]).collect();
                    // Draws are independent, as from a stock without end.
                    keep(&deal, f64::EPSILON);
                }
            }
        }
        let cost = evidence.cost() / evidence.rivals.len().max(1) as u64;
        let mut draws = Vec::with_capacity(expected.len());
        for (deal, times) in hands.chunks(rows).zip(expected) {
            let (before, tries) = (evidence.worked_out(), times.clamp(1.0, MOST_TRIES) as usize);
            let fit = if *heeded { evidence.weigh(deal, tries, rng) } else { 0.0 };
            budget.spend(30 + cost * (evidence.worked_out() - before) as u64).ok()?;
            draws.push(Draw { inclusion: times.min(1.0), fit });
        }
        let mut sample = Sample { rows, hands, draws, weights: Vec::new() };
        for power in POWERS {
            sample.weigh(power);
            if sample.is_safe() {
                break;
            }
        }
        (!sample.draws.is_empty()).then_some(sample)
    }
}
