//! The largest floor plan, and the highest roll, that is accepted.

/// Rows, and columns.
pub const SIDE: usize = 40;
/// Rooms.
pub const ROOMS: usize = 24;
/// Doorsteps of one room.
pub const DOORS: usize = 8;
/// Start squares.
pub const STARTS: usize = whodunit_core::limits::PLAYERS;
/// Steps in one move.
pub const ROLL: u8 = 12;
