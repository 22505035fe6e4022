//! Routes that generate questions for language models and grade their answers.

use axum::extract::State;
use axum::response::Response;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_agents::questions::{self as api, GradeRequest, Grades, Questions, QuestionsRequest};

use crate::AppState;
use crate::http::{Document, NoOptions, Query, Refusal};
use crate::reasoning::answer;

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(questions)).routes(routes!(grade))
}

/// Make questions for a language model
///
/// They are seeded, and balanced between the verdicts. A request gets up to 1,000, or the error
/// `budget_exhausted` if so many are not found within the server's budget.
#[utoipa::path(post, path = "/v1/questions", tag = "reasoning",
    request_body(content = QuestionsRequest, example = json!({"count": 3, "level": "counting", "seed": 1})),
    responses((status = 200, description = "The questions, each a line for `/v1/check`.", body = Questions)),
)]
async fn questions(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: Document,
) -> Result<Response, Refusal> {
    answer(state, body, api::questions).await
}

/// Grade a model's answers
#[utoipa::path(post, path = "/v1/grade", tag = "reasoning",
    request_body(content = GradeRequest, example = json!({"answers": [{"verdict": "proved", "level": "cases", "answer": "Answer: proved"}]})),
    responses((status = 200, description = "The accuracy, by level and by verdict.", body = Grades)),
)]
async fn grade(
    State(state): State<AppState>,
    _: Query<NoOptions>,
    body: Document,
) -> Result<Response, Refusal> {
    answer(state, body, |request, _| api::grade(request)).await
}
