//! A bounded backtracking search for witnesses, which are deals that fit.
//!
//! A witness shows that its cells are possible, and a search that has tried every branch shows that no deal fits.
//! One that gives up proves nothing.

mod neighbourhood;

use whodunit_core::{Card, CardSet, Shortage};

use crate::Budget;
use crate::matrix::{Bound, Clause, Matching, Matrix, Rows, Rules};

pub(crate) use neighbourhood::neighbourhood;

/// Dead ends after which a quick search gives up.
pub(crate) const FEW_DEAD_ENDS: usize = 60;

/// Why a search found no witness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// It ran into too many dead ends, or out of budget.
    GaveUp,
    /// Every branch led to a contradiction.
    NoDeal,
}

/// Looks for hands within `matrix` that meet every constraint, staying close to `start`.
/// The basic rules must have run on `matrix`.
#[inline]
pub(crate) fn search(
    rules: Rules,
    matrix: &Matrix,
    start: &Rows,
    dead_ends_left: usize,
    budget: &Budget,
) -> Result<Rows, Failure> {
    let mut search = Search { rules, budget, hands: *start, dead_ends_left, failure: Failure::NoDeal };
    let found = search.solve(matrix, ClauseStatus::of(rules, matrix, start).needed);
    if found { Ok(search.hands) } else { Err(search.failure) }
}

/// Which clauses some hands satisfy.
struct ClauseStatus {
    /// The cards that are the only one to satisfy some clause.
    needed: CardSet,
    /// The unmet clause with the fewest candidates, cut down to those.
    unmet: Option<Clause>,
}

impl ClauseStatus {
    #[inline]
    fn of(rules: Rules, matrix: &Matrix, hands: &Rows) -> Self {
        let mut review = Self { needed: CardSet::EMPTY, unmet: None };
        for &Clause { row, cards } in &rules.constraints.clauses {
            let meeting = cards & hands[row];
            if meeting.is_empty() {
                let cards = cards & matrix.can[row];
                if review.unmet.is_none_or(|other| cards.len() < other.cards.len()) {
                    review.unmet = Some(Clause { row, cards });
                }
            } else if !meeting.has_several() {
                review.needed |= meeting;
            }
        }
        review
    }
}

/// Matches cards to slots, then branches on one constraint that the matching violates.
struct Search<'a> {
    rules: Rules<'a>,
    budget: &'a Budget,
    hands: Rows,
    dead_ends_left: usize,
    failure: Failure,
}

impl Search<'_> {
    fn solve(&mut self, matrix: &Matrix, keep: CardSet) -> bool {
        if Matching::new(self.rules.shape, matrix, &mut self.hands).keeping(keep).complete().is_err() {
            return false;
        }
        let ClauseStatus { needed, unmet } = ClauseStatus::of(self.rules, matrix, &self.hands);
        if let Some(Clause { row, cards }) = unmet {
            let cards = (cards - needed).iter().chain(cards & needed);
            self.try_each(matrix, cards.map(|card| (row, card)), needed)
        } else if let Some(Bound { row, cards, min, .. }) = self.violated_bound(matrix) {
            let (open, hand) = (cards & matrix.open(row), self.hands[row]);
            if (cards & hand).len() < min {
                self.try_each(matrix, (open - hand).iter().map(|card| (row, card)), needed)
            } else {
                self.try_without_each(matrix, row, open & hand, needed)
            }
        } else if let Some(Shortage { players, cards }) = self.shortage() {
            let rows = players.iter().map(|player| player.index());
            let cells = rows.flat_map(|row| (cards & matrix.can[row]).iter().map(move |card| (row, card)));
            self.try_each(matrix, cells, needed)
        } else {
            true
        }
    }

    /// Of the bounds that the hands violate, the one with the fewest open cells.
    fn violated_bound(&self, matrix: &Matrix) -> Option<Bound> {
        let violated =
            self.rules.constraints.bounds.iter().filter(|bound| !bound.allows(self.hands[bound.row]));
        violated.min_by_key(|bound| (bound.cards & matrix.open(bound.row)).len()).copied()
    }

    /// Why the hands violate a joint answer, if they do.
    fn shortage(&self) -> Option<Shortage> {
        let Rules { shape, constraints } = self.rules;
        constraints.joint_answers.iter().find_map(|answer| shape.assign(answer, &self.hands).err())
    }

    /// Branches on which of `cells` is the first to be true.
    #[inline]
    fn try_each(
        &mut self,
        matrix: &Matrix,
        mut cells: impl Iterator<Item = (usize, Card)>,
        keep: CardSet,
    ) -> bool {
        let mut rest = matrix.clone();
        cells.any(|(row, card)| {
            let branch = rest.supposing(row, card);
            rest.can[row] -= card;
            self.descend(branch, keep)
        })
    }

    /// Branches on which of `cards` is the first that `row` lacks.
    fn try_without_each(&mut self, matrix: &Matrix, row: usize, cards: CardSet, keep: CardSet) -> bool {
        let mut rest = matrix.clone();
        cards.iter().any(|card| {
            let mut branch = rest.clone();
            branch.can[row] -= card;
            rest.has[row] |= card;
            self.descend(branch, keep)
        })
    }

    fn descend(&mut self, mut branch: Matrix, keep: CardSet) -> bool {
        if self.dead_ends_left == 0 || self.budget.spend(2 * self.rules.cost()).is_err() {
            self.failure = Failure::GaveUp;
            return false;
        }
        let found = self.rules.basic(&mut branch).is_ok() && self.solve(&branch, keep);
        self.dead_ends_left = self.dead_ends_left.saturating_sub((!found).into());
        found
    }
}
