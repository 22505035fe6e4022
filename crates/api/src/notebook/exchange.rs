//! What a device and a server tell each other about a notebook.

use serde::{Deserialize, Serialize};
use whodunit_format::GameDocument;

use super::Renamed;

/// A device's copy of a notebook, to take the place of the one that it was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Push {
    /// The game that the server is expected to have. A revision is not enough, since a restored backup reuses them.
    pub base: GameDocument,
    /// The game that it is to have.
    pub game: GameDocument,
    /// The names of `base` that are others in `game`.
    #[serde(default)]
    pub renamed: Renamed,
}

impl Push {
    /// The most bytes in a push: two games, and the names that change.
    pub const MAX_BYTES: usize = 5 << 20;
}

/// What has become of a notebook since a revision.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Pull {
    /// The current revision.
    pub revision: i64,
    /// The current game.
    pub game: GameDocument,
    /// The game at the earlier revision, or null if there is none such. If the device remembers another, the server
    /// has lost changes.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub base: Option<GameDocument>,
    /// The names of `base` that are others in `game`.
    pub renamed: Renamed,
}

impl Pull {
    /// `renames` are those of every change between `base` and `game`, in order.
    pub fn new(revision: i64, game: GameDocument, base: Option<GameDocument>, renames: &[Renamed]) -> Self {
        let renamed = renames.iter().fold(Renamed::default(), |so_far, next| so_far.then(next));
        Self { revision, game, base, renamed }
    }
}
