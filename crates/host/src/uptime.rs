//! Since when this host has been of use. Time before that is held against no player.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::Host;
use crate::host::{millis, now};

const PULSE: Duration = Duration::from_millis(500);
/// A longer gap between two answers of the database is an outage: of the database, or of this process.
const GAP: Duration = Duration::from_secs(2);

pub(crate) struct Uptime {
    since: AtomicI64,
    confirmed_at: AtomicI64,
}

impl Uptime {
    pub(crate) fn starting_now() -> Self {
        Self { since: now().into(), confirmed_at: now().into() }
    }

    /// A database that can be read but not written is as good as gone.
    pub(crate) fn interrupt(&self) {
        self.confirmed_at.store(0, Relaxed);
    }

    /// When the last outage ended. During one, now.
    pub(crate) fn since(&self) -> i64 {
        let time = now();
        if time - self.confirmed_at.load(Relaxed) > millis(GAP) { time } else { self.since.load(Relaxed) }
    }
}

impl Host {
    pub(crate) async fn watch_for_outages(&self) {
        let uptime = &self.0.uptime;
        loop {
            let is_ready = self.is_ready().await;
            uptime.since.store(uptime.since(), Relaxed);
            uptime.confirmed_at.store(if is_ready { now() } else { 0 }, Relaxed);
            tokio::time::sleep(PULSE).await;
        }
    }
}
