//! When the last outage ended. Time before that counts towards no player's absence or turn timer.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use whodunit_store::Store;

use crate::time::{millis, now};

const PING_INTERVAL: Duration = Duration::from_millis(500);
/// A longer gap between two successful pings is an outage, of the database or of this process.
const MAX_GAP: Duration = Duration::from_secs(2);

pub(crate) struct Uptime {
    since: AtomicI64,
    confirmed_at: AtomicI64,
}

impl Uptime {
    pub(crate) fn starting_now() -> Self {
        Self { since: now().into(), confirmed_at: now().into() }
    }

    /// Records an outage that a ping would miss, such as a failed write.
    pub(crate) fn interrupt(&self) {
        self.confirmed_at.store(0, Relaxed);
    }

    /// When the last outage ended. During an outage it is the current time.
    pub(crate) fn since(&self) -> i64 {
        let time = now();
        if time - self.confirmed_at.load(Relaxed) > millis(MAX_GAP) { time } else { self.since.load(Relaxed) }
    }

    /// Pings the database until the future is dropped.
    pub(crate) async fn monitor(&self, store: &Store) {
        loop {
            let is_ready = store.ping().await.is_ok();
            self.since.store(self.since(), Relaxed);
            self.confirmed_at.store(if is_ready { now() } else { 0 }, Relaxed);
            tokio::time::sleep(PING_INTERVAL).await;
        }
    }
}
