//! Notices: what everyone at a table sees happen, apart from the game's events.
//!
//! Only passes are ever dropped. The others stay few, because repeats are counted instead of listed, and because the
//! players cannot change after the deal.

use serde::Serialize;
use whodunit_core::Player;
use whodunit_format::{Code, Label, Problem};
use whodunit_messages::{Message, message};

use super::Table;

const MAX_PASSES: usize = 100;
/// The most notices of one kind, player and actor. The last of them counts any further repeats.
const MAX_REPEATS: usize = 5;
/// In the lobby, new players could bring new notices without end.
const MAX_IN_LOBBY: usize = 100;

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
    /// How many times it happened. After five equal notices about a seat, the last one counts the repeats.
    pub count: usize,
    /// The notice in English.
    pub text: String,
    /// The same sentence as data.
    pub message: Message,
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
    /// A person left the table.
    Left,
}

/// Who did something to a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Actor {
    Player(Label),
    HostWithoutSeat,
}

/// A notice that has not been put into words yet.
#[derive(Clone, Debug)]
pub(super) struct NoticeEntry {
    kind: NoticeKind,
    player: Label,
    by: Option<Actor>,
    after: usize,
    count: usize,
}

impl NoticeEntry {
    fn message(&self) -> Message {
        use Actor::{HostWithoutSeat, Player};
        use NoticeKind::{CameBack, HandedBack, KeyMade, Left, Passed, StoodIn};
        let player = self.player.as_str();
        let notice = match (self.kind, &self.by) {
            (Passed, _) => message!("notice-passed", player),
            (Left, _) => message!("notice-left", player),
            (CameBack, _) => message!("notice-came-back", player),
            (StoodIn, None) => message!("notice-stood-in", player),
            (StoodIn, Some(Player(by))) => message!("notice-stood-in-by", player, by = by.as_str()),
            (StoodIn, Some(HostWithoutSeat)) => message!("notice-stood-in-by-host", player),
            (KeyMade, Some(Player(by))) => message!("notice-key-made-by", player, by = by.as_str()),
            (KeyMade, _) => message!("notice-key-made-by-host", player),
            (HandedBack, Some(Player(by))) => message!("notice-handed-back-by", player, by = by.as_str()),
            (HandedBack, _) => message!("notice-handed-back-by-host", player),
        };
        if self.count == 1 { notice } else { message!("notice-repeated", notice, count = self.count) }
    }
}

impl From<&NoticeEntry> for Notice {
    fn from(entry: &NoticeEntry) -> Self {
        let NoticeEntry { kind, after, count, .. } = *entry;
        let by = entry.by.clone().map(|actor| match actor {
            Actor::Player(name) => name,
            Actor::HostWithoutSeat => "the host".into(),
        });
        let message = entry.message();
        Self { kind, player: entry.player.clone(), by, after, count, text: message.to_string(), message }
    }
}

impl Table {
    pub(super) fn announce(&mut self, kind: NoticeKind, player: Player, by: Option<Actor>) {
        let player = self.seat(player).name.clone();
        let is_pass = kind == NoticeKind::Passed;
        let is_alike = |it: &NoticeEntry| it.kind == kind && (is_pass || it.player == player && it.by == by);
        let alike: Vec<usize> = (0..self.notices.len()).filter(|&at| is_alike(&self.notices[at])).collect();
        let mut count = 1;
        if is_pass && alike.len() == MAX_PASSES {
            self.notices.remove(alike[0]);
        } else if !is_pass && alike.len() == MAX_REPEATS {
            count += self.notices.remove(alike[MAX_REPEATS - 1]).count;
        }
        self.notices.push(NoticeEntry { kind, player, by, after: self.events(), count });
    }

    /// Replaying a log never calls this, so a stored table may be past the limit.
    pub(super) fn require_room_for_notice(&self) -> Result<(), Problem> {
        if self.referee.is_some() || self.notices.len() < MAX_IN_LOBBY {
            return Ok(());
        }
        Err(Problem::new(Code::NotStarted, message!("table-lobby-notices-full", limit = MAX_IN_LOBBY)))
    }
}
