//! What happens at a table unasked: bots move, and people run out of time.
//!
//! The host that stores a revision waits for its next step. The time of that step is stored too, so that any host
//! takes over when it is overdue. A step is stored only on top of the revision that it was made for.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use whodunit_format::Problem;

use super::state::{HostedTable, Stored};
use crate::host::{millis, now};
use crate::live::{Kind, Live, Snapshot};
use crate::secret::system_rng;
use crate::{Conditions, Host};

/// How late a step must be before a host other than the one that waits for it steps in.
const GRACE: Duration = Duration::from_millis(500);

/// A step further off than this does not keep its table in memory: it is found when overdue.
const HORIZON: Duration = Duration::from_secs(120);

impl Host {
    /// Takes the next step after `snapshot` when it is due, unless somebody acts first.
    pub(super) fn attend(&self, live: &Arc<Live<HostedTable>>, snapshot: &Arc<Snapshot<HostedTable>>) {
        let Some(due) = snapshot.state.due_at().filter(|due| due - now() <= millis(HORIZON)) else {
            return;
        };
        if snapshot.is_attended.swap(true, Ordering::Relaxed) {
            return;
        }
        let (host, live, snapshot) = (self.clone(), Arc::clone(live), Arc::clone(snapshot));
        self.spawn(async move {
            tokio::select! {
                _ = live.moved_from(snapshot.revision) => {}
                Err(problem) = host.step(&live, &snapshot, due) => {
                    tracing::debug!(code = problem.code, "a table's step was not taken");
                }
            }
            snapshot.is_attended.store(false, Ordering::Relaxed);
        });
    }

    async fn step(
        &self,
        live: &Arc<Live<HostedTable>>,
        snapshot: &Arc<Snapshot<HostedTable>>,
        due: i64,
    ) -> Result<(), Problem> {
        // A bot thinks during its pause, so the time of its move tells nothing of how hard the choice was.
        let change = match snapshot.state.game.time_out() {
            Some(change) => Some(change),
            None => {
                let snapshot = Arc::clone(snapshot);
                self.0
                    .workers
                    .run(move |budget| snapshot.state.game.bot_move(&mut system_rng(), budget))
                    .await?
            }
        };
        let Some(change) = change.map(Stored::Game) else { return Ok(()) };
        tokio::time::sleep(Duration::from_millis((due - now()).try_into().unwrap_or(0))).await;
        let change = snapshot.state.reprieve(self.0.uptime.since(), now()).unwrap_or(change);
        let unchanged = Conditions { if_match: Some(vec![snapshot.revision]), ..Conditions::default() };
        let decide = |current: &Snapshot<HostedTable>| {
            unchanged.check_revision(current.revision).map(|()| change.clone())
        };
        self.write(live, None, decide).await.map(drop)
    }

    /// Finds the tables that nobody is waiting for: after a restart, an outage or the loss of another host.
    pub(crate) async fn resume_overdue_tables(&self) {
        for id in self.0.store.overdue(now() - millis(GRACE)).await.unwrap_or_default() {
            if let Ok(live) = self.0.tables.get(&id)
                && let Ok(snapshot) = live.current(&self.0.store).await
            {
                self.attend(&live, &snapshot);
            }
        }
    }
}
