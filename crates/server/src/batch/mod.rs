//! `POST /v1/check`: streams lines in and answers out, in bounded memory.

mod lines;
mod spool;
mod stream;

use axum::extract::{Request, State};
use axum::http::Version;
use axum::http::header::{CONNECTION, CONTENT_TYPE};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use tracing::Instrument;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::Options;
use whodunit_messages::Language;

use self::stream::BatchStream;
use crate::http::{ApiError, JSON_LINES, Query, media};
use crate::{AppState, examples};

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(check)).route_layer(from_fn(close_after_refusal))
}

/// The rest of a refused batch is never read, so an HTTP/1 client must not reuse its connection.
async fn close_after_refusal(request: Request, next: Next) -> Response {
    let is_http1 = request.version() < Version::HTTP_2;
    let response = next.run(request).await;
    let closes = is_http1 && !response.status().is_success();
    (closes.then_some([(CONNECTION, "close")]), response).into_response()
}

/// Check a batch
///
/// The request and the response are both streams of JSON Lines. Each line of the request is a `CheckRequest`,
/// and gets one `CheckAnswer`, in order. A bad line is answered with an `error`, and the batch continues. If the
/// server has to stop early, the last line is an `error` with the status 408 or 503, and the `line` to resume from.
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
) -> Result<Response, ApiError> {
    let is_half_duplex = is_proxied_over_http1(&request);
    let encoding = media::encoding(request.headers())?;
    let (mut batch, answers) = BatchStream::open(state, options, encoding, request.into_body()).await?;
    if is_half_duplex {
        batch.read_to_end().await?;
    }
    tokio::spawn(Language::current().scope_future(batch.run()).in_current_span());
    // The second header keeps nginx from holding answers back.
    Ok(([(CONTENT_TYPE.as_str(), JSON_LINES), ("x-accel-buffering", "no")], answers).into_response())
}

/// nginx and others stop sending an HTTP/1 request once its response has begun.
fn is_proxied_over_http1(request: &Request) -> bool {
    let proxy_headers = ["x-forwarded-for", "x-real-ip", "forwarded", "via"];
    let is_proxied = proxy_headers.iter().any(|&name| request.headers().contains_key(name));
    request.version() == Version::HTTP_10 || request.version() == Version::HTTP_11 && is_proxied
}
