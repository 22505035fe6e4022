//! Who may do what at a table, and the change that it comes to.

use rand::Rng;
use serde::{Deserialize, Serialize};
use whodunit_core::{Holder, Setup, SetupDraft, same_name};
use whodunit_play::board::throw;
use whodunit_play::{Bot, Illegal, Move, deal};

use super::state::{FEWEST_SEATS, not_started, refusal};
use super::{BotName, Change, MoveDocument, NewTable, SeatRequest, Table};
use crate::{Budget, Code, GameDocument, Label, Labels, Problem};

/// Who acts or looks. Whoever keeps the table vouches for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Role {
    /// The id of their seat, unless they watch.
    pub seat: Option<u32>,
    /// Whether they made the table.
    pub is_host: bool,
}

impl Role {
    /// Somebody who only watches.
    pub const SPECTATOR: Self = Self::new(None, false);

    /// The role of whoever has `seat`.
    pub const fn new(seat: Option<u32>, is_host: bool) -> Self {
        Self { seat, is_host }
    }

    /// Refuses all but the host.
    pub fn require_host(self) -> Result<(), Problem> {
        if self.is_host { Ok(()) } else { Err(Problem::of(Code::Forbidden, "Only the host can do this.")) }
    }

    fn require_host_or(self, seat: u32) -> Result<(), Problem> {
        let forbidden = || Problem::of(Code::Forbidden, "Only the host can do this to another's seat.");
        if self.is_host || self.seat == Some(seat) { Ok(()) } else { Err(forbidden()) }
    }
}

/// Something that somebody at a table does. Seats are named by their ids.
// Stored idempotency keys hold a hash of the serialised form.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
    /// A table with the seats and the deal that `request` asks for.
    pub fn create(request: &NewTable, rng: &mut impl Rng) -> Result<Self, Problem> {
        let mut table = Self::new(request.to_options()?)?;
        if let Some(name) = &request.name {
            table.apply(Change::Seated { name: table.vacancy_for(name)?, bot: None, host: true })?;
        }
        for &bot in &request.bots {
            table.apply(table.seat_bot(bot, None)?)?;
        }
        if request.start {
            table.apply(table.deal(rng)?)?;
        }
        Ok(table)
    }

    /// The role of whoever made the table: on one device, of its only person.
    pub fn host(&self) -> Role {
        Role::new(self.seats.iter().find(|seat| seat.is_hosts).map(|seat| seat.id), true)
    }

    /// Does something. A refused action changes nothing.
    pub fn act(&mut self, role: Role, action: &TableAction, rng: &mut impl Rng) -> Result<(), Problem> {
        self.apply(self.decide(role, action, rng)?)
    }

    /// The first half of [`Table::act`], for whoever keeps a log: the change to apply and to store.
    pub fn decide(&self, role: Role, action: &TableAction, rng: &mut impl Rng) -> Result<Change, Problem> {
        match *action {
            TableAction::SeatBot(ref request) => {
                role.require_host()?;
                self.seat_bot(request.bot, request.name.as_ref())
            }
            TableAction::Unseat(seat) => {
                role.require_host_or(seat)?;
                self.require_lobby().map(|()| Change::Unseated { seat })
            }
            TableAction::Start => role.require_host().and_then(|()| self.deal(rng)),
            TableAction::Play(ref played) => self.play(role, played, rng),
            TableAction::PutBotIn(seat, bot) => self.substitute(role, seat, Some(bot)),
            TableAction::TakeBotOut(seat) => self.substitute(role, seat, None),
        }
    }

    /// The change that gives a guest the next seat.
    pub fn seat_guest(&self, name: &str) -> Result<Change, Problem> {
        Ok(Change::Seated { name: self.vacancy_for(name)?, bot: None, host: false })
    }

    /// The move of the awaited seat, if a bot plays it. The bot sees what that seat sees.
    pub fn bot_move(&self, rng: &mut impl Rng, budget: &Budget) -> Option<Change> {
        let referee = self.referee.as_ref()?;
        let (player, prompt) = referee.awaited()?;
        let seat = self.seat(player);
        let (bot, view) = (Bot::from(seat.bot?), referee.view(Some(player)));
        let chosen = bot.choose_at(&view, referee.standpoint().as_ref(), prompt, rng, budget);
        Some(self.change_of(seat.id, chosen, rng))
    }

    /// What happens when the awaited seat runs out of time, if a person plays it.
    pub fn time_out(&self) -> Option<Change> {
        let awaited = self.awaited().filter(|awaited| awaited.bot.is_none())?;
        Some(Change::Substituted { seat: awaited.seat, bot: Some(BotName::default()) })
    }

    fn seat_bot(&self, bot: BotName, name: Option<&Label>) -> Result<Change, Problem> {
        let name = name.cloned().unwrap_or_else(|| {
            let numbered = (2..).map(|number| format!("{bot:?} bot {number}"));
            let mut names = std::iter::once(format!("{bot:?} bot")).chain(numbered);
            names.find(|name| !self.has_name(name)).unwrap_or_default().into()
        });
        Ok(Change::Seated { name: self.vacancy_for(&name)?, bot: Some(bot), host: false })
    }

    fn deal(&self, rng: &mut impl Rng) -> Result<Change, Problem> {
        self.require_lobby()?;
        if self.seats.len() < FEWEST_SEATS {
            let detail =
                format!("A game needs {FEWEST_SEATS} seats. Wait for someone to join, or add a bot.");
            return Err(Problem::of(Code::TooFewSeats, detail));
        }
        let options = self.options();
        let mut draft = SetupDraft::new(self.deck.clone(), self.seats.iter().map(|seat| seat.name.as_str()));
        draft.answering = options.rules.answering.map_or(draft.answering, Into::into);
        draft.face_down = options.face_down;
        let referee = deal(draft, options.leftovers.into(), rng)?;
        Ok(Change::Dealt {
            setup: Box::new(GameDocument::from(referee.record())),
            envelope: Labels::of(&self.deck, referee.deal()[Holder::Envelope]),
        })
    }

    fn play(&self, role: Role, played: &MoveDocument, rng: &mut impl Rng) -> Result<Change, Problem> {
        let seat =
            role.seat.ok_or_else(|| Problem::of(Code::Forbidden, "Only those who have a seat can play."))?;
        self.referee.as_ref().ok_or_else(not_started)?;
        self.require_not_over()?;
        if self.seat(self.player_in(seat)?).bot.is_some() {
            return Err(Problem::of(Code::BotSeat, "A bot is playing for you. Take your seat back first."));
        }
        Ok(self.change_of(seat, played.to_move(&self.deck, self.board.as_deref())?, rng))
    }

    /// The dice are thrown when they are asked for, so there is nothing beforehand from which to tell a roll.
    fn change_of(&self, seat: u32, played: Move, rng: &mut impl Rng) -> Change {
        match self.board.as_deref() {
            Some(board) if played == Move::Roll => {
                Change::Rolled { seat, faces: throw(board.dice(), rng).faces().into() }
            }
            board => Change::Moved { seat, played: MoveDocument::of(&self.deck, board, played) },
        }
    }

    fn substitute(&self, role: Role, seat: u32, bot: Option<BotName>) -> Result<Change, Problem> {
        role.require_host_or(seat)?;
        self.require_not_over()?;
        if bot.is_none() && !self.seat(self.player_in(seat)?).has_person {
            return Err(Problem::of(Code::BotSeat, "This seat has always been a bot's."));
        }
        Ok(Change::Substituted { seat, bot })
    }

    /// The name to store, if one more seat can be had under it.
    fn vacancy_for(&self, name: &str) -> Result<Label, Problem> {
        self.require_vacancy()?;
        let name = name.trim();
        Setup::new(SetupDraft::new(self.deck.clone(), [name])).map_err(|mut invalid| {
            invalid.pointer = "/name".into();
            invalid
        })?;
        if self.has_name(name) {
            return Err(Problem::of(Code::NameTaken, "Someone at this table has that name.").at("/name"));
        }
        Ok(name.into())
    }

    fn has_name(&self, name: &str) -> bool {
        self.seats.iter().any(|seat| same_name(&seat.name, name))
    }

    fn require_not_over(&self) -> Result<(), Problem> {
        if self.is_over() { Err(refusal(Illegal::GameOver)) } else { Ok(()) }
    }
}
