//! The documents by which a device and a server synchronize a notebook.

use serde::{Deserialize, Serialize};
use whodunit_format::GameDocument;

use super::Renamed;

/// A device's copy of a notebook, to replace the version that it is based on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Push {
    /// The game that the server is expected to have. A revision is not enough, since a restored backup reuses them.
    pub base: GameDocument,
    /// The new game.
    pub game: GameDocument,
    /// The names that changed between `base` and `game`.
    #[serde(default)]
    pub renamed: Renamed,
}

impl Push {
    /// The most bytes in a push: two games, and the names that change.
    pub const MAX_BYTES: usize = 5 << 20;
}

/// How a notebook has changed since a revision.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Pull {
    /// The current revision.
    pub revision: i64,
    /// The current game.
    pub game: GameDocument,
    /// The game at the earlier revision, or null if the server does not have it. If the device remembers another,
    /// the server has lost changes.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub base: Option<GameDocument>,
    /// The names that changed between `base` and `game`.
    pub renamed: Renamed,
}

impl Pull {
    /// `renames` are those of every change between `base` and `game`, in order.
    pub fn new(revision: i64, game: GameDocument, base: Option<GameDocument>, renames: &[Renamed]) -> Self {
        let renamed = renames.iter().fold(Renamed::default(), |so_far, next| so_far.then(next));
        Self { revision, game, base, renamed }
    }
}
