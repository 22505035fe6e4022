//! A table as it is stored: the game, with its tokens, its join code and its timer.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use whodunit_api::table::{
    Analysis, Awaited, BotName, Change, NewTable, Role, Table, TableOptions, TableView,
};
use whodunit_api::{Budget, Code, Extras, Label, Problem};

use crate::Host;
use crate::host::millis;
use crate::live::{Kind, Live, Registry, Snapshot};
use crate::secret::{Digest, new_join_code, new_token, system_rng};

const SPECTATORS: usize = 1000;

/// The clock starts again for a bot that is put in and for the person who comes back, but not for ever.
const FRESH_STARTS: usize = 2;

#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    code: String,
    host: Digest,
    salt: String,
    options: TableOptions,
    /// The seats and the deal that came with the table, so that it is made in one write.
    changes: Vec<Stored>,
}

impl Opening {
    pub(super) fn new(request: &NewTable, host: Digest) -> Result<Self, Problem> {
        let table = Table::create(request, &mut system_rng())?;
        let changes = table.changes().map(|change| Stored::of(change.clone(), Some(&host))).collect();
        Ok(Self { code: new_join_code(), host, salt: new_token(), options: table.options().clone(), changes })
    }
}

/// An entry of the log: a change that comes with a token, or else the game's own as it is.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stored {
    Seated {
        name: Label,
        token: Option<Digest>,
        bot: Option<BotName>,
    },
    Watched {
        token: Digest,
    },
    #[serde(untagged)]
    Game(Change),
}

impl Stored {
    /// `token` is that of the person whom `change` seats, if it seats one.
    pub(super) fn of(change: Change, token: Option<&Digest>) -> Self {
        if let Change::Seated { name, bot, .. } = change {
            Self::Seated { name, token: token.filter(|_| bot.is_none()).cloned(), bot }
        } else {
            Self::Game(change)
        }
    }
}

#[derive(Clone)]
pub(crate) struct HostedTable {
    pub(super) game: Table,
    code: String,
    host: Digest,
    /// Goes into the tokens of joins that can be repeated, and never leaves the server.
    pub(super) salt: String,
    /// The token of each seat that has a person.
    seated: BTreeMap<u32, Digest>,
    spectators: Arc<Vec<Digest>>,
    /// Since when the awaited seat has been waited for.
    asked_at: i64,
    /// How often the awaited seat has changed hands since it was asked.
    handovers: usize,
}

impl HostedTable {
    /// Seats a person, or without a name lets them watch.
    pub(super) fn admit(&self, name: Option<&Label>, token: Digest) -> Result<Stored, Problem> {
        match name {
            Some(name) => Ok(Stored::of(self.game.seat_guest(name)?, Some(&token))),
            None if self.spectators.len() < SPECTATORS => Ok(Stored::Watched { token }),
            None => Err(Problem::of(Code::TableFull, format!("A table takes {SPECTATORS} spectators."))),
        }
    }

    /// Whoever has lost their seat watches.
    fn release_tokens(&mut self) {
        let freed = self.seated.extract_if(.., |seat, _| !self.game.seats().any(|kept| kept == *seat));
        for (_, token) in freed.filter(|(_, token)| *token != self.host) {
            Arc::make_mut(&mut self.spectators).push(token);
        }
    }

    fn wind_timer(&mut self, before: Option<Awaited>, time: i64) {
        let after = self.game.awaited();
        if before.map(|awaited| awaited.moves) != after.map(|awaited| awaited.moves) {
            (self.asked_at, self.handovers) = (time, 0);
        } else if before != after {
            self.handovers += 1;
            if self.handovers <= FRESH_STARTS {
                self.asked_at = time;
            }
        }
    }
}

impl Kind for HostedTable {
    const NAME: &'static str = "table";
    const ONLOOKER: Role = Role::SPECTATOR;

    type Opening = Opening;
    type Change = Stored;
    type Role = Role;
    type Perspective = Option<u32>;
    type Analysis = Analysis;
    type View = TableView;

    fn registry(host: &Host) -> &Registry<Self> {
        &host.0.tables
    }

    fn open(opening: &Opening, time: i64) -> Result<Self, Problem> {
        let mut table = Self {
            game: Table::new(opening.options.clone())?,
            code: opening.code.clone(),
            host: opening.host.clone(),
            salt: opening.salt.clone(),
            seated: BTreeMap::new(),
            spectators: Arc::default(),
            asked_at: time,
            handovers: 0,
        };
        opening.changes.iter().try_for_each(|change| table.apply(change, time))?;
        Ok(table)
    }

    fn apply(&mut self, change: &Stored, time: i64) -> Result<(), Problem> {
        let before = self.game.awaited();
        match change {
            Stored::Seated { name, token, bot } => {
                let host = token.as_ref() == Some(&self.host);
                self.game.apply(Change::Seated { name: name.clone(), bot: *bot, host })?;
                self.seated.extend(self.game.seats().next_back().zip(token.clone()));
            }
            Stored::Watched { token } => Arc::make_mut(&mut self.spectators).push(token.clone()),
            Stored::Game(change) => self.game.apply(change.clone())?,
        }
        self.release_tokens();
        self.wind_timer(before, time);
        Ok(())
    }

    fn role(&self, token: &Digest) -> Option<Role> {
        let seat = self.seated.iter().find(|(_, known)| *known == token).map(|(&seat, _)| seat);
        let is_host = *token == self.host;
        (seat.is_some() || is_host || self.spectators.contains(token)).then_some(Role::new(seat, is_host))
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
        view.spectators = self.spectators.len();
        view.deadline_ms = self.game.time_out().and(self.due_at());
        view
    }

    fn format(&self) -> i64 {
        if self.game.options().board.is_some() { 2 } else { 1 }
    }

    fn join_code(&self) -> Option<&str> {
        (!self.game.is_over()).then_some(&self.code)
    }

    fn due_at(&self) -> Option<i64> {
        Some(self.asked_at + millis(self.game.awaited()?.patience?))
    }

    fn on_stored(host: &Host, live: &Arc<Live<Self>>, snapshot: &Arc<Snapshot<Self>>) {
        host.attend(live, snapshot);
    }
}
