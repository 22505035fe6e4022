//! The documents of the code lock.

use serde::{Deserialize, Serialize};
use whodunit_format::{Label, Problem, keywords, lenient};
use whodunit_messages::message;

use super::number;
use crate::Budget;
use crate::errors::out_of_range;
use crate::lock::{self as puzzle, Lock, LockStatus, MAX_CODES, MAX_LENGTH, Method};

const DIGITS: &str = "0123456789";
const DEFAULT_LIMIT: usize = 100;
const LONGEST: u64 = MAX_LENGTH as u64;

keywords! {
    /// How a lock is solved.
    #[derive(Default)]
    pub enum LockMethod {
        /// With the SAT solver.
        #[default]
        Sat = "sat",
        /// By trying every code, of at most ten million.
        Enumerate = "enumerate",
        /// By local search, which finds one code and claims no more.
        #[serde(rename = "hill-climb")]
        HillClimb = "hill-climb",
    }
}

keywords! {
    /// How a next guess was chosen.
    pub enum GuessMethod {
        /// No code of the lock has a smaller worst case.
        Exact = "exact",
        /// It is the best of those tried.
        Heuristic = "heuristic",
    }
}

/// A lock, and the guesses made at it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct LockRequest {
    /// The number of symbols in the code.
    #[serde(deserialize_with = "number::<LONGEST, _, _>")]
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 12))]
    pub length: usize,
    /// The alphabet: up to 36 characters. The ten digits, if left out.
    pub symbols: Option<Label>,
    /// Whether the code may hold a symbol more than once.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub repeats: bool,
    /// The guesses so far, up to 500.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub clues: Vec<LockClue>,
    /// How it is solved.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub method: LockMethod,
    /// The seed of `hill-climb`; 0 if left out.
    #[serde(default, deserialize_with = "lenient::number")]
    pub seed: Option<usize>,
    /// The most codes to list; 100 if left out.
    #[serde(default, deserialize_with = "lenient::number")]
    #[cfg_attr(feature = "openapi", schema(maximum = 10_000))]
    pub limit: Option<usize>,
}

/// A guess, and the answer that it got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct LockClue {
    /// The symbols tried.
    pub guess: Label,
    /// How many are right and in place.
    #[serde(deserialize_with = "number::<LONGEST, _, _>")]
    pub right: usize,
    /// How many more are right but misplaced.
    #[serde(deserialize_with = "number::<LONGEST, _, _>")]
    pub misplaced: usize,
}

impl LockClue {
    /// The clue that `guess` had so many symbols `right` and so many `misplaced`.
    pub fn new(guess: &str, right: usize, misplaced: usize) -> Self {
        Self { guess: guess.into(), right, misplaced }
    }

    /// The number of symbols in the guess.
    pub fn length(&self) -> usize {
        puzzle::symbol_count(&self.guess)
    }
}

/// What the clues leave possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LockAnswer {
    /// What the clues establish.
    pub status: LockStatus,
    /// How many codes fit, as a decimal string.
    pub count: String,
    /// If false, `count` is a lower bound.
    pub count_exact: bool,
    /// Up to `limit` of the codes that fit, in alphabet order.
    pub codes: Vec<String>,
    /// For each position, the symbols possible there, in alphabet order.
    pub positions: Vec<Vec<String>>,
    /// If false, `positions` may hold more symbols than it should, but never too few.
    pub positions_exact: bool,
    /// The guess whose worst answer leaves the fewest codes; null unless a code is known to fit.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub next_guess: Option<String>,
    /// How `next_guess` was chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_guess_method: Option<GuessMethod>,
    /// The most codes that an answer to `next_guess` can leave, where that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worst_case: Option<usize>,
    /// Why nothing fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<LockConflict>,
}

/// Clues that cannot all be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LockConflict {
    /// Their numbers, from 1.
    pub clues: Vec<usize>,
    /// If true, they fit a code once any one of them is dropped. If false, fewer may clash too.
    pub complete: bool,
}

impl LockRequest {
    fn to_lock(&self) -> Result<Lock, Problem> {
        let mut lock = Lock::new(self.symbols.as_deref().unwrap_or(DIGITS), self.length, self.repeats)?;
        for (index, clue) in self.clues.iter().enumerate() {
            lock.add_clue(&clue.guess, clue.right, clue.misplaced).map_err(|problem| {
                problem
                    .at(format!("/clues/{index}"))
                    .wrap(|problem| message!("lock-in-clue", number = index + 1, problem))
            })?;
        }
        Ok(lock)
    }
}

/// Solves a lock. What the `budget` cuts short is marked as inexact.
pub fn lock(request: &LockRequest, budget: &Budget) -> Result<LockAnswer, Problem> {
    let limit = request.limit.unwrap_or(DEFAULT_LIMIT);
    if limit > MAX_CODES {
        return Err(out_of_range("/limit", message!("lock-list-limit", value = limit, limit = MAX_CODES)));
    }
    let method = match request.method {
        LockMethod::Sat => Method::Sat,
        LockMethod::Enumerate => Method::Enumerate,
        LockMethod::HillClimb => Method::HillClimb { seed: request.seed.unwrap_or(0) as u64 },
    };
    let lock = request.to_lock()?;
    let solution = lock.solve(method, budget)?;
    let guess = solution.next_guess;
    Ok(LockAnswer {
        status: solution.status(),
        count: solution.count.to_string(),
        count_exact: solution.count_is_exact,
        codes: solution.codes.iter().take(limit).map(|&code| lock.spell(code)).collect(),
        positions: solution
            .positions
            .iter()
            .map(|symbols| symbols.iter().map(char::to_string).collect())
            .collect(),
        positions_exact: solution.positions_are_exact,
        next_guess: guess.map(|guess| lock.spell(guess.code)),
        next_guess_method: guess
            .map(|guess| if guess.is_best { GuessMethod::Exact } else { GuessMethod::Heuristic }),
        worst_case: guess.and_then(|guess| guess.worst_case),
        conflict: solution.conflict.map(|conflict| LockConflict {
            clues: conflict.clues.iter().map(|index| index + 1).collect(),
            complete: conflict.is_minimal,
        }),
    })
}
