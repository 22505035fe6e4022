//! The facts that no single cell can hold: bounds on single rows, and joint answers.

use whodunit_core::JointAnswer;

use super::{Bound, Clause, Contradiction, Matrix, Shape};

/// Subsumption is checked against only this many of a row's shortest clauses, which keeps long logs linear.
const SUBSUMERS: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Constraints {
    /// Unseen answers, and other bounds of at least one.
    pub(crate) clauses: Vec<Clause>,
    /// Counts and wrong accusations.
    pub(crate) bounds: Vec<Bound>,
    /// Each of their players also has a clause of their own.
    pub(crate) joint_answers: Vec<JointAnswer>,
}

impl Constraints {
    /// The number of constraints on single holders.
    pub(crate) fn len(&self) -> usize {
        self.clauses.len() + self.bounds.len()
    }

    /// Whether some bound says more than an unseen answer or a wrong accusation can.
    #[inline]
    pub(crate) fn has_counts(&self) -> bool {
        !self.bounds.iter().all(|bound| bound.is_not_all())
    }

    /// Drops what `matrix` or a shorter clause implies, cuts the rest down to open cells, and sorts
    /// it by row, the clauses then by length.
    pub(crate) fn reduce(&mut self, shape: &Shape, matrix: &Matrix) -> Result<(), Contradiction> {
        self.clauses.retain_mut(|clause| {
            clause.cards &= matrix.can[clause.row];
            !clause.cards.intersects(matrix.has[clause.row])
        });
        if !self.bounds.is_empty() {
            self.reduce_bounds(matrix)?;
        }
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
        self.joint_answers.retain(|answer| shape.assign(answer, &matrix.has).is_err());
        Ok(())
    }

    /// Leaves one bound for each row and set of open cells, or a clause if that says as much.
    fn reduce_bounds(&mut self, matrix: &Matrix) -> Result<(), Contradiction> {
        for bound in &mut self.bounds {
            *bound = bound.on_open_cells(matrix)?;
        }
        self.bounds.sort_unstable_by_key(Bound::cells);
        self.bounds = self.merged_bounds().collect();
        let Self { clauses, bounds, .. } = self;
        clauses.retain(|clause| {
            let same = bounds.binary_search_by_key(&(clause.row, clause.cards), Bound::cells);
            same.map(|index| bounds[index].min = bounds[index].min.max(1)).is_err()
        });
        bounds.retain(|&Bound { row, cards, min, max }| {
            let is_general = min > 1 || max < cards.len();
            clauses.extend((!is_general && min == 1).then_some(Clause { row, cards }));
            is_general
        });
        if bounds.iter().all(|bound| bound.min <= bound.max) { Ok(()) } else { Err(Contradiction) }
    }

    /// The bounds, with each run that is about the same cells as one. Such are the two sides of a count.
    pub(crate) fn merged_bounds(&self) -> impl Iterator<Item = Bound> {
        let runs = self.bounds.chunk_by(|one, next| one.cells() == next.cells());
        runs.filter_map(|run| run.iter().copied().reduce(Bound::and))
    }

    /// Every constraint on a single row.
    pub(crate) fn all_bounds(&self) -> impl Iterator<Item = Bound> {
        self.clauses.iter().map(|&clause| clause.into()).chain(self.bounds.iter().copied())
    }

    /// The bounds of `row` other than its clauses. They must be reduced.
    pub(crate) fn bounds_of(&self, row: usize) -> &[Bound] {
        let start = self.bounds.partition_point(|bound| bound.row < row);
        &self.bounds[start..self.bounds.partition_point(|bound| bound.row <= row)]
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
