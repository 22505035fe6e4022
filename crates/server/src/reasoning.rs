//! Routes that say why, and what to do next: explain, prove and advise.

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::why::{self, Certificate, ExplainRequest, Finding};
use whodunit_api::{Budget, Problem, read_json};

use crate::deduction::solve;
use crate::http::{Document, Json, NoOptions, Query, Refusal};
use crate::{AppState, examples};

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(explain)).routes(routes!(prove))
}

async fn answer<R: DeserializeOwned + 'static, A: Serialize + 'static>(
    state: AppState,
    document: Document,
    operation: fn(R, &Budget) -> Result<A, Problem>,
) -> Result<Response, Refusal> {
    solve(&state, move |budget| operation(read_json(&document.bytes)?, budget).map(Json)).await
}

/// Judge a claim and say why
#[utoipa::path(post, path = "/v1/explain", tag = "reasoning",
    request_body(content = ExplainRequest, example = json!({"game": examples::game(), "claim": examples::claim()})),
    responses((status = 200, description = "The verdict, with its reasoning or a counterexample.", body = Finding)),
)]
async fn explain(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: Document,
) -> Result<Response, Refusal> {
    answer(state, body, why::explain).await
}

/// Prove a claim for another program to check
#[utoipa::path(post, path = "/v1/prove", tag = "reasoning",
    request_body(content = ExplainRequest, example = json!({"game": examples::game(), "claim": examples::claim()})),
    responses((status = 200, description = "The verdict and, if it is `proved`, a DRAT proof.", body = Certificate)),
)]
async fn prove(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: Document,
) -> Result<Response, Refusal> {
    answer(state, body, why::prove).await
}
