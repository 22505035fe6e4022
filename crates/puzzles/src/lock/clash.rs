//! Narrowing a contradiction down to the clues that cause it.

use whodunit_sat::{Budget, Exhausted};

use super::{Clash, Lock};

/// Drops every clue without which `lock`, which must be contradictory, is shown to stay so.
/// Clues go in runs that halve in length, since a few of hundreds are usually enough.
pub(super) fn shrink(
    lock: &Lock,
    budget: &Budget,
    has_code: impl Fn(&Lock, &Budget) -> Result<bool, Exhausted>,
) -> Clash {
    let mut clues: Vec<usize> = (0..lock.clues.len()).collect();
    let mut run = clues.len();
    loop {
        run = run.div_ceil(2);
        let mut is_minimal = true;
        let mut end = clues.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let rest = [&clues[..start], &clues[end..]].concat();
            // One hard subset must not take the whole budget.
            match budget.portion(budget.remaining() / 4, |budget| has_code(&lock.with_only(&rest), budget)) {
                Ok(false) => clues = rest,
                Ok(true) => {}
                Err(Exhausted) => is_minimal = false,
            }
            end = start;
        }
        if run <= 1 {
            return Clash { clues, is_minimal };
        }
    }
}
