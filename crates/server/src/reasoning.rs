//! Routes for explanations, proofs, advice, reviews and the coach.

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::Budget;
use whodunit_api::advice::{self, Advice, AdviseRequest, ShowAdvice, ShowRequest};
use whodunit_api::learn::{self, CoachRequest, Coaching, GameReview, ReviewRequest};
use whodunit_api::why::{self, Certificate, ExplainRequest, Finding};
use whodunit_format::Problem;

use crate::http::{ApiError, Json, NoOptions, Query, RequestBody};
use crate::{AppState, examples};

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(explain))
        .routes(routes!(prove))
        .routes(routes!(advise))
        .routes(routes!(advise_show))
        .routes(routes!(review))
        .routes(routes!(coach))
}

/// Runs an `operation` whose request and answer are both JSON.
pub(crate) async fn answer<R: DeserializeOwned + 'static, A: Serialize + 'static>(
    state: AppState,
    body: RequestBody,
    operation: fn(R, &Budget) -> Result<A, Problem>,
) -> Result<Response, ApiError> {
    body.answer(&state, move |body, budget| operation(body.json()?, budget).map(Json)).await
}

/// Judge a claim and say why
///
/// A claim is `proved` if it holds in every deal that fits the game, `refuted` if it holds in none, and
/// otherwise `undetermined`.
#[utoipa::path(post, path = "/v1/explain", tag = "reasoning",
    request_body(content = ExplainRequest, example = json!({"game": examples::game(), "claim": examples::claim()})),
    responses((status = 200, description = "The verdict, with its reasoning or a counterexample.", body = Finding)),
)]
async fn explain(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    answer(state, body, why::explain).await
}

/// Prove a claim for another program to check
///
/// For a proved claim, returns the formula in DIMACS and a DRAT proof, which a checker such as drat-trim verifies.
#[utoipa::path(post, path = "/v1/prove", tag = "reasoning",
    request_body(content = ExplainRequest, example = json!({"game": examples::game(), "claim": examples::claim()})),
    responses((status = 200, description = "The verdict and, if it is `proved`, a DRAT proof.", body = Certificate)),
)]
async fn prove(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    answer(state, body, why::prove).await
}

/// Advise what to ask
///
/// Returns the move to make now, and ranks the suggestions by what they tell. The game must give `me` and their hand.
#[utoipa::path(post, path = "/v1/advise", tag = "reasoning",
    request_body(content = AdviseRequest, example = json!({"game": examples::game(), "among": ["Hall", "Library"]})),
    responses((status = 200, description = "Suggestions and likely solutions, best first.", body = Advice)),
)]
async fn advise(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    answer(state, body, advice::advise).await
}

/// Advise which card to show
///
/// Ranks the cards with which `me` can answer a suggestion, starting with the one that gives away least.
#[utoipa::path(post, path = "/v1/advise/show", tag = "reasoning",
    request_body(content = ShowRequest, example = json!({"game": examples::game(), "by": "Cy", "cards": ["Green", "Rope", "Hall"]})),
    responses((status = 200, description = "The cards that can be shown, best first.", body = ShowAdvice)),
)]
async fn advise_show(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    answer(state, body, advice::show).await
}

/// Review a game
///
/// For each seat whose hand the record gives: when that player could have known the solution, how many chances they
/// missed, and where a better move was.
#[utoipa::path(post, path = "/v1/review", tag = "reasoning",
    request_body(content = ReviewRequest, example = json!({"game": examples::game()})),
    responses((status = 200, description = "The review of each seat.", body = GameReview)),
)]
async fn review(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    answer(state, body, learn::review).await
}

/// Check a sheet that is kept by hand
///
/// Says which marks are wrong or not justified yet, and gives a hint, by what the sheet's owner has seen.
#[utoipa::path(post, path = "/v1/coach", tag = "reasoning",
    request_body(content = CoachRequest, example = json!({
        "game": examples::game(), "marks": [{"holder": "Cy", "card": "Lounge", "mark": "yes"}],
    })),
    responses((status = 200, description = "The faults of the sheet, and the next deduction.", body = Coaching)),
)]
async fn coach(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    answer(state, body, learn::coach).await
}
