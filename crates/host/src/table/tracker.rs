//! Tracks the players' requests and streams on this server, and publishes them to the other servers.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use whodunit_format::Problem;
use whodunit_store::{PresenceRecord, Store};

use crate::live::unavailable;
use crate::secret::new_id;
use crate::time::{millis, now};

/// How often activity is published within the time after which a player counts as away.
const HEARTBEATS: u32 = 4;
/// The least time between two publications, so that a burst of arrivals shares one.
const MIN_INTERVAL: Duration = Duration::from_millis(50);

pub(crate) struct PresenceTracker {
    server: String,
    away_after: Duration,
    /// By table id, then by person.
    activity: Mutex<HashMap<String, BTreeMap<u32, Activity>>>,
    changed: Notify,
}

#[derive(Default)]
struct Activity {
    streams: usize,
    seen_at: i64,
    active_at: i64,
    is_published: bool,
}

impl Activity {
    fn record(&self, person: u32, time: i64) -> PresenceRecord {
        let is_connected = self.streams > 0;
        let seen_at = if is_connected { time } else { self.seen_at };
        PresenceRecord { person, is_connected, seen_at, active_at: self.active_at }
    }
}

/// An open stream. Its person counts as connected until it is dropped.
pub(super) struct Connection {
    tracker: Arc<PresenceTracker>,
    id: String,
    person: u32,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.tracker.update(&self.id, self.person, |activity| activity.streams -= 1);
    }
}

impl PresenceTracker {
    pub(super) fn new(away_after: Duration) -> Self {
        Self { server: new_id(), away_after, activity: Mutex::default(), changed: Notify::new() }
    }

    /// Records that `person` made a request to the table `id`.
    pub(super) fn record_request(&self, id: &str, person: u32) {
        self.update(id, person, |activity| activity.active_at = now());
    }

    /// Records that `person` opened a stream of the table `id`.
    pub(super) fn connect(self: &Arc<Self>, id: &str, person: u32) -> Connection {
        self.update(id, person, |activity| {
            activity.streams += 1;
            activity.active_at = now();
        });
        Connection { tracker: Arc::clone(self), id: id.to_owned(), person }
    }

    /// What all servers have seen of the people at the table `id`.
    pub(super) async fn records(&self, store: &Store, id: &str) -> Result<Vec<PresenceRecord>, Problem> {
        let mut records = store.presence(id, &self.server).await.map_err(unavailable)?;
        let tables = self.lock();
        let local = tables.get(id).into_iter().flatten();
        records.extend(local.map(|(&person, activity)| activity.record(person, now())));
        Ok(records)
    }

    /// Publishes each important change, and a heartbeat in between, until the future is dropped.
    pub(crate) async fn keep_publishing(&self, store: &Store) {
        loop {
            tokio::time::timeout(self.away_after / HEARTBEATS, self.changed.notified()).await.ok();
            self.publish(store).await;
            tokio::time::sleep(MIN_INTERVAL).await;
        }
    }

    pub(crate) async fn publish(&self, store: &Store) {
        let time = now();
        let Some(records) = self.take_unpublished(time) else { return };
        if let Err(error) = store.report_presence(&self.server, &records, time).await {
            tracing::debug!(%error, "presence was not stored");
            self.lock().values_mut().flat_map(BTreeMap::values_mut).for_each(|it| it.is_published = false);
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, BTreeMap<u32, Activity>>> {
        self.activity.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A change that could alter another server's answers is published at once, and others with the next heartbeat.
    fn update(&self, id: &str, person: u32, change: impl FnOnce(&mut Activity)) {
        let mut tables = self.lock();
        let activity = tables.entry(id.to_owned()).or_default().entry(person).or_default();
        let (streams, active_at) = (activity.streams, activity.active_at);
        change(activity);
        (activity.seen_at, activity.is_published) = (now(), false);
        if activity.streams != streams
            || activity.active_at - active_at > millis(self.away_after / HEARTBEATS)
        {
            self.changed.notify_one();
        }
    }

    /// Also forgets the people who are away. `None` means that nobody is left, so no heartbeat is needed.
    fn take_unpublished(&self, time: i64) -> Option<Vec<(String, PresenceRecord)>> {
        let (mut tables, mut records) = (self.lock(), Vec::new());
        tables.retain(|id, people| {
            people.retain(|&person, activity| {
                if !std::mem::replace(&mut activity.is_published, true) {
                    records.push((id.clone(), activity.record(person, time)));
                    return true;
                }
                activity.streams > 0 || time - activity.seen_at < millis(self.away_after)
            });
            !people.is_empty()
        });
        (!tables.is_empty()).then_some(records)
    }
}
