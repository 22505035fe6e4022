//! How servers that share a PostgreSQL database hear of each other's writes.

use std::convert::Infallible;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{AnyConnection, Executor};
use tokio::time::{sleep, timeout};

use crate::connection::PATIENCE;
use crate::open::Backend;
use crate::{Store, Unavailable};

const CHANNEL: &str = "whodunit_games";
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

/// A reason to read the store again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// A game changed.
    Changed {
        /// Which game.
        id: String,
        /// Its new revision, unless it was removed.
        revision: Option<i64>,
    },
    /// Listening has just begun, or begun again: anything may have changed unheard.
    Connected,
}

impl Store {
    /// Tells every listener of a change, once the transaction on `db` commits.
    pub(crate) async fn announce(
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

    /// Gives `hear` the news of every server on this database, through any outage, until the future is dropped.
    /// A SQLite file has one server and so no news: the call returns at once.
    pub async fn listen(&self, mut hear: impl FnMut(News)) {
        let Backend::Postgres(options) = &*self.backend else { return };
        loop {
            let Err(error) = listen_until_lost(options, &mut hear).await;
            tracing::debug!(%error, "listening to the database again");
            sleep(RECONNECT_PAUSE).await;
        }
    }
}

async fn listen_until_lost(
    options: &PgConnectOptions,
    hear: &mut impl FnMut(News),
) -> Result<Infallible, Unavailable> {
    let lost = || Unavailable("the connection was lost".into());
    let pool =
        PgPoolOptions::new().max_connections(1).acquire_timeout(PATIENCE).connect_lazy_with(options.clone());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    timeout(PATIENCE, listener.listen(CHANNEL)).await.map_err(|_| lost())??;
    hear(News::Connected);
    loop {
        let Ok(received) = timeout(PATIENCE, listener.try_recv()).await else {
            // A connection that was cut without a word is as quiet as an idle one.
            timeout(PATIENCE, listener.execute("SELECT 1")).await.map_err(|_| lost())??;
            continue;
        };
        let notification = received?.ok_or_else(lost)?;
        let (id, revision) = notification.payload().split_once(' ').unwrap_or((notification.payload(), ""));
        hear(News::Changed { id: id.to_owned(), revision: revision.parse().ok() });
    }
}
