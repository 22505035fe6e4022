//! What the host does unasked: hearing of other hosts' writes, catching up after faults, and forgetting.

use std::time::Duration;

use tokio::time::sleep;
use whodunit_store::{News, Unavailable};

use crate::Host;
use crate::host::{millis, now};

const ROUND: Duration = Duration::from_millis(500);
const SWEEP_ROUND: Duration = Duration::from_secs(2);
const RETENTION_ROUND: Duration = Duration::from_secs(600);

impl Host {
    pub(crate) fn start_upkeep(&self, retention: Option<Duration>) {
        let host = self.clone();
        self.spawn(async move { host.0.store.listen(|news| host.hear(&news)).await });

        let host = self.clone();
        self.spawn(async move { tokio::join!(host.watch_for_outages(), host.keep_reporting_sightings()) });

        let host = self.clone();
        self.spawn(async move {
            loop {
                host.0.notebooks.tend(&host).await;
                host.0.tables.tend(&host).await;
                host.0.memory.tend();
                host.resume_overdue_tables().await;
                host.0.limits.forget_quiet_addresses();
                sleep(ROUND).await;
            }
        });

        let host = self.clone();
        self.spawn(async move {
            loop {
                if let Err(error) = host.0.store.sweep().await {
                    tracing::debug!(%error, "deleted games were not cleared away");
                }
                sleep(SWEEP_ROUND).await;
            }
        });

        let Some(retention) = retention else { return };
        let host = self.clone();
        self.spawn(async move {
            loop {
                if let Err(error) = host.delete_idle_games(retention).await {
                    tracing::warn!(%error, "games past their retention were not deleted");
                }
                sleep(retention.clamp(ROUND, RETENTION_ROUND)).await;
            }
        });
    }

    fn hear(&self, news: &News) {
        self.0.notebooks.hear(self, news);
        self.0.tables.hear(self, news);
    }

    async fn delete_idle_games(&self, retention: Duration) -> Result<(), Unavailable> {
        loop {
            let ids = self.0.store.delete_idle(now().saturating_sub(millis(retention))).await?;
            if ids.is_empty() {
                return Ok(());
            }
            tracing::info!(games = ids.len(), "deleted games past their retention");
            ids.into_iter().for_each(|id| self.hear(&News::Changed { id, revision: None }));
        }
    }
}
