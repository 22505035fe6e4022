//! What every handler can reach.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use whodunit_api::Problem;
use whodunit_host::Host;
use whodunit_host::workers::Workers;

use crate::Settings;
use crate::http::{Allowance, Metrics, stopping};

const DATABASE_PATIENCE: Duration = Duration::from_secs(3);

/// A cheap handle on the [`Shared`] state.
#[derive(Clone)]
pub(crate) struct AppState(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) settings: Settings,
    pub(crate) workers: Workers,
    pub(crate) host: Host,
    /// Memory for bodies in transit.
    pub(crate) buffers: Allowance,
    /// Disk for the unanswered part of batches.
    pub(crate) spool: Allowance,
    pub(crate) metrics: Metrics,
    /// Cancelled when the server is told to stop.
    pub(crate) stopping: CancellationToken,
}

impl AppState {
    pub(crate) async fn open(settings: Settings) -> Result<Self, crate::StartError> {
        let (workers, buffers) = crate::memory::plan(&settings);
        let workers = Workers::new(workers);
        let host = Host::open(&settings.database, workers.clone(), settings.games.clone()).await?;
        Ok(Self(Arc::new(Shared {
            workers,
            host,
            buffers: Allowance::new(buffers as u64),
            spool: Allowance::new(settings.spool),
            metrics: Metrics::new(),
            stopping: CancellationToken::new(),
            settings,
        })))
    }

    /// Whether requests should be sent here.
    pub(crate) async fn readiness(&self) -> Result<(), Problem> {
        if self.stopping.is_cancelled() {
            return Err(stopping());
        }
        match tokio::time::timeout(DATABASE_PATIENCE, self.host.is_ready()).await {
            Ok(true) => Ok(()),
            _ => Err(Problem::new(503, "storage_unavailable", "The database cannot be reached.")),
        }
    }
}

impl Deref for AppState {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
