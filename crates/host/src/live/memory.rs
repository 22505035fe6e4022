//! The memory and the threads that games take, outside solving.
//!
//! All that grows with a game holds a [`Charge`]. Charging never fails: it pushes cached games out. What requests and
//! listeners hold cannot be pushed out, so while that alone is too much, work on large games is refused.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::{Semaphore, SemaphorePermit};
use whodunit_format::Problem;

use crate::workers::Workers;

/// Work on up to so many bytes is done on the spot and never refused, so ordinary games do not wait for large ones.
pub(super) const SMALL: usize = 128 << 10;
/// How many long logs are read at once, and how many large games are read or written.
const AT_ONCE: usize = 2;
const PATIENCE: Duration = Duration::from_secs(15);

/// A game that can be read from the store again.
pub(super) trait Cached: Send + Sync {
    fn forget(&self);
}

pub(crate) struct Memory {
    total: usize,
    used: Arc<AtomicUsize>,
    /// In the order in which they came into memory.
    cached: Mutex<VecDeque<Weak<dyn Cached>>>,
    loads: Semaphore,
    threads: Semaphore,
}

/// Bytes that count as used until it is dropped.
#[derive(Debug)]
pub(crate) struct Charge {
    bytes: usize,
    used: Arc<AtomicUsize>,
}

impl Memory {
    pub(crate) fn new(total: usize) -> Self {
        let (loads, threads) = (Semaphore::new(AT_ONCE), Semaphore::new(AT_ONCE));
        Self { total, used: Arc::default(), cached: Mutex::default(), loads, threads }
    }

    pub(crate) fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    fn cached(&self) -> MutexGuard<'_, VecDeque<Weak<dyn Cached>>> {
        self.cached.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn cache(&self, game: Weak<dyn Cached>) {
        self.cached().push_back(game);
    }

    pub(crate) fn tend(&self) {
        self.cached().retain(|game| game.strong_count() > 0);
    }

    /// One thing counts for a quarter at most, so that a request that is alone always has room for its few.
    pub(crate) fn charge(&self, bytes: usize) -> Charge {
        let bytes = bytes.min(self.total / 4);
        self.used.fetch_add(bytes, Relaxed);
        self.make_room().ok();
        Charge { bytes, used: Arc::clone(&self.used) }
    }

    /// Like [`Memory::charge`], for what a request brings with it, and can do without.
    pub(crate) fn hold(&self, bytes: usize) -> Result<Charge, Problem> {
        if bytes > SMALL {
            self.make_room()?;
        }
        Ok(self.charge(bytes))
    }

    fn make_room(&self) -> Result<(), Problem> {
        while self.used() > self.total {
            let oldest = self.cached().pop_front().ok_or_else(Workers::overloaded)?;
            oldest.upgrade().inspect(|game| game.forget());
        }
        Ok(())
    }

    /// The right to read or write a long stretch of a log.
    pub(super) async fn load(&self) -> Result<SemaphorePermit<'_>, Problem> {
        self.admit(&self.loads).await
    }

    /// Runs `task`, which reads or writes about `bytes`, unless there is no time or room for it.
    pub(crate) async fn work<T>(
        &self,
        bytes: usize,
        task: impl FnOnce() -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        if bytes <= SMALL {
            return task();
        }
        let _permit = self.admit(&self.threads).await?;
        aside(task)
    }

    /// Like [`Memory::work`], for the next step of what was admitted already.
    pub(crate) async fn work_patiently<T>(&self, bytes: usize, task: impl FnOnce() -> T) -> T {
        if bytes <= SMALL {
            return task();
        }
        let _permit = self.threads.acquire().await;
        aside(task)
    }

    async fn admit<'a>(&self, permits: &'a Semaphore) -> Result<SemaphorePermit<'a>, Problem> {
        let permit = tokio::time::timeout(PATIENCE, permits.acquire()).await;
        let permit = permit.ok().and_then(Result::ok).ok_or_else(Workers::overloaded)?;
        self.make_room().map(|()| permit)
    }
}

/// Runs `task` while another thread takes over this one's requests, if the runtime has several.
fn aside<T>(task: impl FnOnce() -> T) -> T {
    let has_threads = Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread;
    if has_threads { tokio::task::block_in_place(task) } else { task() }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.used.fetch_sub(self.bytes, Relaxed);
    }
}
