//! `POST /v1/check`: lines in and answers out, both as they come, in bounded memory.

mod exchange;
mod lines;
mod spool;

use axum::body::Body;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use tracing::Instrument;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::Options;

use self::exchange::Exchange;
use crate::http::{JSON_LINES, Query, Refusal};
use crate::{AppState, examples};

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(check))
}

/// Check a batch
///
/// JSON Lines in and out, streamed both ways: each line is a `CheckRequest`, and gets one
/// `CheckAnswer`, in order. A bad line is answered with an `error`, and the batch goes on. If the
/// server has to give up, the last line is an `error` with the status 408 or 503.
#[utoipa::path(post, path = "/v1/check", tag = "deduction", params(Options),
    request_body(content((String = "application/x-ndjson", example = json!(examples::batch())))),
    responses((status = 200, description = "One answer for each line.", body = String, content_type = "application/x-ndjson")),
)]
async fn check(
    State(state): State<AppState>,
    Query(options): Query<Options>,
    body: Body,
) -> Result<Response, Refusal> {
    let (exchange, answers) = Exchange::open(state, options, body).await?;
    tokio::spawn(exchange.run().in_current_span());
    // The second header keeps nginx from holding answers back.
    Ok(([(CONTENT_TYPE.as_str(), JSON_LINES), ("x-accel-buffering", "no")], answers).into_response())
}
