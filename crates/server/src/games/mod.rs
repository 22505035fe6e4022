//! Routes of notebooks and tables.

mod answer;
mod extract;
mod notebooks;
mod seats;
mod sync;
mod tables;

use utoipa_axum::router::OpenApiRouter;

use crate::AppState;

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    notebooks::routes().merge(tables::routes()).merge(seats::routes())
}

/// These routes accept a longer body than all others.
pub(crate) fn sync_routes() -> OpenApiRouter<AppState> {
    sync::routes()
}
