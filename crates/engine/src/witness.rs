//! A bounded backtracking search for witnesses, which are deals that fit.
//!
//! A witness shows that its cells are possible. A failed search proves nothing.

use whodunit_core::{Card, CardSet, Shortage};

use crate::Budget;
use crate::matrix::{Clause, Matching, Matrix, Rows, Rules, exchangeable};

/// Dead ends after which a search gives up and leaves the question to varisat.
const MOST_DEAD_ENDS: usize = 60;

/// Looks for hands within `matrix` that meet every constraint, staying close to `start`.
/// The basic rules must have run on `matrix`. `None` proves nothing.
pub(crate) fn search(rules: Rules, matrix: &Matrix, start: &Rows, budget: &Budget) -> Option<Rows> {
    let mut search = Search { rules, budget, hands: *start, dead_ends: 0 };
    search.solve(matrix, ClauseStatus::of(rules, matrix, start).needed).then_some(search.hands)
}

/// The cells of `hands`, which fit, and of every deal that one exchange of cards makes of them.
pub(crate) fn neighbourhood(rules: Rules, matrix: &Matrix, hands: &Rows) -> Rows {
    let envelope = rules.shape.envelope;
    let mut movable = rules.shape.cards;
    for &Clause { row, cards } in &rules.constraints.clauses {
        let meeting = cards & hands[row];
        // A hand passes on one card in an exchange, but the envelope may pass on one of each category.
        if !meeting.has_several() || row == envelope {
            movable -= meeting;
        }
    }
    for answer in &rules.constraints.joint_answers {
        movable -= rules.shape.assign(answer, hands).unwrap_or(answer.cards());
    }
    let mut accepts = matrix.can;
    for &cards in &rules.constraints.accusations {
        if cards.is_subset(accepts[envelope] | hands[envelope])
            && let Some(card) = (cards - hands[envelope]).first()
        {
            accepts[envelope] -= card;
        }
    }
    exchangeable(rules.shape, hands, movable, &accepts)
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
    dead_ends: usize,
}

impl Search<'_> {
    fn solve(&mut self, matrix: &Matrix, keep: CardSet) -> bool {
        if Matching::new(self.rules.shape, matrix, &mut self.hands).keeping(keep).complete().is_err() {
            return false;
        }
        let ClauseStatus { needed, unmet } = ClauseStatus::of(self.rules, matrix, &self.hands);
        let envelope = self.rules.shape.envelope;
        if let Some(Clause { row, cards }) = unmet {
            let cards = (cards - needed).iter().chain(cards & needed);
            self.try_each(matrix, cards.map(|card| (row, card)), needed)
        } else if let Some(&accused) =
            self.rules.constraints.accusations.iter().find(|cards| cards.is_subset(self.hands[envelope]))
        {
            (accused - matrix.has[envelope]).iter().any(|card| {
                let mut branch = matrix.clone();
                branch.can[envelope] -= card;
                self.descend(branch, needed)
            })
        } else if let Some(Shortage { players, cards }) = self.shortage() {
            let rows = players.iter().map(|player| player.index());
            let cells = rows.flat_map(|row| (cards & matrix.can[row]).iter().map(move |card| (row, card)));
            self.try_each(matrix, cells, needed)
        } else {
            true
        }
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

    fn descend(&mut self, mut branch: Matrix, keep: CardSet) -> bool {
        if self.dead_ends >= MOST_DEAD_ENDS || self.budget.spend(2 * self.rules.cost()).is_err() {
            return false;
        }
        let found = self.rules.basic(&mut branch).is_ok() && self.solve(&branch, keep);
        self.dead_ends += usize::from(!found);
        found
    }
}
