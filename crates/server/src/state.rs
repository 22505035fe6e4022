//! What every handler can reach.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use whodunit_format::{Code, MAX_DOCUMENT_BYTES, Problem};
use whodunit_host::Host;
use whodunit_host::workers::{WorkerSettings, Workers};

use crate::Settings;
use crate::http::{Allowance, Metrics, PIECE, stopping};

/// Each takes a third of a megabyte until its response has left. Without one, a response goes as it is.
const COMPRESSORS: u64 = 64;
const DATABASE_PATIENCE: Duration = Duration::from_secs(3);
/// Steps and bytes for a first try at a game: about half a millisecond, which is enough for most.
const GLANCE: (u64, usize) = (50_000, 1 << 20);

/// A cheap handle on the [`Shared`] state.
#[derive(Clone)]
pub(crate) struct AppState(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) settings: Settings,
    pub(crate) workers: Workers,
    /// Threads whose tasks are all short, so that ordinary games never wait behind hard ones.
    pub(crate) express: Workers,
    pub(crate) host: Host,
    /// Memory for large bodies in transit.
    pub(crate) buffers: Allowance,
    /// Memory for other responses, so that ordinary games are served when large ones are not.
    pub(crate) answers: Allowance,
    pub(crate) compressors: Allowance,
    /// Disk for the unanswered part of batches.
    pub(crate) spool: Allowance,
    pub(crate) metrics: Metrics,
    /// Cancelled when the server is told to stop.
    pub(crate) stopping: CancellationToken,
}

impl AppState {
    pub(crate) async fn open(settings: Settings) -> Result<Self, crate::StartError> {
        let (workers, buffers) = crate::memory::plan(&settings);
        let mut express = WorkerSettings::default();
        express.threads = workers.threads;
        (express.work, express.memory) = (GLANCE.0.min(workers.work), GLANCE.1.min(workers.memory));
        let (workers, express) = (Workers::new(workers), Workers::new(express));
        let mut games = settings.games.clone();
        games.memory = crate::memory::for_games(&settings);
        let host = Host::open(&settings.database, workers.clone(), games).await?;
        Ok(Self(Arc::new(Shared {
            workers,
            express,
            host,
            buffers: Allowance::new(buffers as u64),
            answers: Allowance::new(buffers as u64 / 4),
            compressors: Allowance::new(COMPRESSORS),
            spool: Allowance::new(settings.spool),
            metrics: Metrics::new(),
            stopping: CancellationToken::new(),
            settings,
        })))
    }

    /// What a response of so many `bytes` counts against.
    pub(crate) fn allowance_for(&self, bytes: usize) -> &Allowance {
        if bytes > PIECE { &self.buffers } else { &self.answers }
    }

    /// Fails if a response of so many `bytes` would be refused right now for being large.
    pub(crate) fn room_for(&self, bytes: usize) -> Result<(), Problem> {
        if bytes > PIECE { self.buffers.take(bytes.min(MAX_DOCUMENT_BYTES)).map(drop) } else { Ok(()) }
    }

    /// Whether requests should be sent here.
    pub(crate) async fn readiness(&self) -> Result<(), Problem> {
        if self.stopping.is_cancelled() {
            return Err(stopping());
        }
        match tokio::time::timeout(DATABASE_PATIENCE, self.host.is_ready()).await {
            Ok(true) => Ok(()),
            _ => Err(Problem::new(Code::StorageUnavailable, "The database cannot be reached.")),
        }
    }
}

impl Deref for AppState {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
