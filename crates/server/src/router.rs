//! Every route in one place.

use axum::Router;

use crate::http::layers;
use crate::{AppState, games, health, openapi, puzzles, web};

pub(crate) fn router(state: &AppState) -> Router {
    let documented = health::routes().merge(games::routes()).merge(puzzles::routes());
    let (documents, description) = documented.with_state(state.clone()).split_for_parts();
    let routes =
        layers::limit_documents(documents, state).merge(openapi::routes(description)).merge(web::routes());
    layers::wrap(routes, state)
}
