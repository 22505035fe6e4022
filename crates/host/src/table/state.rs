//! A table as it is stored: the game, with its tokens, its join code and its timer.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use whodunit_api::table::{Analysis, Awaited, BotName, Change, Role, Table, TableOptions, TableView};
use whodunit_api::{Budget, Extras};
use whodunit_format::size::Size;
use whodunit_format::{Code, Label, Problem};
use whodunit_messages::{Message, message};

use super::people::{Guests, People, Replacement};
use super::stored_size::stored_size;
use crate::live::{Footprint, GameKind, Games, LiveGame, Snapshot, stored_format};
use crate::secret::{Digest, new_token, normalize_code};
use crate::time::millis;

const MAX_SPECTATORS: usize = 1000;

/// The turn timer restarts when a bot is put in or taken out, but only this often in one wait.
const MAX_TIMER_RESTARTS: usize = 2;

// The versions of the stored format that introduced each feature.
const WITH_BOARDS: i64 = 2;
const WITH_SERIES_AND_KEYS: i64 = 3;
const WITH_TOKEN_REPLACEMENTS: i64 = 4;
const WITH_DELETED_REMATCHES: i64 = 5;
const WITH_RETURNS: i64 = 5;

/// The first entry of a table's log.
#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    code: String,
    host: Digest,
    salt: String,
    options: TableOptions,
    /// The seats and the deal that came with the table, so that it is made in one write.
    changes: Vec<Stored>,
    /// The id of the previous table, and the people who come from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    previous: Option<(String, Guests)>,
    /// The ids of the tables before that one, oldest first. They stay reachable when it is deleted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
    /// The people who were absent from the previous table. Nobody has to wait for them again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    absent: Vec<u32>,
}

impl Opening {
    pub(super) fn of(table: &Table, host: Digest, code: String) -> Self {
        let changes = table.changes().map(|change| Stored::of(change.clone(), Some(&host))).collect();
        Self {
            code,
            host,
            salt: new_token(),
            options: table.opening_options().clone(),
            changes,
            previous: None,
            earlier: Vec::new(),
            absent: Vec::new(),
        }
    }
}

/// A later entry of the log: a change that involves tokens or time, or else a plain change of the game.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stored {
    Seated {
        name: Label,
        token: Option<Digest>,
        bot: Option<BotName>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        character: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wins: Option<u32>,
    },
    Watched {
        token: Digest,
    },
    /// A seat is freed by somebody other than its person.
    TurnedOut {
        seat: u32,
    },
    KeyIssued {
        seat: u32,
        by: Option<u32>,
        key: Digest,
    },
    KeyUsed {
        seat: u32,
        token: Digest,
    },
    /// The timer counts from the end of an outage.
    Resumed {
        at: i64,
    },
    Rematched {
        next: String,
    },
    /// The next table was deleted, and none came after it.
    RematchDeleted,
    /// A token was replaced at a later table of the series.
    TokenReplaced(Replacement),
    #[serde(untagged)]
    Game(Change),
}

impl Stored {
    /// `token` is that of the person whom `change` seats, if it seats one.
    pub(super) fn of(change: Change, token: Option<&Digest>) -> Self {
        if let Change::Seated { name, bot, character, wins, .. } = change {
            Self::Seated { name, token: token.filter(|_| bot.is_none()).cloned(), bot, character, wins }
        } else {
            Self::Game(change)
        }
    }

    /// A change that `role` has made.
    pub(super) fn by(role: Role, change: Change) -> Self {
        if let Change::Unseated { seat } = change
            && role.seat != Some(seat)
        {
            return Self::TurnedOut { seat };
        }
        Self::of(change, None)
    }

    fn format(&self) -> i64 {
        use Change::{Dealt, Moved, Rolled, Substituted, Unseated};
        match self {
            Self::Seated { wins: Some(_), .. } => WITH_RETURNS,
            Self::Seated { .. }
            | Self::Watched { .. }
            | Self::Game(
                Unseated { .. } | Dealt { .. } | Moved { .. } | Rolled { .. } | Substituted { .. },
            ) => 1,
            Self::TurnedOut { .. }
            | Self::KeyIssued { .. }
            | Self::KeyUsed { .. }
            | Self::Resumed { .. }
            | Self::Rematched { .. }
            | Self::Game(_) => WITH_SERIES_AND_KEYS,
            Self::TokenReplaced(_) => WITH_TOKEN_REPLACEMENTS,
            Self::RematchDeleted => WITH_DELETED_REMATCHES,
        }
    }
}

#[derive(Clone)]
pub(crate) struct HostedTable {
    pub(super) game: Table,
    pub(super) code: String,
    /// A secret from which the hashes of seat keys and the next table's id are derived. It never leaves the server.
    pub(super) salt: String,
    pub(super) people: Arc<People>,
    /// The keys that work, by seat. Only those made with the host's current token do.
    keys: BTreeMap<u32, Digest>,
    pub(super) keys_made: usize,
    /// The ids of the earlier tables of the series, oldest first.
    pub(super) earlier: Arc<[String]>,
    pub(super) next: Option<String>,
    /// How many next tables have been deleted.
    pub(super) deleted_rematches: usize,
    /// When the table began to wait for the awaited seat.
    pub(super) asked_at: i64,
    /// How often the awaited seat has changed hands since it was asked.
    handovers: usize,
    format: i64,
}

impl HostedTable {
    /// Seats a person, or without a name lets them watch.
    pub(super) fn admit(&self, name: Option<&Label>, token: Digest) -> Result<Stored, Problem> {
        match name {
            Some(name) => Ok(Stored::of(self.game.seat_guest(name)?, Some(&token))),
            None if self.people.spectators.len() < MAX_SPECTATORS => Ok(Stored::Watched { token }),
            None => {
                Err(Problem::new(Code::TableFull, message!("table-spectators-full", most = MAX_SPECTATORS)))
            }
        }
    }

    pub(super) fn digest_of_key(&self, typed: &str) -> Digest {
        Digest::of(&["seat key", &self.salt, &normalize_code(typed)])
    }

    pub(super) fn seat_with_key(&self, typed: &str) -> Result<u32, Problem> {
        let key = self.digest_of_key(typed);
        let detail = message!("table-key-not-found");
        let seat = self.keys.iter().find(|(_, known)| **known == key).map(|(&seat, _)| seat);
        seat.ok_or_else(|| Problem::new(Code::KeyNotFound, detail).at("/seat_key"))
    }

    /// The opening of `game`, which follows this table and has the same people. `id` is the id of this table.
    pub(super) fn next_opening(&self, id: &str, game: &Table, code: String, absent: Vec<u32>) -> Opening {
        let previous = Some((id.to_owned(), self.people.guests(game)));
        Opening {
            previous,
            absent,
            earlier: self.earlier.to_vec(),
            ..Opening::of(game, self.people.host.clone(), code)
        }
    }

    pub(super) fn is_rematch_lobby(&self) -> bool {
        !self.earlier.is_empty() && self.game.awaited().is_none() && !self.game.is_over()
    }

    /// The change to store instead of a time-out, if the person has not had their full time since the last outage.
    pub(super) fn restart_after_outage(&self, up_since: i64, time: i64) -> Option<Stored> {
        let time_limit = self.game.awaited().filter(|awaited| awaited.bot.is_none())?.time_limit?;
        (up_since > self.asked_at && up_since + millis(time_limit) > time)
            .then_some(Stored::Resumed { at: up_since })
    }

    fn people_mut(&mut self) -> &mut People {
        Arc::make_mut(&mut self.people)
    }

    fn unseat(&mut self, seat: u32, is_by_another: bool) -> Result<(), Problem> {
        self.keys.remove(&seat);
        self.people_mut().unseat(seat, is_by_another);
        self.game.apply(Change::Unseated { seat })
    }

    fn update_timer(&mut self, before: Option<Awaited>, time: i64) {
        let after = self.game.awaited();
        if before.map(|awaited| awaited.moves) != after.map(|awaited| awaited.moves) {
            (self.asked_at, self.handovers) = (time, 0);
        } else if before != after {
            self.handovers += 1;
            if self.handovers <= MAX_TIMER_RESTARTS {
                self.asked_at = time;
            }
        }
    }
}

impl GameKind for HostedTable {
    const NAME: &'static str = "table";
    const SPECTATOR: Role = Role::SPECTATOR;

    type Opening = Opening;
    type Change = Stored;
    type Role = Role;
    type Perspective = Option<u32>;
    type Analysis = Analysis;
    type View = TableView;

    fn open(opening: &Opening, time: i64) -> Result<Self, Problem> {
        let (previous, guests) = opening.previous.as_ref().map(|(id, guests)| (id.clone(), guests)).unzip();
        let mut table = Self {
            game: Table::new(opening.options.clone())?,
            code: opening.code.clone(),
            salt: opening.salt.clone(),
            people: Arc::new(People::new(&opening.host, guests.unwrap_or(&Guests::default()), time)),
            keys: BTreeMap::new(),
            keys_made: 0,
            earlier: opening.earlier.iter().cloned().chain(previous).collect(),
            next: None,
            deleted_rematches: 0,
            asked_at: time,
            handovers: 0,
            format: if opening.options.board.is_some() { WITH_BOARDS } else { 1 },
        };
        opening.changes.iter().try_for_each(|change| table.apply(change, time))?;
        opening.absent.iter().for_each(|&person| table.people_mut().mark_absent(person));
        Ok(table)
    }

    fn apply(&mut self, change: &Stored, time: i64) -> Result<(), Problem> {
        let before = self.game.awaited();
        match *change {
            Stored::Seated { ref name, ref token, bot, character, wins } => {
                let host = token.as_ref() == Some(&self.people.host);
                self.game.apply(Change::Seated { name: name.clone(), bot, host, character, wins })?;
                let seated = self.game.seats().next_back().zip(token.as_ref());
                seated.into_iter().for_each(|(seat, token)| self.people_mut().seat(seat, token, time));
            }
            Stored::Watched { ref token } => self.people_mut().spectators.push(token.clone()),
            Stored::TurnedOut { seat } => self.unseat(seat, true)?,
            Stored::Game(Change::Unseated { seat }) => self.unseat(seat, false)?,
            Stored::KeyIssued { seat, by, ref key } => {
                self.game.apply(Change::KeyMade { seat, by })?;
                // Stored format 3 also has keys that guests made.
                if by.is_none_or(|by| self.people.is_hosts_seat(by)) {
                    self.keys.insert(seat, key.clone());
                } else {
                    self.keys.remove(&seat);
                }
                self.keys_made += 1;
            }
            Stored::Game(Change::KeyWithdrawn { seat }) => {
                self.game.apply(Change::KeyWithdrawn { seat })?;
                self.keys.remove(&seat);
            }
            Stored::KeyUsed { seat, ref token } => {
                self.game.apply(Change::HandedBack { seat })?;
                self.keys.remove(&seat);
                if self.people.is_hosts_seat(seat) {
                    self.keys.clear();
                }
                self.people_mut().seat(seat, token, time);
            }
            Stored::TokenReplaced(ref replacement) => self.people_mut().replace(replacement.clone()),
            Stored::Resumed { at } => self.asked_at = at,
            Stored::Rematched { ref next } => self.next = Some(next.clone()),
            Stored::RematchDeleted => {
                (self.next, self.deleted_rematches) = (None, self.deleted_rematches + 1)
            }
            Stored::Game(ref change) => self.game.apply(change.clone())?,
        }
        self.format = self.format.max(change.format());
        self.update_timer(before, time);
        Ok(())
    }

    fn role(&self, token: &Digest) -> Option<Role> {
        self.people.role(token)
    }

    fn revocation(&self, token: &Digest) -> Option<Message> {
        self.people.is_revoked(token).then(|| message!("table-token-revoked"))
    }

    fn perspective(&self, role: Role) -> Option<u32> {
        role.seat
    }

    fn analyse(&self, seat: Option<u32>, extras: Extras, budget: &Budget) -> Analysis {
        self.game.analyse(seat, extras, budget)
    }

    fn view(&self, id: &str, revision: i64, role: Role, analysis: Option<&Analysis>) -> TableView {
        let mut view = self.game.view(id, revision, role, analysis);
        view.code = self.join_code().map(str::to_owned);
        view.spectators = self.people.spectators.len();
        (view.series.previous, view.series.next) = (self.earlier.last().cloned(), self.next.clone());
        view.deadline_ms = self.game.time_out().and(self.due_at());
        view
    }

    fn footprint(&self) -> Footprint {
        let Size { spelt, memory } = self.game.size();
        Footprint {
            memory: memory + size_of_val(&self.people.spectators[..]) + size_of_val(&*self.earlier),
            view: spelt,
            checkpoint: None,
        }
    }

    fn analysis_bytes(&self, _: &Analysis) -> usize {
        self.game.report_bytes()
    }

    fn stored_size(&self, before: Option<&Self>, body: &str) -> usize {
        stored_size(&self.game, before.map(|before| &before.game), body)
    }

    /// A replaced token must stop working at every table. Each replacement has counted once, where it was made.
    fn bypasses_quotas(&self, change: &Stored) -> bool {
        matches!(change, Stored::TokenReplaced(_))
    }

    fn format(&self) -> i64 {
        self.format.max(stored_format(self.game.format()))
    }

    fn join_code(&self) -> Option<&str> {
        (!self.game.is_over()).then_some(&self.code)
    }

    fn due_at(&self) -> Option<i64> {
        Some(self.asked_at + millis(self.game.awaited()?.time_limit?))
    }

    fn on_stored(games: &Games<Self>, live: &Arc<LiveGame<Self>>, snapshot: &Arc<Snapshot<Self>>) {
        games.schedule(live, snapshot);
    }
}
