//! Who may do what at a table, and the change that is stored for it.

use std::ops::RangeInclusive;

use serde::Serialize;
use whodunit_api::{GameDocument, Label, Labels, Problem};
use whodunit_core::{Holder, Setup, SetupDraft, same_name};
use whodunit_play::{Illegal, deal};

use super::state::{Change, Role, Table, not_started, refusal};
use super::{BotName, MoveDocument, SeatRequest};
use crate::request::forbidden;
use crate::secret::{Digest, system_rng};

const SEATS: RangeInclusive<usize> = 2..=10;
const SPECTATORS: usize = 1000;

/// Something that the holder of a token does. Seats are named by their ids.
// Stored idempotency keys hold a hash of the serialised form.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub enum TableAction {
    /// Seats a bot before the start.
    SeatBot(SeatRequest),
    /// Frees a seat before the start.
    Unseat(u32),
    /// Deals.
    Start,
    /// Plays a move.
    Play(MoveDocument),
    /// Puts a bot in for the person in a seat.
    PutBotIn(u32, BotName),
    /// Gives a seat back to its person.
    TakeBotOut(u32),
}

impl Table {
    pub(super) fn decide(&self, role: Role, action: &TableAction) -> Result<Change, Problem> {
        match *action {
            TableAction::SeatBot(ref request) => {
                require_host(role)?;
                self.seat_bot(request.bot, request.name.as_ref())
            }
            TableAction::Unseat(seat) => {
                require_host_or(seat, role)?;
                self.require_lobby().map(|()| Change::Unseated { seat })
            }
            TableAction::Start => require_host(role).and_then(|()| self.deal()),
            TableAction::Play(ref played) => self.play(role, played),
            TableAction::PutBotIn(seat, bot) => self.substitute(role, seat, Some(bot)),
            TableAction::TakeBotOut(seat) => self.substitute(role, seat, None),
        }
    }

    /// Seats a person, or without a name lets them watch.
    pub(super) fn admit(&self, name: Option<&Label>, token: Digest) -> Result<Change, Problem> {
        match name {
            Some(name) => Ok(Change::Seated { name: self.vacancy_for(name)?, token: Some(token), bot: None }),
            None if self.spectators.len() < SPECTATORS => Ok(Change::Watched { token }),
            None => Err(Problem::new(409, "table_full", format!("A table takes {SPECTATORS} spectators."))),
        }
    }

    pub(super) fn seat_bot(&self, bot: BotName, name: Option<&Label>) -> Result<Change, Problem> {
        let name = name.cloned().unwrap_or_else(|| {
            let numbered = (2..).map(|number| format!("{bot:?} bot {number}"));
            let mut names = std::iter::once(format!("{bot:?} bot")).chain(numbered);
            names.find(|name| !self.has_name(name)).unwrap_or_default().into()
        });
        Ok(Change::Seated { name: self.vacancy_for(&name)?, token: None, bot: Some(bot) })
    }

    pub(super) fn deal(&self) -> Result<Change, Problem> {
        self.require_lobby()?;
        if self.seats.len() < *SEATS.start() {
            let detail =
                format!("A game needs {} seats. Wait for someone to join, or add a bot.", SEATS.start());
            return Err(Problem::new(409, "too_few_seats", detail));
        }
        let mut draft = SetupDraft::new(self.deck.clone(), self.seats.iter().map(|seat| seat.name.as_str()));
        draft.answering = self.options.rules.answering.map_or(draft.answering, Into::into);
        draft.face_down = self.options.face_down;
        let referee = deal(draft, self.options.leftovers.into(), &mut system_rng())?;
        Ok(Change::Dealt {
            setup: Box::new(GameDocument::from(referee.record())),
            envelope: Labels::of(&self.deck, referee.deal()[Holder::Envelope]),
        })
    }

    fn play(&self, role: Role, played: &MoveDocument) -> Result<Change, Problem> {
        let seat = role.seat.ok_or_else(|| forbidden("Only those who have a seat can play."))?;
        self.referee.as_ref().ok_or_else(not_started)?;
        self.require_not_over()?;
        if self.seat(self.player_in(seat)?).bot.is_some() {
            return Err(Problem::new(
                409,
                "bot_seat",
                "A bot is playing for you. Take your seat back first.",
            ));
        }
        Ok(Change::Moved { seat, played: MoveDocument::of(&self.deck, played.to_move(&self.deck)?) })
    }

    fn substitute(&self, role: Role, seat: u32, bot: Option<BotName>) -> Result<Change, Problem> {
        require_host_or(seat, role)?;
        self.require_not_over()?;
        if bot.is_none() && self.seat(self.player_in(seat)?).token.is_none() {
            return Err(Problem::new(409, "bot_seat", "This seat has always been a bot's."));
        }
        Ok(Change::Substituted { seat, bot })
    }

    /// The name to store, if one more seat can be had under it.
    fn vacancy_for(&self, name: &str) -> Result<Label, Problem> {
        self.require_lobby()?;
        if self.seats.len() >= *SEATS.end() {
            return Err(Problem::new(409, "table_full", format!("All {} seats are taken.", SEATS.end())));
        }
        let name = name.trim();
        Setup::new(SetupDraft::new(self.deck.clone(), [name])).map_err(|mut invalid| {
            invalid.pointer = "/name".into();
            invalid
        })?;
        if self.has_name(name) {
            return Err(Problem::new(409, "name_taken", "Someone at this table has that name.").at("/name"));
        }
        Ok(name.into())
    }

    fn has_name(&self, name: &str) -> bool {
        self.seats.iter().any(|seat| same_name(&seat.name, name))
    }

    fn require_lobby(&self) -> Result<(), Problem> {
        let started = || Problem::new(409, "already_started", "The cards have been dealt already.");
        if self.referee.is_none() { Ok(()) } else { Err(started()) }
    }

    fn require_not_over(&self) -> Result<(), Problem> {
        if self.is_over() { Err(refusal(Illegal::GameOver)) } else { Ok(()) }
    }
}

pub(super) fn require_host(role: Role) -> Result<(), Problem> {
    if role.is_host { Ok(()) } else { Err(forbidden("Only the host can do this.")) }
}

fn require_host_or(seat: u32, role: Role) -> Result<(), Problem> {
    let is_allowed = role.is_host || role.seat == Some(seat);
    if is_allowed { Ok(()) } else { Err(forbidden("Only the host can do this to another's seat.")) }
}
