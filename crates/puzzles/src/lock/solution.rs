//! What a search has established, and the answer that is drawn from it.

use super::{Code, Lock, MAX_CODES, guess};
use crate::Budget;

whodunit_format::keywords! {
    /// What the clues establish.
    pub enum LockStatus {
        /// Exactly one code fits.
        Solved = "solved",
        /// A code fits, and others do or may.
        Open = "open",
        /// No code fits.
        Contradictory = "contradictory",
        /// The budget ran out before a code or a contradiction was found.
        Unknown = "unknown",
    }
}

/// What the clues leave possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// How many codes fit: exactly, or else at least.
    pub count: u64,
    /// Whether no more than `count` codes fit.
    pub count_is_exact: bool,
    /// Codes that fit, in alphabet order: all that were counted, or [`MAX_CODES`] of them.
    pub codes: Vec<Code>,
    /// For each position, the symbols not ruled out there, in alphabet order.
    pub positions: Vec<Vec<char>>,
    /// Whether every symbol in `positions` stands there in some code that fits.
    pub positions_are_exact: bool,
    /// What to try next, if any code is known to fit.
    pub next_guess: Option<Guess>,
    /// Why nothing fits, if nothing does.
    pub conflict: Option<Conflict>,
}

impl Solution {
    /// What the clues establish.
    pub fn status(&self) -> LockStatus {
        match (self.count, self.count_is_exact) {
            (0, true) => LockStatus::Contradictory,
            (0, false) => LockStatus::Unknown,
            (1, true) => LockStatus::Solved,
            _ => LockStatus::Open,
        }
    }
}

/// A guess that narrows the codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The code to try.
    pub code: Code,
    /// The most codes that any answer to it leaves. Known only when every code that fits is.
    pub worst_case: Option<usize>,
    /// Whether no code of the lock has a smaller worst case. If not, the guess is a heuristic's.
    pub is_best: bool,
}

/// Clues that cannot all be true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Their indices, from 0, in ascending order.
    pub clues: Vec<usize>,
    /// Whether they are known to fit some code once any one of them is dropped.
    pub is_minimal: bool,
}

/// What is known so far. It is always sound, so a search can stop at any point.
pub(super) struct Findings {
    pub(super) count: u64,
    pub(super) count_is_exact: bool,
    pub(super) codes: Vec<Code>,
    pub(super) conflict: Option<Conflict>,
    /// For each position, a bit for each symbol: those seen there in a code, and those not ruled out.
    seen: Vec<u64>,
    possible: Vec<u64>,
}

impl Findings {
    /// Starts with what the clues say outright.
    pub(super) fn new(lock: &Lock) -> Self {
        let mut possible = vec![(1 << lock.space.symbols) - 1; lock.space.length];
        for clue in lock.clues.iter().filter(|clue| clue.score.right == 0) {
            for (position, symbol) in clue.guess.symbols().enumerate() {
                let places = if clue.score.shared == 0 { 0..possible.len() } else { position..position + 1 };
                possible[places].iter_mut().for_each(|set| *set &= !(1 << symbol));
            }
        }
        let seen = vec![0; possible.len()];
        Self { count: 0, count_is_exact: false, codes: Vec::new(), conflict: None, seen, possible }
    }

    /// Counts a code that fits and was not counted before.
    pub(super) fn add(&mut self, code: Code) {
        self.count += 1;
        if self.codes.len() < MAX_CODES {
            self.codes.push(code);
        }
        self.note_symbols(code);
    }

    pub(super) fn note_symbols(&mut self, code: Code) {
        self.seen.iter_mut().zip(code.symbols()).for_each(|(set, symbol)| *set |= 1 << symbol);
    }

    pub(super) fn is_undecided(&self, position: usize, symbol: usize) -> bool {
        (self.possible[position] & !self.seen[position]) >> symbol & 1 == 1
    }

    pub(super) fn rule_out(&mut self, position: usize, symbol: usize) {
        self.possible[position] &= !(1 << symbol);
    }

    /// Records that every code that fits has been added.
    pub(super) fn close(&mut self) {
        self.count_is_exact = true;
        self.possible.clone_from(&self.seen);
    }

    pub(super) fn conclude(mut self, lock: &Lock, budget: &Budget) -> Solution {
        self.codes.sort_unstable();
        let has_all = self.count_is_exact && self.count == self.codes.len() as u64;
        Solution {
            count: self.count,
            count_is_exact: self.count_is_exact,
            positions: self.possible.iter().map(|&set| lock.alphabet.select(set)).collect(),
            positions_are_exact: self.possible == self.seen,
            next_guess: guess::choose(lock.space, &self.codes, has_all, budget),
            codes: self.codes,
            conflict: self.conflict,
        }
    }
}
