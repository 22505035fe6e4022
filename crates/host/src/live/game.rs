//! One game in memory: its newest revisions, kept up to date with the store.

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedMutexGuard, watch};
use whodunit_format::{Class, Problem};
use whodunit_store::{LogSummary, Unavailable};

use super::memory::{Evictable, SMALL};
use super::problems::not_found;
use super::{Context, GameKind, Snapshot, unavailable, uncancellable};
use crate::secret::Digest;

/// How far a stream can lag and still share the others' reports. One that is further behind reads the store itself.
const RECENT: usize = 4;

pub(crate) struct LiveGame<K: GameKind> {
    pub(super) id: String,
    pub(super) context: Arc<Context>,
    lock: Arc<tokio::sync::Mutex<()>>,
    recent: watch::Sender<Recent<K>>,
    /// Whether the store may have a change that the streams have not been told of.
    pub(super) may_be_stale: AtomicBool,
    used_tokens: Mutex<HashSet<Digest>>,
}

/// The exclusive right, on this server, to move a game to a newer revision.
pub(super) struct GameLock {
    _guard: OwnedMutexGuard<()>,
}

struct Recent<K: GameKind> {
    /// Empty while the game is evicted.
    snapshots: VecDeque<Arc<Snapshot<K>>>,
    revision: Option<i64>,
    is_deleted: bool,
}

impl<K: GameKind> LiveGame<K> {
    pub(super) fn new(id: &str, context: &Arc<Context>) -> Self {
        Self {
            id: id.to_owned(),
            context: Arc::clone(context),
            lock: Arc::default(),
            recent: watch::Sender::new(Recent {
                snapshots: VecDeque::new(),
                revision: None,
                is_deleted: false,
            }),
            may_be_stale: AtomicBool::new(false),
            used_tokens: Mutex::default(),
        }
    }

    pub(super) async fn lock(&self) -> GameLock {
        GameLock { _guard: Arc::clone(&self.lock).lock_owned().await }
    }

    /// The tokens that are known to have been used, so that the store need not be asked.
    pub(super) fn used_tokens(&self) -> MutexGuard<'_, HashSet<Digest>> {
        self.used_tokens.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The newest revision that this server knows of.
    pub(super) fn revision(&self) -> Option<i64> {
        self.recent.borrow().revision
    }

    /// The newest revision that this server knows of, if it is in memory.
    pub(super) fn newest(&self) -> Option<Arc<Snapshot<K>>> {
        self.recent.borrow().snapshots.back().cloned()
    }

    /// A revoked token may not read even the revisions at which it was valid.
    pub(super) async fn require_unrevoked(self: &Arc<Self>, token: &Digest) -> Result<(), Problem> {
        match self.newest() {
            Some(newest) => newest.require_unrevoked(token),
            None => self.current().await?.require_unrevoked(token),
        }
    }

    /// The newest revision in the store.
    pub(crate) async fn current(self: &Arc<Self>) -> Result<Arc<Snapshot<K>>, Problem> {
        Ok(self.lock_current().await?.0)
    }

    /// The newest revision in the store, and the lock. Loading continues if the caller gives up, so that their next
    /// attempt finds the game in memory.
    pub(super) async fn lock_current(self: &Arc<Self>) -> Result<(Arc<Snapshot<K>>, GameLock), Problem> {
        let (live, lock) = (Arc::clone(self), self.lock().await);
        uncancellable(async move { Ok((live.catch_up(&lock).await?, lock)) }).await
    }

    async fn catch_up(self: &Arc<Self>, lock: &GameLock) -> Result<Arc<Snapshot<K>>, Problem> {
        loop {
            let mut snapshot = self.newest();
            let known = snapshot.as_ref().map_or(0, |snapshot| snapshot.revision);
            let summary = self.context.store.summarize(K::NAME, &self.id, known + 1..=i64::MAX).await;
            let Some(summary) = summary.map_err(unavailable)? else {
                self.mark_deleted(lock);
                return Err(not_found::<K>());
            };
            if summary.newest < known {
                // The database was restored from a backup.
                self.evict();
                continue;
            }
            // If there are only a few new revisions, each is loaded, so that the streams can share them.
            let is_near = snapshot.is_some() && summary.newest - known <= RECENT as i64;
            for revision in if is_near { known + 1 } else { summary.newest }..=summary.newest {
                if let Some(loaded) = self.load(snapshot.as_deref(), revision, summary).await? {
                    snapshot = Some(self.publish(loaded, lock));
                }
            }
            if let Some(snapshot) = snapshot.filter(|snapshot| snapshot.revision == summary.newest) {
                return Ok(snapshot);
            }
        }
    }

    /// Catches up for the streams' sake if the game may be stale. Returns whether it is now up to date.
    pub(super) async fn refresh(self: &Arc<Self>) -> bool {
        let lock = self.lock().await;
        if !self.may_be_stale.swap(false, Ordering::Relaxed) {
            return true;
        }
        let has_failed =
            self.catch_up(&lock).await.is_err_and(|problem| problem.class() == Class::Unavailable);
        self.may_be_stale.fetch_or(has_failed, Ordering::Relaxed);
        !has_failed
    }

    /// A write that failed may still have been stored.
    pub(super) fn write_failed(&self, error: Unavailable) -> Problem {
        self.may_be_stale.store(true, Ordering::Relaxed);
        unavailable(error)
    }

    /// The game at `revision`, or `None` if that has been pruned. Replaying starts at `earlier`, if there is one.
    pub(crate) async fn at(
        &self,
        revision: i64,
        earlier: Option<&Snapshot<K>>,
    ) -> Result<Option<Arc<Snapshot<K>>>, Problem> {
        if let Some(cached) = self.recent.borrow().snapshots.iter().find(|cached| cached.revision == revision)
        {
            return Ok(Some(Arc::clone(cached)));
        }
        let summary = self.summarize(earlier.map_or(0, |earlier| earlier.revision) + 1..=revision).await?;
        Ok(self.load(earlier, revision, summary).await?.map(Arc::new))
    }

    pub(super) async fn summarize(&self, revisions: RangeInclusive<i64>) -> Result<LogSummary, Problem> {
        let summary = self.context.store.summarize(K::NAME, &self.id, revisions).await;
        summary.map_err(unavailable)?.ok_or_else(not_found::<K>)
    }

    /// Waits until the newest revision differs from `revision`, and returns it, or `None` if the game is deleted.
    pub(crate) async fn changed_from(&self, revision: i64) -> Option<i64> {
        let has_changed = |recent: &Recent<K>| {
            recent.is_deleted || recent.revision.is_some_and(|newest| newest != revision)
        };
        let mut receiver = self.recent.subscribe();
        receiver.wait_for(has_changed).await.ok()?.revision
    }

    /// Makes `snapshot` the newest revision, and wakes the streams.
    pub(super) fn publish(self: &Arc<Self>, snapshot: Snapshot<K>, _: &GameLock) -> Arc<Snapshot<K>> {
        let snapshot = Arc::new(snapshot);
        let capacity = if snapshot.footprint.view <= SMALL { RECENT } else { RECENT / 2 };
        self.recent.send_modify(|recent| {
            if recent.snapshots.is_empty() {
                self.context.memory.register(Arc::<Self>::downgrade(self));
            }
            recent.snapshots.push_back(Arc::clone(&snapshot));
            recent.snapshots.drain(..recent.snapshots.len().saturating_sub(capacity));
            (recent.revision, recent.is_deleted) = (Some(snapshot.revision), false);
        });
        snapshot.checkpoint_if_due();
        snapshot
    }

    pub(super) fn mark_deleted(&self, _: &GameLock) {
        self.recent.send_replace(Recent { snapshots: VecDeque::new(), revision: None, is_deleted: true });
    }
}

impl<K: GameKind> Evictable for LiveGame<K> {
    fn evict(&self) {
        // The revision stays the same, so the streams are not woken.
        self.recent.send_if_modified(|recent| {
            recent.snapshots.clear();
            false
        });
    }
}
