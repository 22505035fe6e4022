//! Seat keys, with which a person who has lost their token gets their seat back.

use whodunit_format::{Code, Problem};

use super::seating::still_present;
use super::{Attendance, Change, Role, Table};

impl Table {
    /// The change by which the host makes a key to an absent person's seat, or a spare key to their own.
    ///
    /// A key opens a hand, so no guest may make one, however long the host has been away.
    pub fn make_key(&self, role: Role, seat: u32, attendance: &Attendance) -> Result<Change, Problem> {
        role.require_host()?;
        if role.seat == Some(seat) {
            self.require_not_over()?;
        } else {
            self.require_absent(seat, attendance)?;
        }
        self.require_room_for_notice()?;
        Ok(Change::KeyMade { seat, by: role.seat })
    }

    /// The change by which the key to `seat` is used. It works only while the seat's person is away.
    pub fn hand_back(&self, seat: u32, attendance: &Attendance) -> Result<Change, Problem> {
        self.require_absent(seat, attendance).map(|()| Change::HandedBack { seat })
    }

    fn require_absent(&self, seat: u32, attendance: &Attendance) -> Result<(), Problem> {
        self.require_not_over()?;
        let seat = self.persons_seat(seat)?;
        if attendance.is_away(seat.id) { Ok(()) } else { Err(still_present(Code::SeatPresent, seat)) }
    }
}
