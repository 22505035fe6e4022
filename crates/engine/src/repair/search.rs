//! The search for changes to one event after which a deal fits.

use std::sync::Arc;

use whodunit_core::{Deal, Entry, Event, Game, PlayerSet, Setup};

use super::change::{Change, Repair, variants};
use crate::explain::event_facts::{EventFacts, charge, position_of};
use crate::{Budget, Exhausted, Method, Position};

/// The most repairs of each kind that a conflict lists.
pub const MAX_REPAIRS: usize = 500;
const WORK_PER_VARIANT: u64 = 20;
const WORK_PER_CHECKED_EVENT: u64 = 10;

/// Adds to `found` the repairs that work, in the order of their priors, and keeps one more than the cap.
///
/// Only an event of the unsatisfiable `core` can be at fault, with one exception:
/// if another player left, later suggestions no longer say that they passed.
pub(super) fn find(
    game: &Game,
    facts: &EventFacts,
    core: &[usize],
    found: &mut Vec<Repair>,
    budget: &Budget,
) -> Result<(), Exhausted> {
    let mut search = RepairSearch::new(game, facts);
    let prior = |repair: &Repair| repair.prior(game);
    for (event, entry) in game.entries().iter().enumerate().rev() {
        let is_in_core = core.binary_search(&event).is_ok();
        if !entry.ignored && (is_in_core || is_departure(entry)) {
            let before = found.len();
            let outcome = search.repair_event(event, is_in_core, found, budget);
            if found.len() > before {
                found.sort_by(|one, other| prior(other).total_cmp(&prior(one)));
                found.truncate(MAX_REPAIRS + 1);
            }
            outcome?;
        }
    }
    Ok(())
}

/// How many deals fit `position`, if they can be counted.
pub(super) fn count_deals(position: &Position, budget: &Budget) -> Option<f64> {
    position.deduce(Method::Matrix, budget).deals(budget)?.count()
}

fn is_departure(entry: &Entry) -> bool {
    matches!(entry.event, Event::Leaves { .. })
}

/// The game of `entries` at `setup`, unless one of them is not well formed there.
pub(super) fn replay<'a>(
    setup: Arc<Setup>,
    entries: impl Iterator<Item = &'a Entry>,
    budget: &Budget,
) -> Result<Option<Game>, Exhausted> {
    let mut game = Game::new(setup);
    for entry in entries {
        budget.spend(WORK_PER_CHECKED_EVENT)?;
        if game.push(entry.clone()).is_err() {
            return Ok(None);
        }
    }
    Ok(Some(game))
}

/// A game, ready to have one event at a time replaced.
pub(super) struct RepairSearch<'a> {
    game: &'a Game,
    facts: &'a EventFacts<'a>,
    /// Who had left before each event.
    gone: Vec<PlayerSet>,
    /// For some events, the position of all the others.
    without: Vec<Option<Box<Position<'a>>>>,
}

impl<'a> RepairSearch<'a> {
    pub(super) fn new(game: &'a Game, facts: &'a EventFacts<'a>) -> Self {
        let gone = game.timeline().map(|(_, gone)| gone).collect();
        Self { game, facts, gone, without: vec![None; game.entries().len()] }
    }

    fn without(&mut self, event: usize, budget: &Budget) -> Result<&Position<'a>, Exhausted> {
        match &mut self.without[event] {
            Some(position) => Ok(position),
            unknown => {
                let others: Vec<usize> = (0..self.gone.len()).filter(|&other| other != event).collect();
                Ok(unknown.insert(Box::new(self.facts.position(&others, budget)?)))
            }
        }
    }

    /// The position of the game after `repair`, which must not affect later events.
    fn position_after(&mut self, repair: &Repair, budget: &Budget) -> Result<Position<'a>, Exhausted> {
        charge(self.gone.len(), budget)?;
        let mut position = self.without(repair.event, budget)?.clone();
        if let Some(entry) = &repair.replace_with {
            position.add_event(&entry.event, self.gone[repair.event]);
        }
        Ok(position)
    }

    /// Whether `repair` changes who has left, and with that what later events tell.
    fn affects_later_events(&self, repair: &Repair) -> bool {
        is_departure(&self.game.entries()[repair.event]) && !matches!(repair.change, Change::Card { .. })
    }

    fn replay(&self, repair: &Repair, budget: &Budget) -> Result<Option<Game>, Exhausted> {
        let entries = self.game.entries();
        let repaired =
            entries[..repair.event].iter().chain(&repair.replace_with).chain(&entries[repair.event + 1..]);
        replay(Arc::clone(self.game.setup()), repaired, budget)
    }

    /// The well-formed changes to `event`.
    fn candidates(&self, event: usize, budget: &Budget) -> Result<Vec<Repair>, Exhausted> {
        let (setup, gone, entry) = (self.facts.setup, self.gone[event], &self.game.entries()[event]);
        let variants = variants(setup, gone, &entry.event);
        budget.spend(variants.len() as u64 * WORK_PER_VARIANT)?;
        let repair = |(change, variant): (Change, Event)| {
            let mut entry = entry.clone();
            entry.event = variant;
            Repair { event, change, replace_with: Some(entry), rank: 0 }
        };
        let changes =
            variants.into_iter().filter(|(_, variant)| variant.check(setup, gone).is_ok()).map(repair);
        Ok(changes.chain([Repair { event, change: Change::Delete, replace_with: None, rank: 0 }]).collect())
    }

    /// Adds the repairs of `event` to `found`.
    fn repair_event(
        &mut self,
        event: usize,
        is_in_core: bool,
        found: &mut Vec<Repair>,
        budget: &Budget,
    ) -> Result<(), Exhausted> {
        // If the other events clash among themselves, nothing that this one could say would help.
        let mut witness = if is_in_core { self.without(event, budget)?.find_deal(budget)? } else { None };
        if witness.is_some() || is_departure(&self.game.entries()[event]) {
            for repair in self.candidates(event, budget)? {
                if self.works(&repair, witness.as_mut(), budget)? {
                    found.push(repair);
                }
            }
        }
        self.without[event] = None;
        Ok(())
    }

    /// Whether a deal fits after `repair`. `witness` is the latest deal that fits all other events.
    fn works(
        &mut self,
        repair: &Repair,
        witness: Option<&mut Deal>,
        budget: &Budget,
    ) -> Result<bool, Exhausted> {
        if self.affects_later_events(repair) {
            let Some(game) = self.replay(repair, budget)? else { return Ok(false) };
            return Ok(position_of(&game, budget)?.find_deal(budget)?.is_some());
        }
        let Some(witness) = witness else { return Ok(false) };
        let (setup, gone) = (self.facts.setup, self.gone[repair.event]);
        if repair.replace_with.as_ref().is_none_or(|entry| entry.event.holds_in(setup, gone, witness)) {
            return Ok(true);
        }
        let Some(deal) = self.position_after(repair, budget)?.find_deal(budget)? else { return Ok(false) };
        *witness = deal;
        Ok(true)
    }

    /// How many deals fit after `repair`, if they can be counted.
    pub(super) fn deals_after(&mut self, repair: &Repair, budget: &Budget) -> Option<f64> {
        if self.affects_later_events(repair) {
            return count_deals(&position_of(&self.replay(repair, budget).ok()??, budget).ok()?, budget);
        }
        count_deals(&self.position_after(repair, budget).ok()?, budget)
    }
}
