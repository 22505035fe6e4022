//! Who acts, who else is there, and what that allows.

use whodunit_format::{Code, Problem};

/// Who acts or looks. Whoever keeps the table vouches for it.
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
        if self.is_host { Ok(()) } else { Err(Problem::new(Code::Forbidden, "Only the host can do this.")) }
    }

    /// The id of their seat. Those who watch are refused.
    pub fn require_seat(self) -> Result<u32, Problem> {
        self.seat.ok_or_else(|| Problem::new(Code::Forbidden, "Only those who have a seat can play."))
    }

    /// Whether they have a say in how the table goes on.
    pub(super) fn takes_part(self) -> bool {
        self.is_host || self.seat.is_some()
    }
}

/// Who is there, as whoever keeps the table sees it. By default nothing is known of anybody.
#[derive(Clone, Debug, Default)]
pub struct Attendance {
    /// The seats whose people are listening.
    pub connected: Vec<u32>,
    /// The seats whose people have been gone for so long that the others may go on without them.
    pub away: Vec<u32>,
    /// Whether the host is away, with or without a seat.
    pub host_away: bool,
}

impl Attendance {
    /// Whether `role` may do the host's work. While the host is away, everyone with a seat may.
    pub fn may_host(&self, role: Role) -> bool {
        role.is_host || role.seat.is_some() && self.host_away
    }

    pub(super) fn require_host(&self, role: Role) -> Result<(), Problem> {
        if self.may_host(role) { Ok(()) } else { role.require_host() }
    }

    pub(super) fn require_host_or(&self, role: Role, seat: u32) -> Result<(), Problem> {
        let forbidden = || Problem::new(Code::Forbidden, "Only the host can do this to another's seat.");
        if self.may_host(role) || role.seat == Some(seat) { Ok(()) } else { Err(forbidden()) }
    }

    pub(super) fn is_away(&self, seat: u32) -> bool {
        self.away.contains(&seat)
    }
}
