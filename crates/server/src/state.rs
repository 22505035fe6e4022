//! The state that all handlers share.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use whodunit_api::Budget;
use whodunit_format::{Code, MAX_DOCUMENT_BYTES, Problem};
use whodunit_host::Host;
use whodunit_host::workers::{WorkerSettings, Workers};
use whodunit_messages::message;

use crate::http::{BodyMemory, CHUNK, Metrics, Quota, stopping};
use crate::{Settings, StartError, memory};

const READINESS_TIMEOUT: Duration = Duration::from_secs(3);
/// The budget of a first attempt at a game. It lasts about half a millisecond, which is enough for most games.
const QUICK_WORK: u64 = 50_000;
const QUICK_MEMORY: usize = 1 << 20;
/// Parsing an input over this size can take long enough for other requests to notice.
const LARGE_INPUT: usize = 128 << 10;

/// A reference-counted handle on the [`Shared`] state.
#[derive(Clone)]
pub(crate) struct AppState(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) settings: Settings,
    pub(crate) workers: Workers,
    /// Threads with a small budget, so that ordinary games never wait behind hard ones.
    pub(crate) quick_workers: Workers,
    /// Keeps one worker thread free of large inputs. They wait here, outside the workers' queue, so they
    /// cannot delay the response to a write.
    large_inputs: Arc<Semaphore>,
    pub(crate) host: Host,
    pub(crate) bodies: BodyMemory,
    /// Disk space for the unanswered lines of batches.
    pub(crate) spool: Quota,
    pub(crate) metrics: Metrics,
    /// Cancelled when the server is told to stop.
    pub(crate) stopping: CancellationToken,
}

impl AppState {
    pub(crate) async fn open(settings: Settings) -> Result<Self, StartError> {
        let (workers, body_bytes) = memory::plan(&settings);
        let quick_workers = Workers::new(WorkerSettings {
            work: workers.work.min(QUICK_WORK),
            memory: workers.memory.min(QUICK_MEMORY),
            ..workers.clone()
        });
        let large_inputs = Arc::new(Semaphore::new((workers.threads.get() - 1).max(1)));
        let workers = Workers::new(workers);
        let mut games = settings.games.clone();
        games.memory = memory::for_games(&settings);
        let host = Host::open(&settings.database, workers.clone(), games).await?;
        Ok(Self(Arc::new(Shared {
            workers,
            quick_workers,
            large_inputs,
            host,
            bodies: BodyMemory::new(body_bytes),
            spool: Quota::new(settings.spool),
            metrics: Metrics::new(),
            stopping: CancellationToken::new(),
            settings,
        })))
    }

    /// Runs `task`, which parses an input of so many `bytes`, on a worker thread. If the client hangs up, the
    /// future is dropped: then a waiting task never starts, and a running one has its budget cancelled.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        bytes: usize,
        task: impl FnOnce(&Budget) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let permit = timeout(self.workers.settings().max_wait, self.permit_for(bytes)).await;
        let permit = permit.map_err(|_| Workers::overloaded())?;
        self.workers.run(move |budget| (task(budget), permit).0).await?
    }

    /// Like [`AppState::run`], but it is never refused. It is for the next step of a stream that was admitted.
    pub(crate) async fn run_admitted<T: Send + 'static>(
        &self,
        bytes: usize,
        task: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let permit = self.permit_for(bytes).await;
        self.workers.run_patiently(move |budget| (task(budget), permit).0).await
    }

    async fn permit_for(&self, bytes: usize) -> Option<OwnedSemaphorePermit> {
        if bytes > LARGE_INPUT { Arc::clone(&self.large_inputs).acquire_owned().await.ok() } else { None }
    }

    /// Fails if a response of so many `bytes` would be refused right now because of its size.
    pub(crate) fn room_for(&self, bytes: usize) -> Result<(), Problem> {
        if bytes > CHUNK {
            self.bodies.large.reserve(bytes.min(MAX_DOCUMENT_BYTES)).map(drop)
        } else {
            Ok(())
        }
    }

    /// Fails if a load balancer should send requests to another server.
    pub(crate) async fn readiness(&self) -> Result<(), Problem> {
        if self.stopping.is_cancelled() {
            return Err(stopping());
        }
        match timeout(READINESS_TIMEOUT, self.host.is_ready()).await {
            Ok(true) => Ok(()),
            _ => Err(Problem::new(Code::StorageUnavailable, message!("server-database-unreachable"))),
        }
    }
}

impl Deref for AppState {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
