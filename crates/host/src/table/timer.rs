//! Timed changes: a bot's move after its pause, and a stand-in when a person runs out of time.
//!
//! The server that stores a revision schedules the next such change. Its due time is stored too, so any server can take
//! over when it is overdue. A change is stored only on top of the revision that it was made for.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use whodunit_api::Budget;
use whodunit_format::Problem;

use super::random::rng_for;
use super::state::{HostedTable, Stored};
use crate::Conditions;
use crate::live::{GameKind, Games, LiveGame, Snapshot};
use crate::time::{millis, now};

/// How late a change must be before another server takes over.
const GRACE: Duration = Duration::from_millis(500);

/// A change that is due later than this does not keep its table in memory. It is found when it is overdue.
const HORIZON: Duration = Duration::from_secs(120);

impl Games<HostedTable> {
    /// Makes the next timed change after `snapshot` when it is due, unless somebody acts first.
    pub(super) fn schedule(&self, live: &Arc<LiveGame<HostedTable>>, snapshot: &Arc<Snapshot<HostedTable>>) {
        let Some(due) = snapshot.state.due_at().filter(|due| due - now() <= millis(HORIZON)) else {
            return;
        };
        if snapshot.is_scheduled.swap(true, Ordering::Relaxed) {
            return;
        }
        let (games, live, snapshot) = (self.clone(), Arc::clone(live), Arc::clone(snapshot));
        self.spawn(async move {
            tokio::select! {
                _ = live.changed_from(snapshot.revision) => {}
                Err(problem) = games.run_timer(&live, &snapshot, due) => {
                    tracing::debug!(code = problem.code, "a table's timed change was not stored");
                }
            }
            snapshot.is_scheduled.store(false, Ordering::Relaxed);
        });
    }

    async fn run_timer(
        &self,
        live: &Arc<LiveGame<HostedTable>>,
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
        let change = snapshot.state.restart_after_outage(self.uptime.since(), now()).unwrap_or(change);
        self.append_after(live, snapshot.revision, &change).await.map(drop)
    }

    /// Stores `change` if the table is still at `revision`.
    pub(super) async fn append_after(
        &self,
        live: &Arc<LiveGame<HostedTable>>,
        revision: i64,
        change: &Stored,
    ) -> Result<Arc<Snapshot<HostedTable>>, Problem> {
        let unchanged = Conditions::default().only_at(move |current| current == revision);
        let decide = |current: &Snapshot<HostedTable>| {
            unchanged.check_revision(current.revision).map(|()| change.clone())
        };
        Ok(self.write(live, decide).await?.snapshot)
    }

    /// Schedules the overdue tables, which a restart, an outage or the loss of another server leaves behind.
    pub(crate) async fn resume_overdue(&self) {
        for id in self.store.overdue(now() - millis(GRACE)).await.unwrap_or_default() {
            if let Ok(live) = self.get(&id)
                && let Ok(snapshot) = live.current().await
            {
                self.schedule(&live, &snapshot);
            }
        }
    }
}
