//! Seats: taking and freeing them, putting a bot in, and handing them back.

use whodunit_core::{Setup, SetupDraft, same_name};
use whodunit_format::{Code, Label, Problem};

use super::state::Seat;
use super::{Attendance, BotName, Change, Role, Table};

impl Table {
    /// The change that gives a guest the next seat.
    pub fn seat_guest(&self, name: &str) -> Result<Change, Problem> {
        Ok(Change::Seated { name: self.vacancy_for(name)?, bot: None, host: false })
    }

    /// Whether a newcomer can have a seat.
    pub fn has_vacancy(&self) -> bool {
        self.require_vacancy().and_then(|()| self.require_one_more_hand()).is_ok()
    }

    /// What happens when the awaited seat runs out of time, if a person plays it.
    pub fn time_out(&self) -> Option<Change> {
        let awaited = self.awaited().filter(|awaited| awaited.bot.is_none())?;
        Some(Change::Substituted { seat: awaited.seat, bot: Some(BotName::default()) })
    }

    /// The change by which `role` makes a key to `seat`, for a person who has lost their way in.
    pub fn make_key(&self, role: Role, seat: u32, attendance: &Attendance) -> Result<Change, Problem> {
        attendance.require_host(role)?;
        self.require_deserted(seat, attendance).map(|()| Change::KeyMade { seat, by: role.seat })
    }

    /// The change by which the key to `seat` is used. It is of no use while the seat's person is there.
    pub fn hand_back(&self, seat: u32, attendance: &Attendance) -> Result<Change, Problem> {
        self.require_deserted(seat, attendance).map(|()| Change::HandedBack { seat })
    }

    fn require_deserted(&self, seat: u32, attendance: &Attendance) -> Result<(), Problem> {
        self.require_not_over()?;
        let seat = self.persons_seat(seat)?;
        if attendance.is_away(seat.id) { Ok(()) } else { Err(present(Code::SeatPresent, seat)) }
    }

    fn persons_seat(&self, seat: u32) -> Result<&Seat, Problem> {
        let seat = Some(self.seat(self.player_in(seat)?)).filter(|seat| seat.has_person);
        seat.ok_or_else(|| Problem::new(Code::BotSeat, "This seat has always been a bot's."))
    }

    pub(super) fn seat_bot(&self, bot: BotName, name: Option<&Label>) -> Result<Change, Problem> {
        let name = name.cloned().unwrap_or_else(|| {
            let numbered = (2..).map(|number| format!("{bot:?} bot {number}"));
            let mut names = std::iter::once(format!("{bot:?} bot")).chain(numbered);
            names.find(|name| !self.has_name(name)).unwrap_or_default().into()
        });
        Ok(Change::Seated { name: self.vacancy_for(&name)?, bot: Some(bot), host: false })
    }

    /// The host chooses who plays. Whoever acts for an absent host cannot turn out those who are there.
    pub(super) fn unseat(&self, role: Role, id: u32, attendance: &Attendance) -> Result<Change, Problem> {
        attendance.require_host_or(role, id)?;
        self.require_lobby()?;
        let seat = self.seat(self.player_in(id)?);
        if role.is_host || role.seat == Some(id) || !seat.has_person || attendance.is_away(id) {
            return Ok(Change::Unseated { seat: id });
        }
        Err(present(Code::Forbidden, seat))
    }

    /// The host need not wait until somebody who is not connected counts as away.
    pub(super) fn put_bot_in(
        &self,
        role: Role,
        id: u32,
        bot: BotName,
        attendance: &Attendance,
    ) -> Result<Change, Problem> {
        let (is_own, is_away) = (role.seat == Some(id), attendance.is_away(id));
        if !(is_own || role.is_host || role.takes_part() && is_away) {
            let detail = "Only the host can put a bot in for another player, unless that player is away.";
            return Err(Problem::new(Code::Forbidden, detail));
        }
        self.require_not_over()?;
        let seat = self.seat(self.player_in(id)?);
        if is_own || seat.bot.is_some() {
            Ok(Change::Substituted { seat: id, bot: Some(bot) })
        } else if is_away || !attendance.connected.contains(&id) {
            Ok(Change::Replaced { seat: id, bot, by: role.seat })
        } else {
            Err(present(Code::SeatPresent, seat))
        }
    }

    pub(super) fn take_bot_out(&self, seat: u32) -> Result<Change, Problem> {
        self.require_not_over()?;
        self.persons_seat(seat).map(|_| Change::Substituted { seat, bot: None })
    }

    /// The name to store, if one more seat can be had under it.
    pub(super) fn vacancy_for(&self, name: &str) -> Result<Label, Problem> {
        self.require_vacancy()?;
        self.require_one_more_hand()?;
        let name = name.trim();
        for name in [name, &as_seen(name)] {
            Setup::new(SetupDraft::new(self.deck.clone(), [name])).map_err(|mut invalid| {
                invalid.pointer = "/name".into();
                invalid
            })?;
        }
        if self.has_name(name) {
            return Err(Problem::new(Code::NameTaken, "Someone at this table has that name.").at("/name"));
        }
        Ok(name.into())
    }

    fn require_one_more_hand(&self) -> Result<(), Problem> {
        let (face_down, seats) = (self.options().face_down, self.seats.len());
        if face_down == 0 || self.deck.cards().len() - self.deck.categories().len() > face_down + seats {
            return Ok(());
        }
        let detail = format!("With {face_down} cards face down, one more seat would get no card.");
        Err(Problem::new(Code::TableFull, detail))
    }

    fn has_name(&self, name: &str) -> bool {
        let name = as_seen(name);
        self.seats.iter().any(|seat| same_name(&as_seen(&seat.name), &name))
    }
}

fn present(code: Code, seat: &Seat) -> Problem {
    Problem::new(code, format!("{} is still at the table.", seat.name.as_str()))
}

/// `name` without what leaves no ink and yet counts for [`same_name`]: Unicode's default ignorable code points
/// that are not format characters, and the symbols that are blank. Stored games may have names that differ only in
/// these, so it is here, where strangers meet, that they are passed over.
fn as_seen(name: &str) -> String {
    let is_ignorable = |c| {
        matches!(c, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}')
            || matches!(c, '\u{2065}' | '\u{3164}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}')
            || matches!(c, '\u{e0000}'..='\u{e0fff}')
    };
    let is_blank =
        |c| matches!(c, '\u{2800}' | '\u{fffc}' | '\u{13441}' | '\u{13442}' | '\u{16fe4}' | '\u{1d159}');
    name.replace(|c| is_ignorable(c) || is_blank(c), "")
}
