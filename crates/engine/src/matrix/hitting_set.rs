//! The hitting-set rule: a holder's free slots must suffice for one card of each of their unseen answers.

use whodunit_core::CardSet;

use super::{Clause, Contradiction, Matrix};

/// Clauses that the searches for one row may look at. Past it the rule concludes nothing more.
const EFFORT: usize = 4_000;

/// Rules out each card that would leave too few slots for the answers, and rules in each card
/// without which they cannot be met. `clauses` are those of one row, which takes at most `size` cards.
pub(super) fn narrow(matrix: &mut Matrix, clauses: &[Clause], size: usize) -> Result<bool, Contradiction> {
    let row = clauses[0].row;
    let (has, can) = (matrix.has[row], matrix.can[row]);
    let free = size.saturating_sub(has.len());
    if clauses.len() < free || has == can {
        return Ok(false);
    }
    let mut search = Search { clauses, effort: EFFORT };
    let cover = search.cover(0, has, can, free).ok_or(Contradiction)?;
    let mut needed = cover - has;
    let mut doubtful = if cover.len() < size { CardSet::EMPTY } else { can - cover };
    while let Some(card) = doubtful.first() {
        match search.cover(0, has | card, can, free - 1) {
            Some(other) => {
                needed &= other;
                doubtful -= other;
            }
            None => {
                matrix.can[row] -= card;
                doubtful -= card;
            }
        }
    }
    for card in needed {
        if search.cover(0, has, can - card, free).is_none() {
            matrix.has[row] |= card;
        }
    }
    Ok((has, can) != (matrix.has[row], matrix.can[row]))
}

struct Search<'a> {
    clauses: &'a [Clause],
    effort: usize,
}

impl Search<'_> {
    /// `taken` and at most `slots` more of `allowed` that meet the clauses from `start` on.
    /// Only `None` is a conclusion: a search that runs out of effort claims success.
    fn cover(&mut self, start: usize, taken: CardSet, mut allowed: CardSet, slots: usize) -> Option<CardSet> {
        let rest = &self.clauses[start..];
        let unmet = rest.iter().position(|clause| !clause.cards.intersects(taken));
        self.effort = self.effort.saturating_sub(unmet.unwrap_or(rest.len()) + 1);
        let Some(skipped) = unmet.filter(|_| self.effort > 0) else { return Some(taken) };
        let slots = slots.checked_sub(1)?;
        (rest[skipped].cards & allowed).iter().find_map(|card| {
            allowed -= card;
            self.cover(start + skipped + 1, taken | card, allowed, slots)
        })
    }
}
