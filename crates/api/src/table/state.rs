//! The state of a table, which replaying its log gives.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use whodunit_board::Board;
use whodunit_core::{Card, Deck, Player};
use whodunit_format::{Code, Label, Problem};
use whodunit_messages::message;
use whodunit_play::{Illegal, Referee};

use super::log::Log;
use super::notice::{Actor, NoticeEntry};
use super::review::ReviewCache;
use super::{BotName, Change, Reaction, TableOptions};
use crate::board::{optional_board, too_few_pawns};
use crate::saved::SavedFormat;

pub(super) const MIN_SEATS: usize = 2;
pub(super) const MAX_SEATS: usize = 10;

/// The seat that a table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Awaited {
    /// Its id.
    pub seat: u32,
    /// The bot that plays it now.
    pub bot: Option<BotName>,
    /// How many moves have been played. It tells one wait for the seat from the next.
    pub moves: usize,
    /// The bot's pause, or the time that the person has, unless that is unlimited.
    pub time_limit: Option<Duration>,
}

#[derive(Clone, Debug)]
pub(super) struct Seat {
    /// A table never reuses an id, so a late request cannot reach another player.
    pub(super) id: u32,
    pub(super) name: Label,
    pub(super) has_person: bool,
    pub(super) is_host: bool,
    pub(super) bot: Option<BotName>,
    /// The games of this series that it has won before this one.
    pub(super) earlier_wins: u32,
    /// Who made the key to this seat, while there is one.
    pub(super) key_maker: Option<Actor>,
    pub(super) handed_back: u32,
    /// The index of its character: see [`Table::cast`].
    pub(super) character: Option<usize>,
    /// How many reactions it has sent.
    pub(super) reactions: usize,
    pub(super) has_left: bool,
}

impl Seat {
    pub(super) fn new(id: u32, name: Label, bot: Option<BotName>, is_host: bool) -> Self {
        let has_person = bot.is_none();
        Self {
            id,
            name,
            has_person,
            is_host,
            bot,
            earlier_wins: 0,
            key_maker: None,
            handed_back: 0,
            character: None,
            reactions: 0,
            has_left: false,
        }
    }
}

/// A table, from its lobby to its result.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Log", try_from = "Log")]
pub struct Table {
    pub(super) log: Log,
    pub(super) options: Arc<TableOptions>,
    pub(super) deck: Arc<Deck>,
    pub(super) board: Option<Arc<Board>>,
    pub(super) seats: Vec<Seat>,
    pub(super) last_seat_id: u32,
    pub(super) referee: Option<Referee>,
    pub(super) moves: usize,
    /// Whether this turn has had its suggestion.
    pub(super) has_suggested: bool,
    /// The number of the game in its series.
    pub(super) game: u32,
    /// The index of the seat that begins.
    pub(super) first: usize,
    pub(super) notices: Vec<NoticeEntry>,
    /// The latest reactions, oldest first.
    pub(super) reactions: Vec<Reaction>,
    pub(super) is_skipped: bool,
    /// The memory that the log's changes of options and characters take.
    pub(super) lobby_bytes: usize,
    pub(super) review_cache: ReviewCache,
}

impl Table {
    /// A table at which nobody sits yet.
    pub fn new(options: TableOptions) -> Result<Self, Problem> {
        let options = Arc::new(options.migrated());
        let deck = options.deck.to_deck()?;
        let board = optional_board(options.board.as_ref(), &deck, options.dice)?;
        if let Some(board) = board.as_ref().filter(|board| board.starts().len() < MIN_SEATS) {
            return Err(too_few_pawns(board, MIN_SEATS));
        }
        Ok(Self {
            log: Log { format: options.format(&deck), options: Arc::clone(&options), changes: Vec::new() },
            options,
            deck,
            board,
            seats: Vec::new(),
            last_seat_id: 0,
            referee: None,
            moves: 0,
            has_suggested: false,
            game: 1,
            first: 0,
            notices: Vec::new(),
            reactions: Vec::new(),
            is_skipped: false,
            lobby_bytes: 0,
            review_cache: ReviewCache::default(),
        })
    }

    /// The oldest saved form that can hold it.
    pub fn format(&self) -> SavedFormat {
        self.log.format
    }

    /// How it is played.
    pub fn options(&self) -> &TableOptions {
        &self.options
    }

    /// The options that it was made with. Its changes are replayed from these.
    pub fn opening_options(&self) -> &TableOptions {
        &self.log.options
    }

    /// Every change so far, in order.
    pub fn changes(&self) -> impl ExactSizeIterator<Item = &Change> {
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
        let time_limit = match bot {
            Some(_) if self.is_skipped => Some(Duration::ZERO),
            Some(_) => Some(Duration::from_millis(self.options().bot_pause_ms as u64)),
            None => self.options().turn_seconds.map(|seconds| Duration::from_secs(seconds as u64)),
        };
        Some(Awaited { seat: id, bot, moves: self.moves, time_limit })
    }

    /// How many events the game has.
    pub(super) fn events(&self) -> usize {
        self.referee.as_ref().map_or(0, |referee| referee.record().entries().len())
    }

    /// The suspect whose pawn each seat moves, unless there are too few.
    pub(super) fn pawns(&self) -> Option<Vec<Card>> {
        self.played_characters().into_iter().collect()
    }

    pub(super) fn player_in(&self, seat: u32) -> Result<Player, Problem> {
        let missing = || Problem::new(Code::SeatNotFound, message!("table-seat-not-found", seat));
        self.seats.iter().position(|known| known.id == seat).map(Player::new).ok_or_else(missing)
    }

    pub(super) fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    pub(super) fn require_lobby(&self) -> Result<(), Problem> {
        let started = || Problem::new(Code::AlreadyStarted, message!("table-already-started"));
        if self.referee.is_none() { Ok(()) } else { Err(started()) }
    }

    pub(super) fn require_vacancy(&self) -> Result<(), Problem> {
        self.require_lobby()?;
        let most = self.board.as_ref().map_or(MAX_SEATS, |board| board.starts().len().min(MAX_SEATS));
        let full = || Problem::new(Code::TableFull, message!("table-full", seats = most));
        if self.seats.len() < most { Ok(()) } else { Err(full()) }
    }
}

pub(super) fn not_started() -> Problem {
    Problem::new(Code::NotStarted, message!("table-not-started"))
}

/// The problem for a move that the referee refused.
pub fn illegal_move(illegal: Illegal) -> Problem {
    let code = match illegal {
        Illegal::GameOver => Code::GameOver,
        Illegal::NotYourMove | Illegal::WrongMove => Code::NotYourMove,
        Illegal::NotOneOfEach
        | Illegal::CannotShow
        | Illegal::LogFull
        | Illegal::OutOfReach
        | Illegal::WrongRoom
        | Illegal::WrongDice => Code::IllegalMove,
    };
    Problem::new(code, illegal.message())
}
