//! Ranks repairs by Bayes' rule: the prior probability of the mistake, times the number of deals that fit after it
//! is corrected.

use whodunit_core::{Game, Setup};

use super::change::Repair;
use super::search::{RepairSearch, count_deals, replay};
use super::setup::SetupRepair;
use crate::Budget;
use crate::explain::event_facts::{EventFacts, position_of};

/// Work for counting the deals behind each kind of repair. Past it, the priors alone decide.
const RANKING_WORK: u64 = 2_000_000;

/// Puts each list in order, likeliest first, and gives every repair its rank among those of both.
pub(super) fn rank(
    game: &Game,
    facts: &EventFacts,
    repairs: &mut [Repair],
    setup_repairs: &mut [SetupRepair],
    budget: &Budget,
) {
    let priors = (repairs.iter().map(|repair| repair.prior(game)))
        .chain(setup_repairs.iter().map(|repair| repair.change.prior(game.setup())));
    let mut weights: Vec<f64> = priors.collect();
    if let Some(deals) = deals_after_each(game, facts, repairs, setup_repairs, budget) {
        weights.iter_mut().zip(deals).for_each(|(weight, deals)| *weight *= deals);
    }
    let ranks = (repairs.iter_mut().map(|repair| &mut repair.rank))
        .chain(setup_repairs.iter_mut().map(|repair| &mut repair.rank));
    let mut weighed: Vec<(f64, &mut usize)> = weights.into_iter().zip(ranks).collect();
    weighed.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    weighed.into_iter().enumerate().for_each(|(position, (_, rank))| *rank = position);
    repairs.sort_by_key(|repair| repair.rank);
    setup_repairs.sort_by_key(|repair| repair.rank);
}

/// How many deals fit after each repair of both lists, if all can be counted.
fn deals_after_each(
    game: &Game,
    facts: &EventFacts,
    repairs: &[Repair],
    setup_repairs: &[SetupRepair],
    budget: &Budget,
) -> Option<Vec<f64>> {
    let mut search = RepairSearch::new(game, facts);
    let of_events: Vec<f64> = budget.portion(RANKING_WORK, |part| {
        repairs.iter().map(|repair| search.deals_after(repair, part)).collect::<Option<_>>()
    })?;
    let of_setups: Vec<f64> = budget.portion(RANKING_WORK, |part| {
        setup_repairs.iter().map(|repair| deals_at(&repair.setup, game, part)).collect::<Option<_>>()
    })?;
    Some([of_events, of_setups].concat())
}

/// How many deals fit the events of `game` at another `setup`.
fn deals_at(setup: &Setup, game: &Game, budget: &Budget) -> Option<f64> {
    let game = replay(setup.clone().into(), game.entries().iter(), budget).ok()??;
    count_deals(&position_of(&game, budget).ok()?, budget)
}
