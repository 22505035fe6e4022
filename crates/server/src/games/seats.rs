//! The routes for a table's seats: bots, characters, presence, keys and pencil marks.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::Extras;
use whodunit_api::table::{BotRequest, CharacterRequest, SeatRequest, TableAction, TableView};
use whodunit_host::{Marks, MarksRequest, Presence, SeatKey};

use super::answer::{self, Guarded, NO_STORE, Viewed};
use super::extract::{Caller, GamePath, WriteHeaders, Writer};
use super::tables::{act, or_default};
use crate::AppState;
use crate::http::{ApiError, Json, Path, RequestBody};

pub(super) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(seat_bot))
        .routes(routes!(free_seat))
        .routes(routes!(choose_character))
        .routes(routes!(put_bot_in, take_bot_out))
        .routes(routes!(read_presence, report_presence))
        .routes(routes!(make_seat_key, withdraw_seat_key))
        .routes(routes!(read_marks, change_marks))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct SeatPath {
    /// The seat's id.
    #[param(example = 2)]
    seat: u32,
}

/// Seat a bot
#[utoipa::path(
    post, path = "/v1/tables/{id}/seats", tag = "tables", security(("token" = [])),
    params(GamePath, Extras, WriteHeaders), request_body(content = SeatRequest, example = json!({"bot": "logic"})),
    responses(
        Viewed<TableView>, Guarded,
        (status = 409, description = "The table is full or has started, or the name is taken."),
    ),
)]
async fn seat_bot(
    State(state): State<AppState>,
    writer: Writer,
    body: RequestBody,
) -> Result<Response, ApiError> {
    act(writer, TableAction::SeatBot(or_default(&state, body).await?)).await
}

/// Free a seat before the start
#[utoipa::path(
    delete, path = "/v1/tables/{id}/seats/{seat}", tag = "tables", security(("token" = [])),
    params(GamePath, SeatPath, Extras, WriteHeaders),
    responses(Viewed<TableView>, Guarded, (status = 409, description = "The game has started.")),
)]
async fn free_seat(writer: Writer, Path(SeatPath { seat }): Path<SeatPath>) -> Result<Response, ApiError> {
    act(writer, TableAction::Unseat(seat)).await
}

/// Choose a seat's character before the start
///
/// A bot that has this character takes the seat's old one.
#[utoipa::path(
    put, path = "/v1/tables/{id}/seats/{seat}/character", tag = "tables", security(("token" = [])),
    params(GamePath, SeatPath, Extras, WriteHeaders),
    request_body(content = CharacterRequest, example = json!({"character": "Plum"})),
    responses(
        Viewed<TableView>, Guarded,
        (status = 409, description = "The game has started, or another person plays this character."),
    ),
)]
async fn choose_character(
    writer: Writer,
    Path(SeatPath { seat }): Path<SeatPath>,
    Json(request): Json<CharacterRequest>,
) -> Result<Response, ApiError> {
    act(writer, TableAction::ChooseCharacter(seat, request.character)).await
}

/// Put a bot in for a person
#[utoipa::path(
    put, path = "/v1/tables/{id}/seats/{seat}/bot", tag = "tables", security(("token" = [])),
    params(GamePath, SeatPath, Extras, WriteHeaders),
    request_body(content = BotRequest, example = json!({"bot": "logic"})),
    responses(Viewed<TableView>, Guarded, (status = 409, description = "The game is over, or the person is connected.")),
)]
async fn put_bot_in(
    State(state): State<AppState>,
    writer: Writer,
    Path(SeatPath { seat }): Path<SeatPath>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    let request: BotRequest = or_default(&state, body).await?;
    act(writer, TableAction::PutBotIn(seat, request.bot)).await
}

/// Give a seat back to its person
#[utoipa::path(
    delete, path = "/v1/tables/{id}/seats/{seat}/bot", tag = "tables", security(("token" = [])),
    params(GamePath, SeatPath, Extras, WriteHeaders),
    responses(Viewed<TableView>, Guarded, (status = 409, description = "The game is over, or the seat has no person.")),
)]
async fn take_bot_out(writer: Writer, Path(SeatPath { seat }): Path<SeatPath>) -> Result<Response, ApiError> {
    act(writer, TableAction::TakeBotOut(seat)).await
}

/// See who is there
#[utoipa::path(
    get, path = "/v1/tables/{id}/presence", tag = "tables", security(("token" = [])), params(GamePath),
    responses((status = 200, description = "Who is there, and the server's clock.", body = Presence)),
)]
async fn read_presence(State(state): State<AppState>, Caller(access): Caller) -> Result<Response, ApiError> {
    Ok((NO_STORE, Json(state.host.tables.presence(&access).await?)).into_response())
}

/// Say that you are there
#[utoipa::path(
    post, path = "/v1/tables/{id}/presence", tag = "tables", security(("token" = [])), params(GamePath),
    responses((status = 200, description = "Who is there, and the server's clock.", body = Presence)),
)]
async fn report_presence(
    State(state): State<AppState>,
    Caller(access): Caller,
) -> Result<Response, ApiError> {
    Ok((NO_STORE, Json(state.host.tables.report_presence(&access).await?)).into_response())
}

/// Make a key to an absent person's seat
///
/// Only the host can, and may also make a spare key to their own seat.
/// The person joins with it and get a new token. The old one then stops working, and the whole table sees both steps.
#[utoipa::path(
    post, path = "/v1/tables/{id}/seats/{seat}/key", tag = "tables", security(("token" = [])),
    params(GamePath, SeatPath, Extras, WriteHeaders),
    responses(
        (status = 200, description = "The table and the key.", body = SeatKey), Guarded,
        (status = 409, description = "The person is not away, the seat has none, or the game is over."),
    ),
)]
async fn make_seat_key(
    writer: Writer,
    Path(SeatPath { seat }): Path<SeatPath>,
) -> Result<Response, ApiError> {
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
) -> Result<Response, ApiError> {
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
async fn read_marks(State(state): State<AppState>, Caller(access): Caller) -> Result<Response, ApiError> {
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
) -> Result<Response, ApiError> {
    Ok((NO_STORE, Json(state.host.tables.change_marks(&access, &request).await?)).into_response())
}
