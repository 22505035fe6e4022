//! One game in memory: its newest revisions, kept in step with the store.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Mutex, OwnedMutexGuard, watch};
use whodunit_api::{Class, Problem};
use whodunit_store::Store;

use super::replay::Replay;
use super::{Kind, Snapshot, not_found, to_the_end, unavailable};
use crate::secret::Digest;

/// How far a listener can lag and still share the others' reports. Further back it reads the store by itself.
const RECENT: usize = 4;

pub(crate) struct Live<K: Kind> {
    pub(super) id: String,
    turn: Arc<Mutex<()>>,
    recent: watch::Sender<Recent<K>>,
    /// The store may hold a change that listeners have not heard of.
    pub(super) in_doubt: AtomicBool,
}

/// The sole right, on this host, to move a game to a newer revision.
pub(crate) struct Turn(#[expect(dead_code, reason = "it is held, not read")] OwnedMutexGuard<()>);

struct Recent<K: Kind> {
    snapshots: VecDeque<Arc<Snapshot<K>>>,
    is_deleted: bool,
}

impl<K: Kind> Live<K> {
    pub(super) fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            turn: Arc::default(),
            recent: watch::Sender::new(Recent { snapshots: VecDeque::new(), is_deleted: false }),
            in_doubt: AtomicBool::new(false),
        }
    }

    pub(crate) async fn take_turn(&self) -> Turn {
        Turn(Arc::clone(&self.turn).lock_owned().await)
    }

    /// The newest revision that this host has heard of.
    pub(super) fn newest(&self) -> Option<Arc<Snapshot<K>>> {
        self.recent.borrow().snapshots.back().cloned()
    }

    /// A revoked token is refused even the revisions at which it was good.
    pub(crate) fn require_unrevoked(&self, token: &Digest) -> Result<(), Problem> {
        self.newest().map_or(Ok(()), |newest| newest.require_unrevoked(token))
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

    async fn catch_up(&self, store: &Store, turn: &Turn) -> Result<Arc<Snapshot<K>>, Problem> {
        loop {
            let known = self.newest();
            let revision = known.as_ref().map_or(0, |known| known.revision);
            let page = store.read(K::NAME, &self.id, revision + 1..=i64::MAX).await.map_err(unavailable)?;
            let Some(page) = page else {
                self.mark_deleted(turn);
                return Err(not_found::<K>());
            };
            if let Some(known) = known.as_ref().filter(|_| page.newest == revision) {
                return Ok(Arc::clone(known));
            }
            if page.newest < revision {
                // The database was restored from a backup.
                self.recent.send_modify(|recent| recent.snapshots.clear());
                continue;
            }
            let mut replay = Replay::from(known.as_deref());
            if known.is_none() || page.changes.len() > RECENT || page.changes.is_empty() {
                let replay = replay.through(&self.id, page.changes).await?;
                return Ok(self.publish(replay.reach(store, &self.id, page.newest).await?, turn));
            }
            for change in page.changes {
                let snapshot = replay.through(&self.id, vec![change]).await?.into_snapshot(&self.id)?;
                let snapshot = self.publish(snapshot, turn);
                if snapshot.revision == page.newest {
                    return Ok(snapshot);
                }
                replay = Replay::from(Some(&snapshot));
            }
        }
    }

    /// Reads the store for the listeners' sake, and stays in doubt if it cannot.
    pub(super) async fn settle_doubt(&self, store: &Store) -> bool {
        let turn = self.take_turn().await;
        if !self.in_doubt.swap(false, Ordering::Relaxed) {
            return true;
        }
        let is_settled =
            !self.catch_up(store, &turn).await.is_err_and(|problem| problem.class() == Class::Unavailable);
        self.in_doubt.fetch_or(!is_settled, Ordering::Relaxed);
        is_settled
    }

    /// Any revision that the store has. An `earlier` one spares replaying the log from its start.
    pub(crate) async fn at(
        &self,
        store: &Store,
        revision: i64,
        earlier: Option<&Snapshot<K>>,
    ) -> Result<Arc<Snapshot<K>>, Problem> {
        let recent = self.recent.borrow().snapshots.iter().find(|kept| kept.revision == revision).cloned();
        match recent {
            Some(snapshot) => Ok(snapshot),
            None => Replay::from(earlier).reach(store, &self.id, revision).await.map(Arc::new),
        }
    }

    /// Waits until the newest revision is another than `revision`, and gives it. `None`: the game was deleted.
    pub(crate) async fn moved_from(&self, revision: i64) -> Option<i64> {
        let newest = |recent: &Recent<K>| recent.snapshots.back().map(|newest| newest.revision);
        let has_moved =
            |recent: &Recent<K>| recent.is_deleted || newest(recent).is_some_and(|it| it != revision);
        let mut receiver = self.recent.subscribe();
        newest(&*receiver.wait_for(has_moved).await.ok()?)
    }

    pub(super) fn publish(&self, snapshot: Snapshot<K>, _: &Turn) -> Arc<Snapshot<K>> {
        let snapshot = Arc::new(snapshot);
        self.recent.send_modify(|recent| {
            if recent.snapshots.len() == RECENT {
                recent.snapshots.pop_front();
            }
            recent.snapshots.push_back(Arc::clone(&snapshot));
            recent.is_deleted = false;
        });
        snapshot
    }

    pub(super) fn mark_deleted(&self, _: &Turn) {
        self.recent.send_replace(Recent { snapshots: VecDeque::new(), is_deleted: true });
    }
}
