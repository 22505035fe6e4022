//! Weighted deals: all of them if there are few, and otherwise an importance sample.
//!
//! Most deals explain the rivals' choices badly, so the proposal distribution is tilted towards promising ones:
//! those in which a rival lacks the cards that they named, and was not shown the cards that they named again.
//! A small pilot sample finds how far to tilt for each rival.

use foldhash::HashMap;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::CardSet;

use super::history::Action;
use super::likelihood::Likelihood;
use super::{Effort, Weighting};
use crate::odds::{ImportanceSampler, Tilt};
use crate::{Budget, Deals, Deduction, Marginals, Odds};

/// The sample grows until it has this effective size, within the limits of the [`Effort`].
const TARGET_EFFECTIVE_SIZE: f64 = 300.0;
/// The most budget steps that a sample may take when nothing is cached.
const MAX_SAMPLING_STEPS: u64 = 8_000_000;
/// The most budget steps for the count that a tilted sample needs.
const MAX_COUNTING_STEPS: u64 = 2_000_000;
/// The budget steps for drawing one deal.
const DRAW_COST: u64 = 30;
/// The most draws of the hidden shows for one deal.
const MAX_TRIES: f64 = 8.0;
/// A sample with a smaller effective size is too noisy to act on.
const MIN_EFFECTIVE_SIZE: f64 = 12.0;
/// The likelihood is tempered: raised to the first of these powers that leaves a usable sample. Even the first is
/// below 1, because a player's choices are less independent than the model assumes.
const TEMPERING_POWERS: [f64; 7] = [0.87, 0.7, 0.5, 0.35, 0.2, 0.1, 0.0];
const PILOT_TILT: f64 = 0.35;
/// Fixed hand sizes dampen a tilt, so each correction is raised to this power.
const OVERCORRECTION: f64 = 1.3;

#[derive(Clone, Copy, Debug)]
struct Draw {
    /// The deal's probability of being included in the sample.
    inclusion: f64,
    log_likelihood: f64,
}

#[derive(Debug)]
pub(crate) struct Sample {
    rows: usize,
    /// The hands of all deals, `rows` for each.
    hands: Vec<CardSet>,
    draws: Vec<Draw>,
    /// They add up to 1.
    weights: Vec<f64>,
}

impl Sample {
    /// Returns `None` if `budget` is too small.
    pub(super) fn new(
        source: &DealSource,
        likelihood: &mut Likelihood,
        weighting: Weighting,
        Effort { pilot_deals, deals: [fewest, most], .. }: Effort,
        budget: &Budget,
    ) -> Option<Self> {
        let (mut tilts, cost) = match weighting {
            Weighting::Likelihood => (pilot_tilts(likelihood), DRAW_COST + likelihood.cost()),
            Weighting::Uniform => (Vec::new(), DRAW_COST),
        };
        let affordable = ((budget.remaining() / 2).min(MAX_SAMPLING_STEPS) / cost) as f64;
        let mut sampler = Sampler { source, likelihood, weighting, rng: Pcg64Mcg::seed_from_u64(0), budget };
        let mut size = fewest;
        if !tilts.is_empty() && pilot_deals > 0.0 {
            let pilot = sampler.draw(&tilts, pilot_deals.min(affordable / 8.0))?;
            pilot.adjust(&mut tilts);
            size = (TARGET_EFFECTIVE_SIZE * pilot_deals * pilot.variance()).clamp(fewest, most);
        }
        sampler.draw(&tilts, size.min(affordable))
    }

    /// Each deal's hands, by row, with its weight.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&[CardSet], f64)> {
        self.hands.chunks(self.rows).zip(self.weights.iter().copied())
    }

    /// Draws `count` equally weighted deals by stratified resampling.
    pub(super) fn resample(&self, count: usize) -> impl Iterator<Item = &[CardSet]> {
        // Systematic resampling would be biased, since the deals come in a periodic order.
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let mut deals = self.iter();
        let (mut current, mut cumulative) = (None, 0.0);
        (0..count).filter_map(move |stratum| {
            let point = (stratum as f64 + rng.random::<f64>()) / count as f64;
            while cumulative <= point
                && let Some((hands, weight)) = deals.next()
            {
                (current, cumulative) = (Some(hands), cumulative + weight);
            }
            current
        })
    }

    /// Kish's effective sample size.
    pub(super) fn effective_size(&self) -> f64 {
        1.0 / self.weights.iter().map(|weight| weight * weight).sum::<f64>()
    }

    /// The variance of an estimated chance p, divided by p(1 - p). It is 0 if the sample has every deal.
    pub(super) fn variance(&self) -> f64 {
        self.variance_terms().sum()
    }

    fn variance_terms(&self) -> impl Iterator<Item = f64> {
        self.weights.iter().zip(&self.draws).map(|(weight, draw)| weight * weight * (1.0 - draw.inclusion))
    }

    /// Whether the sample is precise enough to act on.
    pub(crate) fn is_usable(&self) -> bool {
        self.variance() * MIN_EFFECTIVE_SIZE <= 1.0
    }

    /// The likeliest hand of `row`, with its chance. The maximum of a sample is biased upwards, so the weight
    /// of one sampled deal is subtracted.
    pub(crate) fn likeliest(&self, row: usize) -> (CardSet, f64) {
        let mut sums: HashMap<CardSet, (f64, f64)> = HashMap::default();
        for ((hands, weight), term) in self.iter().zip(self.variance_terms()) {
            let (total, variance) = sums.entry(hands[row]).or_default();
            (*total, *variance) = (*total + weight, *variance + term);
        }
        let chances =
            sums.into_iter().map(|(cards, (total, variance))| (cards, (total - variance / total).max(0.0)));
        chances.max_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0))).unwrap_or_default()
    }

    /// Weights each deal by its likelihood to the given `power`.
    fn temper(&mut self, power: f64) {
        let best = self.draws.iter().map(|draw| draw.log_likelihood).fold(f64::NEG_INFINITY, f64::max);
        let weight = |draw: &Draw| (power * (draw.log_likelihood - best)).exp() / draw.inclusion;
        self.weights = self.draws.iter().map(weight).collect();
        let total: f64 = self.weights.iter().sum();
        self.weights.iter_mut().for_each(|weight| *weight /= total);
    }

    /// Changes each tilt so that its cells are drawn about as often as they are weighted.
    fn adjust(&self, tilts: &mut [Tilt]) {
        // Both counts are smoothed, so that a few heavy deals cannot move a tilt far.
        let smoothing = 0.05 + 2.0 * self.variance();
        for tilt in tilts {
            let (mut drawn, mut weighted) = (smoothing, smoothing);
            for (hands, weight) in self.iter() {
                let held = (hands[tilt.row] & tilt.cards).len() as f64;
                (drawn, weighted) = (drawn + held / self.draws.len() as f64, weighted + held * weight);
            }
            tilt.factor = (tilt.factor * (weighted / drawn).powf(OVERCORRECTION)).clamp(0.05, 2.0);
        }
    }
}

fn pilot_tilts(Likelihood { shape, rivals, .. }: &Likelihood) -> Vec<Tilt> {
    let accused =
        |action: &Action| if let Action::Accused { cards, .. } = *action { Some(cards) } else { None };
    let mut tilts = Vec::new();
    for rival in rivals {
        let named =
            rival.suggestions.iter().copied().chain(rival.actions.iter().filter_map(accused)).collect();
        tilts.push(Tilt { row: rival.player.index(), cards: named, factor: PILOT_TILT });
        for show in &rival.hidden_shows {
            tilts.push(Tilt { row: shape.row(show.from), cards: show.named_again, factor: PILOT_TILT });
        }
    }
    tilts.retain(|tilt| !tilt.cards.is_empty());
    tilts
}

/// Where deals are drawn from.
pub(super) enum DealSource<'a> {
    Tilted(Box<ImportanceSampler<'a>>),
    /// For a game that the importance sampler cannot count.
    Uniform(Deals<'a>),
}

impl<'a> DealSource<'a> {
    pub(super) fn new(deduction: &Deduction<'a>, budget: &Budget) -> Option<Self> {
        let steps = (budget.remaining() / 4).min(MAX_COUNTING_STEPS);
        match budget.portion(steps, |part| ImportanceSampler::new(deduction, part)) {
            Some(tilted) => Some(Self::Tilted(Box::new(tilted))),
            None => {
                budget.portion(budget.remaining() / 3 * 2, |part| deduction.deals(part)).map(Self::Uniform)
            }
        }
    }

    /// The counted odds.
    pub(super) fn marginals(&self) -> Option<Marginals> {
        match self {
            Self::Tilted(tilted) => Some(tilted.marginals()),
            Self::Uniform(deals) => match deals.odds() {
                Odds::Exact { marginals, .. } | Odds::Estimated { marginals, .. } => Some(marginals),
                Odds::Unavailable { .. } => None,
            },
        }
    }
}

struct Sampler<'a, 'source, 'game> {
    source: &'a DealSource<'source>,
    likelihood: &'a mut Likelihood<'game>,
    weighting: Weighting,
    rng: Pcg64Mcg,
    budget: &'a Budget,
}

impl Sampler<'_, '_, '_> {
    fn draw(&mut self, tilts: &[Tilt], size: f64) -> Option<Sample> {
        let Self { source, likelihood, weighting, rng, budget } = self;
        if size < 1.0 {
            return None;
        }
        let rows = likelihood.shape.rows;
        let (mut hands, mut expected_counts) = (Vec::with_capacity(rows * size as usize), Vec::new());
        let mut keep = |deal: &[CardSet], expected_count: f64| {
            hands.extend_from_slice(deal);
            expected_counts.push(expected_count);
        };
        match source {
            DealSource::Tilted(tilted) => tilted.sample(tilts, size, rng, &mut keep),
            DealSource::Uniform(deals) => {
                for deal in (0..size as usize).map(|_| deals.draw(rng)) {
                    let deal: Vec<CardSet> =
                        (0..rows).map(|row| deal[likelihood.shape.holder(row)]).collect();
                    // Independent draws are like draws from an infinite population.
                    keep(&deal, f64::EPSILON);
                }
            }
        }
        let cost_per_rival = likelihood.cost() / likelihood.rivals.len().max(1) as u64;
        if *weighting == Weighting::Likelihood {
            likelihood.reserve(expected_counts.len());
        }
        let mut draws = Vec::with_capacity(expected_counts.len());
        for (deal, expected_count) in hands.chunks(rows).zip(expected_counts) {
            let cached = likelihood.cache_size();
            let log_likelihood = match weighting {
                Weighting::Likelihood => {
                    likelihood.of_deal(deal, expected_count.clamp(1.0, MAX_TRIES) as usize, rng)
                }
                Weighting::Uniform => 0.0,
            };
            budget.spend(DRAW_COST + cost_per_rival * (likelihood.cache_size() - cached) as u64).ok()?;
            draws.push(Draw { inclusion: expected_count.min(1.0), log_likelihood });
        }
        let mut sample = Sample { rows, hands, draws, weights: Vec::new() };
        for power in TEMPERING_POWERS {
            sample.temper(power);
            if sample.is_usable() {
                break;
            }
        }
        (!sample.draws.is_empty()).then_some(sample)
    }
}
