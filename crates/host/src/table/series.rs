//! A series of tables, which share their tokens.
//!
//! A token is replaced at the table that is being played, and later tables inherit the new one. Earlier tables each
//! store the replacement too, so that it outlives the table where it happened. The copies are separate writes, so a
//! table also looks at its successors before it trusts a token.

use std::net::IpAddr;
use std::sync::Arc;

use whodunit_format::{Code, Problem};
use whodunit_messages::message;

use super::people::Replacement;
use super::state::{HostedTable, Stored};
use super::{Admission, Tables};
use crate::Access;
use crate::live::{Snapshot, Written};
use crate::secret::{Digest, derived_id, new_join_code};

/// It bounds the tables that one request may have to visit.
const MAX_GAMES: u32 = 1000;

impl Tables {
    /// The next table of the series, which is made if need be. Everyone's token works there too, and a caller who
    /// had left gets a seat while the lobby has one.
    /// It counts against the storage quota of the `address` that asks first.
    pub async fn rematch(&self, access: &Access, address: IpAddr) -> Result<Admission, Problem> {
        let (mut snapshot, role) = self.visit(access).await?;
        // A deletion mends the link itself, unless its server stopped halfway or was of an earlier release.
        if let Some(next) = snapshot.state.next.clone()
            && unless_deleted(self.load(&next).await)?.is_none()
        {
            snapshot = self.relink(&access.id, &next, None).await?;
        }
        let last = &snapshot.state;
        let id = last.next.clone().unwrap_or_else(|| last.rematch_id());
        if last.next.is_none() {
            let game = last.game.rematch(role)?;
            if game.number() > MAX_GAMES {
                return Err(Problem::new(Code::TableFull, message!("table-series-full", most = MAX_GAMES)));
            }
            // The last table gave up its code when it ended, and another may have drawn it since.
            let mut code = last.code.clone();
            let absent = self.absentees(last, &self.presence_records(&access.id).await?);
            let opening = |code| last.next_opening(&access.id, &game, code, absent.clone());
            while !self.games.create_as(&id, &opening(code), address).await? {
                code = new_join_code();
            }
            // The link comes second, so that it never leads to a table that does not exist yet.
            let link = Stored::Rematched { next: id.clone() };
            self.append_if(&access.id, &link, |table| table.next.is_none() && table.rematch_id() == id)
                .await?;
        }
        let next = Access::new(id, &access.token);
        self.visit(&next).await?;
        let token = Digest::of_token(&next.token);
        let take_seat = |table: &HostedTable| {
            table.people.role(&token).filter(|now| now.seat.is_none() && !now.was_unseated)?;
            Some(Stored::of(last.game.return_to(&table.game, role)?, Some(&token)))
        };
        let snapshot = self.append_with(&next.id, take_seat).await?;
        self.admission(Written { snapshot, replayed: last.next.is_some() }, next.token, access.extras).await
    }

    /// Links the tables on either side of `deleted`, whose id was `id`.
    pub(super) async fn close_gap(&self, id: &str, deleted: &HostedTable) -> Result<(), Problem> {
        for earlier in deleted.earlier.iter().rev() {
            if unless_deleted(self.relink(earlier, id, deleted.next.clone()).await)?.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Makes `next` the successor of the table `id`, if that is still the `deleted` one.
    async fn relink(
        &self,
        id: &str,
        deleted: &str,
        next: Option<String>,
    ) -> Result<Arc<Snapshot<HostedTable>>, Problem> {
        let link = next.map_or(Stored::RematchDeleted, |next| Stored::Rematched { next });
        self.append_if(id, &link, |table| table.next.as_deref() == Some(deleted)).await
    }

    /// The table `id`, with every replacement of a token that its successors know of.
    pub(super) async fn load_with_current_tokens(
        &self,
        id: &str,
    ) -> Result<Arc<Snapshot<HostedTable>>, Problem> {
        let mut table = self.load(id).await?;
        let mut next = table.state.next.clone();
        while let Some(later_id) = next {
            let Some(later) = unless_deleted(self.load(&later_id).await)? else { break };
            table = self.replace_tokens(id, table, &later.state.people.replacements).await?;
            next = later.state.next.clone();
        }
        Ok(table)
    }

    /// Copies the replacements of tokens at `table` to the earlier tables of its series, newest first.
    pub(super) async fn propagate_replacements(&self, table: &HostedTable) -> Result<(), Problem> {
        let (mut ids, mut replacements) = (table.earlier.to_vec(), table.people.replacements.clone());
        while let Some(id) = ids.pop().filter(|_| !replacements.is_empty()) {
            let update = async { self.replace_tokens(&id, self.load(&id).await?, &replacements).await };
            let Some(earlier) = unless_deleted(update.await)? else { continue };
            replacements.clone_from(&earlier.state.people.replacements);
            if ids.is_empty() {
                // A table in stored format 3 names only the table just before it.
                ids = earlier.state.earlier.to_vec();
            }
        }
        Ok(())
    }

    async fn replace_tokens(
        &self,
        id: &str,
        mut table: Arc<Snapshot<HostedTable>>,
        replacements: &[Replacement],
    ) -> Result<Arc<Snapshot<HostedTable>>, Problem> {
        for replacement in replacements {
            let is_affected = |table: &HostedTable| table.people.is_affected_by(replacement);
            if is_affected(&table.state) {
                table = self.append_if(id, &Stored::TokenReplaced(replacement.clone()), is_affected).await?;
            }
        }
        Ok(table)
    }

    /// Stores `change` unless a concurrent request has made it unnecessary, and gives the table either way.
    async fn append_if(
        &self,
        id: &str,
        change: &Stored,
        is_needed: impl Fn(&HostedTable) -> bool,
    ) -> Result<Arc<Snapshot<HostedTable>>, Problem> {
        self.append_with(id, |table| is_needed(table).then(|| change.clone())).await
    }

    /// Stores the change that `decide` chooses for the current revision, if it chooses one.
    async fn append_with(
        &self,
        id: &str,
        decide: impl Fn(&HostedTable) -> Option<Stored>,
    ) -> Result<Arc<Snapshot<HostedTable>>, Problem> {
        loop {
            let table = self.load(id).await?;
            let Some(change) = decide(&table.state) else { return Ok(table) };
            match self.games.append_after(&self.games.get(id)?, table.revision, &change).await {
                Err(problem) if problem.is(Code::StaleRevision) => {}
                result => return result,
            }
        }
    }
}

impl HostedTable {
    /// The next table's id. It is derived, so that all who ask at once make the same table.
    fn rematch_id(&self) -> String {
        match self.deleted_rematches {
            0 => derived_id(&["rematch", &self.salt]),
            deleted => derived_id(&["rematch", &self.salt, &deleted.to_string()]),
        }
    }
}

fn unless_deleted<T>(result: Result<T, Problem>) -> Result<Option<T>, Problem> {
    match result {
        Err(problem) if problem.is(Code::GameNotFound) => Ok(None),
        result => result.map(Some),
    }
}
