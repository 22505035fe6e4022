//! The rules of deduction, each run until nothing more follows.

use super::{
    Clash, Constraints, Matching, Matrix, Rows, Shape, answer_slots, exchangeable, hitting, overlaps,
};

/// Applies one position's constraints to any matrix of it.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub(crate) shape: &'a Shape<'a>,
    pub(crate) constraints: &'a Constraints,
}

impl Rules<'_> {
    /// The budget's steps for one call of [`Rules::basic`].
    pub(crate) fn cost(self) -> u64 {
        (2 * self.shape.bins.len() + self.constraints.len()) as u64
    }

    /// The rules that a player applies with a pencil.
    pub(crate) fn basic(self, matrix: &mut Matrix) -> Result<(), Clash> {
        self.one_holder_a_card(matrix)?;
        while self.hand_sizes(matrix)? | self.answers(matrix)? | self.accusations(matrix)? {
            self.one_holder_a_card(matrix)?;
        }
        Ok(())
    }

    /// The basic rules, and each row's unseen answers weighed against its free slots.
    /// The constraints must be reduced.
    pub(crate) fn with_hitting_sets(self, matrix: &mut Matrix) -> Result<(), Clash> {
        loop {
            self.basic(matrix)?;
            let mut changed = false;
            for clauses in self.constraints.by_row() {
                changed |= hitting::narrow(matrix, clauses, self.shape.size(clauses[0].row))?;
            }
            if !changed {
                return Ok(());
            }
        }
    }

    /// All rules, the last being that every card needs a slot of its own. `start` is any earlier deal,
    /// or empty hands. The constraints must be reduced.
    pub(crate) fn all(self, matrix: &mut Matrix, start: &Rows) -> Result<(), Clash> {
        let mut hands = *start;
        loop {
            self.with_hitting_sets(matrix)?;
            Matching::new(self.shape, matrix, &mut hands).complete()?;
            let reachable = exchangeable(self.shape, &hands, self.shape.cards, &matrix.can);
            if reachable[..self.shape.rows] == matrix.can[..self.shape.rows] {
                return answer_slots::check(self, matrix);
            }
            matrix.can = reachable;
        }
    }

    /// A held card is nobody else's, and a card with one possible holder is theirs.
    #[inline]
    fn one_holder_a_card(self, matrix: &mut Matrix) -> Result<(), Clash> {
        let rows = self.shape.rows;
        let (held, mut wrong) = overlaps(&matrix.has[..rows]);
        let cornered = matrix.with_one_holder(self.shape)?;
        for (can, has) in matrix.can[..rows].iter_mut().zip(&mut matrix.has) {
            wrong |= *has - *can;
            *can -= held - *has;
            *has |= *can & cornered;
        }
        if wrong.is_empty() { Ok(()) } else { Err(Clash) }
    }

    /// A full hand holds nothing else, and a hand with just enough candidates holds them all.
    #[inline]
    fn hand_sizes(self, matrix: &mut Matrix) -> Result<bool, Clash> {
        let mut changed = false;
        for bin in &self.shape.bins {
            let (can, has) = (matrix.can[bin.row] & bin.cards, matrix.has[bin.row] & bin.cards);
            let (candidates, held) = (can.len(), has.len());
            if held > bin.size || candidates < bin.size {
                return Err(Clash);
            } else if candidates == held {
                continue;
            } else if held == bin.size {
                matrix.can[bin.row] -= can - has;
                changed = true;
            } else if candidates == bin.size {
                matrix.has[bin.row] |= can;
                changed = true;
            }
        }
        Ok(changed)
    }

    /// An answer with one candidate left names it.
    #[inline]
    fn answers(self, matrix: &mut Matrix) -> Result<bool, Clash> {
        let mut changed = false;
        for clause in &self.constraints.clauses {
            let candidates = clause.cards & matrix.can[clause.row];
            if !candidates.has_several() && !candidates.intersects(matrix.has[clause.row]) {
                matrix.has[clause.row] |= candidates.first().ok_or(Clash)?;
                changed = true;
            }
        }
        Ok(changed)
    }

    /// A wrong accusation with all its other cards in the envelope clears the last.
    #[inline]
    fn accusations(self, matrix: &mut Matrix) -> Result<bool, Clash> {
        let envelope = self.shape.envelope;
        let mut changed = false;
        for &cards in &self.constraints.accusations {
            let doubtful = cards - matrix.has[envelope];
            if !doubtful.has_several() && doubtful.is_subset(matrix.can[envelope]) {
                matrix.can[envelope] -= doubtful.first().ok_or(Clash)?;
                changed = true;
            }
        }
        Ok(changed)
    }
}
