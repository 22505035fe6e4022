//! Who may do what at a table.
//!
//! Silence never proves that somebody has left, and one person may hold every guest's seat. So an absence lets
//! guests keep the game going, and nothing more. Seeing a hand, revoking a token and deleting take the host.

use whodunit_format::{Code, Problem};
use whodunit_messages::message;

/// Who makes a request. The caller has checked their token, if there are tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Role {
    /// The id of their seat, unless they watch.
    pub seat: Option<u32>,
    /// Whether they made the table.
    pub is_host: bool,
    /// Whether they watch because somebody else freed their seat.
    pub was_unseated: bool,
}

impl Role {
    /// Somebody who only watches.
    pub const SPECTATOR: Self = Self::new(None, false);

    /// The role of whoever has `seat`.
    pub const fn new(seat: Option<u32>, is_host: bool) -> Self {
        Self { seat, is_host, was_unseated: false }
    }

    /// Refuses all but the host.
    pub fn require_host(self) -> Result<(), Problem> {
        if self.is_host { Ok(()) } else { Err(Problem::new(Code::Forbidden, message!("table-host-only"))) }
    }

    /// The id of their seat. Spectators are refused.
    pub fn require_seat(self) -> Result<u32, Problem> {
        self.seat.ok_or_else(|| Problem::new(Code::Forbidden, message!("table-players-only")))
    }

    pub(super) fn require_host_or_owner(self, seat: u32) -> Result<(), Problem> {
        if self.is_host || self.seat == Some(seat) {
            return Ok(());
        }
        Err(Problem::new(Code::Forbidden, message!("table-not-your-seat")))
    }

    pub(super) fn is_spectator(self) -> bool {
        !self.is_host && self.seat.is_none()
    }
}

/// Who is at the table now. By default nobody is connected, and nobody is away.
#[derive(Clone, Debug, Default)]
pub struct Attendance {
    /// The seats whose people have a stream open.
    pub connected: Vec<u32>,
    /// The seats whose people have been gone for so long that the others may go on without them.
    pub away: Vec<u32>,
    /// Whether the host is away, with or without a seat.
    pub host_away: bool,
}

impl Attendance {
    /// Whether `role` may add bots and deal. While the host is away, everyone with a seat may.
    pub fn may_run_lobby(&self, role: Role) -> bool {
        role.is_host || role.seat.is_some() && self.host_away
    }

    pub(super) fn require_lobby_rights(&self, role: Role) -> Result<(), Problem> {
        if self.may_run_lobby(role) { Ok(()) } else { role.require_host() }
    }

    pub(super) fn is_away(&self, seat: u32) -> bool {
        self.away.contains(&seat)
    }
}
