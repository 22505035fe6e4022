//! A game's facts by event, and the solver as an oracle on any part of them.

use whodunit_core::{Deal, Fact, Game, Setup};

use super::rules::Reasoner;
use crate::{Budget, Exhausted, Position};

const WORK_PER_POSITION: u64 = 50;
const WORK_PER_EVENT: u64 = 6;
/// Work after which the solver is taken to be stuck.
const PATIENCE: u64 = 500_000;

/// Pays for building or copying a position of so many `events`.
pub(crate) fn charge(events: usize, budget: &Budget) -> Result<(), Exhausted> {
    budget.spend(WORK_PER_POSITION + events as u64 * WORK_PER_EVENT)
}

/// The position of the whole game, paid for.
pub(crate) fn position_of<'a>(game: &'a Game, budget: &Budget) -> Result<Position<'a>, Exhausted> {
    charge(game.entries().len(), budget)?;
    Ok(Position::of(game))
}

/// A deal that fits `facts` as well as `position`, which was built from so many `events`.
pub(crate) fn find_deal_with(
    position: &Position,
    events: usize,
    facts: impl IntoIterator<Item = Fact>,
    budget: &Budget,
) -> Result<Option<Deal>, Exhausted> {
    charge(events, budget)?;
    let mut position = position.clone();
    facts.into_iter().for_each(|fact| position.add(fact));
    position.find_deal(budget)
}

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

/// What each event tells in the whole game. Leaving out a `leaves` event here does not make
/// its player pass on later suggestions, so fewer events always tell less.
pub(crate) struct Record<'a> {
    pub(crate) setup: &'a Setup,
    facts: Vec<Fact>,
    /// Where each event's facts begin, and then where the last one's end.
    bounds: Vec<usize>,
}

impl<'a> Record<'a> {
    pub(crate) fn of(game: &'a Game) -> Self {
        let (mut facts, mut bounds) = (Vec::new(), Vec::new());
        game.for_each_fact(|event, fact| {
            bounds.resize(event + 1, facts.len());
            facts.push(fact);
        });
        bounds.resize(game.entries().len() + 1, facts.len());
        Self { setup: game.setup(), facts, bounds }
    }

    pub(crate) fn facts_of(&self, event: usize) -> &[Fact] {
        &self.facts[self.bounds[event]..self.bounds[event + 1]]
    }

    /// The events that tell anything.
    pub(crate) fn telling_events(&self) -> Vec<usize> {
        (0..self.bounds.len() - 1).filter(|&event| !self.facts_of(event).is_empty()).collect()
    }

    /// The position of the set-up and `events`, paid for.
    pub(crate) fn position(&self, events: &[usize], budget: &Budget) -> Result<Position<'a>, Exhausted> {
        charge(events.len(), budget)?;
        let mut position = Position::new(self.setup);
        events.iter().flat_map(|&event| self.facts_of(event)).for_each(|&fact| position.add(fact));
        Ok(position)
    }

    /// Drops from `events`, which no deal fits together with `extra`, all that are not needed for that,
    /// trying the last first. If the budget runs out, what is left still suffices.
    ///
    /// Runs of events go at once, halving in length, so keeping k of n takes about k log n solver calls.
    pub(crate) fn shrink(
        &self,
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
                let mut position = self.position(&rest, budget)?;
                extra.into_iter().for_each(|fact| position.add(fact));
                let is_refuted = || Reasoner::new(self, &rest, budget).refutes(extra);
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
}
