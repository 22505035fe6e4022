//! A table's log of changes, and how each of them is applied.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use whodunit_board::Throw;
use whodunit_core::{Deal, Holder, Player};
use whodunit_format::size::Size;
use whodunit_format::{Code, GameDocument, Label, Labels, Problem, find_cards};
use whodunit_messages::message;
use whodunit_play::{Illegal, Move, Referee};

use super::notice::Actor;
use super::review::ReviewCache;
use super::state::{MAX_SEATS, Seat, illegal_move, not_started};
use super::{BotName, CarriedSeat, Casting, MoveDocument, NoticeKind, ReactionKind, Table, TableOptions};
use crate::board::too_few_pawns;
use crate::saved::SavedFormat;

/// An entry of a table's log. Seats are named by their ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's description covers its fields")]
pub enum Change {
    /// A `bot` takes the next seat, or else a person, who may be the `host`. It plays the `character` of that index,
    /// and has so many `wins` from earlier games.
    Seated {
        name: Label,
        bot: Option<BotName>,
        host: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        character: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wins: Option<u32>,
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

/// The saved form, from which the rest of the state is replayed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Log {
    pub(super) format: SavedFormat,
    /// The options before the first change.
    pub(super) options: Arc<TableOptions>,
    pub(super) changes: Vec<Arc<Change>>,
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
    /// Applies the next change. A refused one changes nothing.
    pub fn apply(&mut self, change: Change) -> Result<(), Problem> {
        match change {
            Change::Seated { ref name, bot, host, character, wins } => {
                self.require_vacancy()?;
                self.last_seat_id += 1;
                let seat = Seat::new(self.last_seat_id, name.clone(), bot, host);
                self.seats.push(Seat { character, earlier_wins: wins.unwrap_or(0), ..seat });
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
}
