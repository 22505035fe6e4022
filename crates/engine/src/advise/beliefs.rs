//! The deals that one player must consider possible.

use std::sync::OnceLock;

use foldhash::HashMap;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use whodunit_core::{CardSet, Deal, Fact, Game, Holder, Player};

use super::{NoAdvice, deduce_for_seat};
use crate::{Budget, Deals, Deduction, Method, Position, Status};

/// With up to this many deals, advice uses all of them.
const MAX_ENUMERATED_DEALS: usize = 5_000;
const SAMPLED_DEALS: usize = 4_000;
/// The most budget steps for solving or counting one hypothetical position.
pub(super) const HYPOTHESIS_STEPS: u64 = 300_000;

/// What one player has reason to believe, if every deal that fits is equally likely, and a player who holds
/// several of the suggested cards is equally likely to show each.
#[derive(Debug)]
pub struct Beliefs<'a> {
    pub(super) game: &'a Game,
    pub(super) me: Player,
    pub(super) deduction: Deduction<'a>,
    pub(super) deals: Deals<'a>,
    sample: OnceLock<Vec<Deal>>,
}

impl<'a> Beliefs<'a> {
    /// The beliefs of the game's `me`.
    pub fn new(game: &'a Game, budget: &Budget) -> Result<Self, NoAdvice> {
        let (me, deduction) = deduce_for_seat(game, budget)?;
        Self::of(game, me, deduction, None, budget)
    }

    /// Finds the `deals` of `deduction`, unless they are given.
    pub(super) fn of(
        game: &'a Game,
        me: Player,
        deduction: Deduction<'a>,
        deals: Option<Deals<'a>>,
        budget: &Budget,
    ) -> Result<Self, NoAdvice> {
        let deals = deals
            .or_else(|| budget.portion(budget.remaining() / 3 * 2, |part| deduction.deals(part)))
            .ok_or(NoAdvice::Exhausted)?;
        Ok(Self { game, me, deduction, deals, sample: OnceLock::new() })
    }

    /// Every deal if there are few, and otherwise a seeded sample. It is lazy, since advice on showing needs none.
    pub(super) fn sample(&self) -> &[Deal] {
        self.sample.get_or_init(|| {
            let mut rng = Pcg64Mcg::seed_from_u64(0);
            let all = self.deals.list(MAX_ENUMERATED_DEALS);
            all.unwrap_or_else(|| (0..SAMPLED_DEALS).map(|_| self.deals.draw(&mut rng)).collect())
        })
    }

    /// Whether advice uses every deal rather than a sample.
    pub fn is_exact(&self) -> bool {
        self.deals.count().is_some_and(|count| count <= MAX_ENUMERATED_DEALS as f64)
    }

    /// What is certain.
    pub fn deduction(&self) -> &Deduction<'a> {
        &self.deduction
    }

    /// Up to `limit` of the likeliest envelopes with their probabilities, the likeliest first.
    pub fn solutions(&self, limit: usize, budget: &Budget) -> Vec<(CardSet, f64)> {
        let mut counts: HashMap<CardSet, f64> = HashMap::default();
        self.sample().iter().for_each(|deal| *counts.entry(deal[Holder::Envelope]).or_default() += 1.0);
        let share = |(cards, count): (CardSet, f64)| (cards, count / self.sample().len() as f64);
        let mut solutions: Vec<_> = counts.into_iter().map(share).collect();
        let keep_best = |solutions: &mut Vec<(CardSet, f64)>, count: usize| {
            solutions.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            solutions.truncate(count);
        };
        let is_solved = self.deduction.status == Status::Solved;
        if !self.is_exact() && !is_solved {
            // A sample overestimates its most frequent envelopes, so those are counted exactly.
            keep_best(&mut solutions, limit.saturating_mul(2).max(8));
            let recount = |&(cards, _): &(CardSet, f64)| Some((cards, self.chance_of(cards, budget)?));
            solutions = solutions.iter().map(recount).collect::<Option<_>>().unwrap_or(solutions);
        }
        keep_best(&mut solutions, limit);
        // Only a deduction gives certainty. Rounding does not, and neither does a sample with a single envelope.
        let ceiling = if is_solved { 1.0 } else { 1f64.next_down() };
        solutions.iter_mut().for_each(|(_, chance)| *chance = chance.min(ceiling));
        solutions
    }

    fn chance_of(&self, envelope: CardSet, budget: &Budget) -> Option<f64> {
        let total = self.deals.count()?;
        let mut position = self.deduction.position.clone();
        position.add(Fact::Has(Holder::Envelope, envelope));
        Some(deals_of_hypothesis(&position, budget)?.count()? / total)
    }
}

/// The deals of a hypothetical position, if they are quick to count.
pub(super) fn deals_of_hypothesis<'a>(position: &Position<'a>, budget: &Budget) -> Option<Deals<'a>> {
    budget.portion(HYPOTHESIS_STEPS, |part| position.deduce(Method::Auto, part).deals(part))
}
