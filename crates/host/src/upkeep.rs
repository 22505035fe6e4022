//! What the host does unasked: hearing of other hosts' writes, catching up after faults, and forgetting.

use std::time::Duration;

use tokio::time::sleep;
use whodunit_store::{News, Unavailable};

use crate::Host;
use crate::time::{millis, now};

const ROUND: Duration = Duration::from_millis(500);
const SWEEP_ROUND: Duration = Duration::from_secs(2);
const RETENTION_ROUND: Duration = Duration::from_secs(600);

impl Host {
    pub(crate) fn start_upkeep(&self, retention: Option<Duration>) {
        let host = self.clone();
        self.context.spawn(async move { host.context.store.listen(|news| host.hear(&news)).await });

        let host = self.clone();
        self.context.spawn(async move {
            let store = &host.context.store;
            tokio::join!(host.context.uptime.monitor(store), host.tables.presence.keep_publishing(store))
        });

        let host = self.clone();
        self.context.spawn(async move {
            loop {
                host.notebooks.games.tend().await;
                host.tables.games.tend().await;
                host.context.memory.tend();
                host.tables.games.resume_overdue().await;
                host.rate_limits.forget_quiet_addresses();
                sleep(ROUND).await;
            }
        });

        let host = self.clone();
        self.context.spawn(async move {
            loop {
                if let Err(error) = host.context.store.sweep().await {
                    tracing::debug!(%error, "deleted games were not cleared away");
                }
                sleep(SWEEP_ROUND).await;
            }
        });

        let Some(retention) = retention else { return };
        let host = self.clone();
        self.context.spawn(async move {
            loop {
                if let Err(error) = host.delete_idle_games(retention).await {
                    tracing::warn!(%error, "games past their retention were not deleted");
                }
                sleep(retention.clamp(ROUND, RETENTION_ROUND)).await;
            }
        });
    }

    fn hear(&self, news: &News) {
        self.notebooks.games.hear(news);
        self.tables.games.hear(news);
    }

    async fn delete_idle_games(&self, retention: Duration) -> Result<(), Unavailable> {
        loop {
            let ids = self.context.store.delete_idle(now().saturating_sub(millis(retention))).await?;
            if ids.is_empty() {
                return Ok(());
            }
            tracing::info!(games = ids.len(), "deleted games past their retention");
            ids.into_iter().for_each(|id| self.hear(&News::Changed { id, revision: None }));
        }
    }
}
