//! Proofs of unsatisfiability that another program can check.

use varisat::{ExtendFormula, ProofFormat};

use crate::solver::MeteredProof;
use crate::{Budget, Formula};

/// The answer of [`refute`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// A DRAT proof in text form that ends in the empty clause.
    Drat(String),
    /// The formula has a model.
    Satisfiable,
    /// The budget ran out first.
    Unknown,
}

/// Proves `formula` unsatisfiable. It takes no assumptions, since varisat's proofs cannot carry them.
pub fn refute(formula: &Formula, budget: &Budget) -> Refutation {
    let mut proof = Vec::new();
    let mut solver = varisat::Solver::new();
    solver.write_proof(MeteredProof { budget, proof: &mut proof }, ProofFormat::Drat);
    formula.clauses().for_each(|clause| solver.add_clause(clause));
    let satisfiable = solver.solve().and_then(|found| solver.close_proof().map(|()| found));
    drop(solver);
    match satisfiable {
        Ok(true) => Refutation::Satisfiable,
        Ok(false) => {
            let mut proof = String::from_utf8_lossy(&proof).into_owned();
            if !proof.lines().any(|line| line.trim() == "0") {
                proof.push_str("0\n");
            }
            Refutation::Drat(proof)
        }
        Err(_) => Refutation::Unknown,
    }
}
