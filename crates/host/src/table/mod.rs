//! Tables: games that the server deals and referees.

mod clock;
mod documents;
mod door;
mod joining;
mod marks;
mod people;
mod presence;
mod rematch;
mod state;

use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use whodunit_api::Extras;
use whodunit_api::table::{NewTable, Role, TableAction};
use whodunit_format::Problem;

pub use self::documents::{
    Admission, Invitation, InvitationRequest, JoinRequest, Marks, MarksRequest, Presence, SeatKey,
    SeatPresence,
};
use self::door::Connection;
pub(crate) use self::door::Door;
use self::people::person;
pub(crate) use self::state::HostedTable;
use self::state::{Opening, Stored};
use crate::live::{Creation, Snapshot, Written};
use crate::secret::{Digest, system_rng};
use crate::{Access, Conditions, Host, Rendered, Update};

impl Host {
    /// Makes a table, with the seats and the deal that `request` asks for.
    pub async fn create_table(
        &self,
        request: &NewTable,
        extras: impl Into<Extras>,
    ) -> Result<Admission, Problem> {
        self.create_table_once(request, None, extras).await
    }

    /// Makes a table, or gives the one that was made under `idempotency_key`, with the host's token.
    pub async fn create_table_once(
        &self,
        request: &NewTable,
        idempotency_key: Option<&str>,
        extras: impl Into<Extras>,
    ) -> Result<Admission, Problem> {
        let creation = Creation::of::<HostedTable>(idempotency_key, request);
        let opening = || Opening::new(request, Digest::of_token(&creation.token));
        let written = self.create::<HostedTable>(&creation, opening).await?;
        self.welcome(written, creation.token, extras.into()).await
    }

    async fn welcome(
        &self,
        written: Written<HostedTable>,
        token: String,
        extras: Extras,
    ) -> Result<Admission, Problem> {
        let Written { snapshot, replayed } = written;
        let role = snapshot.authorize(&token)?;
        Ok(Admission { token, table: snapshot.introduce(&self.0.workers, role, extras).await, replayed })
    }

    /// Like [`Host::enter`], for a request that shows its caller to be there.
    async fn visit(&self, access: &Access) -> Result<(Arc<Snapshot<HostedTable>>, Role), Problem> {
        self.enter::<HostedTable>(access).await.inspect(|&(_, role)| self.notice(&access.id, role))
    }

    /// The table as the caller sees it.
    pub async fn read_table(&self, access: &Access) -> Result<Rendered, Problem> {
        let (snapshot, role) = self.visit(access).await?;
        snapshot.render(&self.0.workers, role, access.extras).await
    }

    /// Does something at the table.
    pub async fn act_at_table(
        &self,
        access: &Access,
        conditions: &Conditions,
        action: TableAction,
    ) -> Result<Rendered, Problem> {
        // Moves are nearly all of the writes, and none depends on who is there.
        let sightings = if let TableAction::Play(_) = action {
            Vec::new()
        } else {
            self.visit(access).await?;
            self.sightings(&access.id).await?
        };
        let decide = |table: &HostedTable, role| {
            self.notice(&access.id, role);
            let attendance = self.attendance(table, &sightings);
            Ok(Stored::by(role, table.game.decide_with(role, &action, &attendance, &mut system_rng())?))
        };
        self.write_as(access, conditions, &action, decide).await
    }

    /// The table at every revision after `heard`, or else from the current one on.
    pub async fn follow_table(
        &self,
        access: &Access,
        heard: Option<i64>,
    ) -> Result<BoxStream<'static, Update>, Problem> {
        let (_, role) = self.enter::<HostedTable>(access).await?;
        let updates = self.follow::<HostedTable>(access, heard).await?;
        let connection = person(role).map(|person| Connection::open(self, &access.id, person));
        let hold_connection = move |_: &Update| {
            let _ = &connection;
        };
        Ok(updates.inspect(hold_connection).boxed())
    }

    /// Deletes the table and its history.
    pub async fn delete_table(&self, access: &Access, conditions: &Conditions) -> Result<(), Problem> {
        self.delete::<HostedTable>(access, conditions, Role::require_host).await
    }
}
