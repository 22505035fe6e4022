//! What notebooks and tables share: a log in the store, its newest revisions in memory, writes and streams.

mod checkpoint;
mod context;
mod create;
mod delete;
mod game;
mod idempotency;
mod kind;
mod memory;
mod problems;
mod registry;
mod replay;
mod snapshot;
mod stream;
mod write;

use serde::Serialize;
use whodunit_format::Problem;
use whodunit_messages::Language;

pub(crate) use self::context::Context;
pub(crate) use self::create::Creation;
pub(crate) use self::game::LiveGame;
pub(crate) use self::idempotency::TokenGrant;
pub(crate) use self::kind::{Footprint, GameKind, stored_format};
use self::memory::{MemoryBudget, Reservation};
pub(crate) use self::problems::unavailable;
pub(crate) use self::registry::Games;
pub use self::snapshot::Rendered;
pub(crate) use self::snapshot::Snapshot;
pub use self::stream::Update;
pub(crate) use self::write::Written;
use crate::workers::Workers;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map in a document has string keys")
}

/// Finishes `task` even if the caller disconnects.
async fn uncancellable<T: Send + 'static>(
    task: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(Language::current().scope_future(task)).await.map_err(|_| Workers::failed())?
}
