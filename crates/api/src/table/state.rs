//! A table's log of changes, and the state that replaying it gives.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use whodunit_board::{Board, Throw};
use whodunit_core::{Card, Deal, Deck, Holder, Player};
use whodunit_format::size::Size;
use whodunit_format::{Code, GameDocument, Label, Labels, Problem, find_cards};
use whodunit_messages::message;
use whodunit_play::{Illegal, Move, Referee};

use super::notice::{Actor, NoticeEntry};
use super::review::ReviewCache;
use super::{BotName, CarriedSeat, Casting, MoveDocument, NoticeKind, Reaction, ReactionKind, TableOptions};
use crate::board::{optional_board, too_few_pawns};
use crate::saved::SavedFormat;

pub(super) const MIN_SEATS: usize = 2;
const MAX_SEATS: usize = 10;

/// An entry of a table's log. Seats are named by their ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's description covers its fields")]
pub enum Change {
    /// A `bot` takes the next seat, or else a person, who may be the `host`. It plays the `character` of that index.
    Seated {
        name: Label,
        bot: Option<BotName>,
        host: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        character: Option<usize>,
    },
    /// A seat is freed before the deal.
    Unseated { seat: u32 },
    /// `setup` has every hand. The cards that neither it nor the `envelope` has lie face down.
    /// Players look at them only if there is a `look_seed`, which decides what each look shows.
    Dealt {
        setup: Box<GameDocument>,
        envelope: Labels,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        look_seed: Option<u64>,
    },
    /// A move is played.
    Moved { seat: u32, played: MoveDocument },
    /// A bot is put in for a person, or with `None` taken out again.
    Substituted { seat: u32, bot: Option<BotName> },
    /// A roll is played, and the dice show these `faces`.
    Rolled { seat: u32, faces: Vec<u8> },
    /// An empty table becomes this `game` of a series, with the `seats` of the last, of which `first` begins.
    Continued { game: u32, first: u32, seats: Vec<CarriedSeat> },
    /// A bot is put in for an absent person, `by` another seat or else by the host.
    Replaced { seat: u32, bot: BotName, by: Option<u32> },
    /// A key to a seat is made, `by` another seat or else by the host.
    KeyMade { seat: u32, by: Option<u32> },
    /// That key is withdrawn.
    KeyWithdrawn { seat: u32 },
    /// That key is used.
    HandedBack { seat: u32 },
    /// The lobby gets other `options`, under which the seats have this `cast`.
    OptionsChanged { options: Box<TableOptions>, cast: Vec<Casting> },
    /// The bots get another pause.
    Paced { bot_pause_ms: usize },
    /// A seat chooses a character, after which the seats have this `cast`.
    Chose { seat: u32, cast: Vec<Casting> },
    /// A reaction is sent.
    Reacted { seat: u32, reaction: ReactionKind },
    /// A person leaves after the deal.
    Left { seat: u32 },
    /// Bots play the rest of the game for everyone, without a pause.
    Skipped,
}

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
    log: Log,
    options: Arc<TableOptions>,
    pub(super) deck: Arc<Deck>,
    pub(super) board: Option<Arc<Board>>,
    pub(super) seats: Vec<Seat>,
    last_seat_id: u32,
    pub(super) referee: Option<Referee>,
    pub(super) moves: usize,
    /// Whether this turn has had its suggestion.
    has_suggested: bool,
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

/// The saved form, from which the rest of the state is replayed.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Log {
    format: SavedFormat,
    /// The options before the first change.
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

    /// Applies the next change. A refused one changes nothing.
    pub fn apply(&mut self, change: Change) -> Result<(), Problem> {
        match change {
            Change::Seated { ref name, bot, host, character } => {
                self.require_vacancy()?;
                self.last_seat_id += 1;
                self.seats.push(Seat { character, ..Seat::new(self.last_seat_id, name.clone(), bot, host) });
            }
            Change::Unseated { seat } => {
                self.require_lobby()?;
                let index = self.player_in(seat)?.index();
                self.seats.remove(index);
                self.first = (self.first - usize::from(index < self.first)) % self.seats.len().max(1);
            }
            Change::Dealt { ref setup, ref envelope, look_seed } => {
                self.require_lobby()?;
                self.referee = Some(self.referee_of(setup, envelope, look_seed)?);
            }
            Change::Moved { seat, ref played } => {
                let (player, played) =
                    (self.player_in(seat)?, played.to_move(&self.deck, self.board.as_deref())?);
                self.referee.as_mut().ok_or_else(not_started)?.apply(player, played).map_err(illegal_move)?;
                self.count_move(player, played);
            }
            Change::Rolled { seat, ref faces } => {
                let (player, throw) = (self.player_in(seat)?, Throw::new(faces).ok_or(Illegal::WrongDice));
                let referee = self.referee.as_mut().ok_or_else(not_started)?;
                throw.and_then(|throw| referee.roll(player, throw)).map_err(illegal_move)?;
                self.moves += 1;
            }
            Change::Substituted { seat, bot } => self.substitute(self.player_in(seat)?, bot, None),
            Change::Replaced { seat, bot, by } => {
                self.substitute(self.player_in(seat)?, Some(bot), Some(self.actor(by)?));
            }
            Change::Continued { game, first, ref seats } => self.continue_series(game, first, seats)?,
            Change::KeyMade { seat, by } => {
                let (player, maker) = (self.player_in(seat)?, self.actor(by)?);
                self.seats[player.index()].key_maker = Some(maker.clone());
                self.announce(NoticeKind::KeyMade, player, Some(maker));
            }
            Change::KeyWithdrawn { seat } => drop(self.take_key(seat)?),
            Change::HandedBack { seat } => {
                let (player, maker) = self.take_key(seat)?;
                let seat = &mut self.seats[player.index()];
                (seat.bot, seat.has_left, seat.handed_back) = (None, false, seat.handed_back + 1);
                self.announce(NoticeKind::HandedBack, player, Some(maker));
            }
            Change::OptionsChanged { ref options, ref cast } => {
                self.require_lobby()?;
                let next = Self::new((**options).clone())?;
                (self.options, self.deck, self.board) = (next.options, next.deck, next.board);
                self.apply_cast(cast);
                self.lobby_bytes += Size::of_document(&change).memory;
            }
            Change::Paced { bot_pause_ms } => Arc::make_mut(&mut self.options).bot_pause_ms = bot_pause_ms,
            Change::Chose { ref cast, .. } => {
                self.require_lobby()?;
                self.apply_cast(cast);
                self.lobby_bytes += Size::of_document(&change).memory;
            }
            Change::Reacted { seat, reaction } => self.apply_reaction(seat, reaction)?,
            Change::Left { seat } => self.apply_departure(self.player_in(seat)?),
            Change::Skipped => self.apply_skip(),
        }
        if self.needs_second_format(&change) {
            self.log.format = self.log.format.max(SavedFormat::WithCounts);
        }
        self.log.changes.push(Arc::new(change));
        Ok(())
    }

    /// The first saved form lacks some changes, and hands out the pawns in the deck's order.
    fn needs_second_format(&self, change: &Change) -> bool {
        use Change::{Chose, Dealt, Left, OptionsChanged, Paced, Reacted, Skipped};
        let is_reordered = || self.cast().into_iter().enumerate().any(|(seat, index)| index != Some(seat));
        matches!(
            change,
            OptionsChanged { .. } | Paced { .. } | Chose { .. } | Reacted { .. } | Left { .. } | Skipped
        ) || matches!(change, Dealt { .. }) && self.board.is_some() && is_reordered()
    }

    fn count_move(&mut self, player: Player, played: Move) {
        self.moves += 1;
        self.has_suggested |= matches!(played, Move::Suggest(_));
        if played == Move::Pass && !self.has_suggested {
            self.announce(NoticeKind::Passed, player, None);
        }
        if self.is_over() {
            // Earlier clones of the table share the cached review, and their games may end differently.
            self.review_cache = ReviewCache::default();
        } else if matches!(played, Move::Pass | Move::Accuse(_)) {
            self.has_suggested = false;
        }
    }

    fn substitute(&mut self, player: Player, bot: Option<BotName>, by: Option<Actor>) {
        if bot.is_none() {
            // A person who comes back may have a game to win again.
            self.seats[player.index()].has_left = false;
            self.is_skipped = false;
        }
        match (std::mem::replace(&mut self.seats[player.index()].bot, bot), bot) {
            (None, Some(_)) => self.announce(NoticeKind::StoodIn, player, by),
            (Some(_), None) => self.announce(NoticeKind::CameBack, player, None),
            (None, None) | (Some(_), Some(_)) => {}
        }
    }

    fn continue_series(&mut self, game: u32, first: u32, seats: &[CarriedSeat]) -> Result<(), Problem> {
        let seats: Vec<Seat> = seats.iter().map(Seat::from).collect();
        let fits = self.log.changes.is_empty() && seats.len() <= MAX_SEATS;
        let first = seats.iter().position(|seat| seat.id == first);
        let first = first.or(seats.is_empty().then_some(0)).filter(|_| fits);
        self.first =
            first.ok_or_else(|| Problem::new(Code::InvalidSetup, message!("table-foreign-seats")))?;
        self.last_seat_id = seats.iter().map(|seat| seat.id).max().unwrap_or(0);
        (self.game, self.seats) = (game, seats);
        Ok(())
    }

    /// The player in `seat`, and who made the key to it.
    fn take_key(&mut self, seat: u32) -> Result<(Player, Actor), Problem> {
        let player = self.player_in(seat)?;
        let maker = self.seats[player.index()].key_maker.take();
        Ok((player, maker.ok_or_else(|| Problem::new(Code::KeyNotFound, message!("table-seat-has-no-key")))?))
    }

    fn actor(&self, seat: Option<u32>) -> Result<Actor, Problem> {
        let Some(seat) = seat else { return Ok(Actor::HostWithoutSeat) };
        Ok(Actor::Player(self.seat(self.player_in(seat)?).name.clone()))
    }

    /// How many events the game has.
    pub(super) fn events(&self) -> usize {
        self.referee.as_ref().map_or(0, |referee| referee.record().entries().len())
    }

    fn referee_of(
        &self,
        setup: &GameDocument,
        envelope: &Labels,
        look_seed: Option<u64>,
    ) -> Result<Referee, Problem> {
        let setup = setup.to_setup()?;
        if setup.seats().len() != self.seats.len() || *setup.deck() != self.deck {
            return Err(Problem::new(Code::InvalidSetup, message!("table-foreign-deal")));
        }
        let mut deal = Deal::default();
        setup.players().for_each(|player| deal[player] = setup.seat(player).hand.unwrap_or_default());
        deal[Holder::Envelope] = find_cards(&self.deck, envelope)?;
        deal[Holder::FaceDown] =
            setup.holders().fold(setup.hidden_cards(), |rest, holder| rest - deal[holder]);
        let referee = Referee::new(&setup, &deal, look_seed)?.beginning_with(Player::new(self.first));
        let Some(board) = &self.board else { return Ok(referee) };
        let pawns = self.pawns().and_then(|pawns| referee.with_pawns(Arc::clone(board), &pawns));
        pawns.ok_or_else(|| too_few_pawns(board, self.seats.len()))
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
