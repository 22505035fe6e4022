//! The games of one kind that are in memory.
//!
//! This is an identity map rather than a cache: a game's lock and streams work only if there is one [`LiveGame`] for
//! it, so an entry is never removed while it is in use.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use whodunit_format::Problem;
use whodunit_store::Notification;

use super::problems::not_found;
use super::{Context, GameKind, LiveGame, Snapshot};
use crate::request::Access;
use crate::secret::is_id;

/// How long a game stays in memory after its last request or stream.
const IDLE: Duration = Duration::from_secs(30);

/// The games of one kind. Clones share them.
#[derive(Clone)]
pub(crate) struct Games<K: GameKind> {
    context: Arc<Context>,
    entries: Arc<Mutex<HashMap<String, Entry<K>>>>,
}

struct Entry<K: GameKind> {
    live: Arc<LiveGame<K>>,
    used_at: Instant,
}

impl<K: GameKind> Entry<K> {
    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.live) > 1
    }
}

impl<K: GameKind> Games<K> {
    pub(crate) fn new(context: &Arc<Context>) -> Self {
        Self { context: Arc::clone(context), entries: Arc::default() }
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<String, Entry<K>>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The handle of the game `id`, whether or not the store has such a game.
    pub(crate) fn get(&self, id: &str) -> Result<Arc<LiveGame<K>>, Problem> {
        if !is_id(id) {
            return Err(not_found::<K>());
        }
        let (mut entries, used_at) = (self.entries(), Instant::now());
        let new_entry = || Entry { live: Arc::new(LiveGame::new(id, &self.context)), used_at };
        let entry = entries.entry(id.to_owned()).or_insert_with(new_entry);
        entry.used_at = used_at;
        Ok(Arc::clone(&entry.live))
    }

    /// Like [`Games::get`], for a request with a token, which then counts as used. Every such request must call it.
    pub(crate) async fn open(&self, access: &Access) -> Result<Arc<LiveGame<K>>, Problem> {
        let live = self.get(&access.id)?;
        live.record_token_use(&access.token).await?;
        Ok(live)
    }

    /// The current revision, and the caller's role in it.
    pub(crate) async fn authenticate(&self, access: &Access) -> Result<(Arc<Snapshot<K>>, K::Role), Problem> {
        let snapshot = self.open(access).await?.current().await?;
        let role = snapshot.authorize(&access.token)?;
        Ok((snapshot, role))
    }

    pub(crate) fn on_notification(&self, notification: &Notification) {
        let entries = self.entries();
        let Notification::Changed { id, revision } = notification else {
            return entries.values().for_each(|entry| entry.live.may_be_stale.store(true, Ordering::Relaxed));
        };
        let Some(entry) = entries.get(id).filter(|entry| entry.is_in_use()) else { return };
        let (live, revision) = (Arc::clone(&entry.live), *revision);
        self.spawn(async move {
            // The notification of this server's own write can arrive before that write has released the lock.
            drop(live.lock().await);
            if revision.is_none() || revision > live.revision() {
                live.may_be_stale.store(true, Ordering::Relaxed);
                live.refresh().await;
            }
        });
    }

    /// The estimated size of each game that is in memory, without its views.
    pub(crate) fn sizes_in_memory(&self) -> Vec<usize> {
        self.entries().values().filter_map(|entry| Some(entry.live.newest()?.footprint.memory)).collect()
    }

    /// Removes idle games from memory, and refreshes those that are in use and may be stale.
    pub(crate) async fn maintain(&self) {
        let stale: Vec<Arc<LiveGame<K>>> = {
            let mut entries = self.entries();
            entries.retain(|_, entry| {
                if entry.is_in_use() {
                    entry.used_at = Instant::now();
                }
                entry.is_in_use() || entry.used_at.elapsed() < IDLE && entry.live.newest().is_some()
            });
            let is_stale =
                |entry: &&Entry<K>| entry.is_in_use() && entry.live.may_be_stale.load(Ordering::Relaxed);
            entries.values().filter(is_stale).map(|entry| Arc::clone(&entry.live)).collect()
        };
        for live in stale {
            if !live.refresh().await && !self.is_ready().await {
                break;
            }
        }
    }
}

impl<K: GameKind> Deref for Games<K> {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}
