//! Replays a table's log to recover the choices that its players had.

use whodunit_core::Player;
use whodunit_play::board::BoardTurn;
use whodunit_play::{Move, Prompt};

use crate::table::{Change, Table};

/// A move, and where the game stood before it.
pub(super) struct Decision {
    pub(super) player: Player,
    /// Whether a person made it, rather than a bot.
    pub(super) by_person: bool,
    pub(super) step: usize,
    /// How many events there had been.
    pub(super) after: usize,
    pub(super) prompt: Prompt,
    pub(super) at: Option<BoardTurn>,
    pub(super) played: Move,
}

/// Returns `None` only if the log cannot be replayed, which does not happen with a table's own log.
pub(super) fn decisions(finished: &Table) -> Option<Vec<Decision>> {
    let (mut table, mut decisions) = (Table::new(finished.opening_options().clone()).ok()?, Vec::new());
    for change in finished.changes() {
        if let Change::Moved { played, .. } = change {
            let referee = table.referee.as_ref()?;
            let (player, prompt) = referee.awaited()?;
            decisions.push(Decision {
                player,
                by_person: table.seat(player).bot.is_none(),
                step: table.moves,
                after: table.events(),
                prompt,
                at: referee.board_turn(),
                played: played.to_move(&table.deck, table.board.as_deref()).ok()?,
            });
        }
        table.apply(change.clone()).ok()?;
    }
    Some(decisions)
}
