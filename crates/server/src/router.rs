//! Every route in one place.

use axum::Router;
use whodunit_agents::questions::MAX_GRADE_BYTES;
use whodunit_api::notebook::Push;
use whodunit_format::MAX_DOCUMENT_BYTES;

use crate::http::layers;
use crate::{
    AppState, app, batch, boards, deduction, games, grpc, health, openapi, puzzles, qr, questions, reasoning,
};

pub(crate) fn router(state: &AppState) -> Router {
    let documents = deduction::routes()
        .merge(reasoning::routes())
        .merge(questions::routes())
        .merge(boards::routes())
        .merge(games::routes())
        .merge(puzzles::routes())
        .merge(qr::routes())
        .merge(health::routes());
    let (documents, described) = documents.with_state(state.clone()).split_for_parts();
    let (batches, batches_described) = batch::routes().with_state(state.clone()).split_for_parts();
    let (sync, sync_described) = games::sync_routes().with_state(state.clone()).split_for_parts();
    let (grading, grading_described) =
        questions::grading_routes().with_state(state.clone()).split_for_parts();
    let routes = layers::limit_documents(documents, MAX_DOCUMENT_BYTES, state)
        .merge(layers::limit_documents(sync, Push::MAX_BYTES, state))
        .merge(layers::limit_documents(grading, MAX_GRADE_BYTES, state))
        .merge(batches)
        .merge(grpc::routes(state).layer(layers::limit_time(state)))
        .merge(openapi::routes(
            described.merge_from(grading_described).merge_from(sync_described).merge_from(batches_described),
        ))
        .merge(app::routes());
    layers::wrap(routes, state)
}
