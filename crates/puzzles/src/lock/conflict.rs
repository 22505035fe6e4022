//! Narrowing a contradiction down to the clues that cause it.

use whodunit_sat::{Budget, Exhausted};

use super::{Conflict, Lock};

/// Finds a small set of clues of the contradictory `lock` that still conflict. Clues are dropped in blocks
/// that halve in size, since the conflict usually needs only a few of them.
pub(super) fn shrink(
    lock: &Lock,
    budget: &Budget,
    has_code: impl Fn(&Lock, &Budget) -> Result<bool, Exhausted>,
) -> Conflict {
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
            return Conflict { clues, is_minimal };
        }
    }
}
