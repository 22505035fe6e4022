//! The code lock, also known as bulls and cows or Mastermind.

mod alphabet;
mod cnf;
mod code;
mod conflict;
mod enumerate;
mod guess;
mod hill_climb;
mod sat;
mod solution;
mod space;

use alphabet::Alphabet;
pub use alphabet::symbol_count;
pub use code::Code;
use code::Score;
pub use solution::{Conflict, Guess, LockStatus, Solution};
use space::Space;
use whodunit_format::Problem;
use whodunit_messages::message;
use whodunit_sat::Exhausted;

use crate::Budget;
use crate::errors::{check_range, out_of_range};

/// The most symbols in an alphabet.
pub const MAX_SYMBOLS: usize = 36;
/// The longest code.
pub const MAX_LENGTH: usize = 12;
/// The most clues.
pub const MAX_CLUES: usize = 500;
/// The most codes that a solution holds, and that [`Method::Sat`] counts.
pub const MAX_CODES: usize = 10_000;
/// The most possible codes that [`Method::Enumerate`] goes through.
pub const MAX_ENUMERATED: u64 = 10_000_000;

/// How a lock is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// With the SAT solver.
    Sat,
    /// By trying every code.
    Enumerate,
    /// By local search with restarts. It finds one code, and proves nothing about the others.
    HillClimb {
        /// The same seed gives the same search.
        seed: u64,
    },
}

#[derive(Clone, Copy, Debug)]
struct Clue {
    guess: Code,
    score: Score,
}

/// A lock, and what is known of its code.
#[derive(Clone, Debug)]
pub struct Lock {
    alphabet: Alphabet,
    space: Space,
    clues: Vec<Clue>,
}

impl Lock {
    /// A lock whose code is `length` of the characters in `symbols`, all different unless it `repeats`.
    pub fn new(symbols: &str, length: usize, repeats: bool) -> Result<Self, Problem> {
        let alphabet = Alphabet::new(symbols)?;
        let symbols = alphabet.len();
        check_range("/length", length, 1..=MAX_LENGTH, |value| {
            message!("lock-length", value, limit = MAX_LENGTH)
        })?;
        if !repeats && length > symbols {
            return Err(out_of_range("/length", message!("lock-length-without-repeats", length, symbols)));
        }
        Ok(Self { alphabet, space: Space { symbols, length, repeats }, clues: Vec::new() })
    }

    /// Records that `guess` had so many symbols `right` and in place, and so many right but `misplaced`.
    /// A guess may repeat a symbol even if the code cannot.
    pub fn add_clue(&mut self, guess: &str, right: usize, misplaced: usize) -> Result<(), Problem> {
        if self.clues.len() == MAX_CLUES {
            return Err(out_of_range("", message!("lock-too-many-clues", limit = MAX_CLUES)));
        }
        let length = self.space.length;
        let guess = self.alphabet.parse(guess, length)?;
        check_range("/right", right, 0..=length, |value| message!("lock-right", value, limit = length))?;
        let limit = length - right;
        check_range("/misplaced", misplaced, 0..=limit, |value| {
            message!("lock-misplaced", right, length, value, limit)
        })?;
        self.clues.push(Clue { guess, score: Score { right, shared: right + misplaced } });
        Ok(())
    }

    /// One of this lock's codes as text.
    pub fn spell(&self, code: Code) -> String {
        code.symbols().filter_map(|symbol| self.alphabet.get(symbol)).collect()
    }

    /// Finds what the clues leave possible. Whatever the `budget` cuts short is marked in the solution.
    /// Only [`Method::Enumerate`] refuses a lock: one with more than [`MAX_ENUMERATED`] codes.
    pub fn solve(&self, method: Method, budget: &Budget) -> Result<Solution, Problem> {
        let size = self.space.size();
        if method == Method::Enumerate && size > MAX_ENUMERATED {
            return Err(out_of_range(
                "/method",
                message!("lock-too-large-to-enumerate", size, limit = MAX_ENUMERATED),
            ));
        }
        // Part of the budget is kept for choosing the next guess, in case the search runs out.
        let findings = budget.portion(budget.remaining() / 8 * 7, |budget| match method {
            Method::Sat => sat::search(self, budget),
            Method::Enumerate => enumerate::search(self, budget),
            Method::HillClimb { seed } => hill_climb::search(self, seed, budget),
        });
        Ok(findings.conclude(self, budget))
    }

    /// Whether `code` meets every clue. It is charged by the clues that it had to look at.
    fn fits(&self, code: Code, budget: &Budget) -> Result<bool, Exhausted> {
        let broken =
            self.clues.iter().position(|clue| clue.guess.score(code, self.space.length) != clue.score);
        budget.spend(Code::STEPS * (1 + broken.unwrap_or(self.clues.len())) as u64)?;
        Ok(broken.is_none())
    }

    fn with_only(&self, clues: &[usize]) -> Self {
        let clues = clues.iter().map(|&index| self.clues[index]).collect();
        Self { alphabet: self.alphabet.clone(), space: self.space, clues }
    }
}
