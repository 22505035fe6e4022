//! A table as it is stored, and the state that its log comes to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use whodunit_api::{GameDocument, Label, Labels, Problem, find_cards};
use whodunit_core::{CardSet, Deal, Deck, Holder, Player};
use whodunit_play::{Illegal, Prompt, Referee};

use super::{BotName, MoveDocument, TableOptions};
use crate::secret::Digest;

/// The clock starts again for a bot that is put in and for the person who comes back, but not for ever.
const FRESH_STARTS: usize = 2;

#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(super) code: String,
    pub(super) host: Digest,
    pub(super) salt: String,
    pub(super) options: TableOptions,
    /// The seats and the deal that came with the table, so that it is made in one write.
    pub(super) changes: Vec<Change>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Seated {
        name: Label,
        token: Option<Digest>,
        bot: Option<BotName>,
    },
    Unseated {
        seat: u32,
    },
    Watched {
        token: Digest,
    },
    /// `setup` has every hand. The cards that neither it nor the envelope has lie face down.
    Dealt {
        setup: Box<GameDocument>,
        envelope: Labels,
    },
    Moved {
        seat: u32,
        played: MoveDocument,
    },
    /// A bot is put in for a person, or with `None` taken out again.
    Substituted {
        seat: u32,
        bot: Option<BotName>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Role {
    pub(super) seat: Option<u32>,
    pub(super) is_host: bool,
}

#[derive(Clone)]
pub(super) struct Seat {
    /// Never reused, so a request cannot hit whoever moved up.
    pub(super) id: u32,
    pub(super) name: Label,
    pub(super) token: Option<Digest>,
    pub(super) bot: Option<BotName>,
}

#[derive(Clone)]
pub(crate) struct Table {
    pub(super) code: String,
    pub(super) host: Digest,
    /// Goes into the tokens of joins that can be repeated, and never leaves the server.
    pub(super) salt: String,
    pub(super) options: Arc<TableOptions>,
    pub(super) deck: Arc<Deck>,
    pub(super) seats: Vec<Seat>,
    seats_ever: u32,
    pub(super) spectators: Arc<Vec<Digest>>,
    pub(super) referee: Option<Referee>,
    /// Since when the awaited seat has been waited for.
    asked_at: i64,
    /// How often the awaited seat has changed hands since it was asked.
    handovers: usize,
}

impl Table {
    pub(super) fn new(opening: &Opening, time: i64) -> Result<Self, Problem> {
        let mut table = Self {
            code: opening.code.clone(),
            host: opening.host.clone(),
            salt: opening.salt.clone(),
            options: Arc::new(opening.options.clone()),
            deck: opening.options.deck.to_deck()?,
            seats: Vec::new(),
            seats_ever: 0,
            spectators: Arc::default(),
            referee: None,
            asked_at: time,
            handovers: 0,
        };
        opening.changes.iter().try_for_each(|change| table.record(change, time))?;
        Ok(table)
    }

    pub(super) fn record(&mut self, change: &Change, time: i64) -> Result<(), Problem> {
        match change {
            Change::Seated { name, token, bot } => {
                self.seats_ever += 1;
                self.seats.push(Seat {
                    id: self.seats_ever,
                    name: name.clone(),
                    token: token.clone(),
                    bot: *bot,
                });
            }
            Change::Unseated { seat } => {
                let token = self.seats.remove(self.player_in(*seat)?.index()).token;
                Arc::make_mut(&mut self.spectators).extend(token.filter(|token| *token != self.host));
            }
            Change::Watched { token } => Arc::make_mut(&mut self.spectators).push(token.clone()),
            Change::Dealt { setup, envelope } => {
                self.referee = Some(referee(setup, find_cards(&self.deck, envelope)?)?);
                self.asked_at = time;
            }
            Change::Moved { seat, played } => {
                let (player, played) = (self.player_in(*seat)?, played.to_move(&self.deck)?);
                self.referee.as_mut().ok_or_else(not_started)?.apply(player, played).map_err(refusal)?;
                (self.asked_at, self.handovers) = (time, 0);
            }
            Change::Substituted { seat, bot } => {
                let player = self.player_in(*seat)?;
                let before = std::mem::replace(&mut self.seats[player.index()].bot, *bot);
                if before != *bot && self.awaited().is_some_and(|(awaited, ..)| awaited == player) {
                    self.handovers += 1;
                    if self.handovers <= FRESH_STARTS {
                        self.asked_at = time;
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn role_of(&self, token: &Digest) -> Option<Role> {
        let seat = self.seats.iter().find(|seat| seat.token.as_ref() == Some(token)).map(|seat| seat.id);
        let is_host = *token == self.host;
        (seat.is_some() || is_host || self.spectators.contains(token)).then_some(Role { seat, is_host })
    }

    pub(super) fn player_in(&self, seat: u32) -> Result<Player, Problem> {
        let missing = || Problem::new(404, "seat_not_found", format!("No seat has the id {seat}."));
        self.seats.iter().position(|known| known.id == seat).map(Player::new).ok_or_else(missing)
    }

    pub(super) fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    pub(super) fn awaited(&self) -> Option<(Player, &Seat, Prompt)> {
        let (player, prompt) = self.referee.as_ref()?.awaited()?;
        Some((player, self.seat(player), prompt))
    }

    pub(super) fn is_over(&self) -> bool {
        self.referee.as_ref().is_some_and(|referee| referee.winner().is_some())
    }

    /// When the awaited bot moves, or the awaited person's time is up.
    pub(super) fn next_due(&self) -> Option<i64> {
        let wait = match self.awaited()?.1.bot {
            Some(_) => self.options.bot_pause_ms,
            None => self.options.turn_seconds? * 1000,
        };
        Some(self.asked_at + wait as i64)
    }
}

fn referee(setup: &GameDocument, envelope: CardSet) -> Result<Referee, Problem> {
    let setup = setup.to_setup()?;
    let mut deal = Deal::default();
    setup.players().for_each(|player| deal[player] = setup.seat(player).hand.unwrap_or_default());
    deal[Holder::Envelope] = envelope;
    deal[Holder::FaceDown] = setup.holders().fold(setup.hidden_cards(), |rest, holder| rest - deal[holder]);
    Ok(Referee::new(&setup, &deal)?)
}

pub(super) fn not_started() -> Problem {
    Problem::new(409, "not_started", "The cards have not been dealt yet.")
}

pub(super) fn refusal(illegal: Illegal) -> Problem {
    let (status, code) = match illegal {
        Illegal::GameOver => (409, "game_over"),
        Illegal::NotYourMove | Illegal::WrongMove => (409, "not_your_move"),
        _ => (422, "illegal_move"),
    };
    Problem::new(status, code, illegal.to_string())
}
