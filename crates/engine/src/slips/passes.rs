//! The constraint that at most so many passes are false.

use whodunit_core::{CardSet, Player};

use super::MAX_SLIPS;
use crate::deduce::Halt;
use crate::matrix::{Clause, Contradiction, Matrix, Rows, Rules};
use crate::{Budget, Encoding, Position};

/// `player` claimed to have none of `cards`, in the event with this index.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pass {
    pub(super) event: usize,
    pub(super) player: Player,
    pub(super) cards: CardSet,
}

/// At most `limit` of these passes are false.
#[derive(Clone, Debug)]
pub(super) struct Passes {
    pub(super) list: Vec<Pass>,
    pub(super) limit: usize,
}

impl Passes {
    /// How many passes the YES cells of `matrix` make false, and for each `n` the cells that more than `n` of
    /// the other passes deny.
    pub(super) fn tally(&self, matrix: &Matrix) -> (usize, [Rows; MAX_SLIPS + 1]) {
        let (mut false_passes, mut denied) = (0, [Rows::default(); MAX_SLIPS + 1]);
        for pass in &self.list {
            let row = pass.player.index();
            if pass.cards.intersects(matrix.has[row]) {
                false_passes += 1;
                continue;
            }
            let mut carry = pass.cards & matrix.can[row];
            for rows in &mut denied {
                (rows[row], carry) = (rows[row] | carry, rows[row] & carry);
            }
        }
        (false_passes, denied)
    }

    /// Runs the basic rules, and closes each cell that would make too many passes false. Returns the cells that
    /// are still open although a pass denies them.
    fn narrow(&self, rules: Rules, matrix: &mut Matrix, budget: &Budget) -> Result<Rows, Halt> {
        loop {
            budget.spend(rules.cost() + self.list.len() as u64)?;
            rules.basic(matrix)?;
            let (false_passes, denied) = self.tally(matrix);
            let left = self.limit.checked_sub(false_passes).ok_or(Contradiction)?;
            if denied[left] == Rows::default() {
                return Ok(denied[0]);
            }
            close(matrix, &denied[left]);
        }
    }

    /// Narrows and simplifies `position`, and returns the passes that can still be false.
    pub(super) fn simplify(&self, position: &mut Position, budget: &Budget) -> Result<Self, Halt> {
        let mut matrix = position.matrix.clone();
        self.narrow(position.rules(), &mut matrix, budget)?;
        let can_be_false = |pass: &Pass| pass.cards.intersects(matrix.can[pass.player.index()]);
        let list = self.list.iter().copied().filter(can_be_false).collect();
        position.matrix = matrix;
        position.simplify()?;
        Ok(Self { list, limit: self.limit })
    }

    /// The sheets on which no further card was overlooked, or just one, and whether they cover every deal.
    /// No deal on any of them has too many false passes.
    pub(super) fn cases(&self, position: &Position, budget: &Budget) -> Result<(Vec<Matrix>, bool), Halt> {
        let mut rest = position.matrix.clone();
        let doubted = self.narrow(position.rules(), &mut rest, budget)?;
        let (mut cases, mut is_exhaustive) = (Vec::new(), true);
        for (row, card) in
            doubted.into_iter().enumerate().flat_map(|(row, cards)| cards.iter().map(move |it| (row, it)))
        {
            let mut case = rest.supposing(row, card);
            rest.can[row] -= card;
            match self.narrow(position.rules(), &mut case, budget) {
                Ok(further) => {
                    is_exhaustive &= further == Rows::default();
                    close(&mut case, &further);
                    cases.push(case);
                }
                Err(Halt::Contradiction) => {}
                Err(Halt::Exhausted) => return Err(Halt::Exhausted),
            }
        }
        cases.insert(0, rest);
        Ok((cases, is_exhaustive))
    }

    /// Adds the limit to a position's formula.
    pub(super) fn encode(&self, mut encoding: Encoding) -> Encoding {
        let denials = self.list.iter().map(|pass| Clause { row: pass.player.index(), cards: pass.cards });
        encoding.limit_true_clauses(denials, self.limit);
        encoding
    }
}

/// Makes `cells` NO.
pub(super) fn close(matrix: &mut Matrix, cells: &Rows) {
    matrix.can.iter_mut().zip(cells).for_each(|(can, &cards)| *can -= cards);
}
