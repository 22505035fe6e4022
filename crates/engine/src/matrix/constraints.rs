//! The facts that no single cell can hold: unseen answers, joint answers and wrong accusations.

use whodunit_core::{CardSet, JointAnswer};

use super::{Matrix, Shape};

/// Subsumption is checked against only this many of a row's shortest clauses, which keeps long logs linear.
const SUBSUMERS: usize = 64;

/// `row` has at least one of `cards`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clause {
    pub(crate) row: usize,
    pub(crate) cards: CardSet,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Constraints {
    pub(crate) clauses: Vec<Clause>,
    /// Sets of cards that are not all in the envelope.
    pub(crate) accusations: Vec<CardSet>,
    /// Each of their players also has a clause of their own.
    pub(crate) joint_answers: Vec<JointAnswer>,
}

impl Constraints {
    /// The number of constraints on single holders.
    pub(crate) fn len(&self) -> usize {
        self.clauses.len() + self.accusations.len()
    }

    /// Drops what `matrix` or a shorter clause implies, cuts the rest down to open cells, and sorts
    /// the clauses by row and then by length.
    pub(crate) fn reduce(&mut self, shape: &Shape, matrix: &Matrix) {
        self.clauses.retain_mut(|clause| {
            clause.cards &= matrix.can[clause.row];
            !clause.cards.intersects(matrix.has[clause.row])
        });
        self.clauses.sort_unstable_by(|a, b| {
            a.row.cmp(&b.row).then_with(|| a.cards.len().cmp(&b.cards.len())).then(a.cards.cmp(&b.cards))
        });
        self.clauses.dedup();
        let (mut kept, mut row_start) = (0, 0);
        for index in 0..self.clauses.len() {
            let clause = self.clauses[index];
            if self.clauses[row_start].row != clause.row {
                row_start = kept;
            }
            let shorter = &self.clauses[row_start..kept.min(row_start + SUBSUMERS)];
            if !shorter.iter().any(|other| other.cards.is_subset(clause.cards)) {
                self.clauses[kept] = clause;
                kept += 1;
            }
        }
        self.clauses.truncate(kept);

        self.accusations.retain_mut(|cards| {
            *cards -= matrix.has[shape.envelope];
            cards.is_subset(matrix.can[shape.envelope])
        });
        self.accusations.sort_unstable();
        self.accusations.dedup();

        self.joint_answers.retain(|answer| shape.assign(answer, &matrix.has).is_err());
    }

    /// The clauses of each row that has any. They must be reduced.
    pub(crate) fn by_row(&self) -> impl Iterator<Item = &[Clause]> {
        self.clauses.chunk_by(|a, b| a.row == b.row)
    }

    /// The clauses of `row`. They must be reduced.
    pub(crate) fn of_row(&self, row: usize) -> &[Clause] {
        let start = self.clauses.partition_point(|clause| clause.row < row);
        &self.clauses[start..self.clauses.partition_point(|clause| clause.row <= row)]
    }
}
