//! The review of a finished table, whose log has every choice that its players had.

use std::sync::{Arc, Mutex, PoisonError};

use whodunit_play::Referee;

use super::{Change, Table};
use crate::Budget;
use crate::learn::Review;
use crate::learn::review::{Decision, review_seats};

/// Everyone gets the same review, so it is cached, together with the budget that it was given.
pub(super) type ReviewCache = Arc<Mutex<Option<(u64, Vec<Review>)>>>;

impl Table {
    /// The review of a finished game. It takes at most half of `budget`.
    pub(super) fn review(&self, referee: &Referee, budget: &Budget) -> Vec<Review> {
        let steps = budget.remaining() / 2;
        let mut cache = self.review_cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, review)) = cache.as_ref().filter(|&&(given, _)| given == steps) {
            return review.clone();
        }
        let history = decisions(self).unwrap_or_default();
        let players = referee.record().setup().players();
        let views: Vec<_> = players.map(|player| (player, referee.view(Some(player)))).collect();
        let review = budget.portion(steps, |budget| review_seats(&views, &history, budget));
        // The other half of the budget is gone only if the work was cancelled, and then the review is incomplete.
        *cache = (budget.remaining() > 0).then(|| (steps, review.clone()));
        review
    }
}

/// Returns `None` only if the log cannot be replayed, which does not happen with a table's own log.
fn decisions(finished: &Table) -> Option<Vec<Decision>> {
    let (mut table, mut decisions) = (Table::new(finished.opening_options().clone()).ok()?, Vec::new());
    for change in finished.changes() {
        if let Change::Moved { played, .. } = change {
            let referee = table.referee.as_ref()?;
            let (player, prompt) = referee.awaited()?;
            let at = referee.board_turn();
            let room = at.as_ref().and_then(|at| Some(at.board.card(at.from.room()?)));
            decisions.push(Decision {
                player,
                by_person: table.seat(player).bot.is_none(),
                after: table.events(),
                prompt,
                at,
                room: room.into_iter().collect(),
                played: played.to_move(&table.deck, table.board.as_deref()).ok()?,
            });
        }
        table.apply(change.clone()).ok()?;
    }
    Some(decisions)
}
