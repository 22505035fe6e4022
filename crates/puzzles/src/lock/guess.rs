//! Choosing the guess whose worst answer leaves the fewest codes.

use std::ops::ControlFlow::{self, Break, Continue};

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::space::Space;
use super::{Code, Guess, MAX_LENGTH};
use crate::Budget;

/// Every code of the lock is tried as a guess if that takes no more scorings than this.
const MAX_SCORINGS: u64 = 30_000_000;
/// Otherwise: this many codes that fit and as many random ones, each against a sample of this size.
const SAMPLE: usize = 500;

/// `codes` fit the clues, and with `has_all` no others do.
pub(super) fn choose(space: Space, codes: &[Code], has_all: bool, budget: &Budget) -> Option<Guess> {
    let first = *codes.first()?;
    if codes.len() == 1 {
        return Some(Guess { code: first, worst_case: has_all.then_some(1), is_best: has_all });
    }
    let tries_all = has_all && space.size().saturating_mul(codes.len() as u64) <= MAX_SCORINGS;
    let stride = if tries_all { 1 } else { codes.len().div_ceil(SAMPLE) };
    let sample: Vec<Code> = codes.iter().copied().step_by(stride).collect();
    let mut contest = Contest { space, codes: &sample, budget, best: first, lead: Split::WORST };

    // Codes that fit are tried first and win ties, since they may open the lock.
    let ran = sample.iter().try_for_each(|&code| contest.enter(code));
    let ran = match ran {
        Break(()) => ran,
        Continue(()) if tries_all => space.walk(|code| contest.enter(code)),
        Continue(()) => {
            let mut random = Pcg64::seed_from_u64(0);
            (0..SAMPLE).try_for_each(|_| contest.enter(space.random_code(&mut random)))
        }
    };
    let worst_case = has_all.then(|| split(space, contest.best, codes, usize::MAX).largest);
    let is_best = (tries_all && ran.is_continue()) || worst_case == Some(1);
    Some(Guess { code: contest.best, worst_case, is_best })
}

/// How the answers to a guess divide the codes. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    largest: usize,
    /// In proportion to the number of codes left on average.
    sum_of_squares: usize,
}

impl Split {
    const WORST: Self = Self { largest: usize::MAX, sum_of_squares: usize::MAX };
}

struct Contest<'a> {
    space: Space,
    codes: &'a [Code],
    budget: &'a Budget,
    best: Code,
    lead: Split,
}

impl Contest<'_> {
    /// Stops when the budget is spent, or when the best guess so far tells all the codes apart.
    fn enter(&mut self, guess: Code) -> ControlFlow<()> {
        if self.lead.largest == 1 || self.budget.spend(Code::STEPS + self.codes.len() as u64).is_err() {
            return Break(());
        }
        let split = split(self.space, guess, self.codes, self.lead.largest);
        if split < self.lead {
            (self.best, self.lead) = (guess, split);
        }
        Continue(())
    }
}

/// Gives up as soon as one answer leaves more than `limit` codes.
fn split(space: Space, guess: Code, codes: &[Code], limit: usize) -> Split {
    let mut answers = [[0u16; MAX_LENGTH + 1]; MAX_LENGTH + 1];
    let mut split = Split { largest: 0, sum_of_squares: 0 };
    for &code in codes {
        let score = guess.score(code, space.length);
        let left = &mut answers[score.right][score.shared];
        *left += 1;
        split.largest = split.largest.max(usize::from(*left));
        split.sum_of_squares += 2 * usize::from(*left) - 1;
        if split.largest > limit {
            break;
        }
    }
    split
}
