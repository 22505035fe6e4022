//! Background tasks: following other servers' writes, recovering from outages, and freeing memory and storage.

use std::time::Duration;

use tokio::time::sleep;
use whodunit_store::{Notification, Unavailable};

use crate::Host;
use crate::time::{millis, now};

const INTERVAL: Duration = Duration::from_millis(500);
const SWEEP_INTERVAL: Duration = Duration::from_secs(2);
const RETENTION_INTERVAL: Duration = Duration::from_secs(600);

impl Host {
    pub(crate) fn start_maintenance(&self) {
        let host = self.clone();
        self.context.spawn(async move {
            host.context.store.listen(|notification| host.on_notification(&notification)).await
        });

        let host = self.clone();
        self.context.spawn(async move {
            let store = &host.context.store;
            tokio::join!(host.context.uptime.monitor(store), host.tables.presence.keep_publishing(store))
        });

        let host = self.clone();
        self.context.spawn(async move {
            loop {
                host.notebooks.games.maintain().await;
                host.tables.games.maintain().await;
                host.context.memory.remove_dropped_games();
                host.tables.games.resume_overdue().await;
                host.rate_limits.forget_quiet_addresses();
                sleep(INTERVAL).await;
            }
        });

        let host = self.clone();
        self.context.spawn(async move {
            loop {
                if let Err(error) = host.context.store.sweep().await {
                    tracing::debug!(%error, "deleted games were not swept");
                }
                sleep(SWEEP_INTERVAL).await;
            }
        });

        let Some(retention) = self.context.settings.retention else { return };
        let host = self.clone();
        self.context.spawn(async move {
            loop {
                if let Err(error) = host.delete_idle_games(retention).await {
                    tracing::warn!(%error, "games past their retention were not deleted");
                }
                sleep(retention.clamp(INTERVAL, RETENTION_INTERVAL)).await;
            }
        });
    }

    fn on_notification(&self, notification: &Notification) {
        self.notebooks.games.on_notification(notification);
        self.tables.games.on_notification(notification);
    }

    async fn delete_idle_games(&self, retention: Duration) -> Result<(), Unavailable> {
        loop {
            let ids = self.context.store.delete_idle(now().saturating_sub(millis(retention))).await?;
            if ids.is_empty() {
                return Ok(());
            }
            tracing::info!(games = ids.len(), "deleted games past their retention");
            ids.into_iter()
                .for_each(|id| self.on_notification(&Notification::Changed { id, revision: None }));
        }
    }
}
