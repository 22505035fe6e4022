//! What notebooks and tables share: a log in the store, its newest revisions in memory, writers and listeners.

mod context;
mod create;
mod game;
mod memory;
mod registry;
mod replay;
mod snapshot;
mod stream;
mod write;

use std::hash::Hash;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use whodunit_api::{Budget, Extras};
use whodunit_format::{Code, Problem};
use whodunit_store::Unavailable;

pub(crate) use self::context::Context;
pub(crate) use self::create::Creation;
pub(crate) use self::game::Live;
pub(crate) use self::memory::{Charge, Memory};
pub(crate) use self::registry::Games;
pub(crate) use self::snapshot::Snapshot;
pub(crate) use self::write::{Keyed, Written};
use crate::secret::Digest;

/// What a state takes, in bytes. All are estimates.
#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    pub(crate) memory: usize,
    /// The game, as a view writes it.
    pub(crate) spelt: usize,
    /// Its checkpoint, if this kind of game has any.
    pub(crate) saved: Option<usize>,
}

/// The state of one kind of game.
pub(crate) trait Kind: Clone + Send + Sync + 'static {
    /// The kind's name, in the store and in messages.
    const NAME: &'static str;
    /// What a token sees of the revisions from before it was issued.
    const ONLOOKER: Self::Role;

    /// The first entry of the log, as it is stored.
    type Opening: Serialize + DeserializeOwned + Send + Sync;
    /// Each later entry, as it is stored.
    type Change: Serialize + DeserializeOwned + Send + Sync;
    /// Whose token it is. Equal roles see the same.
    type Role: Copy + Eq + Hash + Send + Sync;
    /// Whose knowledge a role has. Equal perspectives share an analysis.
    type Perspective: Copy + Eq + Hash + Send + Sync;
    /// The part of a view that takes solving.
    type Analysis: Send + Sync;
    /// What callers receive.
    type View: Serialize + Send;

    fn open(opening: &Self::Opening, time: i64) -> Result<Self, Problem>;

    /// Depends on its arguments alone, so that every replay ends in the same state.
    /// After an error the state is of no further use.
    fn apply(&mut self, change: &Self::Change, time: i64) -> Result<(), Problem>;

    fn role(&self, token: &Digest) -> Option<Self::Role>;

    /// Why `token`, which was once good, is so no longer, in words for its holder.
    fn revocation(&self, token: &Digest) -> Option<&'static str>;

    fn perspective(&self, role: Self::Role) -> Self::Perspective;

    fn analyse(&self, perspective: Self::Perspective, extras: Extras, budget: &Budget) -> Self::Analysis;

    fn view(
        &self,
        id: &str,
        revision: i64,
        role: Self::Role,
        analysis: Option<&Self::Analysis>,
    ) -> Self::View;

    fn footprint(&self) -> Footprint;

    /// What `analysis` takes in memory, and adds to a view.
    fn analysis_bytes(&self, analysis: &Self::Analysis) -> usize;

    /// The state as a checkpoint, for a kind whose log can be much longer than its game.
    fn save(&self) -> Option<String> {
        None
    }

    fn restore(_saved: &str) -> Option<Self> {
        None
    }

    /// The state after the later `change` at `revision`, if that replaces the whole game. It lacks its past, which
    /// may still matter until [`Kind::is_whole`].
    fn skip_to(&self, _change: &Self::Change, _revision: i64) -> Option<Self> {
        None
    }

    fn is_whole(&self) -> bool {
        true
    }

    /// Drops the limits that are younger than the stored format.
    fn lift_limits(&mut self) {}

    /// Whether the stored `opening` alone shows that `token` may delete the game.
    fn is_made_by(_opening: &str, _token: &Digest) -> bool {
        false
    }

    /// The oldest version of the stored format that can hold this game. A server that knows only an older one
    /// refuses the game, where it would otherwise misread it.
    fn format(&self) -> i64 {
        1
    }

    fn join_code(&self) -> Option<&str> {
        None
    }

    /// When the game goes on by itself, unless someone acts first.
    fn due_at(&self) -> Option<i64> {
        None
    }

    /// Called on the host that stored `snapshot`.
    fn on_stored(_games: &Games<Self>, _live: &Arc<Live<Self>>, _snapshot: &Arc<Snapshot<Self>>) {}
}

/// The cause goes to the log only: it can name files and hosts.
pub(crate) fn unavailable(error: Unavailable) -> Problem {
    tracing::warn!(%error, "the database is unavailable");
    Problem::new(
        Code::StorageUnavailable,
        "The server cannot use its database just now. Try again in a moment.",
    )
}

pub(crate) fn not_found<K: Kind>() -> Problem {
    Problem::new(Code::GameNotFound, format!("There is no such {}. It may have been deleted.", K::NAME))
}

pub(crate) fn internal() -> Problem {
    Problem::new(Code::Internal, "The server failed on this request. Its log has the cause.")
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("documents have text for keys, so they can always be written")
}

/// Finishes `task` even if the caller hangs up.
async fn to_the_end<T: Send + 'static>(
    task: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(task).await.map_err(|_| internal())?
}
