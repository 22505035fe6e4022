//! The search for three questions of one level about the same cell, one of each verdict.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::RngExt;
use whodunit_api::Budget;
use whodunit_api::why::Level;
use whodunit_core::{Claim, Game};
use whodunit_engine::Exhausted;
use whodunit_engine::explain::explain;
use whodunit_play::seeded;

use super::sample::Sampler;
use super::surface::hash;
use super::variants::{Cell, Likeness, Variant, Walk};

/// Work for one game or explanation. Anything that takes more would be too long for a question.
const WORK_PER_TASK: u64 = 10_000_000;
/// What it costs to play a turn.
const WORK_PER_TURN: u64 = 200;
/// Some tables allow no records that are as alike as wanted. The search settles for less after this much work
/// without a triple, or after so many games in a row without three variants.
const PATIENCE: (u64, u32) = (100_000_000, 100);

/// One cell, and records in which it is held, not held and open.
pub(super) struct Triple {
    pub(super) cell: Cell,
    /// Each with the length of the cell's proof. The open cell takes that of one of the others.
    pub(super) records: [(Game, usize); 3],
}

/// The hashes of the records that have had their one question. A small deck has few.
pub(super) type UsedGames = HashSet<u64>;

pub(super) struct Search {
    pub(super) level: Level,
    pub(super) steps: RangeInclusive<usize>,
    pub(super) games_tried: u64,
    seed: u64,
    likeness: Likeness,
    /// What counts against [`PATIENCE`].
    futile_work: u64,
    barren_games: u32,
}

impl Search {
    pub(super) fn new(level: Level, steps: RangeInclusive<usize>, seed: u64, cards: usize) -> Self {
        // So short a proof only repeats a mark that is stated, and so small a deck leaves nothing to exchange.
        let likeness = if *steps.end() < 3 || cards < 12 { Likeness::Players } else { Likeness::Tallies };
        Self { level, steps, games_tried: 0, seed, likeness, futile_work: 0, barren_games: 0 }
    }

    pub(super) fn next_triple(
        &mut self,
        sampler: &Sampler,
        used: &mut UsedGames,
        budget: &Budget,
    ) -> Result<Triple, Exhausted> {
        loop {
            let before = budget.remaining();
            let found = metered(budget, |own| self.try_next_game(sampler, used, own))?;
            if let Ok(Some(triple)) = found {
                self.futile_work = 0;
                used.extend(triple.records.iter().map(|(game, _)| fingerprint(game)));
                return Ok(triple);
            }
            self.futile_work += before - budget.remaining();
            if self.futile_work > PATIENCE.0 || self.barren_games > PATIENCE.1 {
                (self.futile_work, self.barren_games) = (0, 0);
                self.likeness =
                    if self.likeness == Likeness::Tallies { Likeness::Sheet } else { Likeness::Players };
            }
        }
    }

    fn try_next_game(
        &mut self,
        sampler: &Sampler,
        used: &UsedGames,
        budget: &Budget,
    ) -> Result<Option<Triple>, Exhausted> {
        // Each level has games of its own.
        let rng = &mut seeded(self.seed, self.games_tried * Level::ALL.len() as u64 + self.level as u64);
        self.games_tried += 1;
        let mut played = sampler.play(rng);
        if self.likeness == Likeness::Players {
            // At such tables, a game of the usual length often leaves no cell open.
            played.1.truncate(rng.random_range(1..=played.1.len() as u32) as usize);
        }
        budget.spend(WORK_PER_TURN * played.1.len() as u64)?;
        let walk = Walk::new(sampler, &played, self.level, self.likeness, rng, budget)?;
        self.barren_games = if walk.variants.len() < 3 { self.barren_games + 1 } else { 0 };
        let game_of = |variant: &Variant| {
            let mut game = Game::new(played.0.clone());
            variant.events.iter().for_each(|it| game.push(it.clone()).expect("the turn follows the rules"));
            game
        };
        for (cell, variants) in walk.triples(rng, budget)? {
            let [held, not_held, open] = variants.map(game_of);
            if [&held, &not_held, &open].into_iter().any(|game| used.contains(&fingerprint(game))) {
                continue;
            }
            let Some(to_tick) = self.proof_length(&held, cell, budget)? else { continue };
            let Some(to_cross) = self.proof_length(&not_held, cell, budget)? else { continue };
            let either = if rng.random_bool(0.5) { to_tick } else { to_cross };
            return Ok(Some(Triple {
                cell,
                records: [(held, to_tick), (not_held, to_cross), (open, either)],
            }));
        }
        Ok(None)
    }

    /// The length of a settled cell's proof, if it has the wanted level and length.
    fn proof_length(&self, game: &Game, cell: Cell, budget: &Budget) -> Result<Option<usize>, Exhausted> {
        let judgement = metered(budget, |own| explain(game, Claim::Has(cell.holder, cell.card), own))?;
        let proof = judgement.explanation.filter(|it| it.complete && Level::of(&it.steps) == self.level);
        Ok(proof.map(|proof| proof.steps.len()).filter(|length| self.steps.contains(length)))
    }
}

pub(super) fn fingerprint(game: &Game) -> u64 {
    hash((game.entries(), game.setup().face_up(), game.setup().facts().collect::<Vec<_>>()))
}

/// Runs `task` on a budget of its own and charges `budget` afterwards, so that the caller's budget
/// decides only whether questions are found, and never which ones.
pub(super) fn metered<T>(budget: &Budget, task: impl FnOnce(&Budget) -> T) -> Result<T, Exhausted> {
    let own = Budget::new(WORK_PER_TASK);
    let result = task(&own);
    budget.spend(WORK_PER_TASK - own.remaining()).map(|()| result)
}
