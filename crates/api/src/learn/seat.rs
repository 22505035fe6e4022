//! One seat's part of a record.

use whodunit_core::{Game, Player};
use whodunit_format::{Imported, Problem};

use crate::View;

/// What `player` saw. A record that is theirs, and gives no other hand, is taken as it stands.
pub(super) fn seen_by(game: &Game, player: Player) -> Result<Game, Problem> {
    let setup = game.setup();
    let has_other_hands = setup.players().any(|other| other != player && setup.seat(other).hand.is_some());
    if setup.me() == Some(player) && !has_other_hands {
        return Ok(game.clone());
    }
    if setup.seat(player).hand.is_none() {
        return Ok(game.seen_by(Some(player)));
    }
    let view = View { viewer: Some(setup.name_of(player).into()), after: None };
    Ok(view.apply(Imported { game: game.clone(), warnings: Vec::new() })?.game)
}
