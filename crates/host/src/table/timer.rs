//! What happens at a table unasked: bots move, and people run out of time.
//!
//! The host that stores a revision waits for its next step. The time of that step is stored too, so that any host
//! takes over when it is overdue. A step is stored only on top of the revision that it was made for.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use whodunit_api::Budget;
use whodunit_format::Problem;

use super::random::rng_for;
use super::state::{HostedTable, Stored};
use crate::Conditions;
use crate::live::{Games, Kind, Live, Snapshot};
use crate::time::{millis, now};

/// How late a step must be before a host other than the one that waits for it steps in.
const GRACE: Duration = Duration::from_millis(500);

/// A step further off than this does not keep its table in memory: it is found when overdue.
const HORIZON: Duration = Duration::from_secs(120);

impl Games<HostedTable> {
    /// Takes the next step after `snapshot` when it is due, unless somebody acts first.
    pub(super) fn attend(&self, live: &Arc<Live<HostedTable>>, snapshot: &Arc<Snapshot<HostedTable>>) {
        let Some(due) = snapshot.state.due_at().filter(|due| due - now() <= millis(HORIZON)) else {
            return;
        };
        if snapshot.is_attended.swap(true, Ordering::Relaxed) {
            return;
        }
        let (games, live, snapshot) = (self.clone(), Arc::clone(live), Arc::clone(snapshot));
        self.spawn(async move {
            tokio::select! {
                _ = live.moved_from(snapshot.revision) => {}
                Err(problem) = games.step(&live, &snapshot, due) => {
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
                let (games, snapshot) = (self.clone(), Arc::clone(snapshot));
                let choose = move |budget: &Budget| {
                    let table = &snapshot.state.game;
                    table.bot_move(&mut rng_for(&games.settings, Some(table)), budget)
                };
                self.workers.run(choose).await?
            }
        };
        let Some(change) = change.map(Stored::Game) else { return Ok(()) };
        tokio::time::sleep(Duration::from_millis((due - now()).try_into().unwrap_or(0))).await;
        let change = snapshot.state.reprieve(self.uptime.since(), now()).unwrap_or(change);
        let unchanged = Conditions { if_match: Some(vec![snapshot.revision]), ..Conditions::default() };
        let decide = |current: &Snapshot<HostedTable>| {
            unchanged.check_revision(current.revision).map(|()| change.clone())
        };
        self.write(live, None, decide).await.map(drop)
    }

    /// Finds the tables that nobody is waiting for: after a restart, an outage or the loss of another host.
    pub(crate) async fn resume_overdue(&self) {
        for id in self.store.overdue(now() - millis(GRACE)).await.unwrap_or_default() {
            if let Ok(live) = self.registry.get(&id)
                && let Ok(snapshot) = live.current(&self.store).await
            {
                self.attend(&live, &snapshot);
            }
        }
    }
}
