//! The routes that create, join, play and delete a table.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::Extras;
use whodunit_api::table::{MoveDocument, NewTable, OptionsRequest, ReactionRequest, TableAction, TableView};
use whodunit_format::Problem;
use whodunit_host::{Admission, Creator, Invitation, InvitationRequest, JoinRequest};

use super::answer::{self, Guarded, NO_STORE, Streamed, Viewed};
use super::extract::{
    Caller, CreationHeaders, GamePath, MayCreate, MayJoin, StreamHeaders, WriteHeaders, Writer,
};
use crate::AppState;
use crate::http::{ApiError, Json, Query, RequestBody};

#[derive(OpenApi)]
#[openapi(
    tags((name = "tables", description = "Games that the server deals and referees, for people and bots.")),
    components(schemas(TableView))
)]
struct Schemas;

pub(super) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::with_openapi(Schemas::openapi())
        .routes(routes!(create_table))
        .routes(routes!(read_invitation))
        .routes(routes!(join_table))
        .routes(routes!(read_table, delete_table))
        .routes(routes!(stream_table))
        .routes(routes!(change_options))
        .routes(routes!(start_table))
        .routes(routes!(play_move))
        .routes(routes!(react))
        .routes(routes!(skip_to_the_end))
        .routes(routes!(leave_table))
        .routes(routes!(rematch))
}

/// A body whose fields are all optional may be left out.
pub(super) async fn or_default<T>(state: &AppState, body: RequestBody) -> Result<T, Problem>
where
    T: DeserializeOwned + Default + Send + 'static,
{
    if body.bytes.is_empty() { Ok(T::default()) } else { body.parse(state, RequestBody::json).await }
}

pub(super) async fn act(writer: Writer, action: TableAction) -> Result<Response, ApiError> {
    Ok(answer::view(writer.host.tables.act(&writer.access, &writer.conditions, action).await?))
}

fn admitted(admission: Admission) -> Response {
    let (location, revision) = (format!("/v1/tables/{}", admission.table.id), admission.table.revision);
    (answer::replay_mark(admission.replayed), answer::created(location, revision, admission)).into_response()
}

/// Create a table
///
/// With `bots` and `start`, this one call begins a game.
#[utoipa::path(
    post, path = "/v1/tables", tag = "tables", params(Extras, CreationHeaders),
    request_body(content = NewTable, example = json!({"name": "Ana", "bots": ["logic", "adviser"]})),
    responses(
        (status = 201, description = "The table and the host's token.", body = Admission),
        (status = 409, description = "There are too many seats, or too few to start."),
        (status = 429, description = "Too many new games from this address."),
    ),
)]
async fn create_table(
    State(state): State<AppState>,
    MayCreate(address): MayCreate,
    CreationHeaders { key }: CreationHeaders,
    Query(extras): Query<Extras>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    let request = or_default(&state, body).await?;
    let creator = Creator { address, idempotency_key: key };
    Ok(admitted(state.host.tables.create(&request, &creator, extras).await?))
}

/// Take a seat, get one back, or watch
///
/// Repeating the request under its `Idempotency-Key` gives the same token until that has been used, so that key must be random and have
/// 16 characters or more.
#[utoipa::path(
    post, path = "/v1/tables/join", tag = "tables", params(Extras, WriteHeaders),
    request_body(content = JoinRequest, example = json!({"code": "K7M2QX", "name": "Ben"})),
    responses(
        (status = 201, description = "The table and the newcomer's token.", body = Admission),
        (status = 404, description = "No open table has this code, or no seat this key."),
        (status = 409, description = "The table is full or has started, the name is taken, or the seat's person is there."),
        (status = 412, description = "`If-Match` is not the current revision."),
        (status = 429, description = "Too many attempts from this address."),
    ),
)]
async fn join_table(
    State(state): State<AppState>,
    _: MayJoin,
    Query(extras): Query<Extras>,
    headers: WriteHeaders,
    Json(request): Json<JoinRequest>,
) -> Result<Response, ApiError> {
    Ok(admitted(state.host.tables.join(&request, &headers.into(), extras).await?))
}

/// Read a table
#[utoipa::path(
    get, path = "/v1/tables/{id}", tag = "tables", security(("token" = [])),
    params(GamePath, Extras), responses(Viewed<TableView>),
)]
async fn read_table(
    State(state): State<AppState>,
    caller: Caller,
    Query(extras): Query<Extras>,
) -> Result<Response, ApiError> {
    Ok(answer::view(state.host.tables.read(&caller.with_extras(extras)).await?))
}

/// Delete a table
#[utoipa::path(
    delete, path = "/v1/tables/{id}", tag = "tables", security(("token" = [])), params(GamePath, WriteHeaders),
    responses((status = 204, description = "It is gone, with its history."), Guarded),
)]
async fn delete_table(
    State(state): State<AppState>,
    Caller(access): Caller,
    headers: WriteHeaders,
) -> Result<StatusCode, ApiError> {
    state.host.tables.delete(&access, &headers.into()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Listen to a table
#[utoipa::path(
    get, path = "/v1/tables/{id}/stream", tag = "tables", security(("token" = [])),
    params(GamePath, Extras, StreamHeaders), responses(Streamed),
)]
async fn stream_table(
    State(state): State<AppState>,
    caller: Caller,
    Query(extras): Query<Extras>,
    headers: StreamHeaders,
) -> Result<Response, ApiError> {
    Ok(answer::stream(state.host.tables.follow(&caller.with_extras(extras), headers.last_seen).await?))
}

/// Change a table's options
///
/// After the deal, only `bot_pause_ms` can be changed.
#[utoipa::path(
    patch, path = "/v1/tables/{id}/options", tag = "tables", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders), request_body(content = OptionsRequest, example = json!({"help": "sheet"})),
    responses(Viewed<TableView>, Guarded, (status = 409, description = "The game has started.")),
)]
async fn change_options(writer: Writer, Json(request): Json<OptionsRequest>) -> Result<Response, ApiError> {
    act(writer, TableAction::ChangeOptions(Box::new(request))).await
}

/// Deal
#[utoipa::path(
    post, path = "/v1/tables/{id}/start", tag = "tables", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders),
    responses(Viewed<TableView>, Guarded, (status = 409, description = "It has started, or has too few seats.")),
)]
async fn start_table(writer: Writer) -> Result<Response, ApiError> {
    act(writer, TableAction::Start).await
}

/// Suggest, show a card, accuse or pass
#[utoipa::path(
    post, path = "/v1/tables/{id}/moves", tag = "tables", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders),
    request_body(content = MoveDocument, example = json!({"type": "suggest", "cards": ["Plum", "Rope", "Hall"]})),
    responses(Viewed<TableView>, Guarded, (status = 409, description = "The caller's prompt does not offer this move, or `step` has passed.")),
)]
async fn play_move(writer: Writer, Json(played): Json<MoveDocument>) -> Result<Response, ApiError> {
    act(writer, TableAction::Play(played)).await
}

/// Send a reaction
#[utoipa::path(
    post, path = "/v1/tables/{id}/reactions", tag = "tables", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders), request_body(content = ReactionRequest, example = json!({"reaction": "aha"})),
    responses(Viewed<TableView>, Guarded, (status = 409, description = "The seat has no reactions left.")),
)]
async fn react(writer: Writer, Json(request): Json<ReactionRequest>) -> Result<Response, ApiError> {
    act(writer, TableAction::React(request.reaction)).await
}

/// Skip to the end
///
/// Once only bots can win, they play the rest of the game without a pause, and answer for the people too.
#[utoipa::path(
    post, path = "/v1/tables/{id}/skip", tag = "tables", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders),
    responses(Viewed<TableView>, Guarded, (status = 409, description = "A person can still win, or the game is not being played.")),
)]
async fn skip_to_the_end(writer: Writer) -> Result<Response, ApiError> {
    act(writer, TableAction::Skip).await
}

/// Leave a table
///
/// Before the deal the seat is freed. Afterwards a bot plays it, and the next game is without it.
#[utoipa::path(
    post, path = "/v1/tables/{id}/leave", tag = "tables", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders), responses(Viewed<TableView>, Guarded),
)]
async fn leave_table(writer: Writer) -> Result<Response, ApiError> {
    act(writer, TableAction::Leave).await
}

/// Look up a join code
#[utoipa::path(
    post, path = "/v1/tables/invitation", tag = "tables",
    request_body(content = InvitationRequest, example = json!({"code": "K7M2QX"})),
    responses(
        (status = 200, description = "The table's rules and seats.", body = Invitation),
        (status = 404, description = "No open table has this code."),
        (status = 429, description = "Too many attempts from this address."),
    ),
)]
async fn read_invitation(
    State(state): State<AppState>,
    _: MayJoin,
    Json(request): Json<InvitationRequest>,
) -> Result<Response, ApiError> {
    Ok((NO_STORE, Json(state.host.tables.invitation(&request).await?)).into_response())
}

/// Go on to the next game
///
/// There is one next table, whoever asks and however often. Spectators can follow once it exists.
#[utoipa::path(
    post, path = "/v1/tables/{id}/rematch", tag = "tables", security(("token" = [])), params(GamePath, Extras),
    responses(
        (status = 201, description = "The next table and the caller's token there.", body = Admission),
        (status = 403, description = "The caller only watches, and nobody else has asked."),
        (status = 409, description = "The game has not ended."),
        (status = 429, description = "Too many new games from this address."),
    ),
)]
async fn rematch(
    State(state): State<AppState>,
    MayCreate(address): MayCreate,
    caller: Caller,
    Query(extras): Query<Extras>,
) -> Result<Response, ApiError> {
    Ok(admitted(state.host.tables.rematch(&caller.with_extras(extras), address).await?))
}
