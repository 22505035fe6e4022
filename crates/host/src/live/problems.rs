//! The refusals that notebooks and tables share.

use whodunit_format::{Code, Problem};
use whodunit_messages::message;
use whodunit_store::{Quota, Quotas, Unavailable};

use super::GameKind;

/// The cause goes to the log only, since it can name files and hosts.
pub(crate) fn unavailable(error: Unavailable) -> Problem {
    tracing::warn!(%error, "the database is unavailable");
    Problem::new(Code::StorageUnavailable, message!("storage-unavailable"))
}

pub(super) fn not_found<K: GameKind>() -> Problem {
    Problem::new(Code::GameNotFound, message!("game-not-found", kind = K::NAME))
}

/// It names the limit, and never how much is in use.
pub(super) fn over_quota(quota: Quota, quotas: Quotas) -> Problem {
    match quota {
        Quota::Game => Problem::new(Code::QuotaExceeded, message!("quota-game", limit = quotas.game >> 20)),
        Quota::Address => {
            Problem::new(Code::QuotaExceeded, message!("quota-address", limit = quotas.address >> 20))
        }
        Quota::Total => {
            tracing::warn!("the limit on storage is reached: raise --storage-mb, or set --retention-days");
            Problem::new(Code::StorageFull, message!("storage-full", limit = quotas.total >> 20))
        }
    }
}
