//! Tables: games that the server deals and referees.

mod clock;
mod documents;
mod state;

use futures_util::stream::BoxStream;
use whodunit_api::table::{NewTable, Role, TableAction};
use whodunit_api::{Code, Extras, Problem};

pub use self::documents::{Admission, JoinRequest};
pub(crate) use self::state::HostedTable;
use self::state::{Opening, Stored};
use crate::live::{Creation, Keyed, Snapshot, Written, unavailable};
use crate::secret::{Digest, SECRET_KEY_CHARS, derived_token, new_token, read_join_code, system_rng};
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

    /// Lets someone take a seat, or watch.
    pub async fn join_table(
        &self,
        request: &JoinRequest,
        conditions: &Conditions,
        extras: impl Into<Extras>,
    ) -> Result<Admission, Problem> {
        let key = conditions.idempotency_key.as_deref();
        if key.is_some_and(|key| key.len() < SECRET_KEY_CHARS) {
            let detail = format!(
                "The Idempotency-Key of a join unlocks the seat: use {SECRET_KEY_CHARS} random characters or more."
            );
            return Err(Problem::of(Code::BadHeader, detail));
        }
        let unknown = || Problem::of(Code::CodeNotFound, "No open table has this code.").at("/code");
        let code = read_join_code(&request.code).ok_or_else(unknown)?;
        let id = self.0.store.find_by_code(&code).await.map_err(unavailable)?.ok_or_else(unknown)?;

        let secret = key.map_or_else(new_token, str::to_owned);
        let token = |table: &HostedTable| derived_token(&["join", &table.salt, &secret]);
        let decide = |current: &Snapshot<HostedTable>| {
            conditions.check_revision(current.revision)?;
            current.state.admit(request.name.as_ref(), Digest::of_token(&token(&current.state)))
        };
        let keyed = key.map(|key| Keyed::new("newcomer", key, &request.name));
        let written = self.write(&self.0.tables.get(&id)?, keyed, decide).await?;
        let token = token(&written.snapshot.state);
        self.welcome(written, token, extras.into()).await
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

    /// The table as the caller sees it.
    pub async fn read_table(&self, access: &Access) -> Result<Rendered, Problem> {
        let (snapshot, role) = self.enter::<HostedTable>(access).await?;
        snapshot.render(&self.0.workers, role, access.extras).await
    }

    /// Does something at the table.
    pub async fn act_at_table(
        &self,
        access: &Access,
        conditions: &Conditions,
        action: TableAction,
    ) -> Result<Rendered, Problem> {
        let decide = |table: &HostedTable, role| {
            Ok(Stored::of(table.game.decide(role, &action, &mut system_rng())?, None))
        };
        self.write_as(access, conditions, &action, decide).await
    }

    /// The table at every revision after `heard`, or else from the current one on.
    pub async fn follow_table(
        &self,
        access: &Access,
        heard: Option<i64>,
    ) -> Result<BoxStream<'static, Update>, Problem> {
        self.follow::<HostedTable>(access, heard).await
    }

    /// Deletes the table and its history.
    pub async fn delete_table(&self, access: &Access, conditions: &Conditions) -> Result<(), Problem> {
        self.delete::<HostedTable>(access, conditions, Role::require_host).await
    }
}
