//! The next table of a group. Its id follows from the last one's secret, so all who ask make the same table.

use whodunit_format::{Code, Problem};

use super::state::{HostedTable, Stored};
use super::{Admission, Tables};
use crate::Access;
use crate::live::{Snapshot, Written};
use crate::secret::{derived_id, new_join_code};

impl Tables {
    /// The table of the next game, which is made if need be. Everyone's token is good there too.
    pub async fn rematch(&self, access: &Access) -> Result<Admission, Problem> {
        let (snapshot, role) = self.visit(access).await?;
        let last = &snapshot.state;
        let id = last.next.clone().unwrap_or_else(|| derived_id(&["rematch", &last.salt]));
        if last.next.is_none() {
            let game = last.game.rematch(role)?;
            // The last table gave up its code when it ended, and another may have drawn it since.
            let mut code = last.code.clone();
            while !self.games.create_as(&id, &last.next_opening(&access.id, &game, code)).await? {
                code = new_join_code();
            }
            self.point_to_next(&access.id, &id).await?;
        }
        let next = Access::new(id, &access.token);
        let (snapshot, _) = self.visit(&next).await?;
        self.welcome(Written { snapshot, replayed: last.next.is_some() }, next.token, access.extras).await
    }

    /// It comes second, so that a table never points to one that is not there yet.
    async fn point_to_next(&self, id: &str, next: &str) -> Result<(), Problem> {
        let decide = |current: &Snapshot<HostedTable>| match current.state.next {
            None => Ok(Stored::Rematched { next: next.to_owned() }),
            Some(_) => Err(Problem::new(Code::StaleRevision, "Somebody else was first.")),
        };
        match self.games.write(&self.games.registry.get(id)?, None, decide).await {
            Err(problem) if !problem.is(Code::StaleRevision) => Err(problem),
            Ok(_) | Err(_) => Ok(()),
        }
    }
}
