//! Finding three cells of one level that look alike: one held, one not held, and one open.
//!
//! Deducing a scene is cheap and explaining a cell is not. So cells wait, sorted by surface, and are
//! explained only once they have their two partners.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use whodunit_api::Budget;
use whodunit_api::why::Level;
use whodunit_core::{Card, Claim, Game, Holder};
use whodunit_engine::explain::explain;
use whodunit_engine::{Deduction, Exhausted, Method, Position};
use whodunit_play::seeded;

use super::scene::{Scene, Scenes};
use super::surface::Surface;

/// Work for one deduction or explanation. What takes more would make no readable question.
const WORK_PER_TASK: u64 = 10_000_000;
/// The work that a search is allowed at first, and then for each three that it finds. Each time that it takes
/// that much again, cells need be less alike: rare questions would otherwise never meet their partners.
const ALLOWANCE: (u64, u64) = (80_000_000, 5_000_000);
/// How many settled cells of a scene are explained in search of one that is of the level.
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
    pub(super) scene: Scene,
    pub(super) cell: Cell,
    /// The length of its proof; for an open cell, that of another cell in the scene.
    pub(super) steps: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    scene: u64,
    fingerprint: u64,
    cell: Cell,
    /// Known once it has been explained, and found to be of the level.
    steps: Option<usize>,
}

/// The fingerprints of the scenes that have had their one question.
pub(super) type Used = HashSet<u64>;

pub(super) struct Search {
    pub(super) level: Level,
    pub(super) steps: RangeInclusive<usize>,
    /// How many scenes have been looked at.
    pub(super) looked_at: u64,
    work: u64,
    allowance: u64,
    /// A place for each mark. Never iterated, so its order does not matter.
    waiting: HashMap<Surface, [Option<Candidate>; 3]>,
}

impl Search {
    pub(super) fn new(level: Level, steps: RangeInclusive<usize>) -> Self {
        Self { level, steps, looked_at: 0, work: 0, allowance: ALLOWANCE.0, waiting: HashMap::new() }
    }

    /// Three cells with one surface and different marks, each from a scene of its own.
    pub(super) fn next_three(
        &mut self,
        scenes: &Scenes,
        used: &mut Used,
        budget: &Budget,
    ) -> Result<Vec<Pick>, Exhausted> {
        loop {
            let before = budget.remaining();
            let found = self.look_at_next(scenes, used, budget)?;
            self.work += before - budget.remaining();
            if let Some(picks) = found {
                self.allowance += ALLOWANCE.1;
                return Ok(picks);
            }
        }
    }

    fn look_at_next(
        &mut self,
        scenes: &Scenes,
        used: &mut Used,
        budget: &Budget,
    ) -> Result<Option<Vec<Pick>>, Exhausted> {
        // Each level has scenes of its own.
        let number = self.looked_at * Level::ALL.len() as u64 + self.level as u64;
        self.looked_at += 1;
        let scene = scenes.play(number, budget)?;
        let fingerprint = scene.fingerprint();
        if used.contains(&fingerprint) {
            return Ok(None);
        }
        let slack = (self.work / self.allowance) as usize;
        for cell in self.cells(&scene.game, number, budget)? {
            let surface = Surface::of(&scene.game, cell.holder, cell.card, slack);
            let candidate = Candidate { scene: number, fingerprint, cell, steps: None };
            if self.completes(surface, candidate, used)
                && let Some(picks) = self.take(surface, scenes, used, budget)?
            {
                return Ok(Some(picks));
            }
        }
        Ok(None)
    }

    /// Lets `candidate` wait if its place is free, and tells whether that makes three.
    fn completes(&mut self, surface: Surface, candidate: Candidate, used: &Used) -> bool {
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

    /// The three that wait at `surface`, unless one proves not to be of the level. That one is dropped.
    fn take(
        &mut self,
        surface: Surface,
        scenes: &Scenes,
        used: &mut Used,
        budget: &Budget,
    ) -> Result<Option<Vec<Pick>>, Exhausted> {
        let (mut places, mut picks) = (self.waiting[&surface], Vec::new());
        for place in &mut places {
            let Some(candidate) = place else { break };
            let scene = scenes.play(candidate.scene, budget)?;
            if candidate.steps.is_none() {
                candidate.steps = self.steps_for(&scene.game, candidate, budget)?;
            }
            let Some(steps) = candidate.steps else {
                *place = None;
                break;
            };
            picks.push(Pick { scene, cell: candidate.cell, steps });
        }
        if picks.len() < places.len() {
            self.waiting.insert(surface, places);
            return Ok(None);
        }
        self.waiting.remove(&surface);
        used.extend(places.iter().flatten().map(|candidate| candidate.fingerprint));
        Ok(Some(picks))
    }

    /// The length of the proof of a settled cell, or for an open cell of one beside it, if that is as wanted.
    fn steps_for(
        &self,
        game: &Game,
        candidate: &Candidate,
        budget: &Budget,
    ) -> Result<Option<usize>, Exhausted> {
        let cells = match candidate.cell.mark {
            Mark::Held | Mark::NotHeld => vec![candidate.cell],
            Mark::Open => self.cells(game, candidate.scene, budget)?,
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
    /// but always the same. None unless there are both kinds, so that any scene could have had any verdict.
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

/// Runs `task` on a budget of its own and charges `budget` afterwards, so that what is left of that
/// decides only whether there are questions, never which.
pub(super) fn metered<T>(budget: &Budget, task: impl FnOnce(&Budget) -> T) -> Result<T, Exhausted> {
    let own = Budget::new(WORK_PER_TASK);
    let result = task(&own);
    budget.spend(WORK_PER_TASK - own.remaining()).map(|()| result)
}
