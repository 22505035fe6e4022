//! The host, its settings and what its parts share.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

use tokio_util::sync::CancellationToken;
use whodunit_store::{OpenError, Store};

use crate::live::{Memory, Registry};
use crate::notebook::HostedNotebook;
use crate::rate::Limits;
use crate::table::{Door, HostedTable};
use crate::uptime::Uptime;
use crate::workers::Workers;

/// What an operator decides about stored games.
#[derive(Clone, Debug)]
pub struct HostSettings {
    /// How long a game is kept after its last change. `None` is for ever.
    pub retention: Option<Duration>,
    /// New games that one address may make in a minute. 0 is no limit.
    pub creations_per_minute: u32,
    /// Join codes that one address may try in a minute. 0 is no limit.
    pub joins_per_minute: u32,
    /// How long there must be no sign of a player before a table may go on without them.
    pub away_after: Duration,
    /// Bytes for the games that are in memory, and their views.
    pub memory: usize,
}

impl Default for HostSettings {
    fn default() -> Self {
        Self {
            retention: None,
            creations_per_minute: 120,
            joins_per_minute: 60,
            away_after: Duration::from_secs(20),
            memory: 256 << 20,
        }
    }
}

/// The keeper of notebooks and tables. Clones share it, and it works until [`Host::shutdown`].
#[derive(Clone)]
pub struct Host(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) store: Store,
    pub(crate) workers: Workers,
    pub(crate) limits: Limits,
    pub(crate) memory: Arc<Memory>,
    pub(crate) notebooks: Registry<HostedNotebook>,
    pub(crate) tables: Registry<HostedTable>,
    pub(crate) door: Door,
    pub(crate) uptime: Uptime,
    pub(crate) streams: AtomicUsize,
    pub(crate) stopping: CancellationToken,
    location: String,
}

impl Host {
    /// Opens `database`, a `postgres://` URL or the path of a SQLite file, and resumes the games in it.
    pub async fn open(database: &str, workers: Workers, settings: HostSettings) -> Result<Self, OpenError> {
        let store = Store::open(database).await?;
        let memory = Arc::new(Memory::new(settings.memory));
        let host = Self(Arc::new(Shared {
            location: store.location(),
            store,
            workers,
            limits: Limits::new(&settings),
            door: Door::new(settings.away_after),
            uptime: Uptime::starting_now(),
            notebooks: Registry::new(&memory),
            tables: Registry::new(&memory),
            memory,
            streams: AtomicUsize::new(0),
            stopping: CancellationToken::new(),
        }));
        host.start_upkeep(settings.retention);
        Ok(host)
    }

    /// Where the games are, fit for a log: an absolute path, or a URL without credentials.
    pub fn location(&self) -> &str {
        &self.0.location
    }

    /// Whether the database answers.
    pub async fn is_ready(&self) -> bool {
        self.0.store.ping().await.is_ok()
    }

    /// How many streams are open.
    pub fn open_streams(&self) -> usize {
        self.0.streams.load(Ordering::Relaxed)
    }

    /// How much of [`HostSettings::memory`] is in use.
    pub fn memory_used(&self) -> usize {
        self.0.memory.used()
    }

    /// Ends every stream, timer and bot. Requests are still answered.
    pub fn shutdown(&self) {
        self.0.stopping.cancel();
    }

    /// Shuts down and closes the database, which leaves a SQLite database whole in its one file.
    pub async fn close(&self) {
        self.shutdown();
        self.report_sightings().await;
        self.0.store.close().await;
    }

    /// Runs `task` in the background until it ends or the host shuts down.
    pub(crate) fn spawn(&self, task: impl Future<Output: Send> + Send + 'static) {
        tokio::spawn(self.0.stopping.clone().run_until_cancelled_owned(task));
    }
}

/// Milliseconds since 1970, the store's unit of time.
pub(crate) fn now() -> i64 {
    millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

pub(crate) fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}
