//! Tracks the responses that a client has not read yet.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use axum::body::Bytes;
use tokio::time::Instant;

use super::Reservation;

/// The data that one connection has still to send, oldest first.
///
/// An HTTP/2 client can leave a response unread while its connection stays active. hyper has taken the data by
/// then, so no timeout on the body fires, and only closing the connection frees the memory.
#[derive(Clone, Default)]
pub(super) struct Unsent(Arc<Mutex<Vec<Entry>>>);

struct Entry {
    since: Instant,
    /// It has no strong references once the data is sent.
    data: Weak<()>,
}

struct TrackedBytes {
    data: Bytes,
    _memory: Option<Reservation>,
    _alive: Arc<()>,
}

impl Unsent {
    /// Returns the same bytes, which keep `memory` reserved until the last of them is sent.
    pub(super) fn track(&self, data: Bytes, memory: Option<Reservation>) -> Bytes {
        let alive = Arc::new(());
        self.entries().push(Entry { since: Instant::now(), data: Arc::downgrade(&alive) });
        Bytes::from_owner(TrackedBytes { data, _memory: memory, _alive: alive })
    }

    pub(super) fn any_older_than(&self, age: Duration) -> bool {
        self.entries().first().is_some_and(|entry| entry.since.elapsed() > age)
    }

    fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        entries.retain(|entry| entry.data.strong_count() > 0);
        entries
    }
}

impl AsRef<[u8]> for TrackedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.data
    }
}
