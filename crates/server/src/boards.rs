//! Routes for the board: floor plans, and where a roll can end.

use axum::extract::State;
use axum::response::Response;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::board::{self, Boards, BoardsRequest, Reach, ReachRequest};

use crate::AppState;
use crate::http::{ApiError, Json, NoOptions, Query, RequestBody};

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(list_boards)).routes(routes!(reach))
}

/// List the built-in floor plans
///
/// Returns each plan's grid, rooms, secret passages and start squares.
#[utoipa::path(get, path = "/v1/boards", tag = "board", params(BoardsRequest),
    responses((status = 200, description = "The plans, and the editions that each fits.", body = Boards)),
)]
async fn list_boards(Query(request): Query<BoardsRequest>) -> Result<Json<Boards>, ApiError> {
    Ok(Json(board::boards(&request)?))
}

/// List where a roll can end
///
/// Returns the rooms and squares that a pawn can reach with a roll, and the number of steps to every room.
#[utoipa::path(post, path = "/v1/boards/reach", tag = "board",
    request_body(content = ReachRequest, example = json!({"board": "classic", "from": "Hall", "roll": 5, "occupied": [[8, 18]]})),
    responses((status = 200, description = "The rooms and squares within reach.", body = Reach)),
)]
async fn reach(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    body.answer(&state, |body, _| board::reach(&body.json()?).map(Json)).await
}
