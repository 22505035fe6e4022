//! Leaving a table, and skipping the rest of a game that only bots can win.

use whodunit_core::Player;
use whodunit_format::{Code, Problem};
use whodunit_messages::message;

use super::{BotName, Change, NoticeKind, Role, Table};

impl Table {
    /// Before the deal the seat is freed. Afterwards a bot plays it, and the next game is without it.
    pub(super) fn leave(&self, role: Role) -> Result<Change, Problem> {
        let seat = role.require_seat()?;
        Ok(if self.referee.is_none() { Change::Unseated { seat } } else { Change::Left { seat } })
    }

    pub(super) fn apply_departure(&mut self, player: Player) {
        let is_over = self.is_over();
        let seat = &mut self.seats[player.index()];
        if !is_over {
            seat.bot.get_or_insert_default();
        }
        if !std::mem::replace(&mut seat.has_left, true) {
            self.announce(NoticeKind::Left, player, None);
        }
    }

    /// The change after which bots answer for the people, and play without a pause.
    pub(crate) fn skip(&self, role: Role) -> Result<Change, Problem> {
        if role.is_spectator() {
            role.require_seat()?;
        }
        self.require_not_over()?;
        if self.may_skip(role) {
            return Ok(Change::Skipped);
        }
        Err(Problem::new(Code::CannotSkip, message!("table-cannot-skip")))
    }

    /// Whether every person has left or is out.
    pub(super) fn may_skip(&self, role: Role) -> bool {
        let Some(referee) = self.referee.as_ref().filter(|_| !self.is_over() && !self.is_skipped) else {
            return false;
        };
        let mut in_the_race = referee.record().setup().players().filter(|&it| !referee.out().contains(it));
        !role.is_spectator() && in_the_race.all(|it| !self.seat(it).has_person || self.seat(it).has_left)
    }

    pub(super) fn apply_skip(&mut self) {
        self.is_skipped = true;
        self.seats.iter_mut().for_each(|seat| seat.bot = seat.bot.or(Some(BotName::default())));
    }

    /// Whether the bots are playing the rest of the game without a pause.
    pub fn is_skipped(&self) -> bool {
        self.is_skipped
    }

    /// The seats whose people have left.
    pub fn departed(&self) -> impl Iterator<Item = u32> {
        self.seats.iter().filter(|seat| seat.has_left).map(|seat| seat.id)
    }

    /// Whether a bot plays for the person in `seat`.
    pub fn has_stand_in(&self, seat: u32) -> bool {
        self.persons_seat(seat).is_ok_and(|seat| seat.bot.is_some())
    }
}
