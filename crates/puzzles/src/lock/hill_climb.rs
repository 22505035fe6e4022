//! Finding one code by local search.

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::solution::Findings;
use super::{Code, Lock};
use crate::Budget;

/// A climb starts over after this many moves without gain, for each symbol at each position.
const PATIENCE: usize = 8;
/// What a budget is charged for drawing a move.
const MOVE_STEPS: u64 = 6;

pub(super) fn search(lock: &Lock, seed: u64, budget: &Budget) -> Findings {
    let mut findings = Findings::new(lock);
    if let Some(code) = climb(lock, &mut Pcg64::seed_from_u64(seed), budget) {
        findings.add(code);
    }
    findings
}

fn climb(lock: &Lock, random: &mut Pcg64, budget: &Budget) -> Option<Code> {
    let space = lock.space;
    loop {
        let mut code = space.random_code(random);
        let (mut error, mut stalled) = (error_of(lock, code), 0);
        while stalled < PATIENCE * space.symbols * space.length {
            if error == 0 {
                return Some(code);
            }
            budget.spend(MOVE_STEPS + Code::STEPS * lock.clues.len() as u64).ok()?;
            let next = space.random_neighbour(code, random);
            let next_error = error_of(lock, next);
            stalled = if next_error < error { 0 } else { stalled + 1 };
            // Moves that leave the error unchanged are taken too, to cross plateaus.
            if next_error <= error {
                (code, error) = (next, next_error);
            }
        }
    }
}

/// How far the answers that `code` would give are from the clues.
fn error_of(lock: &Lock, code: Code) -> usize {
    let errors = lock.clues.iter().map(|clue| {
        let score = clue.guess.score(code, lock.space.length);
        score.right.abs_diff(clue.score.right) + score.shared.abs_diff(clue.score.shared)
    });
    errors.sum()
}
