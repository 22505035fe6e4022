//! `POST /v1/check`: lines in and answers out, both as they come, in bounded memory.

mod exchange;
mod lines;
mod spool;

use axum::extract::{Request, State};
use axum::http::Version;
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
#[utoipa::path(post, path = "/v1/check", tag = "deduction", params(Options,
        ("explain" = Option<bool>, Query, description = "Give the reasoning behind each verdict."),
    ),
    request_body(content(
        (String = "application/x-ndjson"),
        (String = "text/plain", example = json!(examples::batch())),
    )),
    responses((status = 200, description = "One answer for each line.", body = String, content_type = "application/x-ndjson")),
)]
async fn check(
    State(state): State<AppState>,
    Query(options): Query<Options>,
    request: Request,
) -> Result<Response, Refusal> {
    let one_way_at_a_time = is_proxied_over_http1(&request);
    let (mut exchange, answers) = Exchange::open(state, options, request.into_body()).await?;
    if one_way_at_a_time {
        exchange.read_to_end().await?;
    }
    tokio::spawn(exchange.run().in_current_span());
    // The second header keeps nginx from holding answers back.
    Ok(([(CONTENT_TYPE.as_str(), JSON_LINES), ("x-accel-buffering", "no")], answers).into_response())
}

/// nginx and others stop sending an HTTP/1 request once its response has begun.
fn is_proxied_over_http1(request: &Request) -> bool {
    let marks = ["x-forwarded-for", "x-real-ip", "forwarded", "via"];
    let is_marked = marks.iter().any(|&name| request.headers().contains_key(name));
    request.version() == Version::HTTP_10 || request.version() == Version::HTTP_11 && is_marked
}
