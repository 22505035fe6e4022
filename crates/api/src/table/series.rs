//! A series: the games that one group plays in a row. It keeps the score, and rotates the first turn.

use rand::Rng;
use serde::{Deserialize, Serialize};
use whodunit_core::Player;
use whodunit_format::{Code, Label, Problem};
use whodunit_messages::message;
use whodunit_play::Referee;

use super::state::Seat;
use super::{BotName, Change, Role, Table};

/// A seat that is carried over from the previous table.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CarriedSeat {
    id: u32,
    name: Label,
    bot: Option<BotName>,
    host: bool,
    wins: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    character: Option<usize>,
}

impl From<&CarriedSeat> for Seat {
    fn from(&CarriedSeat { id, ref name, bot, host, wins, character }: &CarriedSeat) -> Self {
        Self { earlier_wins: wins, character, ..Self::new(id, name.clone(), bot, host) }
    }
}

/// A table's place among the games that one group plays in a row.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = TableSeries))]
pub struct Series {
    /// Which game this is, from 1.
    pub game: u32,
    /// Who has the first turn.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub first: Option<Label>,
    /// The id of the previous table.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub previous: Option<String>,
    /// The id of the next table, once somebody has asked for it.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub next: Option<String>,
}

impl Table {
    /// The lobby of the next game. It has these options and seats, and every person plays for themselves again.
    /// Those who have left get no seat, unless they are the one who asks, or [ask later](Table::return_to).
    pub fn rematch(&self, role: Role) -> Result<Self, Problem> {
        if role.is_spectator() {
            return Err(Problem::new(Code::Forbidden, message!("table-rematch-forbidden")));
        }
        if !self.is_over() {
            return Err(Problem::new(Code::NotFinished, message!("table-not-finished")));
        }
        let stays = |seat: &Seat| !seat.has_left || role.seat == Some(seat.id);
        let cast = self.cast();
        let carry = |(index, seat): (usize, &Seat)| CarriedSeat {
            id: seat.id,
            name: seat.name.clone(),
            bot: seat.bot.filter(|_| !seat.has_person),
            host: seat.is_host,
            wins: self.wins(Player::new(index)),
            character: cast[index],
        };
        let mut after_first = self.seats.iter().cycle().skip(self.first + 1).take(self.seats.len());
        let mut next = Self::new(self.options().clone())?;
        next.apply(Change::Continued {
            game: self.game.saturating_add(1),
            first: after_first.find(|seat| stays(seat)).map_or(0, |seat| seat.id),
            seats: self.seats.iter().enumerate().filter(|(_, seat)| stays(seat)).map(carry).collect(),
        })?;
        Ok(next)
    }

    /// The change that gives somebody who has left this table a seat at the `next`, if its lobby has one for them.
    pub fn return_to(&self, next: &Self, role: Role) -> Option<Change> {
        let player = self.player_in(role.seat?).ok()?;
        let seat = Some(self.seat(player))
            .filter(|seat| seat.has_left && next.game == self.game.saturating_add(1))?;
        let is_free = |&index: &usize| index < next.characters().len() && !next.cast().contains(&Some(index));
        Some(Change::Seated {
            name: next.vacancy_for(&seat.name).ok()?,
            bot: None,
            host: seat.is_host,
            character: self.cast()[player.index()].filter(is_free).or_else(|| next.free_character(None)),
            wins: Some(self.wins(player)),
        })
    }

    /// Like [`Table::rematch`], but deals at once.
    pub fn play_again(&self, rng: &mut impl Rng) -> Result<Self, Problem> {
        let mut next = self.rematch(self.host())?;
        next.apply(next.deal(rng)?)?;
        Ok(next)
    }

    /// The number of this game in its series, from 1.
    pub fn number(&self) -> u32 {
        self.game
    }

    pub(super) fn wins(&self, player: Player) -> u32 {
        let has_won = self.referee.as_ref().and_then(Referee::winner) == Some(player);
        self.seat(player).earlier_wins.saturating_add(has_won.into())
    }

    pub(super) fn series(&self) -> Series {
        let first = self.seats.get(self.first).map(|seat| seat.name.clone());
        Series { game: self.game, first, previous: None, next: None }
    }
}
