//! Times in the store's unit, milliseconds since 1970.

use std::time::{Duration, SystemTime};

pub(crate) fn now() -> i64 {
    millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

pub(crate) fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}
