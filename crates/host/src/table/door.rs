//! What this host sees of people coming and going, and its reports of that to the other hosts.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use whodunit_format::Problem;
use whodunit_store::Sighting;

use crate::Host;
use crate::host::{millis, now};
use crate::live::unavailable;
use crate::secret::new_id;

/// So many reports fall within the time after which a person is away.
const REPORTS: u32 = 4;
/// A rush of arrivals shares its reports.
const REPORT_PAUSE: Duration = Duration::from_millis(50);

pub(crate) struct Door {
    server: String,
    pub(super) away_after: Duration,
    /// By table, then by person.
    visitors: Mutex<HashMap<String, BTreeMap<u32, Visitor>>>,
    has_news: Notify,
}

#[derive(Default)]
struct Visitor {
    streams: usize,
    seen_at: i64,
    active_at: i64,
    is_reported: bool,
}

impl Visitor {
    fn sighting(&self, person: u32, time: i64) -> Sighting {
        let mut sighting = Sighting::default();
        (sighting.person, sighting.is_connected, sighting.active_at) =
            (person, self.streams > 0, self.active_at);
        sighting.seen_at = if sighting.is_connected { time } else { self.seen_at };
        sighting
    }
}

impl Door {
    pub(crate) fn new(away_after: Duration) -> Self {
        Self { server: new_id(), away_after, visitors: Mutex::default(), has_news: Notify::new() }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, BTreeMap<u32, Visitor>>> {
        self.visitors.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes that `person` has done something at the table `id`.
    pub(super) fn notice(&self, id: &str, person: u32) {
        self.update(id, person, |visitor| visitor.active_at = now());
    }

    /// The other hosts hear at once of what could change their answers, and of the rest with the next report.
    fn update(&self, id: &str, person: u32, change: impl FnOnce(&mut Visitor)) {
        let mut visitors = self.lock();
        let visitor = visitors.entry(id.to_owned()).or_default().entry(person).or_default();
        let (streams, active_at) = (visitor.streams, visitor.active_at);
        change(visitor);
        (visitor.seen_at, visitor.is_reported) = (now(), false);
        if visitor.streams != streams || visitor.active_at - active_at > millis(self.away_after / REPORTS) {
            self.has_news.notify_one();
        }
    }

    /// The sightings that the other hosts have yet to hear of, or `None` if there is nobody to speak of.
    fn take_news(&self, time: i64) -> Option<Vec<(String, Sighting)>> {
        let (mut visitors, mut news) = (self.lock(), Vec::new());
        visitors.retain(|id, people| {
            people.retain(|&person, visitor| {
                if !std::mem::replace(&mut visitor.is_reported, true) {
                    news.push((id.clone(), visitor.sighting(person, time)));
                    return true;
                }
                visitor.streams > 0 || time - visitor.seen_at < millis(self.away_after)
            });
            !people.is_empty()
        });
        (!visitors.is_empty()).then_some(news)
    }
}

/// A person's open stream. They are connected for as long as they have one.
pub(super) struct Connection {
    host: Host,
    id: String,
    person: u32,
}

impl Connection {
    pub(super) fn open(host: &Host, id: &str, person: u32) -> Self {
        host.0.door.update(id, person, |visitor| {
            (visitor.streams, visitor.active_at) = (visitor.streams + 1, now())
        });
        Self { host: host.clone(), id: id.to_owned(), person }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.host.0.door.update(&self.id, self.person, |visitor| visitor.streams -= 1);
    }
}

impl Host {
    /// What all hosts have seen of the people at the table `id`.
    pub(super) async fn sightings(&self, id: &str) -> Result<Vec<Sighting>, Problem> {
        let door = &self.0.door;
        let mut sightings = self.0.store.sightings(id, &door.server).await.map_err(unavailable)?;
        let visitors = door.lock();
        let here = visitors.get(id).into_iter().flatten();
        sightings.extend(here.map(|(&person, visitor)| visitor.sighting(person, now())));
        Ok(sightings)
    }

    pub(crate) async fn keep_reporting_sightings(&self) {
        let door = &self.0.door;
        loop {
            tokio::time::timeout(door.away_after / REPORTS, door.has_news.notified()).await.ok();
            self.report_sightings().await;
            tokio::time::sleep(REPORT_PAUSE).await;
        }
    }

    pub(crate) async fn report_sightings(&self) {
        let (door, time) = (&self.0.door, now());
        let Some(news) = door.take_news(time) else { return };
        if let Err(error) = self.0.store.report_sightings(&door.server, &news, time).await {
            tracing::debug!(%error, "who is present was not stored");
            door.lock().values_mut().flat_map(BTreeMap::values_mut).for_each(|it| it.is_reported = false);
        }
    }
}
