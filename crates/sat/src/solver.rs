//! One incremental varisat solver that obeys a budget.

use std::io;

use varisat::{ExtendFormula, ProofFormat};

use crate::{Budget, Exhausted, Formula, Lit};

const STEPS_PER_PROOF_BYTE: u64 = 30;
const STEPS_PER_LOADED_LITERAL: u64 = 8;
const STEPS_PER_ASSIGNED_VARIABLE: u64 = 8;

/// An assignment that satisfies the formula.
#[derive(Clone, Debug)]
pub struct Model(Vec<bool>);

impl Model {
    /// Whether `lit` is true.
    #[inline]
    pub fn holds(&self, lit: Lit) -> bool {
        self.0.get(lit.0.index()).copied().unwrap_or(false) == lit.0.is_positive()
    }
}

/// The answer to one call of [`Solver::solve`].
#[derive(Clone, Debug)]
pub enum Outcome {
    /// The formula and the assumptions hold in this model.
    Satisfied(Model),
    /// They hold in no model.
    Unsatisfiable,
    /// The budget ran out first.
    Unknown,
}

/// varisat has no budget of its own, but it stops when its proof cannot be written.
/// The proof grows with the search, so its bytes are the measure of work.
pub(crate) struct MeteredProof<'a, W> {
    pub(crate) budget: &'a Budget,
    pub(crate) proof: W,
}

impl<W: io::Write> io::Write for MeteredProof<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.budget.spend(bytes.len() as u64 * STEPS_PER_PROOF_BYTE).map_err(io::Error::other)?;
        self.proof.write_all(bytes)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An incremental solver. It is not `Send`: make and drop it on one thread.
pub struct Solver<'a> {
    /// `None` once the budget is gone: varisat panics if it is used after a failed write.
    inner: Option<varisat::Solver<'a>>,
    variables: usize,
    budget: &'a Budget,
}

impl<'a> Solver<'a> {
    /// Loads `formula`. All later work is charged to `budget`.
    pub fn new(formula: &Formula, budget: &'a Budget) -> Self {
        let affordable = budget.spend(formula.literal_count() as u64 * STEPS_PER_LOADED_LITERAL);
        let inner = affordable.ok().map(|()| {
            let mut inner = varisat::Solver::new();
            inner.write_proof(MeteredProof { budget, proof: io::sink() }, ProofFormat::Varisat);
            formula.clauses().for_each(|clause| inner.add_clause(clause));
            inner
        });
        Self { inner, variables: formula.variable_count(), budget }
    }

    /// Adds a clause over the formula's variables.
    pub fn add_clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        if let Some(inner) = &mut self.inner {
            inner.add_clause(&literals.into_iter().map(|lit| lit.0).collect::<Vec<_>>());
        }
    }

    /// Looks for a model in which all `assumptions` hold.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Outcome {
        self.try_solve(assumptions).unwrap_or_else(|| {
            self.inner = None;
            Outcome::Unknown
        })
    }

    fn try_solve(&mut self, assumptions: &[Lit]) -> Option<Outcome> {
        self.budget.spend(self.variables as u64 * STEPS_PER_ASSIGNED_VARIABLE).ok()?;
        let inner = self.inner.as_mut()?;
        inner.assume(&assumptions.iter().map(|lit| lit.0).collect::<Vec<_>>());
        if !inner.solve().ok()? {
            return Some(Outcome::Unsatisfiable);
        }
        let mut values = vec![false; self.variables];
        for lit in inner.model()? {
            if let Some(value) = values.get_mut(lit.index()) {
                *value = lit.is_positive();
            }
        }
        Some(Outcome::Satisfied(Model(values)))
    }

    /// A subset of `assumptions` that cannot hold together, and can without any one of them.
    /// `None` if they all can hold.
    pub fn minimal_core(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Lit>>, Exhausted> {
        if self.is_satisfiable(assumptions)? {
            return Ok(None);
        }
        // On a reused solver varisat may name a satisfiable set, so its core is only a hint.
        let hint = self.inner.as_ref().and_then(|inner| inner.failed_core()).unwrap_or_default();
        let mut core: Vec<Lit> = assumptions.iter().copied().filter(|lit| hint.contains(&lit.0)).collect();
        if self.is_satisfiable(&core)? {
            core = assumptions.to_vec();
        }
        for index in (0..core.len()).rev() {
            let spare = core.remove(index);
            if self.is_satisfiable(&core)? {
                core.insert(index, spare);
            }
        }
        Ok(Some(core))
    }

    fn is_satisfiable(&mut self, assumptions: &[Lit]) -> Result<bool, Exhausted> {
        match self.solve(assumptions) {
            Outcome::Satisfied(_) => Ok(true),
            Outcome::Unsatisfiable => Ok(false),
            Outcome::Unknown => Err(Exhausted),
        }
    }
}
