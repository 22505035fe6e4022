//! Minimal unsatisfiable cores: sets of events that no deal fits, in which every event is needed.

use whodunit_core::{Deal, Fact};

use super::event_facts::EventFacts;
use super::reasoner::Reasoner;
use crate::{Budget, Exhausted};

/// Work after which the solver is taken to be stuck.
const FIRST_ATTEMPT_WORK: u64 = 500_000;

/// The deal that `search` finds. If the solver is stuck, `is_refuted` is tried before it goes on: the counting
/// rules settle pigeonhole problems, on which the solver takes exponential time.
pub(super) fn find_deal_or_refute(
    search: impl Fn(&Budget) -> Result<Option<Deal>, Exhausted>,
    is_refuted: impl FnOnce() -> Result<bool, Exhausted>,
    budget: &Budget,
) -> Result<Option<Deal>, Exhausted> {
    budget.portion(FIRST_ATTEMPT_WORK, &search).or_else(|Exhausted| {
        budget.spend(1)?;
        if is_refuted()? { Ok(None) } else { search(budget) }
    })
}

/// Whether no deal fits `events` together with the facts `extra`.
pub(super) fn rules_out(
    facts: &EventFacts,
    events: &[usize],
    extra: &[Fact],
    budget: &Budget,
) -> Result<bool, Exhausted> {
    let mut position = facts.position(events, budget)?;
    extra.iter().for_each(|&fact| position.add(fact));
    let is_refuted = || Reasoner::new(facts, events, budget).refutes(extra);
    Ok(find_deal_or_refute(|part| position.find_deal(part), is_refuted, budget)?.is_none())
}

/// Removes from `events` all that are not needed to rule out each of `alternatives`, trying the last first.
/// If the budget runs out, what is left still suffices.
///
/// As in delta debugging, it deletes runs of halving length, so keeping k of n takes about k log n solver calls.
pub(crate) fn minimize(
    facts: &EventFacts,
    events: &mut Vec<usize>,
    alternatives: &[Vec<Fact>],
    budget: &Budget,
) -> Result<(), Exhausted> {
    let mut run = events.len();
    loop {
        run = run.div_ceil(2).min(events.len());
        let mut end = events.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let rest = [&events[..start], &events[end..]].concat();
            let mut suffices = true;
            for extra in alternatives {
                suffices = suffices && rules_out(facts, &rest, extra, budget)?;
            }
            if suffices {
                *events = rest;
            }
            end = start;
        }
        if run <= 1 {
            return Ok(());
        }
    }
}
