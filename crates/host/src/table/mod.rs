//! Tables: games that the server deals and referees.

mod documents;
mod joining;
mod marks;
mod people;
mod presence;
mod random;
mod series;
mod state;
mod stored_size;
mod timer;
mod tracker;

use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use whodunit_api::Extras;
use whodunit_api::table::{NewTable, Role, Table, TableAction};
use whodunit_format::Problem;

pub use self::documents::{
    Admission, Invitation, InvitationRequest, JoinRequest, Marks, MarksRequest, Presence, SeatKey,
    SeatPresence,
};
use self::people::person;
use self::random::rng_for;
use self::state::HostedTable;
use self::state::{Opening, Stored};
use self::tracker::PresenceTracker;
use crate::live::{Context, Creation, Games, Snapshot, Written};
use crate::secret::{Digest, new_join_code};
use crate::{Access, Conditions, Creator, Rendered, Update};

/// The stored tables. Clones share them.
#[derive(Clone)]
pub struct Tables {
    pub(crate) games: Games<HostedTable>,
    pub(crate) presence: Arc<PresenceTracker>,
}

impl Tables {
    pub(crate) fn new(context: &Arc<Context>) -> Self {
        let presence = Arc::new(PresenceTracker::new(context.settings.away_after));
        Self { games: Games::new(context), presence }
    }

    /// Makes a table, or gives the one that an earlier request with the same key made, with the host's token.
    pub async fn create(
        &self,
        request: &NewTable,
        creator: &Creator,
        extras: Extras,
    ) -> Result<Admission, Problem> {
        let creation = Creation::new::<HostedTable>(creator, request);
        let settings = &self.games.settings;
        let opening = || {
            let bot_pause_ms = request.bot_pause_ms.or(settings.test.bot_pause_ms);
            let table =
                Table::create(&NewTable { bot_pause_ms, ..request.clone() }, &mut rng_for(settings, None))?;
            Ok(Opening::of(&table, Digest::of_token(&creation.grant.token), new_join_code()))
        };
        let (written, token) = self.games.create(&creation, opening).await?;
        self.admission(written, token, extras).await
    }

    async fn admission(
        &self,
        written: Written<HostedTable>,
        token: String,
        extras: Extras,
    ) -> Result<Admission, Problem> {
        let Written { snapshot, replayed } = written;
        let role = snapshot.authorize(&token)?;
        Ok(Admission { token, table: snapshot.solved_view(role, extras).await, replayed })
    }

    async fn load(&self, id: &str) -> Result<Arc<Snapshot<HostedTable>>, Problem> {
        self.games.get(id)?.current().await
    }

    /// The table and the caller's role. Every request with a token begins here.
    async fn authorize(&self, access: &Access) -> Result<(Arc<Snapshot<HostedTable>>, Role), Problem> {
        self.games.open(access).await?;
        let snapshot = self.load_with_current_tokens(&access.id).await?;
        let role = snapshot.authorize(&access.token)?;
        Ok((snapshot, role))
    }

    /// Like [`Tables::authorize`], for a request that shows that its caller is present.
    async fn visit(&self, access: &Access) -> Result<(Arc<Snapshot<HostedTable>>, Role), Problem> {
        let (snapshot, role) = self.authorize(access).await?;
        if let Some(person) = person(role) {
            self.presence.record_request(&access.id, person);
        }
        Ok((snapshot, role))
    }

    /// The table as the caller sees it.
    pub async fn read(&self, access: &Access) -> Result<Rendered, Problem> {
        let (snapshot, role) = self.visit(access).await?;
        snapshot.render(role, access.extras).await
    }

    /// Performs an action at the table.
    pub async fn act(
        &self,
        access: &Access,
        conditions: &Conditions,
        action: TableAction,
    ) -> Result<Rendered, Problem> {
        self.visit(access).await?;
        // Most writes are moves or reactions, and neither depends on who is present.
        let is_move = matches!(action, TableAction::Play(_) | TableAction::React(_));
        let records = if is_move { Vec::new() } else { self.presence_records(&access.id).await? };
        let decide = |table: &HostedTable, role| {
            let attendance = self.attendance(table, &records);
            let mut rng = rng_for(&self.games.settings, Some(&table.game));
            Ok(Stored::by(role, table.game.decide(role, &action, &attendance, &mut rng)?))
        };
        self.games.write_and_render(access, conditions, &action, decide).await
    }

    /// The table at every revision after `last_seen`, or else from the current one on.
    pub async fn follow(
        &self,
        access: &Access,
        last_seen: Option<i64>,
    ) -> Result<BoxStream<'static, Update>, Problem> {
        let (_, role) = self.authorize(access).await?;
        let updates = self.games.follow(access, last_seen).await?;
        let connection = person(role).map(|person| self.presence.connect(&access.id, person));
        let hold_connection = move |_: &Update| {
            let _ = &connection;
        };
        Ok(updates.inspect(hold_connection).boxed())
    }

    /// Deletes the table and its history.
    pub async fn delete(&self, access: &Access, conditions: &Conditions) -> Result<(), Problem> {
        let (snapshot, _) = self.authorize(access).await?;
        self.propagate_replacements(&snapshot.state).await?;
        self.games.delete(access, conditions, Role::require_host).await?;
        if let Err(problem) = self.close_gap(&access.id, &snapshot.state).await {
            tracing::warn!(%problem, "the previous table was not told of a deletion");
        }
        Ok(())
    }
}
