//! What every handler can reach.

use std::ops::Deref;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use whodunit_host::workers::Workers;
use whodunit_host::{Host, HostSettings};

use crate::Settings;
use crate::http::{Allowance, Metrics};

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
        let host = Host::open(&settings.database, workers.clone(), HostSettings::default()).await;
        let host = host.map_err(|error| crate::StartError::Listen(settings.listen, std::io::Error::other(error)))?;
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
}

impl Deref for AppState {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
