//! Routes of notebooks and tables.

mod answer;
mod extract;
mod notebooks;
mod tables;

use utoipa_axum::router::OpenApiRouter;

use crate::AppState;

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    notebooks::routes().merge(tables::routes())
}
