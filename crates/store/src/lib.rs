//! Games as logs of changes, in SQLite or PostgreSQL.
//!
//! The store does not read what a change says. It promises that a game's revisions run from 1 without a gap, that
//! of two writers of one revision exactly one succeeds, and that a write which returned is on disk.
//!
//! ```
//! use whodunit_store::{Change, Store, Write};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("games.db").display().to_string();
//! let store = Store::open(&path).await?;
//! let change = Change::new(1, 1, 0, "dealt".into());
//! assert!(store.write(Write::new("notebook", "friday", &change)).await?);
//! assert!(!store.write(Write::new("notebook", "friday", &change)).await?, "revision 1 is taken");
//!
//! let page = store.read("notebook", "friday", 1..=10).await?.expect("the game exists");
//! assert_eq!(page.changes, [change]);
//! # Ok(()) }
//! ```

mod append;
mod checkpoint;
mod connection;
mod log;
mod news;
mod notes;
mod open;
mod record;
mod remove;
mod room;
mod sightings;

use std::sync::Arc;

pub use news::News;
pub use open::OpenError;
pub use record::{Change, Outline, Page, Receipt, Write};
pub use sightings::Sighting;

/// A handle to the database. Clones share its connections.
#[derive(Clone)]
pub struct Store {
    readers: sqlx::AnyPool,
    writers: sqlx::AnyPool,
    backend: Arc<open::Backend>,
    queue: Arc<append::Queue>,
}

/// The database cannot be reached or written. A write that fails so may still have been stored.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(String);

impl From<sqlx::Error> for Unavailable {
    fn from(error: sqlx::Error) -> Self {
        Self(error.to_string())
    }
}
