//! The routes under `/v1/notebooks`.

use std::collections::BTreeMap;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::{IntoParams, OpenApi, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::Extras;
use whodunit_api::notebook::{NotebookEdit, NotebookView, SetupChange, WhatIf};
use whodunit_format::size::Size;
use whodunit_format::{EventInput, GameDocument, Imported, Problem, Warning, lenient};
use whodunit_host::{Creator, NewNotebook, WatchToken};

use super::answer::{self, Guarded, NO_STORE, Streamed, Viewed};
use super::extract::{Caller, CreationHeaders, GamePath, MayCreate, StreamHeaders, WriteHeaders, Writer};
use crate::AppState;
use crate::http::{ApiError, Json, Path, Query, RequestBody, Unstored, media};

#[derive(OpenApi)]
#[openapi(
    tags((name = "notebooks", description = "One player's record of a game at a real table, kept by the server.")),
    components(schemas(NotebookView))
)]
struct Schemas;

pub(super) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::with_openapi(Schemas::openapi())
        .routes(routes!(create_notebook))
        .routes(routes!(read_notebook, delete_notebook))
        .routes(routes!(add_event))
        .routes(routes!(correct_event, remove_event))
        .routes(routes!(change_setup))
        .routes(routes!(replace_game))
        .routes(routes!(undo))
        .routes(routes!(redo))
        .routes(routes!(what_if))
        .routes(routes!(export_notebook))
        .routes(routes!(watch_token, revoke_watch_token))
        .routes(routes!(stream_notebook))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default, deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ReadQuery {
    /// Add odds to the report.
    #[serde(deserialize_with = "lenient::switch")]
    odds: bool,
    /// Add odds that take the rivals' choices as evidence.
    #[serde(deserialize_with = "lenient::switch")]
    reading: bool,
    /// Add when each cell was decided.
    #[serde(deserialize_with = "lenient::switch")]
    timeline: bool,
    /// Use only the first so many saved events.
    #[serde(deserialize_with = "lenient::number")]
    after: Option<usize>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default, deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct AddQuery {
    /// Add odds to the report.
    #[serde(deserialize_with = "lenient::switch")]
    odds: bool,
    /// Add odds that take the rivals' choices as evidence.
    #[serde(deserialize_with = "lenient::switch")]
    reading: bool,
    /// Add when each cell was decided.
    #[serde(deserialize_with = "lenient::switch")]
    timeline: bool,
    /// Insert the event so that it gets this number. Needs `If-Match`.
    #[serde(deserialize_with = "lenient::number")]
    before: Option<usize>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default, deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ExportQuery {
    /// The form of the game.
    #[param(inline)]
    format: ExportFormat,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ExportFormat {
    #[default]
    Json,
    Text,
    Csv,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct EventPath {
    /// The event's number, from 1.
    #[param(example = 1)]
    n: usize,
}

const EXAMPLE_LOG: &str = "Players: Ana, Ben, Cy\nMe: Ana\nHand: White, Rope, Knife, Hall, Study, Kitchen\n";

pub(super) fn example_game() -> serde_json::Value {
    let hand = ["White", "Rope", "Knife", "Hall", "Study", "Kitchen"];
    serde_json::json!({"players": ["Ana", "Ben", "Cy"], "me": "Ana", "hand": hand})
}

fn example_event() -> serde_json::Value {
    serde_json::json!({"type": "suggestion", "by": "Ben", "cards": ["Green", "Rope", "Library"], "refuted_by": "Cy"})
}

/// A set-up may come in any form that a game may, but only a JSON object can have `renamed`.
fn parse_setup(body: &RequestBody) -> Result<(NotebookEdit, Vec<Warning>), Problem> {
    if body.json::<BTreeMap<String, IgnoredAny>>().is_err() {
        let Imported { game, warnings, .. } = body.import()?;
        return Ok((NotebookEdit::SetUp((&game).into()), warnings));
    }
    Ok((body.json::<SetupChange>()?.into_edit()?, Vec::new()))
}

fn parse_replacement(body: &RequestBody) -> Result<(NotebookEdit, Vec<Warning>), Problem> {
    let Imported { game, warnings, .. } = body.import()?;
    Ok((NotebookEdit::Replace((&game).into()), warnings))
}

pub(super) async fn edit(writer: Writer, edit: NotebookEdit) -> Result<Response, ApiError> {
    edit_with_warnings(writer, edit, Vec::new()).await
}

async fn edit_with_warnings(
    writer: Writer,
    edit: NotebookEdit,
    warnings: Vec<Warning>,
) -> Result<Response, ApiError> {
    Ok(answer::view(writer.host.notebooks.edit(&writer.access, &writer.conditions, edit, warnings).await?))
}

/// Create or import a notebook
#[utoipa::path(
    post, path = "/v1/notebooks", tag = "notebooks", params(Extras, CreationHeaders),
    request_body(content(
        (GameDocument = "application/json", example = json!(example_game())),
        (String = "text/plain", example = json!(EXAMPLE_LOG)),
        (String = "text/csv", example = json!(crate::examples::SHEET)),
    )),
    responses(
        (status = 201, description = "The notebook and its tokens.", body = NewNotebook),
        (status = 409, description = "The request is a repeat, and its token has been used."),
        (status = 429, description = "Too many new games from this address."),
    ),
)]
async fn create_notebook(
    State(state): State<AppState>,
    MayCreate(address): MayCreate,
    CreationHeaders { key }: CreationHeaders,
    Query(extras): Query<Extras>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    let Imported { game, warnings, .. } = body.parse(&state, RequestBody::import).await?;
    // Once the notebook is stored, its response can no longer be refused.
    state.room_for(Size::of(&game).spelt)?;
    let new = state.host.notebooks.create(&game, &Creator { address, idempotency_key: key }, extras).await?;
    let new = NewNotebook { notebook: new.notebook.with_warnings(warnings), ..new };
    let (location, revision) = (format!("/v1/notebooks/{}", new.notebook.id), new.notebook.revision);
    Ok((answer::replay_mark(new.replayed), answer::created(location, revision, new)).into_response())
}

/// Read a notebook
///
/// With `after`, the game has all its events, and the report covers only that many.
#[utoipa::path(
    get, path = "/v1/notebooks/{id}", tag = "notebooks", security(("token" = [])),
    params(GamePath, ReadQuery), responses(Viewed<NotebookView>),
)]
async fn read_notebook(
    State(state): State<AppState>,
    caller: Caller,
    Query(query): Query<ReadQuery>,
) -> Result<Response, ApiError> {
    let access =
        caller.with_extras(Extras { odds: query.odds, reading: query.reading, timeline: query.timeline });
    Ok(answer::view(state.host.notebooks.read(&access, query.after).await?))
}

/// Delete a notebook
#[utoipa::path(
    delete, path = "/v1/notebooks/{id}", tag = "notebooks", security(("token" = [])),
    params(GamePath, WriteHeaders),
    responses((status = 204, description = "It is gone, with its history."), Guarded),
)]
async fn delete_notebook(
    State(state): State<AppState>,
    Caller(access): Caller,
    headers: WriteHeaders,
) -> Result<StatusCode, ApiError> {
    state.host.notebooks.delete(&access, &headers.into()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Append or insert an event
///
/// An event that contradicts the record is stored, and the report shows the conflict and its repairs.
#[utoipa::path(
    post, path = "/v1/notebooks/{id}/events", tag = "notebooks", security(("token" = [])),
    params(GamePath, AddQuery, WriteHeaders), request_body(content = EventInput, example = json!(example_event())),
    responses(Viewed<NotebookView>, Guarded, (status = 428, description = "`before` needs `If-Match`.")),
)]
async fn add_event(
    State(state): State<AppState>,
    caller: Caller,
    Query(query): Query<AddQuery>,
    headers: WriteHeaders,
    Json(event): Json<EventInput>,
) -> Result<Response, ApiError> {
    let addition = match query.before {
        Some(number) => NotebookEdit::Insert(number, event),
        None => NotebookEdit::Append(event),
    };
    edit(
        Writer::new(
            &state,
            caller.with_extras(Extras { odds: query.odds, reading: query.reading, timeline: query.timeline }),
            headers,
        ),
        addition,
    )
    .await
}

/// Correct an event
#[utoipa::path(
    put, path = "/v1/notebooks/{id}/events/{n}", tag = "notebooks", security(("token" = [])),
    params(GamePath, EventPath, Extras, WriteHeaders), request_body(content = EventInput, example = json!(example_event())),
    responses(Viewed<NotebookView>, Guarded, (status = 428, description = "`If-Match` is missing.")),
)]
async fn correct_event(
    writer: Writer,
    Path(EventPath { n }): Path<EventPath>,
    Json(event): Json<EventInput>,
) -> Result<Response, ApiError> {
    edit(writer, NotebookEdit::Correct(n, event)).await
}

/// Remove an event
#[utoipa::path(
    delete, path = "/v1/notebooks/{id}/events/{n}", tag = "notebooks", security(("token" = [])),
    params(GamePath, EventPath, Extras, WriteHeaders),
    responses(Viewed<NotebookView>, Guarded, (status = 428, description = "`If-Match` is missing.")),
)]
async fn remove_event(writer: Writer, Path(EventPath { n }): Path<EventPath>) -> Result<Response, ApiError> {
    edit(writer, NotebookEdit::Remove(n)).await
}

/// Change the set-up
///
/// The body is a game without events. The saved events follow players and cards by name, or as `renamed` says.
#[utoipa::path(
    put, path = "/v1/notebooks/{id}/setup", tag = "notebooks", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders), request_body(content = SetupChange, example = json!(example_game())),
    responses(Viewed<NotebookView>, Guarded),
)]
async fn change_setup(
    State(state): State<AppState>,
    writer: Writer,
    body: RequestBody,
) -> Result<Response, ApiError> {
    let (setup, warnings) = body.parse(&state, parse_setup).await?;
    edit_with_warnings(writer, setup, warnings).await
}

/// Replace the set-up and the events
#[utoipa::path(
    put, path = "/v1/notebooks/{id}/game", tag = "notebooks", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders),
    request_body(content(
        (GameDocument = "application/json", example = json!(example_game())),
        (String = "text/plain", example = json!(EXAMPLE_LOG)),
        (String = "text/csv", example = json!(crate::examples::SHEET)),
    )),
    responses(Viewed<NotebookView>, Guarded),
)]
async fn replace_game(
    State(state): State<AppState>,
    writer: Writer,
    body: RequestBody,
) -> Result<Response, ApiError> {
    let (replacement, warnings) = body.parse(&state, parse_replacement).await?;
    edit_with_warnings(writer, replacement, warnings).await
}

/// Undo the last change
#[utoipa::path(
    post, path = "/v1/notebooks/{id}/undo", tag = "notebooks", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders),
    responses(Viewed<NotebookView>, Guarded, (status = 409, description = "There is nothing to undo.")),
)]
async fn undo(writer: Writer) -> Result<Response, ApiError> {
    edit(writer, NotebookEdit::Undo).await
}

/// Redo the last change that was undone
#[utoipa::path(
    post, path = "/v1/notebooks/{id}/redo", tag = "notebooks", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders),
    responses(Viewed<NotebookView>, Guarded, (status = 409, description = "There is nothing to redo.")),
)]
async fn redo(writer: Writer) -> Result<Response, ApiError> {
    edit(writer, NotebookEdit::Redo).await
}

/// Try events without saving them
#[utoipa::path(
    post, path = "/v1/notebooks/{id}/what-if", tag = "notebooks", security(("token" = [])),
    params(GamePath, ReadQuery), request_body(content = WhatIf, example = json!({"events": [example_event()]})),
    responses((status = 200, description = "The notebook as it would be.", body = NotebookView)),
)]
async fn what_if(
    State(state): State<AppState>,
    caller: Caller,
    Query(query): Query<ReadQuery>,
    Json(changes): Json<WhatIf>,
) -> Result<Response, ApiError> {
    let access =
        caller.with_extras(Extras { odds: query.odds, reading: query.reading, timeline: query.timeline });
    let view = state.host.notebooks.what_if(&access, query.after, changes).await?;
    Ok(answer::at_revision(view.revision, (Extension(Unstored), Json(view))))
}

/// Export the game
#[utoipa::path(
    get, path = "/v1/notebooks/{id}/export", tag = "notebooks", security(("token" = [])),
    params(GamePath, ExportQuery),
    responses((status = 200, description = "The game, ready to be imported.", content(
        (GameDocument = "application/json"), (String = "text/plain", example = json!(EXAMPLE_LOG)),
        (String = "text/csv", example = json!(crate::examples::SHEET)),
    ))),
)]
async fn export_notebook(
    State(state): State<AppState>,
    Caller(access): Caller,
    Query(query): Query<ExportQuery>,
) -> Result<Response, ApiError> {
    let write = |game: GameDocument| match query.format {
        ExportFormat::Json => Json(game).into_response(),
        ExportFormat::Text => game.to_text().into_response(),
        ExportFormat::Csv => (media::CSV, game.to_sheet()).into_response(),
    };
    let (revision, export) = state.host.notebooks.export(&access, write).await?;
    Ok(answer::at_revision(revision, export))
}

/// Get the read-only token again
#[utoipa::path(
    get, path = "/v1/notebooks/{id}/watch-token", tag = "notebooks", security(("token" = [])), params(GamePath),
    responses(
        (status = 200, description = "The token.", body = WatchToken),
        (status = 403, description = "Only the owner may ask."),
    ),
)]
async fn watch_token(State(state): State<AppState>, Caller(access): Caller) -> Result<Response, ApiError> {
    Ok((NO_STORE, Json(state.host.notebooks.watch_token(&access).await?)).into_response())
}

/// Revoke the read-only token
#[utoipa::path(
    delete, path = "/v1/notebooks/{id}/watch-token", tag = "notebooks", security(("token" = [])),
    params(GamePath, WriteHeaders),
    responses((status = 200, description = "The token that replaces it.", body = WatchToken), Guarded),
)]
async fn revoke_watch_token(writer: Writer) -> Result<Response, ApiError> {
    Ok((NO_STORE, Json(writer.host.notebooks.revoke_watch_token(&writer.access, &writer.conditions).await?))
        .into_response())
}

/// Stream a notebook's revisions
#[utoipa::path(
    get, path = "/v1/notebooks/{id}/stream", tag = "notebooks", security(("token" = [])),
    params(GamePath, Extras, StreamHeaders), responses(Streamed),
)]
async fn stream_notebook(
    State(state): State<AppState>,
    caller: Caller,
    Query(extras): Query<Extras>,
    headers: StreamHeaders,
) -> Result<Response, ApiError> {
    Ok(answer::stream(state.host.notebooks.follow(&caller.with_extras(extras), headers.last_seen).await?))
}
