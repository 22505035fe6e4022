//! Routes that generate questions for language models and grade their answers.

use axum::extract::State;
use axum::response::Response;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_agents::questions::{self as api, GradeRequest, Grades, Questions, QuestionsRequest};

use crate::AppState;
use crate::http::{ApiError, NoOptions, Query, RequestBody};
use crate::reasoning::answer;

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(questions))
}

/// These take a larger body than the others.
pub(crate) fn grading_routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(grade))
}

/// Generate questions for a language model
///
/// The questions are seeded, and balanced between the verdicts. A request may ask for up to 1,000. It fails with
/// `budget_exhausted` if such questions are so rare that the server cannot find that many.
#[utoipa::path(post, path = "/v1/questions", tag = "reasoning",
    request_body(content = QuestionsRequest, example = json!({"count": 3, "level": "counting", "seed": 1})),
    responses((status = 200, description = "The questions, each a line for `/v1/check`.", body = Questions)),
)]
async fn questions(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    answer(state, body, api::questions).await
}

/// Grade a model's answers
///
/// Finds the verdict or the solution in each reply, compares it with the right one, and checks any steps that were
/// asked for. A reply with no clear answer is `unreadable`. The body may take up to 32 MiB.
#[utoipa::path(post, path = "/v1/grade", tag = "reasoning",
    request_body(content = GradeRequest, example = json!({"answers": [{"verdict": "proved", "level": "cases", "answer": "Answer: proved"}]})),
    responses((status = 200, description = "The accuracy, by level and by verdict.", body = Grades)),
)]
async fn grade(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: RequestBody,
) -> Result<Response, ApiError> {
    answer(state, body, api::grade).await
}
