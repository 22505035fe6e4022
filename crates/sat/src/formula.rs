//! Literals and formulas in conjunctive normal form.

use std::fmt;
use std::ops::Not;

/// A variable or its negation. Displays as in DIMACS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Lit(pub(crate) varisat::Lit);

impl Not for Lit {
    type Output = Lit;

    #[inline]
    fn not(self) -> Lit {
        Lit(!self.0)
    }
}

impl fmt::Display for Lit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_dimacs().fmt(f)
    }
}

/// A conjunction of clauses. Displays as DIMACS, from the `p cnf` line on.
#[derive(Clone, Debug, Default)]
pub struct Formula {
    variables: usize,
    literals: Vec<varisat::Lit>,
    clause_ends: Vec<usize>,
}

impl Formula {
    /// The formula without clauses, which everything satisfies.
    pub fn new() -> Self {
        Self::default()
    }

    /// The positive literal of a fresh variable.
    pub fn new_lit(&mut self) -> Lit {
        self.variables += 1;
        Lit(varisat::Lit::from_index(self.variables - 1, true))
    }

    /// Requires at least one of `literals`. An empty clause makes the formula unsatisfiable.
    pub fn add_clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.literals.extend(literals.into_iter().map(|lit| lit.0));
        self.clause_ends.push(self.literals.len());
    }

    /// The number of variables.
    pub(crate) fn variable_count(&self) -> usize {
        self.variables
    }

    /// The number of clauses.
    pub fn clause_count(&self) -> usize {
        self.clause_ends.len()
    }

    pub(crate) fn literal_count(&self) -> usize {
        self.literals.len()
    }

    pub(crate) fn clauses(&self) -> impl Iterator<Item = &[varisat::Lit]> {
        let starts = std::iter::once(&0).chain(&self.clause_ends);
        starts.zip(&self.clause_ends).map(|(&start, &end)| &self.literals[start..end])
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "p cnf {} {}", self.variables, self.clause_count())?;
        for clause in self.clauses() {
            for lit in clause {
                write!(f, "{} ", lit.to_dimacs())?;
            }
            writeln!(f, "0")?;
        }
        Ok(())
    }
}
