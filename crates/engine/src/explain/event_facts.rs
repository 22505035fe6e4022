//! A game's facts by event, and the position of any part of them.

use whodunit_core::{Deal, Fact, Game, Setup};

use crate::{Budget, Exhausted, Position};

const WORK_PER_POSITION: u64 = 50;
const WORK_PER_EVENT: u64 = 6;

/// Charges `budget` for building or copying a position of so many `events`.
pub(crate) fn charge(events: usize, budget: &Budget) -> Result<(), Exhausted> {
    budget.spend(WORK_PER_POSITION + events as u64 * WORK_PER_EVENT)
}

/// The position of the whole game, charged to `budget`.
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

/// What each event tells in the whole game. Leaving out a `leaves` event here does not make
/// its player pass on later suggestions, so fewer events always tell less.
pub(crate) struct EventFacts<'a> {
    pub(crate) setup: &'a Setup,
    facts: Vec<Fact>,
    /// Where each event's facts begin, and then where the last one's end.
    bounds: Vec<usize>,
}

impl<'a> EventFacts<'a> {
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
    pub(crate) fn informative_events(&self) -> Vec<usize> {
        (0..self.bounds.len() - 1).filter(|&event| !self.facts_of(event).is_empty()).collect()
    }

    /// The position of the set-up and `events`, charged to `budget`.
    pub(crate) fn position(&self, events: &[usize], budget: &Budget) -> Result<Position<'a>, Exhausted> {
        charge(events.len(), budget)?;
        let mut position = Position::new(self.setup);
        events.iter().flat_map(|&event| self.facts_of(event)).for_each(|&fact| position.add(fact));
        Ok(position)
    }
}
