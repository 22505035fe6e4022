//! The budget for the memory and the threads that games take, apart from solving.
//!
//! Everything that grows with a game holds a [`Reservation`]. Reserving never fails: it evicts cached games. What
//! requests and streams hold cannot be evicted, so while that alone exceeds the budget, work on large games is refused.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::{Semaphore, SemaphorePermit};
use whodunit_format::Problem;

use crate::workers::Workers;

/// Work on up to so many bytes runs at once and is never refused, so ordinary games do not wait for large ones.
pub(super) const SMALL: usize = 128 << 10;
/// How many long logs are read at once, and how many large games are read or written.
const AT_ONCE: usize = 2;
const PERMIT_TIMEOUT: Duration = Duration::from_secs(15);

/// A game that can be read from the store again.
pub(super) trait Evictable: Send + Sync {
    fn evict(&self);
}

pub(crate) struct MemoryBudget {
    total: usize,
    used: Arc<AtomicUsize>,
    /// Oldest first.
    cached: Mutex<VecDeque<Weak<dyn Evictable>>>,
    loads: Semaphore,
    threads: Semaphore,
}

/// Bytes that count as used until this value is dropped.
#[derive(Debug)]
pub(crate) struct Reservation {
    bytes: usize,
    used: Arc<AtomicUsize>,
}

impl MemoryBudget {
    pub(crate) fn new(total: usize) -> Self {
        let (loads, threads) = (Semaphore::new(AT_ONCE), Semaphore::new(AT_ONCE));
        Self { total, used: Arc::default(), cached: Mutex::default(), loads, threads }
    }

    pub(crate) fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    fn cached(&self) -> MutexGuard<'_, VecDeque<Weak<dyn Evictable>>> {
        self.cached.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn register(&self, game: Weak<dyn Evictable>) {
        self.cached().push_back(game);
    }

    pub(crate) fn remove_dropped_games(&self) {
        self.cached().retain(|game| game.strong_count() > 0);
    }

    /// One reservation counts for at most a quarter of the budget, so that a single request always fits.
    pub(crate) fn reserve(&self, bytes: usize) -> Reservation {
        let bytes = bytes.min(self.total / 4);
        self.used.fetch_add(bytes, Relaxed);
        self.evict_to_budget().ok();
        Reservation { bytes, used: Arc::clone(&self.used) }
    }

    /// Like [`MemoryBudget::reserve`], but refuses a large reservation while the budget is exceeded.
    pub(crate) fn try_reserve(&self, bytes: usize) -> Result<Reservation, Problem> {
        if bytes > SMALL {
            self.evict_to_budget()?;
        }
        Ok(self.reserve(bytes))
    }

    fn evict_to_budget(&self) -> Result<(), Problem> {
        while self.used() > self.total {
            let oldest = self.cached().pop_front().ok_or_else(Workers::overloaded)?;
            oldest.upgrade().inspect(|game| game.evict());
        }
        Ok(())
    }

    /// The permit to read or write a large part of a log.
    pub(super) async fn load_permit(&self) -> Result<SemaphorePermit<'_>, Problem> {
        self.admit(&self.loads).await
    }

    /// Runs `task`, which reads or writes about `bytes`, unless the server is overloaded.
    pub(crate) async fn work<T>(
        &self,
        bytes: usize,
        task: impl FnOnce() -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        if bytes <= SMALL {
            return task();
        }
        let _permit = self.admit(&self.threads).await?;
        run_blocking(task)
    }

    /// Like [`MemoryBudget::work`], but never refuses, because the request has been admitted already.
    pub(crate) async fn work_admitted<T>(&self, bytes: usize, task: impl FnOnce() -> T) -> T {
        if bytes <= SMALL {
            return task();
        }
        let _permit = self.threads.acquire().await;
        run_blocking(task)
    }

    async fn admit<'a>(&self, permits: &'a Semaphore) -> Result<SemaphorePermit<'a>, Problem> {
        let permit = tokio::time::timeout(PERMIT_TIMEOUT, permits.acquire()).await;
        let permit = permit.ok().and_then(Result::ok).ok_or_else(Workers::overloaded)?;
        self.evict_to_budget().map(|()| permit)
    }
}

/// Runs `task` while another thread takes over this one's requests, if the runtime has several.
fn run_blocking<T>(task: impl FnOnce() -> T) -> T {
    let has_threads = Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread;
    if has_threads { tokio::task::block_in_place(task) } else { task() }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.used.fetch_sub(self.bytes, Relaxed);
    }
}
