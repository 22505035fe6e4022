//! Finding three cells of one level that look alike: one held, one not held, and one open.
//!
//! Deducing a sample is cheap and explaining a cell is not. So candidate cells are grouped by their
//! surface features, and are explained only when a group has all three kinds.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use whodunit_api::Budget;
use whodunit_api::why::Level;
use whodunit_core::{Card, Claim, Game, Holder};
use whodunit_engine::explain::explain;
use whodunit_engine::{Deduction, Exhausted, Method, Position};
use whodunit_play::seeded;

use super::sample::{Sample, Sampler};
use super::surface::SurfaceFeatures;

/// Work for one deduction or explanation. Anything that takes more would be too long for a question.
const WORK_PER_TASK: u64 = 10_000_000;
/// The work that a search is allowed at first, and then for each triple that it finds. Each time that it uses
/// that much again, fewer features must agree. Otherwise rare kinds of question would never form a triple.
const ALLOWANCE: (u64, u64) = (80_000_000, 5_000_000);
/// How many settled cells of a sample are explained in search of one that is of the level.
const SIBLINGS_TRIED: usize = 8;

/// What the record says about a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Held,
    NotHeld,
    Open,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) holder: Holder,
    pub(super) card: Card,
    pub(super) mark: Mark,
}

/// A cell to ask about.
pub(super) struct Pick {
    pub(super) sample: Sample,
    pub(super) cell: Cell,
    /// The length of its proof; for an open cell, that of another cell in the sample.
    pub(super) steps: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    sample: u64,
    fingerprint: u64,
    cell: Cell,
    /// Known once it has been explained, and found to be of the level.
    steps: Option<usize>,
}

/// The fingerprints of the samples that have had their one question.
pub(super) type UsedGames = HashSet<u64>;

pub(super) struct Search {
    pub(super) level: Level,
    pub(super) steps: RangeInclusive<usize>,
    /// How many samples have been looked at.
    pub(super) games_tried: u64,
    work: u64,
    allowance: u64,
    /// A candidate for each mark. The map is never iterated, so its order does not affect the result.
    waiting: HashMap<SurfaceFeatures, [Option<Candidate>; 3]>,
}

impl Search {
    pub(super) fn new(level: Level, steps: RangeInclusive<usize>) -> Self {
        Self { level, steps, games_tried: 0, work: 0, allowance: ALLOWANCE.0, waiting: HashMap::new() }
    }

    /// Three cells with the same features and different marks, each from a sample of its own.
    pub(super) fn next_three(
        &mut self,
        sampler: &Sampler,
        used: &mut UsedGames,
        budget: &Budget,
    ) -> Result<Vec<Pick>, Exhausted> {
        loop {
            let before = budget.remaining();
            let found = self.try_next_game(sampler, used, budget)?;
            self.work += before - budget.remaining();
            if let Some(picks) = found {
                self.allowance += ALLOWANCE.1;
                return Ok(picks);
            }
        }
    }

    fn try_next_game(
        &mut self,
        sampler: &Sampler,
        used: &mut UsedGames,
        budget: &Budget,
    ) -> Result<Option<Vec<Pick>>, Exhausted> {
        // Each level has samples of its own.
        let number = self.games_tried * Level::ALL.len() as u64 + self.level as u64;
        self.games_tried += 1;
        let sample = sampler.play(number, budget)?;
        let fingerprint = sample.fingerprint();
        if used.contains(&fingerprint) {
            return Ok(None);
        }
        let slack = (self.work / self.allowance) as usize;
        for cell in self.cells(&sample.game, number, budget)? {
            let surface = SurfaceFeatures::of(&sample.game, cell.holder, cell.card, slack);
            let candidate = Candidate { sample: number, fingerprint, cell, steps: None };
            if self.completes(surface, candidate, used)
                && let Some(picks) = self.take(surface, sampler, used, budget)?
            {
                return Ok(Some(picks));
            }
        }
        Ok(None)
    }

    /// Adds `candidate` to its group if there is room, and tells whether the group is then full.
    fn completes(&mut self, surface: SurfaceFeatures, candidate: Candidate, used: &UsedGames) -> bool {
        let places = self.waiting.entry(surface).or_default();
        for place in places.iter_mut() {
            place.take_if(|waiting| used.contains(&waiting.fingerprint));
        }
        let is_in_the_way = |waiting: &Candidate| {
            waiting.cell.mark == candidate.cell.mark || waiting.fingerprint == candidate.fingerprint
        };
        if places.iter().flatten().any(is_in_the_way) {
            return false;
        }
        places[candidate.cell.mark as usize] = Some(candidate);
        places.iter().all(Option::is_some)
    }

    /// Takes a full group, unless one of its cells turns out to be of another level. That cell is dropped.
    fn take(
        &mut self,
        surface: SurfaceFeatures,
        sampler: &Sampler,
        used: &mut UsedGames,
        budget: &Budget,
    ) -> Result<Option<Vec<Pick>>, Exhausted> {
        let (mut places, mut picks) = (self.waiting[&surface], Vec::new());
        for place in &mut places {
            let Some(candidate) = place else { break };
            let sample = sampler.play(candidate.sample, budget)?;
            if candidate.steps.is_none() {
                candidate.steps = self.steps_for(&sample.game, candidate, budget)?;
            }
            let Some(steps) = candidate.steps else {
                *place = None;
                break;
            };
            picks.push(Pick { sample, cell: candidate.cell, steps });
        }
        if picks.len() < places.len() {
            self.waiting.insert(surface, places);
            return Ok(None);
        }
        self.waiting.remove(&surface);
        used.extend(places.iter().flatten().map(|candidate| candidate.fingerprint));
        Ok(Some(picks))
    }

    /// The length of a settled cell's proof, if it has the wanted level and length. An open cell takes the
    /// length of a settled cell of the same game.
    fn steps_for(
        &self,
        game: &Game,
        candidate: &Candidate,
        budget: &Budget,
    ) -> Result<Option<usize>, Exhausted> {
        let cells = match candidate.cell.mark {
            Mark::Held | Mark::NotHeld => vec![candidate.cell],
            Mark::Open => self.cells(game, candidate.sample, budget)?,
        };
        for cell in cells.iter().filter(|cell| cell.mark != Mark::Open).take(SIBLINGS_TRIED) {
            let judgement = metered(budget, |own| explain(game, Claim::Has(cell.holder, cell.card), own))?;
            if let Some(proof) = judgement.explanation.filter(|proof| proof.complete)
                && Level::of(&proof.steps) == self.level
                && self.steps.contains(&proof.steps.len())
            {
                return Ok(Some(proof.steps.len()));
            }
        }
        Ok(None)
    }

    /// The cells that the level settles and no easier one does, and the open cells, in an order that is random
    /// but always the same. None unless there are both kinds, so that any sample could have had any verdict.
    fn cells(&self, game: &Game, number: u64, budget: &Budget) -> Result<Vec<Cell>, Exhausted> {
        let (setup, position) = (game.setup(), Position::of(game));
        let deduce = |method| metered(budget, |own| position.deduce(method, own));
        let all = deduce(Method::Auto)?;
        if !all.complete || setup.holders().all(|holder| all.maybe(holder).is_empty()) {
            return Ok(Vec::new());
        }
        let (easier, within) = match self.level {
            Level::Basic => (None, Some(deduce(Method::BasicRules)?)),
            Level::Counting => (Some(deduce(Method::BasicRules)?), Some(deduce(Method::Matrix)?)),
            Level::Cases => (Some(deduce(Method::Matrix)?), None),
        };
        let left_by = |rules: &Option<Deduction>, holder| rules.as_ref().map(|rules| rules.maybe(holder));
        let mut cells = Vec::new();
        for holder in setup.holders().filter(|&holder| setup.me().is_none_or(|me| holder != me.into())) {
            let settled = left_by(&easier, holder).unwrap_or(setup.hidden_cards())
                - left_by(&within, holder).unwrap_or(all.maybe(holder));
            let (held, open) = (all.has(holder), all.maybe(holder));
            for (mark, cards) in
                [(Mark::Held, settled & held), (Mark::NotHeld, settled - held), (Mark::Open, open)]
            {
                cells.extend(cards.iter().map(|card| Cell { holder, card, mark }));
            }
        }
        if cells.iter().all(|cell| cell.mark == Mark::Open) {
            return Ok(Vec::new());
        }
        cells.shuffle(&mut seeded(0, number));
        // Settled cells are the scarce ones, so they get the first chance.
        cells.sort_by_key(|cell| cell.mark as usize);
        Ok(cells)
    }
}

/// Runs `task` on a budget of its own and charges `budget` afterwards, so that the caller's budget
/// decides only whether questions are found, and never which ones.
pub(super) fn metered<T>(budget: &Budget, task: impl FnOnce(&Budget) -> T) -> Result<T, Exhausted> {
    let own = Budget::new(WORK_PER_TASK);
    let result = task(&own);
    budget.spend(WORK_PER_TASK - own.remaining()).map(|()| result)
}
