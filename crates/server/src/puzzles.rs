//! Routes of the puzzles. Only the mystery and the lock need a search, and so a worker thread.

use axum::extract::State;
use axum::response::Response;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::learn::{self, MysteryPuzzle, MysteryRequest};
use whodunit_api::puzzles::{
    self, DecodeTrickRequest, EncodeTrickRequest, LockAnswer, LockRequest, RaceAnswer, RaceRequest,
    TrickAnswer,
};

use crate::AppState;
use crate::http::{ApiError, Json, NoOptions, Query, RequestBody};

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(make_mystery))
        .routes(routes!(solve_lock))
        .routes(routes!(encode_trick))
        .routes(routes!(decode_trick))
        .routes(routes!(solve_race))
}

/// Make a mystery puzzle
///
/// Returns a short seeded record with exactly one solution and no clue to spare, and the hints that lead there.
#[utoipa::path(post, path = "/v1/puzzles/mystery", tag = "puzzles",
    request_body(content = MysteryRequest, example = json!({"level": "counting", "seed": 1})),
    responses((status = 200, description = "The puzzle.", body = MysteryPuzzle)),
)]
async fn make_mystery(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    body.answer(&state, |body, budget| learn::mystery(&body.json()?, budget).map(Json)).await
}

/// Solve a code lock
///
/// Returns the codes that fit the clues, the symbols possible at each position, and a next guess.
/// Clues that fit no code are not an error: the answer has the status `contradictory`.
#[utoipa::path(post, path = "/v1/puzzles/lock", tag = "puzzles",
    request_body(content = LockRequest, example = json!({
        "length": 4, "symbols": "0123456789", "repeats": false,
        "clues": [
            {"guess": "7068", "right": 1, "misplaced": 0},
            {"guess": "0378", "right": 0, "misplaced": 2},
            {"guess": "1453", "right": 2, "misplaced": 0},
            {"guess": "6792", "right": 1, "misplaced": 1}
        ]
    })),
    responses((status = 200, description = "What the clues leave possible.", body = LockAnswer)),
)]
async fn solve_lock(State(state): State<AppState>, body: RequestBody) -> Result<Response, ApiError> {
    body.answer(&state, |body, budget| puzzles::lock(&body.json()?, budget).map(Json)).await
}

/// Lay out the five-card trick
///
/// Chooses the card to hide, and the order of the four that name it.
#[utoipa::path(post, path = "/v1/puzzles/trick/encode", tag = "puzzles",
    request_body(content = EncodeTrickRequest, example = json!({"cards": ["10H", "9D", "3H", "QS", "JD"]})),
    responses((status = 200, description = "The cards, laid out.", body = TrickAnswer)),
)]
async fn encode_trick(Json(request): Json<EncodeTrickRequest>) -> Result<Json<TrickAnswer>, ApiError> {
    Ok(Json(puzzles::encode_trick(&request)?))
}

/// Name the fifth card
///
/// Finds the hidden card of the five-card trick from the order of the other four.
#[utoipa::path(post, path = "/v1/puzzles/trick/decode", tag = "puzzles",
    request_body(content = DecodeTrickRequest, example = json!({"shown": ["10H", "QS", "JD", "9D"]})),
    responses((status = 200, description = "The hidden card, and how to find it.", body = TrickAnswer)),
)]
async fn decode_trick(Json(request): Json<DecodeTrickRequest>) -> Result<Json<TrickAnswer>, ApiError> {
    Ok(Json(puzzles::decode_trick(&request)?))
}

/// Solve the corner race
///
/// Two players take turns to move a piece towards a corner. Returns who wins with best play, and a winning move.
#[utoipa::path(post, path = "/v1/puzzles/race", tag = "puzzles",
    request_body(content = RaceRequest, example = json!({"rows": 2, "columns": 3, "jump": 2})),
    responses((status = 200, description = "Who wins, and how.", body = RaceAnswer)),
)]
async fn solve_race(Json(request): Json<RaceRequest>) -> Result<Json<RaceAnswer>, ApiError> {
    Ok(Json(puzzles::race(&request)?))
}
