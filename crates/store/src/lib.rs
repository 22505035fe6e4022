//! Games as logs of changes, in SQLite or PostgreSQL.
//!
//! The store does not interpret a change. It guarantees that a game's revisions count up from 1, that exactly one of
//! two writers of the same revision succeeds, and that a write is on disk when it returns.
//!
//! ```
//! use whodunit_store::{Change, Quotas, Store, Write, WriteOutcome};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("games.db").display().to_string();
//! let store = Store::open(&path, Quotas::default()).await?;
//! let change = Change { revision: 1, format: 1, made_at: 0, body: "dealt".into() };
//! let write = Write::new("notebook", "friday", &change);
//! assert_eq!(store.write(write).await?, WriteOutcome::Stored { needs_pruning: false });
//! assert_eq!(store.write(write).await?, WriteOutcome::Conflict);
//!
//! assert_eq!(store.read("notebook", "friday", 1..=10).await?.expect("the game exists").changes, [change]);
//! # Ok(()) }
//! ```

mod append;
mod checkpoint;
mod connection;
mod delete;
mod disk_reserve;
mod notifications;
mod open;
mod presence;
mod prune;
mod quota;
mod read;
mod seat_data;
mod tokens;

use std::sync::Arc;

pub use append::{IdempotencyKey, Write, WriteOutcome};
pub use notifications::Notification;
pub use open::OpenError;
pub use presence::PresenceRecord;
pub use quota::{Quota, Quotas};
pub use read::{LogSummary, Page, StoredRequest};
pub use tokens::IssuedTokens;

/// A handle to the database. Clones share its connections.
#[derive(Clone)]
pub struct Store {
    readers: sqlx::AnyPool,
    writers: sqlx::AnyPool,
    backend: Arc<open::Backend>,
    group_commit: Arc<append::GroupCommit>,
    quotas: Quotas,
    address_salt: Arc<str>,
}

/// One entry of a game's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Its position in the log, from 1.
    pub revision: i64,
    /// The version of the format that `body` is written in.
    pub format: i64,
    /// When it was made, in milliseconds since 1970, like every time in the store.
    pub made_at: i64,
    /// What changed.
    pub body: String,
}

/// The database cannot be reached or written. A write that fails with this error may still have been stored.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(String);

impl From<sqlx::Error> for Unavailable {
    fn from(error: sqlx::Error) -> Self {
        Self(error.to_string())
    }
}
