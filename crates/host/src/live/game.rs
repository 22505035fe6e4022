//! One game in memory: its newest revisions, kept in step with the store.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Mutex, OwnedMutexGuard, watch};
use whodunit_format::{Class, Problem};
use whodunit_store::Store;

use super::memory::{Cached, SMALL};
use super::{Kind, Memory, Snapshot, not_found, to_the_end, unavailable};
use crate::secret::Digest;

/// How far a listener can lag and still share the others' reports. Further back it reads the store by itself.
const RECENT: usize = 4;

pub(crate) struct Live<K: Kind> {
    pub(super) id: String,
    pub(super) memory: Arc<Memory>,
    turn: Arc<Mutex<()>>,
    recent: watch::Sender<Recent<K>>,
    /// The store may hold a change that listeners have not heard of.
    pub(super) in_doubt: AtomicBool,
}

/// The sole right, on this host, to move a game to a newer revision.
pub(crate) struct Turn(#[expect(dead_code, reason = "it is held, not read")] OwnedMutexGuard<()>);

struct Recent<K: Kind> {
    /// Empty while the game has had to make room for others.
    snapshots: VecDeque<Arc<Snapshot<K>>>,
    revision: Option<i64>,
    is_deleted: bool,
}

impl<K: Kind> Live<K> {
    pub(super) fn new(id: &str, memory: &Arc<Memory>) -> Self {
        Self {
            id: id.to_owned(),
            memory: Arc::clone(memory),
            turn: Arc::default(),
            recent: watch::Sender::new(Recent {
                snapshots: VecDeque::new(),
                revision: None,
                is_deleted: false,
            }),
            in_doubt: AtomicBool::new(false),
        }
    }

    pub(crate) async fn take_turn(&self) -> Turn {
        Turn(Arc::clone(&self.turn).lock_owned().await)
    }

    /// The newest revision that this host has heard of.
    pub(super) fn revision(&self) -> Option<i64> {
        self.recent.borrow().revision
    }

    /// That revision, if it is in memory.
    pub(super) fn newest(&self) -> Option<Arc<Snapshot<K>>> {
        self.recent.borrow().snapshots.back().cloned()
    }

    /// A revoked token is refused even the revisions at which it was good.
    pub(crate) async fn require_unrevoked(
        self: &Arc<Self>,
        store: &Store,
        token: &Digest,
    ) -> Result<(), Problem> {
        match self.newest() {
            Some(newest) => newest.require_unrevoked(token),
            None => self.current(store).await?.require_unrevoked(token),
        }
    }

    /// The newest revision in the store.
    pub(crate) async fn current(self: &Arc<Self>, store: &Store) -> Result<Arc<Snapshot<K>>, Problem> {
        Ok(self.hold_current(store).await?.0)
    }

    /// The newest revision in the store, and the turn. A long log is read on even if the caller gives up, so that
    /// their next try finds it in memory.
    pub(super) async fn hold_current(
        self: &Arc<Self>,
        store: &Store,
    ) -> Result<(Arc<Snapshot<K>>, Turn), Problem> {
        let (live, store, turn) = (Arc::clone(self), store.clone(), self.take_turn().await);
        to_the_end(async move { Ok((live.catch_up(&store, &turn).await?, turn)) }).await
    }

    async fn catch_up(self: &Arc<Self>, store: &Store, turn: &Turn) -> Result<Arc<Snapshot<K>>, Problem> {
        loop {
            let known = self.newest();
            let revision = known.as_ref().map_or(0, |known| known.revision);
            let outline = store.outline(K::NAME, &self.id, revision + 1..=i64::MAX).await;
            let Some(outline) = outline.map_err(unavailable)? else {
                self.mark_deleted(turn);
                return Err(not_found::<K>());
            };
            if let Some(known) = known.as_ref().filter(|_| outline.newest == revision) {
                return Ok(Arc::clone(known));
            }
            if outline.newest < revision {
                // The database was restored from a backup.
                self.forget();
                continue;
            }
            // Listeners share each of a few new revisions.
            let is_near = known.is_some() && outline.newest - revision <= RECENT as i64;
            let mut snapshot = known;
            for next in if is_near { revision + 1 } else { outline.newest }..=outline.newest {
                let loaded = self.load(store, snapshot.as_deref(), next, outline).await?;
                snapshot = Some(self.publish(store, loaded, turn));
            }
            return snapshot.ok_or_else(not_found::<K>);
        }
    }

    /// Reads the store for the listeners' sake, and stays in doubt if it cannot.
    pub(super) async fn settle_doubt(self: &Arc<Self>, store: &Store) -> bool {
        let turn = self.take_turn().await;
        if !self.in_doubt.swap(false, Ordering::Relaxed) {
            return true;
        }
        let is_settled =
            !self.catch_up(store, &turn).await.is_err_and(|problem| problem.class() == Class::Unavailable);
        self.in_doubt.fetch_or(!is_settled, Ordering::Relaxed);
        is_settled
    }

    /// Any revision that the store has. An `earlier` one spares replaying the log from further back.
    pub(crate) async fn at(
        self: &Arc<Self>,
        store: &Store,
        revision: i64,
        earlier: Option<&Snapshot<K>>,
    ) -> Result<Arc<Snapshot<K>>, Problem> {
        if let Some(kept) = self.recent.borrow().snapshots.iter().find(|kept| kept.revision == revision) {
            return Ok(Arc::clone(kept));
        }
        let first = earlier.map_or(0, |earlier| earlier.revision) + 1;
        let outline = store.outline(K::NAME, &self.id, first..=revision).await.map_err(unavailable)?;
        self.load(store, earlier, revision, outline.ok_or_else(not_found::<K>)?).await.map(Arc::new)
    }

    /// Waits until the newest revision is another than `revision`, and gives it. `None`: the game was deleted.
    pub(crate) async fn moved_from(&self, revision: i64) -> Option<i64> {
        let has_moved = |recent: &Recent<K>| {
            recent.is_deleted || recent.revision.is_some_and(|newest| newest != revision)
        };
        let mut receiver = self.recent.subscribe();
        receiver.wait_for(has_moved).await.ok()?.revision
    }

    pub(super) fn publish(
        self: &Arc<Self>,
        store: &Store,
        snapshot: Snapshot<K>,
        _: &Turn,
    ) -> Arc<Snapshot<K>> {
        let snapshot = Arc::new(snapshot);
        let kept = if snapshot.footprint.spelt <= SMALL { RECENT } else { RECENT / 2 };
        self.recent.send_modify(|recent| {
            if recent.snapshots.is_empty() {
                self.memory.cache(Arc::<Self>::downgrade(self));
            }
            recent.snapshots.push_back(Arc::clone(&snapshot));
            recent.snapshots.drain(..recent.snapshots.len().saturating_sub(kept));
            (recent.revision, recent.is_deleted) = (Some(snapshot.revision), false);
        });
        self.checkpoint(store, &snapshot);
        snapshot
    }

    pub(super) fn mark_deleted(&self, _: &Turn) {
        self.recent.send_replace(Recent { snapshots: VecDeque::new(), revision: None, is_deleted: true });
    }
}

impl<K: Kind> Cached for Live<K> {
    fn forget(&self) {
        // Listeners wait for a revision, so they are not woken.
        self.recent.send_if_modified(|recent| {
            recent.snapshots.clear();
            false
        });
    }
}
