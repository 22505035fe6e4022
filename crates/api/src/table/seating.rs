//! Taking and freeing seats, and putting bots in for people.

use whodunit_core::{Setup, SetupDraft, same_name};
use whodunit_format::{Code, Label, Problem};
use whodunit_messages::message;

use super::state::Seat;
use super::{Attendance, BotName, Change, Role, Table};

impl Table {
    /// The change that gives a guest the next seat.
    pub fn seat_guest(&self, name: &str) -> Result<Change, Problem> {
        let character = self.free_character(Some(name));
        Ok(Change::Seated { name: self.vacancy_for(name)?, bot: None, host: false, character, wins: None })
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

    pub(super) fn persons_seat(&self, seat: u32) -> Result<&Seat, Problem> {
        let seat = Some(self.seat(self.player_in(seat)?)).filter(|seat| seat.has_person);
        seat.ok_or_else(|| Problem::new(Code::BotSeat, message!("table-seat-has-no-person")))
    }

    pub(super) fn seat_bot(&self, bot: BotName, name: Option<&Label>) -> Result<Change, Problem> {
        let character = self.free_character(name.map(Label::as_str));
        let name = name.cloned().unwrap_or_else(|| self.bot_name(character));
        Ok(Change::Seated {
            name: self.vacancy_for(&name)?,
            bot: Some(bot),
            host: false,
            character,
            wins: None,
        })
    }

    /// The change that frees a seat. While the host is away, a guest may free the seats of bots and of other absent guests.
    pub fn unseat(&self, role: Role, id: u32, attendance: &Attendance) -> Result<Change, Problem> {
        let permission = role.require_host_or_owner(id);
        let acts_for_host = permission.is_err();
        if !attendance.may_run_lobby(role) {
            permission?;
        }
        self.require_lobby()?;
        let seat = self.seat(self.player_in(id)?);
        if acts_for_host && seat.is_host {
            let detail = message!("table-host-keeps-seat", player = seat.name.as_str());
            return Err(Problem::new(Code::Forbidden, detail));
        }
        if acts_for_host && seat.has_person && !attendance.is_away(id) {
            return Err(still_present(Code::Forbidden, seat));
        }
        Ok(Change::Unseated { seat: id })
    }

    /// The change that puts a bot in. Any player may do so for one who is away, and the host also for one who is only disconnected.
    pub fn put_bot_in(
        &self,
        role: Role,
        id: u32,
        bot: BotName,
        attendance: &Attendance,
    ) -> Result<Change, Problem> {
        let (is_own, is_away) = (role.seat == Some(id), attendance.is_away(id));
        if !(is_own || role.is_host || !role.is_spectator() && is_away) {
            let detail = message!("table-stand-in-forbidden");
            return Err(Problem::new(Code::Forbidden, detail));
        }
        self.require_not_over()?;
        let seat = self.seat(self.player_in(id)?);
        self.require_room_for_notice()?;
        if is_own || role.is_host && seat.bot.is_some() {
            Ok(Change::Substituted { seat: id, bot: Some(bot) })
        } else if seat.bot.is_some() {
            // Two guests may ask at once, and neither may replace a bot that the seat's person chose.
            Ok(Change::Substituted { seat: id, bot: seat.bot })
        } else if is_away || !attendance.connected.contains(&id) {
            Ok(Change::Replaced { seat: id, bot, by: role.seat })
        } else {
            Err(still_present(Code::SeatPresent, seat))
        }
    }

    pub(super) fn take_bot_out(&self, seat: u32) -> Result<Change, Problem> {
        self.require_not_over()?;
        self.persons_seat(seat).map(|_| Change::Substituted { seat, bot: None })
    }

    /// The name to store, if there is a free seat and the name is valid and unused.
    pub(super) fn vacancy_for(&self, name: &str) -> Result<Label, Problem> {
        self.require_vacancy()?;
        self.require_one_more_hand()?;
        self.checked_name(name)
    }

    /// The name to store, if it is valid and unused.
    pub(super) fn checked_name(&self, name: &str) -> Result<Label, Problem> {
        let name = name.trim();
        for name in [name, &visible_part(name)] {
            Setup::new(SetupDraft::new(self.deck.clone(), [name])).map_err(|mut invalid| {
                invalid.pointer = "/name".into();
                invalid
            })?;
        }
        if self.has_name(name) {
            return Err(Problem::new(Code::NameTaken, message!("table-name-taken")).at("/name"));
        }
        Ok(name.into())
    }

    fn require_one_more_hand(&self) -> Result<(), Problem> {
        let (face_down, seats) = (self.options().face_down, self.seats.len());
        if face_down == 0 || self.deck.cards().len() - self.deck.hidden() > face_down + seats {
            return Ok(());
        }
        let detail = message!("table-no-card-for-seat", face_down);
        Err(Problem::new(Code::TableFull, detail))
    }

    fn has_name(&self, name: &str) -> bool {
        let name = visible_part(name);
        self.seats.iter().any(|seat| same_name(&visible_part(&seat.name), &name))
    }
}

pub(super) fn still_present(code: Code, seat: &Seat) -> Problem {
    Problem::new(code, message!("table-player-present", player = seat.name.as_str()))
}

/// `name` without the invisible characters that [`same_name`] counts: Unicode's default ignorable code points that
/// are not format characters, and blank symbols. Stored games may have names that differ only in these, so they are
/// ignored only when somebody takes a seat.
fn visible_part(name: &str) -> String {
    let is_ignorable = |c| {
        matches!(c, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}')
            || matches!(c, '\u{2065}' | '\u{3164}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}')
            || matches!(c, '\u{e0000}'..='\u{e0fff}')
    };
    let is_blank =
        |c| matches!(c, '\u{2800}' | '\u{fffc}' | '\u{13441}' | '\u{13442}' | '\u{16fe4}' | '\u{1d159}');
    name.replace(|c| is_ignorable(c) || is_blank(c), "")
}
