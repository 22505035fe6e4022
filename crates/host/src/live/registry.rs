//! The games of one kind that are in memory.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use whodunit_format::Problem;
use whodunit_store::News;

use super::{Context, Kind, Live, Memory, Snapshot, not_found};
use crate::Access;
use crate::secret::is_id;

/// How long a game that nobody uses or listens to stays in memory.
const IDLE: Duration = Duration::from_secs(30);

/// The games of one kind. Clones share them.
#[derive(Clone)]
pub(crate) struct Games<K: Kind> {
    context: Arc<Context>,
    pub(crate) registry: Arc<Registry<K>>,
}

pub(crate) struct Registry<K: Kind> {
    games: Mutex<HashMap<String, Entry<K>>>,
    memory: Arc<Memory>,
}

struct Entry<K: Kind> {
    live: Arc<Live<K>>,
    used_at: Instant,
}

impl<K: Kind> Registry<K> {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, Entry<K>>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The one place in memory for the game `id`, whether or not the store has such a game.
    pub(crate) fn get(&self, id: &str) -> Result<Arc<Live<K>>, Problem> {
        if !is_id(id) {
            return Err(not_found::<K>());
        }
        let (mut games, used_at) = (self.lock(), Instant::now());
        let entry = games
            .entry(id.to_owned())
            .or_insert_with(|| Entry { live: Arc::new(Live::new(id, &self.memory)), used_at });
        entry.used_at = used_at;
        Ok(Arc::clone(&entry.live))
    }
}

impl<K: Kind> Games<K> {
    pub(crate) fn new(context: &Arc<Context>) -> Self {
        let registry = Registry { games: Mutex::default(), memory: Arc::clone(&context.memory) };
        Self { context: Arc::clone(context), registry: Arc::new(registry) }
    }

    pub(crate) fn hear(&self, news: &News) {
        let games = self.registry.lock();
        let News::Changed { id, revision } = news else {
            return games.values().for_each(|entry| entry.live.in_doubt.store(true, Ordering::Relaxed));
        };
        let Some(entry) = games.get(id).filter(|entry| entry.is_in_use()) else { return };
        let (live, store, revision) = (Arc::clone(&entry.live), self.store.clone(), *revision);
        self.spawn(async move {
            // The news of this host's own write can come before that write has given up its turn.
            drop(live.take_turn().await);
            if revision.is_none() || revision > live.revision() {
                live.in_doubt.store(true, Ordering::Relaxed);
                live.settle_doubt(&store).await;
            }
        });
    }

    /// The estimated size of each game that is in memory, without its views.
    pub(crate) fn sizes_in_memory(&self) -> Vec<usize> {
        self.registry
            .lock()
            .values()
            .filter_map(|entry| Some(entry.live.newest()?.footprint.memory))
            .collect()
    }

    /// Forgets idle games, and brings up to date the listeners of those in doubt.
    pub(crate) async fn tend(&self) {
        let doubtful: Vec<Arc<Live<K>>> = {
            let mut games = self.registry.lock();
            games.retain(|_, entry| {
                if entry.is_in_use() {
                    entry.used_at = Instant::now();
                }
                entry.is_in_use() || entry.used_at.elapsed() < IDLE && entry.live.newest().is_some()
            });
            let is_doubtful =
                |entry: &&Entry<K>| entry.is_in_use() && entry.live.in_doubt.load(Ordering::Relaxed);
            games.values().filter(is_doubtful).map(|entry| Arc::clone(&entry.live)).collect()
        };
        for live in doubtful {
            if !live.settle_doubt(&self.store).await && !self.is_ready().await {
                break;
            }
        }
    }

    /// The game as it is now, and who the caller is in it.
    pub(crate) async fn enter(&self, access: &Access) -> Result<(Arc<Snapshot<K>>, K::Role), Problem> {
        let snapshot = self.registry.get(&access.id)?.current(&self.store).await?;
        let role = snapshot.authorize(&access.token)?;
        Ok((snapshot, role))
    }
}

impl<K: Kind> Deref for Games<K> {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

impl<K: Kind> Entry<K> {
    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.live) > 1
    }
}
