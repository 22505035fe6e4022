//! The responses that contain a notebook's tokens.

use serde::Serialize;
use utoipa::ToSchema;
use whodunit_api::notebook::NotebookView;

/// A new notebook, and its tokens.
#[derive(Clone, Serialize, ToSchema)]
pub struct NewNotebook {
    /// The owner's token. It is not shown again.
    pub token: String,
    /// A token that can only read.
    pub watch_token: String,
    /// The notebook.
    #[serde(flatten)]
    pub notebook: NotebookView,
    /// Whether this answers a request that had been carried out before.
    #[serde(skip)]
    pub replayed: bool,
}

/// A notebook's read-only token.
#[derive(Clone, Serialize, ToSchema)]
pub struct WatchToken {
    /// A token that can only read.
    pub watch_token: String,
}
