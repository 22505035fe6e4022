//! The host, which puts the other modules together.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use whodunit_store::{OpenError, Store};

use crate::live::Context;
use crate::notebook::Notebooks;
use crate::rate::RateLimits;
use crate::settings::HostSettings;
use crate::table::Tables;
use crate::workers::Workers;

const MIN_NOTEBOOK_BYTES: usize = 64 << 10;

/// All stored games. Clones share them, and background work goes on until [`Host::shutdown`].
#[derive(Clone)]
pub struct Host {
    /// The notebooks.
    pub notebooks: Notebooks,
    /// The tables.
    pub tables: Tables,
    /// The limits on creating and joining games.
    pub rate_limits: Arc<RateLimits>,
    pub(crate) context: Arc<Context>,
}

impl Host {
    /// Opens `database`, a `postgres://` URL or the path of a SQLite file, and resumes the games in it.
    pub async fn open(database: &str, workers: Workers, settings: HostSettings) -> Result<Self, OpenError> {
        let store = Store::open(database, settings.quotas).await?;
        let context = Arc::new(Context::new(store, workers.unmetered(), settings));
        let host = Self {
            notebooks: Notebooks::new(&context),
            tables: Tables::new(&context),
            rate_limits: Arc::new(RateLimits::new(&context.settings)),
            context,
        };
        host.start_maintenance();
        Ok(host)
    }

    /// Where the games are, fit for a log: an absolute path, or a URL without credentials.
    pub fn location(&self) -> String {
        self.context.store.location()
    }

    /// Whether the database answers.
    pub async fn is_ready(&self) -> bool {
        self.context.is_ready().await
    }

    /// How many streams are open.
    pub fn open_streams(&self) -> usize {
        self.context.streams.load(Ordering::Relaxed)
    }

    /// An estimate of the memory that games take, which is safe to publish.
    ///
    /// The exact figure would give away the cards that were shown, by the lengths of their names. A table estimates its
    /// size from public facts. A notebook has none, so its size is rounded too coarsely to follow its events.
    pub fn game_bytes(&self) -> usize {
        let rounded = |bytes: usize| 1 << bytes.max(MIN_NOTEBOOK_BYTES).ilog2();
        let notebooks = self.notebooks.games.sizes_in_memory().into_iter().map(rounded);
        self.tables.games.sizes_in_memory().into_iter().chain(notebooks).sum()
    }

    /// Ends every stream, timer and bot. Requests are still answered.
    pub fn shutdown(&self) {
        self.context.stopping.cancel();
    }

    /// Shuts down and closes the database, which leaves a SQLite database whole in its one file.
    pub async fn close(&self) {
        self.shutdown();
        self.tables.presence.publish(&self.context.store).await;
        self.context.store.close().await;
    }
}
