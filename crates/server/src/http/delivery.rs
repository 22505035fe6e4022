//! Responses on their way out, which hold memory until the client takes them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use axum::body::Bytes;
use tokio::time::Instant;

use super::Share;

/// What one connection has still to send. HTTP/2 lets a client leave a response unread while the connection looks
/// alive, and only closing it frees what the protocol has taken in.
#[derive(Clone, Default)]
pub(super) struct Deliveries(Arc<Mutex<Vec<Unsent>>>);

/// When a parcel was ready, and whether it is still here.
type Unsent = (Instant, Weak<()>);

struct Parcel {
    data: Bytes,
    _share: Option<Share>,
    _unsent: Arc<()>,
}

impl Deliveries {
    /// The same bytes, which hold `share` until the last of them has left.
    pub(super) fn follow(&self, data: Bytes, share: Option<Share>) -> Bytes {
        let unsent = Arc::new(());
        self.unsent().push((Instant::now(), Arc::downgrade(&unsent)));
        Bytes::from_owner(Parcel { data, _share: share, _unsent: unsent })
    }

    pub(super) fn any_older_than(&self, age: Duration) -> bool {
        self.unsent().first().is_some_and(|(since, _)| since.elapsed() > age)
    }

    fn unsent(&self) -> MutexGuard<'_, Vec<Unsent>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|(_, unsent)| unsent.strong_count() > 0);
        all
    }
}

impl AsRef<[u8]> for Parcel {
    fn as_ref(&self) -> &[u8] {
        &self.data
    }
}
