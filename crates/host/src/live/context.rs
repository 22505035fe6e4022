//! The services that notebooks and tables share.

use std::sync::atomic::AtomicUsize;

use tokio_util::sync::CancellationToken;
use whodunit_store::Store;

use super::MemoryBudget;
use crate::settings::HostSettings;
use crate::uptime::Uptime;
use crate::workers::Workers;

pub(crate) struct Context {
    pub(crate) settings: HostSettings,
    pub(crate) store: Store,
    pub(crate) workers: Workers,
    pub(crate) memory: MemoryBudget,
    pub(crate) uptime: Uptime,
    /// The number of open streams.
    pub(crate) streams: AtomicUsize,
    pub(crate) stopping: CancellationToken,
}

impl Context {
    pub(crate) fn new(store: Store, workers: Workers, settings: HostSettings) -> Self {
        Self {
            store,
            workers,
            memory: MemoryBudget::new(settings.memory),
            uptime: Uptime::starting_now(),
            streams: AtomicUsize::new(0),
            stopping: CancellationToken::new(),
            settings,
        }
    }

    /// Whether the database answers.
    pub(crate) async fn is_ready(&self) -> bool {
        self.store.ping().await.is_ok()
    }

    /// Runs `task` in the background until it ends or the host shuts down.
    pub(crate) fn spawn(&self, task: impl Future<Output: Send> + Send + 'static) {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }
}
