//! What a kind of game must provide to be stored and served.

use std::hash::Hash;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use whodunit_api::{Budget, Extras, SavedFormat};
use whodunit_format::Problem;
use whodunit_messages::Message;

use super::{Games, LiveGame, Snapshot};
use crate::secret::Digest;

/// The version of the stored format that introduced [`SavedFormat::WithCounts`].
const WITH_COUNTS: i64 = 5;
/// The latest version of the stored format. Every earlier one stays readable.
pub(super) const LATEST_FORMAT: i64 = WITH_COUNTS;

/// The oldest version of the stored format that can hold a game whose saved form is `saved`.
pub(crate) fn stored_format(saved: SavedFormat) -> i64 {
    match saved {
        SavedFormat::Basic => 1,
        SavedFormat::WithCounts => WITH_COUNTS,
    }
}

/// Estimates of a state's size, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    /// In memory.
    pub(crate) memory: usize,
    /// In a view.
    pub(crate) view: usize,
    /// As a checkpoint, if this kind of game has any.
    pub(crate) checkpoint: Option<usize>,
}

/// The state of a notebook or a table.
pub(crate) trait GameKind: Clone + Send + Sync + 'static {
    /// The kind's name in the store, and its keyword in messages.
    const NAME: &'static str;
    /// The role of a token in the revisions from before it was issued.
    const SPECTATOR: Self::Role;

    /// The first entry of the log.
    type Opening: Serialize + DeserializeOwned + Send + Sync;
    /// Each later entry of the log.
    type Change: Serialize + DeserializeOwned + Send + Sync;
    /// Whose token it is. Equal roles get the same view.
    type Role: Copy + Eq + Hash + Send + Sync;
    /// Whose knowledge a role has. Equal perspectives share an analysis.
    type Perspective: Copy + Eq + Hash + Send + Sync;
    /// The part of a view that needs the solver.
    type Analysis: Send + Sync;
    /// What callers receive.
    type View: Serialize + Send;

    fn open(opening: &Self::Opening, time: i64) -> Result<Self, Problem>;

    /// Must be deterministic, so that every replay ends in the same state. After an error the state is discarded.
    fn apply(&mut self, change: &Self::Change, time: i64) -> Result<(), Problem>;

    fn role(&self, token: &Digest) -> Option<Self::Role>;

    /// If `token` has been revoked, the explanation for its holder.
    fn revocation(&self, token: &Digest) -> Option<Message>;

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

    /// What the entry `body`, which led to this state from the one `before`, counts against the storage quotas.
    fn stored_size(&self, _before: Option<&Self>, body: &str) -> usize {
        body.len()
    }

    /// Whether `change` is stored even beyond the quotas. Such changes must be limited in some other way.
    fn bypasses_quotas(&self, _change: &Self::Change) -> bool {
        false
    }

    /// The state as a checkpoint. A kind without checkpoints keeps its whole log.
    fn to_checkpoint(&self) -> Option<String> {
        None
    }

    fn from_checkpoint(_checkpoint: &str) -> Option<Self> {
        None
    }

    /// The state after the later `change` at `revision`, if that change replaces the whole game. The result lacks the
    /// undo history from before the change, so it is only right once [`GameKind::has_full_history`].
    fn skip_to(&self, _change: &Self::Change, _revision: i64) -> Option<Self> {
        None
    }

    fn has_full_history(&self) -> bool {
        true
    }

    /// Turns off the limits that were introduced after the first release, whose logs may exceed them.
    fn lift_limits(&mut self) {}

    /// Whether the stored `opening` alone shows that `token` may delete the game.
    fn is_created_by(_opening: &str, _token: &Digest) -> bool {
        false
    }

    /// The oldest version of the stored format that can hold this game. An older server refuses the game instead of
    /// misreading it.
    fn format(&self) -> i64;

    fn join_code(&self) -> Option<&str> {
        None
    }

    /// When the game moves on by itself, unless someone acts first.
    fn due_at(&self) -> Option<i64> {
        None
    }

    /// Called on the server that stored `snapshot`.
    fn on_stored(_games: &Games<Self>, _live: &Arc<LiveGame<Self>>, _snapshot: &Arc<Snapshot<Self>>) {}
}
