//! Coming to a table, and the token that it brings.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use whodunit_api::Label;
use whodunit_api::table::TableView;

/// Someone who comes to a table.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct JoinRequest {
    /// The table's join code.
    pub code: Label,
    /// The name to play under. Without it, they watch.
    pub name: Option<Label>,
}

/// A table, and the token that a newcomer has for it.
#[derive(Clone, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Admission {
    /// The newcomer's token. It is not shown again.
    pub token: String,
    /// The table.
    #[serde(flatten)]
    pub table: TableView,
    /// Whether this answers a join that had been made already.
    #[serde(skip)]
    pub replayed: bool,
}
