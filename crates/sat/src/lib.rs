//! A wrapper around the varisat SAT solver, which adds cardinality constraints, a work budget,
//! checked cores and proofs.
//!
//! ```
//! use whodunit_sat::{Budget, Formula, Outcome, Solver};
//!
//! let mut formula = Formula::new();
//! let switches: Vec<_> = (0..4).map(|_| formula.new_lit()).collect();
//! formula.exactly(&switches, 2);
//!
//! let budget = Budget::default();
//! let mut solver = Solver::new(&formula, &budget);
//! assert!(matches!(solver.solve(&switches[..2]), Outcome::Satisfied(_)));
//! assert!(matches!(solver.solve(&switches[..3]), Outcome::Unsatisfiable));
//! ```

mod budget;
mod cardinality;
mod formula;
mod proof;
mod solver;

pub use budget::{Budget, Exhausted, Stop};
pub use formula::{Formula, Lit};
pub use proof::{Refutation, refute};
pub use solver::{Model, Outcome, Solver};
