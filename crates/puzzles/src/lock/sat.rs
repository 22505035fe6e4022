//! Solving with varisat. Each code that it finds leads to its neighbours, which are far cheaper to
//! check than to solve for; the solver finds the rest and proves that there are no more.

use std::collections::HashSet;

use whodunit_sat::{Budget, Exhausted, Lit, Outcome, Solver};

use super::cnf::Encoding;
use super::solution::Findings;
use super::{Code, Conflict, Lock, MAX_CODES, conflict};

/// A complete count also settles the positions, so counting gets a few rounds before they are tested one by one.
const EARLY_ROUNDS: usize = 16;
/// What a budget is charged for making a neighbour, and for remembering and forbidding a code.
const NEIGHBOUR_STEPS: u64 = 3;
const NEW_CODE_STEPS: u64 = 100;
/// What it is charged for each clue of a formula that is built again.
const ENCODED_CLUE_STEPS: u64 = 1_000;

pub(super) fn search(lock: &Lock, budget: &Budget) -> Findings {
    let encoding = Encoding::new(lock);
    let solver = with_every_clue(&encoding, budget);
    let (known, findings) = (HashSet::new(), Findings::new(lock));
    let mut search = Search { lock, encoding: &encoding, solver, budget, known, findings };
    // Running out is no error: the findings say what is left undecided.
    let _ = search.run();
    let mut findings = search.findings;
    if lock.clues.is_empty() {
        (findings.count, findings.count_is_exact) = (lock.space.size(), true);
    } else if findings.count == 0 && findings.count_is_exact {
        findings.conflict = Some(find_clash(lock, &encoding, budget));
    }
    findings
}

fn with_every_clue<'a>(encoding: &Encoding, budget: &'a Budget) -> Solver<'a> {
    let mut solver = Solver::new(&encoding.formula, budget);
    encoding.switches.iter().for_each(|&switch| solver.add_clause([switch]));
    solver
}

fn find_clash(lock: &Lock, encoding: &Encoding, budget: &Budget) -> Conflict {
    let core = budget.portion(budget.remaining() / 2, |budget| {
        Solver::new(&encoding.formula, budget).minimal_core(&encoding.switches)
    });
    if let Ok(Some(core)) = core {
        let clues = (0..lock.clues.len()).filter(|&clue| core.contains(&encoding.switches[clue])).collect();
        return Conflict { clues, is_minimal: true };
    }
    // A solver that runs out of budget cannot be reused. With a new solver for each subset, the easy subsets
    // still shorten the list.
    conflict::shrink(lock, budget, |part, budget| {
        budget.spend(ENCODED_CLUE_STEPS * (1 + part.clues.len() as u64))?;
        match with_every_clue(&Encoding::new(part), budget).solve(&[]) {
            Outcome::Satisfied(_) => Ok(true),
            Outcome::Unsatisfiable => Ok(false),
            Outcome::Unknown => Err(Exhausted),
        }
    })
}

struct Search<'a> {
    lock: &'a Lock,
    encoding: &'a Encoding,
    /// Every known code is forbidden in it.
    solver: Solver<'a>,
    budget: &'a Budget,
    known: HashSet<Code>,
    findings: Findings,
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Exhausted> {
        self.count(EARLY_ROUNDS)?;
        for (position, cells) in self.encoding.cells.iter().enumerate() {
            for (symbol, &cell) in cells.iter().enumerate() {
                // No known code has an undecided cell, so forbidding them cannot hide it.
                if self.findings.is_undecided(position, symbol) && !self.find(&[cell])? {
                    self.findings.rule_out(position, symbol);
                }
            }
        }
        self.count(usize::MAX)
    }

    fn count(&mut self, rounds: usize) -> Result<(), Exhausted> {
        for _ in 0..rounds {
            if self.findings.count_is_exact || self.is_past_cap() {
                break;
            }
            if !self.find(&[])? {
                self.findings.close();
            }
        }
        Ok(())
    }

    fn is_past_cap(&self) -> bool {
        self.known.len() > MAX_CODES
    }

    /// Whether a new code meets the `assumptions`.
    fn find(&mut self, assumptions: &[Lit]) -> Result<bool, Exhausted> {
        match self.solver.solve(assumptions) {
            Outcome::Satisfied(model) => self.spread(self.encoding.code(&model)).map(|()| true),
            Outcome::Unsatisfiable => Ok(false),
            Outcome::Unknown => Err(Exhausted),
        }
    }

    /// Takes in `start`, and the codes that fit and are joined to it by a chain of neighbours.
    fn spread(&mut self, start: Code) -> Result<(), Exhausted> {
        self.take(start)?;
        let mut waiting = vec![start];
        while let Some(code) = waiting.pop() {
            for neighbour in self.lock.space.neighbours(code) {
                self.budget.spend(NEIGHBOUR_STEPS)?;
                if self.lock.fits(neighbour, self.budget)? && self.take(neighbour)? {
                    waiting.push(neighbour);
                }
            }
            if self.is_past_cap() {
                break;
            }
        }
        Ok(())
    }

    /// Whether `code`, which fits, was counted just now.
    fn take(&mut self, code: Code) -> Result<bool, Exhausted> {
        if self.is_past_cap() || !self.known.insert(code) {
            self.findings.note_symbols(code);
            return Ok(false);
        }
        self.findings.add(code);
        self.solver.add_clause(self.encoding.other_than(code));
        self.budget.spend(NEW_CODE_STEPS).map(|()| true)
    }
}
