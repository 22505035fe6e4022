//! The routes under `/v1/tables` that keep a group together: invitations, presence, keys, pencil marks and rematches.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::Extras;
use whodunit_api::table::{TableAction, TableView};
use whodunit_host::{Admission, Invitation, InvitationRequest, Marks, MarksRequest, Presence, SeatKey};

use super::answer::{self, Guarded, NO_STORE, Viewed};
use super::extract::{Caller, GamePath, MayCreate, MayJoin, WriteHeaders, Writer};
use super::tables::{SeatPath, act, admitted};
use crate::AppState;
use crate::http::{Json, Path, Query, Refusal};

pub(super) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(read_invitation))
        .routes(routes!(read_presence, report_presence))
        .routes(routes!(make_seat_key, withdraw_seat_key))
        .routes(routes!(read_marks, change_marks))
        .routes(routes!(rematch))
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
) -> Result<Response, Refusal> {
    Ok((NO_STORE, Json(state.host.tables.invitation(&request).await?)).into_response())
}

/// See who is there
#[utoipa::path(
    get, path = "/v1/tables/{id}/presence", tag = "tables", security(("token" = [])), params(GamePath),
    responses((status = 200, description = "Who is there, and the server's clock.", body = Presence)),
)]
async fn read_presence(State(state): State<AppState>, Caller(access): Caller) -> Result<Response, Refusal> {
    Ok((NO_STORE, Json(state.host.tables.presence(&access).await?)).into_response())
}

/// Say that you are there
#[utoipa::path(
    post, path = "/v1/tables/{id}/presence", tag = "tables", security(("token" = [])), params(GamePath),
    responses((status = 200, description = "Who is there, and the server's clock.", body = Presence)),
)]
async fn report_presence(State(state): State<AppState>, Caller(access): Caller) -> Result<Response, Refusal> {
    Ok((NO_STORE, Json(state.host.tables.report_presence(&access).await?)).into_response())
}

/// Make a key to an absent person's seat
///
/// They join with it and get a new token. The old one then stops working, and the whole table sees both steps.
#[utoipa::path(
    post, path = "/v1/tables/{id}/seats/{seat}/key", tag = "tables", security(("token" = [])),
    params(GamePath, SeatPath, Extras, WriteHeaders),
    responses(
        (status = 200, description = "The table and the key.", body = SeatKey), Guarded,
        (status = 409, description = "The person is not away, the seat has none, or the game is over."),
    ),
)]
async fn make_seat_key(writer: Writer, Path(SeatPath { seat }): Path<SeatPath>) -> Result<Response, Refusal> {
    let key = writer.host.tables.make_seat_key(&writer.access, &writer.conditions, seat).await?;
    Ok(answer::at_revision(key.table.revision, (answer::replay_mark(key.replayed), Json(key))))
}

/// Withdraw the key to a seat
#[utoipa::path(
    delete, path = "/v1/tables/{id}/seats/{seat}/key", tag = "tables", security(("token" = [])),
    params(GamePath, SeatPath, Extras, WriteHeaders), responses(Viewed<TableView>, Guarded),
)]
async fn withdraw_seat_key(
    writer: Writer,
    Path(SeatPath { seat }): Path<SeatPath>,
) -> Result<Response, Refusal> {
    act(writer, TableAction::WithdrawKey(seat)).await
}

/// Read your pencil marks
#[utoipa::path(
    get, path = "/v1/tables/{id}/marks", tag = "tables", security(("token" = [])), params(GamePath),
    responses(
        (status = 200, description = "The marks of the caller's seat.", body = Marks),
        (status = 403, description = "The caller has no seat."),
    ),
)]
async fn read_marks(State(state): State<AppState>, Caller(access): Caller) -> Result<Response, Refusal> {
    Ok((NO_STORE, Json(state.host.tables.marks(&access).await?)).into_response())
}

/// Set or erase pencil marks
///
/// Cells that the request does not name stay as they are.
#[utoipa::path(
    patch, path = "/v1/tables/{id}/marks", tag = "tables", security(("token" = [])), params(GamePath),
    request_body(content = MarksRequest, example = json!({"marks": [{"holder": "Ben", "card": "Rope", "mark": "no"}]})),
    responses(
        (status = 200, description = "All marks of the caller's seat.", body = Marks),
        (status = 403, description = "The caller has no seat."),
        (status = 409, description = "The cards have not been dealt."),
    ),
)]
async fn change_marks(
    State(state): State<AppState>,
    Caller(access): Caller,
    Json(request): Json<MarksRequest>,
) -> Result<Response, Refusal> {
    Ok((NO_STORE, Json(state.host.tables.change_marks(&access, &request).await?)).into_response())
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
    _: MayCreate,
    caller: Caller,
    Query(extras): Query<Extras>,
) -> Result<Response, Refusal> {
    Ok(admitted(state.host.tables.rematch(&caller.with_extras(extras)).await?))
}
