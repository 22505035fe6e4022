//! A table's log, and the state that it comes to.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use whodunit_board::{Board, Throw};
use whodunit_core::{Deal, Deck, Holder, Player};
use whodunit_play::exhaustive::IllegalCase;
use whodunit_play::{Illegal, Referee};

use super::{BotName, MoveDocument, TableOptions};
use crate::board::{optional_board, too_few_pawns};
use crate::saved::Format;
use crate::{Code, GameDocument, Label, Labels, Problem, find_cards};

pub(super) const FEWEST_SEATS: usize = 2;
const MOST_SEATS: usize = 10;

/// An entry of a table's log. Seats are named by their ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's description covers its fields")]
pub enum Change {
    /// A `bot` takes the next seat, or else a person, who may be the `host`.
    Seated { name: Label, bot: Option<BotName>, host: bool },
    /// A seat is freed before the deal.
    Unseated { seat: u32 },
    /// `setup` has every hand. The cards that neither it nor the `envelope` has lie face down.
    Dealt { setup: Box<GameDocument>, envelope: Labels },
    /// A move is played.
    Moved { seat: u32, played: MoveDocument },
    /// A bot is put in for a person, or with `None` taken out again.
    Substituted { seat: u32, bot: Option<BotName> },
    /// A roll is played, and the dice show these `faces`.
    Rolled { seat: u32, faces: Vec<u8> },
}

/// The seat that a table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Awaited {
    /// Its id.
    pub seat: u32,
    /// The bot that plays it now.
    pub bot: Option<BotName>,
    /// How many moves have been played, which tells this wait from the seat's others.
    pub moves: usize,
    /// The bot's pause, or the time that the person has, unless that is unlimited.
    pub patience: Option<Duration>,
}

#[derive(Clone, Debug)]
pub(super) struct Seat {
    /// Never reused, so a request cannot hit whoever moved up.
    pub(super) id: u32,
    pub(super) name: Label,
    pub(super) has_person: bool,
    pub(super) is_hosts: bool,
    pub(super) bot: Option<BotName>,
}

/// A table, from its lobby to its result.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Log", try_from = "Log")]
pub struct Table {
    log: Log,
    pub(super) deck: Arc<Deck>,
    pub(super) board: Option<Arc<Board>>,
    pub(super) seats: Vec<Seat>,
    seats_ever: u32,
    pub(super) referee: Option<Referee>,
    moves: usize,
}

/// The saved form. All else follows from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Log {
    format: Format,
    options: Arc<TableOptions>,
    changes: Vec<Arc<Change>>,
}

impl From<Table> for Log {
    fn from(table: Table) -> Self {
        table.log
    }
}

impl TryFrom<Log> for Table {
    type Error = Problem;

    fn try_from(log: Log) -> Result<Self, Problem> {
        let mut table = Self::new(Arc::unwrap_or_clone(log.options))?;
        log.changes.into_iter().try_for_each(|change| table.apply(Arc::unwrap_or_clone(change)))?;
        Ok(table)
    }
}

impl Table {
    /// A table at which nobody sits yet.
    pub fn new(options: TableOptions) -> Result<Self, Problem> {
        let deck = options.deck.to_deck()?;
        let board = optional_board(options.board.as_ref(), &deck, options.dice)?;
        if let Some(board) = board.as_ref().filter(|board| board.starts().len() < FEWEST_SEATS) {
            return Err(too_few_pawns(board, FEWEST_SEATS));
        }
        Ok(Self {
            deck,
            board,
            log: Log { format: Format, options: Arc::new(options), changes: Vec::new() },
            seats: Vec::new(),
            seats_ever: 0,
            referee: None,
            moves: 0,
        })
    }

    /// How it is played.
    pub fn options(&self) -> &TableOptions {
        &self.log.options
    }

    /// Every change so far, in order.
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.log.changes.iter().map(Arc::as_ref)
    }

    /// The ids of the seats, in playing order.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.seats.iter().map(|seat| seat.id)
    }

    /// Whether somebody has won.
    pub fn is_over(&self) -> bool {
        self.referee.as_ref().is_some_and(|referee| referee.winner().is_some())
    }

    /// Who must move, between the deal and the end.
    pub fn awaited(&self) -> Option<Awaited> {
        let &Seat { id, bot, .. } = self.seat(self.referee.as_ref()?.awaited()?.0);
        let patience = match bot {
            Some(_) => Some(Duration::from_millis(self.options().bot_pause_ms as u64)),
            None => self.options().turn_seconds.map(|seconds| Duration::from_secs(seconds as u64)),
        };
        Some(Awaited { seat: id, bot, moves: self.moves, patience })
    }

    /// Applies the next change. A refused one changes nothing.
    pub fn apply(&mut self, change: Change) -> Result<(), Problem> {
        match change {
            Change::Seated { ref name, bot, host } => {
                self.require_vacancy()?;
                self.seats_ever += 1;
                let (id, name) = (self.seats_ever, name.clone());
                self.seats.push(Seat { id, name, has_person: bot.is_none(), is_hosts: host, bot });
            }
            Change::Unseated { seat } => {
                self.require_lobby()?;
                self.seats.remove(self.player_in(seat)?.index());
            }
            Change::Dealt { ref setup, ref envelope } => {
                self.require_lobby()?;
                self.referee = Some(self.referee_of(setup, envelope)?);
            }
            Change::Moved { seat, ref played } => {
                let (player, played) =
                    (self.player_in(seat)?, played.to_move(&self.deck, self.board.as_deref())?);
                self.referee.as_mut().ok_or_else(not_started)?.apply(player, played).map_err(refusal)?;
                self.moves += 1;
            }
            Change::Rolled { seat, ref faces } => {
                let (player, throw) = (self.player_in(seat)?, Throw::new(faces).ok_or(Illegal::WrongDice));
                let referee = self.referee.as_mut().ok_or_else(not_started)?;
                throw.and_then(|throw| referee.roll(player, throw)).map_err(refusal)?;
                self.moves += 1;
            }
            Change::Substituted { seat, bot } => {
                let player = self.player_in(seat)?;
                self.seats[player.index()].bot = bot;
            }
        }
        self.log.changes.push(Arc::new(change));
        Ok(())
    }

    fn referee_of(&self, setup: &GameDocument, envelope: &Labels) -> Result<Referee, Problem> {
        let setup = setup.to_setup()?;
        if setup.seats().len() != self.seats.len() || *setup.deck() != self.deck {
            return Err(Problem::of(Code::InvalidSetup, "This deal is for another table."));
        }
        let mut deal = Deal::default();
        setup.players().for_each(|player| deal[player] = setup.seat(player).hand.unwrap_or_default());
        deal[Holder::Envelope] = find_cards(&self.deck, envelope)?;
        deal[Holder::FaceDown] =
            setup.holders().fold(setup.hidden_cards(), |rest, holder| rest - deal[holder]);
        let referee = Referee::new(&setup, &deal)?;
        let Some(board) = &self.board else { return Ok(referee) };
        referee.on_board(Arc::clone(board)).ok_or_else(|| too_few_pawns(board, self.seats.len()))
    }

    pub(super) fn player_in(&self, seat: u32) -> Result<Player, Problem> {
        let missing = || Problem::of(Code::SeatNotFound, format!("No seat has the id {seat}."));
        self.seats.iter().position(|known| known.id == seat).map(Player::new).ok_or_else(missing)
    }

    pub(super) fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    pub(super) fn require_lobby(&self) -> Result<(), Problem> {
        let started = || Problem::of(Code::AlreadyStarted, "The cards have been dealt already.");
        if self.referee.is_none() { Ok(()) } else { Err(started()) }
    }

    pub(super) fn require_vacancy(&self) -> Result<(), Problem> {
        self.require_lobby()?;
        let most = self.board.as_ref().map_or(MOST_SEATS, |board| board.starts().len().min(MOST_SEATS));
        let full = || Problem::of(Code::TableFull, format!("All {most} seats are taken."));
        if self.seats.len() < most { Ok(()) } else { Err(full()) }
    }
}

pub(super) fn not_started() -> Problem {
    Problem::of(Code::NotStarted, "The cards have not been dealt yet.")
}

pub(super) fn refusal(illegal: Illegal) -> Problem {
    let code = match illegal.case() {
        IllegalCase::GameOver => Code::GameOver,
        IllegalCase::NotYourMove | IllegalCase::WrongMove => Code::NotYourMove,
        IllegalCase::NotOneOfEach
        | IllegalCase::CannotShow
        | IllegalCase::LogFull
        | IllegalCase::OutOfReach
        | IllegalCase::WrongRoom
        | IllegalCase::WrongDice => Code::IllegalMove,
    };
    Problem::of(code, illegal.to_string())
}
