//! A game's facts by event, and the position of any part of them.

use whodunit_core::{Count, Entry, Event, Fact, Game, JointAnswer, Setup};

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

/// What each event tells in the whole game. Leaving out a `leaves` event here does not make
/// its player pass on later suggestions, so fewer events always tell less.
pub(crate) struct EventFacts<'a> {
    pub(crate) setup: &'a Setup,
    entries: &'a [Entry],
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
        Self { setup: game.setup(), entries: game.entries(), facts, bounds }
    }

    pub(crate) fn facts_of(&self, event: usize) -> &[Fact] {
        &self.facts[self.bounds[event]..self.bounds[event + 1]]
    }

    pub(crate) fn joint_answer_of(&self, event: usize) -> Option<JointAnswer> {
        let entry = &self.entries[event];
        entry.event.joint_answer(self.setup).filter(|_| !entry.ignored)
    }

    pub(super) fn count_of(&self, event: usize) -> Option<Count> {
        if let Event::Count { count, .. } = self.entries[event].event { Some(count) } else { None }
    }

    /// The events that tell anything.
    pub(crate) fn informative_events(&self) -> Vec<usize> {
        (0..self.bounds.len() - 1).filter(|&event| !self.facts_of(event).is_empty()).collect()
    }

    /// The position of the set-up and `events`, charged to `budget`.
    pub(crate) fn position(&self, events: &[usize], budget: &Budget) -> Result<Position<'a>, Exhausted> {
        self.position_at(self.setup, events, budget)
    }

    /// Like [`Self::position`], at another `setup` with the same deck and players.
    pub(crate) fn position_at<'b>(
        &self,
        setup: &'b Setup,
        events: &[usize],
        budget: &Budget,
    ) -> Result<Position<'b>, Exhausted> {
        charge(events.len(), budget)?;
        let mut position = Position::new(setup);
        for &event in events {
            self.facts_of(event).iter().for_each(|&fact| position.add(fact));
            position.constraints.joint_answers.extend(self.joint_answer_of(event));
        }
        Ok(position)
    }
}
