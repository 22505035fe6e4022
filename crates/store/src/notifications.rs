//! How servers that share a PostgreSQL database learn of each other's writes.

use std::convert::Infallible;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{AnyConnection, Executor};
use tokio::time::{sleep, timeout};

use crate::connection::TIMEOUT;
use crate::open::Backend;
use crate::{Store, Unavailable};

const CHANNEL: &str = "whodunit_games";
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

/// A reason to read the store again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notification {
    /// A game changed.
    Changed {
        /// Which game.
        id: String,
        /// Its new revision, or `None` if it was deleted.
        revision: Option<i64>,
    },
    /// The listener has connected or reconnected, so it may have missed changes to any game.
    Connected,
}

impl Store {
    /// Notifies every listener of a change when the transaction on `db` commits.
    pub(crate) async fn notify(
        &self,
        db: &mut AnyConnection,
        id: &str,
        revision: Option<i64>,
    ) -> sqlx::Result<()> {
        if let Backend::Postgres(_) = *self.backend {
            let payload = revision.map_or_else(|| id.to_owned(), |revision| format!("{id} {revision}"));
            sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(db).await?;
        }
        Ok(())
    }

    /// Calls `handle` for every server's writes, and reconnects after an outage, until the future is dropped.
    /// A SQLite file has only one server, so the call returns at once.
    pub async fn listen(&self, mut handle: impl FnMut(Notification)) {
        let Backend::Postgres(options) = &*self.backend else { return };
        loop {
            let Err(error) = listen_until_lost(options, &mut handle).await;
            tracing::debug!(%error, "listening to the database again");
            sleep(RECONNECT_PAUSE).await;
        }
    }
}

async fn listen_until_lost(
    options: &PgConnectOptions,
    handle: &mut impl FnMut(Notification),
) -> Result<Infallible, Unavailable> {
    let lost = || Unavailable("the connection was lost".into());
    let pool =
        PgPoolOptions::new().max_connections(1).acquire_timeout(TIMEOUT).connect_lazy_with(options.clone());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    timeout(TIMEOUT, listener.listen(CHANNEL)).await.map_err(|_| lost())??;
    handle(Notification::Connected);
    loop {
        let Ok(received) = timeout(TIMEOUT, listener.try_recv()).await else {
            // A connection that was silently dropped looks like an idle one.
            timeout(TIMEOUT, listener.execute("SELECT 1")).await.map_err(|_| lost())??;
            continue;
        };
        let notification = received?.ok_or_else(lost)?;
        let (id, revision) = notification.payload().split_once(' ').unwrap_or((notification.payload(), ""));
        handle(Notification::Changed { id: id.to_owned(), revision: revision.parse().ok() });
    }
}
