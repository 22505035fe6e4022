//! Constraint propagation: the rules of deduction, each applied until nothing more follows.

use super::{
    Bound, Constraints, Contradiction, Matching, Matrix, Rows, Shape, exchangeable, hitting_set, overlaps,
    pigeonhole,
};

/// The budget's steps for matching the players of one joint answer to its cards.
pub(crate) const WORK_PER_JOINT_ANSWER: usize = 6;

/// Applies one position's constraints to any matrix of it.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub(crate) shape: &'a Shape<'a>,
    pub(crate) constraints: &'a Constraints,
}

impl Rules<'_> {
    /// The budget's steps for one call of [`Rules::basic`].
    pub(crate) fn cost(self) -> u64 {
        let matchings = WORK_PER_JOINT_ANSWER * self.constraints.joint_answers.len();
        (2 * self.shape.bins.len() + self.constraints.len() + matchings) as u64
    }

    /// The rules that a player applies with a pencil.
    pub(crate) fn basic(self, matrix: &mut Matrix) -> Result<(), Contradiction> {
        self.one_holder_per_card(matrix)?;
        while self.hand_sizes(matrix)? | self.answers(matrix)? | self.bounds(matrix)? {
            self.one_holder_per_card(matrix)?;
        }
        self.joint_answers(matrix)
    }

    /// The basic rules, and a hitting-set search on each row's unseen answers.
    /// The constraints must be reduced.
    pub(crate) fn with_hitting_sets(self, matrix: &mut Matrix) -> Result<(), Contradiction> {
        loop {
            self.basic(matrix)?;
            let mut changed = false;
            for clauses in self.constraints.by_row() {
                changed |= hitting_set::narrow(matrix, clauses, self.shape.max_size(clauses[0].row))?;
            }
            if !changed {
                return Ok(());
            }
        }
    }

    /// All rules, including bipartite matching of cards to slots. `start` is any earlier deal, or
    /// empty hands. The constraints must be reduced.
    pub(crate) fn all(self, matrix: &mut Matrix, start: &Rows) -> Result<(), Contradiction> {
        let mut hands = *start;
        loop {
            self.with_hitting_sets(matrix)?;
            Matching::new(self.shape, matrix, &mut hands).complete()?;
            let reachable = exchangeable(self.shape, &hands, self.shape.cards, &matrix.can);
            if reachable[..self.shape.rows] == matrix.can[..self.shape.rows] {
                return pigeonhole::check(self, matrix);
            }
            matrix.can = reachable;
        }
    }

    /// A held card is nobody else's, and a card with one possible holder is theirs.
    #[inline]
    fn one_holder_per_card(self, matrix: &mut Matrix) -> Result<(), Contradiction> {
        let rows = self.shape.rows;
        let (held, mut wrong) = overlaps(&matrix.has[..rows]);
        let forced = matrix.with_one_holder(self.shape)?;
        for (can, has) in matrix.can[..rows].iter_mut().zip(&mut matrix.has) {
            wrong |= *has - *can;
            *can -= held - *has;
            *has |= *can & forced;
        }
        if wrong.is_empty() { Ok(()) } else { Err(Contradiction) }
    }

    /// A full hand holds nothing else, and a hand with just enough candidates holds them all.
    #[inline]
    fn hand_sizes(self, matrix: &mut Matrix) -> Result<bool, Contradiction> {
        let mut changed = false;
        for &bin in &self.shape.bins {
            changed |= Bound::from(bin).narrow(matrix)?;
        }
        Ok(changed)
    }

    /// Unit propagation: an answer with one candidate left forces that card.
    #[inline]
    fn answers(self, matrix: &mut Matrix) -> Result<bool, Contradiction> {
        let mut changed = false;
        for clause in &self.constraints.clauses {
            let candidates = clause.cards & matrix.can[clause.row];
            if !candidates.has_several() && !candidates.intersects(matrix.has[clause.row]) {
                matrix.has[clause.row] |= candidates.first().ok_or(Contradiction)?;
                changed = true;
            }
        }
        Ok(changed)
    }

    /// The players of a joint answer need a card of the suggestion each.
    #[inline]
    fn joint_answers(self, matrix: &Matrix) -> Result<(), Contradiction> {
        let is_possible = |answer| self.shape.assign(answer, &matrix.can).is_ok();
        if self.constraints.joint_answers.iter().all(is_possible) { Ok(()) } else { Err(Contradiction) }
    }

    /// Counts and wrong accusations fill or close their cells as hand sizes do.
    #[inline]
    fn bounds(self, matrix: &mut Matrix) -> Result<bool, Contradiction> {
        let mut changed = false;
        for bound in &self.constraints.bounds {
            changed |= bound.narrow(matrix)?;
        }
        Ok(changed)
    }
}
