//! The routes by which a device synchronizes its own copy of a notebook.

use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::Extras;
use whodunit_api::notebook::{NotebookEdit, NotebookView, Pull, Push};
use whodunit_format::{Problem, lenient};

use super::answer::{self, Guarded, Viewed};
use super::extract::{Caller, GamePath, WriteHeaders, Writer};
use super::notebooks::{edit, example_game};
use crate::AppState;
use crate::http::{ApiError, Json, Query, RequestBody};

pub(super) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(pull_notebook, push_notebook))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default, deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PullQuery {
    /// The revision that the device's copy was made from.
    #[serde(deserialize_with = "lenient::number")]
    since: Option<usize>,
}

/// Read what has changed
///
/// All that a device needs to merge its own changes: the game then and now, and the names that changed between.
#[utoipa::path(
    get, path = "/v1/notebooks/{id}/sync", tag = "notebooks", security(("token" = [])),
    params(GamePath, PullQuery), responses((status = 200, description = "The game then and now.", body = Pull)),
)]
async fn pull_notebook(
    State(state): State<AppState>,
    Caller(access): Caller,
    Query(query): Query<PullQuery>,
) -> Result<Response, ApiError> {
    let since = query.since.and_then(|since| since.try_into().ok()).unwrap_or(0);
    let pull = state.host.notebooks.pull(&access, since).await?;
    Ok(answer::at_revision(pull.revision, Json(pull)))
}

/// Store a device's copy
///
/// Refused with 412 unless the notebook is the game in `base`.
#[utoipa::path(
    put, path = "/v1/notebooks/{id}/sync", tag = "notebooks", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders),
    request_body(content = Push, example = json!({"base": example_game(), "game": example_game()})),
    responses(Viewed<NotebookView>, Guarded),
)]
async fn push_notebook(
    State(state): State<AppState>,
    writer: Writer,
    body: RequestBody,
) -> Result<Response, ApiError> {
    edit(writer, NotebookEdit::Sync(body.parse(&state, parse_push).await?)).await
}

/// The games are checked at once: an invalid one can take many times the size of its text in memory.
fn parse_push(body: &RequestBody) -> Result<Box<Push>, Problem> {
    let push: Box<Push> = body.json()?;
    push.base.to_stored_game().map_err(|problem| problem.at("/base"))?;
    push.game.to_game().map_err(|problem| problem.at("/game"))?;
    Ok(push)
}
