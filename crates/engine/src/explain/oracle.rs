//! Whether a deal fits some of a game's events, and which of them it takes that none does.

use whodunit_core::{Deal, Fact};

use super::record::Record;
use super::rules::Reasoner;
use crate::{Budget, Exhausted};

/// Work after which the solver is taken to be stuck.
const PATIENCE: u64 = 500_000;

/// What `search` finds. If it gets stuck, `is_refuted` has a turn: the rules for players can count answers
/// across hands, a pigeonhole on which the solver takes exponential time.
pub(super) fn find_deal_or_count(
    search: impl Fn(&Budget) -> Result<Option<Deal>, Exhausted>,
    is_refuted: impl FnOnce() -> Result<bool, Exhausted>,
    budget: &Budget,
) -> Result<Option<Deal>, Exhausted> {
    budget.portion(PATIENCE, &search).or_else(|Exhausted| {
        budget.spend(1)?;
        if is_refuted()? { Ok(None) } else { search(budget) }
    })
}

/// Drops from `events`, which no deal fits together with `extra`, all that are not needed for that,
/// trying the last first. If the budget runs out, what is left still suffices.
///
/// Runs of events go at once, halving in length, so keeping k of n takes about k log n solver calls.
pub(crate) fn shrink(
    record: &Record,
    events: &mut Vec<usize>,
    extra: Option<Fact>,
    budget: &Budget,
) -> Result<(), Exhausted> {
    let mut run = events.len();
    loop {
        run = run.div_ceil(2).min(events.len());
        let mut end = events.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let rest = [&events[..start], &events[end..]].concat();
            let mut position = record.position(&rest, budget)?;
            extra.into_iter().for_each(|fact| position.add(fact));
            let is_refuted = || Reasoner::new(record, &rest, budget).refutes(extra);
            if find_deal_or_count(|part| position.find_deal(part), is_refuted, budget)?.is_none() {
                *events = rest;
            }
            end = start;
        }
        if run <= 1 {
            return Ok(());
        }
    }
}
