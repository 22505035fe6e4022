//! What everyone at a table sees happen, though it tells nothing about the cards.

use serde::Serialize;
use whodunit_core::Player;
use whodunit_format::Label;

use super::Table;

/// Passing never ends a game, so only so many are kept.
const KEPT: usize = 100;

/// Something that happened at a table, and that is no event of its game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Notice {
    /// What happened.
    #[serde(rename = "type")]
    pub kind: NoticeKind,
    /// To whom.
    pub player: Label,
    /// Who did it, if somebody else did.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub by: Option<Label>,
    /// How many of the game's events came before it.
    pub after: usize,
}

/// A kind of notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    /// A turn ended with neither a suggestion nor an accusation.
    Passed,
    /// A bot took over from a person.
    StoodIn,
    /// The person took over again.
    CameBack,
    /// A key to the seat was made.
    KeyMade,
    /// That key was used.
    HandedBack,
}

impl Table {
    pub(super) fn announce(&mut self, kind: NoticeKind, player: Player, by: Option<Label>) {
        if self.notices.len() == KEPT {
            self.notices.remove(0);
        }
        let player = self.seat(player).name.clone();
        self.notices.push(Notice { kind, player, by, after: self.events() });
    }
}
