//! The JSON documents of joins, seat keys, presence and pencil marks.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use whodunit_api::table::{PencilMark, SeatView, Series, Stage, TableOptions, TableView};
use whodunit_format::Label;

/// A request to join a table.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    /// The table's join code.
    pub code: Label,
    /// The name to play under. Without it, they watch.
    pub name: Option<Label>,
    /// In place of a name: the key to a seat that is being handed back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat_key: Option<Label>,
}

/// A table, and the token that a newcomer has for it.
#[derive(Clone, Serialize, ToSchema)]
pub struct Admission {
    /// The newcomer's token. It is not shown again.
    pub token: String,
    /// The table.
    #[serde(flatten)]
    pub table: TableView,
    /// Whether this answers a join that had been made already.
    #[serde(skip)]
    pub replayed: bool,
}

/// A join code to look up.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct InvitationRequest {
    /// The table's join code.
    pub code: Label,
}

/// A table, as it is shown to somebody who has only its code.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Invitation {
    /// The table's id.
    pub id: String,
    /// Its join code.
    pub code: String,
    /// How far the game is.
    pub status: Stage,
    /// How it is played.
    pub options: TableOptions,
    /// The seats, in playing order.
    pub seats: Vec<SeatView>,
    /// How many have come to watch.
    pub spectators: usize,
    /// Its place among the group's games.
    pub series: Series,
    /// Whether a seat can be taken.
    pub vacant: bool,
}

/// A table, and a new key to one of its seats.
#[derive(Clone, Serialize, ToSchema)]
pub struct SeatKey {
    /// What the seat's person joins with, once.
    pub seat_key: String,
    /// The table.
    #[serde(flatten)]
    pub table: TableView,
    /// Whether this answers a request that had been made already.
    #[serde(skip)]
    pub replayed: bool,
}

/// Who is at a table now.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Presence {
    /// The server's clock, in milliseconds since 1970.
    pub now_ms: i64,
    /// The seats that have a person.
    pub seats: Vec<SeatPresence>,
    /// Whether the host is away.
    pub host_away: bool,
    /// Whether the caller may add bots and deal: the host may, and so may every player while the host is away.
    pub may_host: bool,
    /// The revision of the caller's own pencil marks.
    pub marks_revision: i64,
}

/// Whether a seat's person is there.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SeatPresence {
    /// The seat's id.
    pub seat: u32,
    /// Whether they have a stream open.
    pub connected: bool,
    /// Whether the others may go on without them.
    pub away: bool,
    /// Whether the caller may put a bot in for them.
    pub may_put_bot_in: bool,
    /// Whether the caller may free their seat.
    pub may_unseat: bool,
    /// Whether the caller may make a key to their seat.
    pub may_make_key: bool,
}

/// A seat's pencil marks.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Marks {
    /// 0 at first, and one more with each change of them.
    pub revision: i64,
    /// The cells that have a mark.
    pub marks: Vec<PencilMark>,
}

/// Pencil marks to set or erase.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MarksRequest {
    /// The cells that have changed.
    pub marks: Vec<PencilMark>,
}
