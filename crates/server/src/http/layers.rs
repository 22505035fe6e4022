//! The middleware around the routes.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{from_fn, from_fn_with_state, map_request};
use axum::response::Response;
use tokio::sync::Semaphore;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use tower_http::limit::RequestBodyLimitLayer;
use tower_http::request_id::{MakeRequestUuid, PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::{RequestBodyDeadlineLayer, TimeoutLayer};
use tower_http::trace::TraceLayer;
use tracing::Span;

use super::{ClientAddress, body, body_memory, compression, error, language, metrics};
use crate::{AppState, Settings};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Limits the size of a request's body, the time to send it, and the time to answer it.
pub(crate) fn limit_documents(routes: Router, bytes: usize, state: &AppState) -> Router {
    routes.layer(map_request(body::buffer_small_body)).layer(
        ServiceBuilder::new()
            .layer(limit_time(state))
            .layer(RequestBodyLimitLayer::new(bytes))
            .layer(RequestBodyDeadlineLayer::new(state.settings.client_timeout)),
    )
}

/// Limits the time until a response begins.
pub(crate) fn limit_time(state: &AppState) -> TimeoutLayer {
    TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, state.settings.request_timeout)
}

/// Adds the middleware that every route has.
pub(crate) fn wrap(routes: Router, state: &AppState) -> Router {
    let span_state = state.clone();
    let trace = TraceLayer::new_for_http()
        .make_span_with(move |request: &Request| span(request, &span_state.settings))
        .on_request(())
        .on_response(log_response)
        .on_body_chunk(())
        .on_eos(())
        .on_failure(());
    let no_sniffing = HeaderValue::from_static("nosniff");
    let compressors = Arc::new(Semaphore::new(compression::COMPRESSORS));

    // The first layer is the outermost.
    routes.layer(
        ServiceBuilder::new()
            .map_request(drop_invalid_request_id)
            .layer(SetRequestIdLayer::new(REQUEST_ID, MakeRequestUuid))
            .layer(PropagateRequestIdLayer::new(REQUEST_ID))
            .layer(trace)
            .layer(SetResponseHeaderLayer::if_not_present(header::X_CONTENT_TYPE_OPTIONS, no_sniffing))
            .layer(cors(&state.settings))
            .map_request(compression::accept_identity)
            .layer(compression::layer())
            .layer(from_fn_with_state(compressors, compression::take_compressor))
            .layer(from_fn_with_state(state.clone(), metrics::measure))
            .layer(from_fn(language::choose))
            .layer(from_fn_with_state(state.clone(), body_memory::count_bodies))
            .layer(from_fn_with_state(state.clone(), error::explain_errors))
            .layer(CatchPanicLayer::new()),
    )
}

/// A client's own request id is kept only if it is safe to log.
fn drop_invalid_request_id(mut request: Request) -> Request {
    let is_valid = |id: &[u8]| (1..=128).contains(&id.len()) && id.iter().all(u8::is_ascii_graphic);
    if request.headers().get(REQUEST_ID).is_some_and(|id| !is_valid(id.as_bytes())) {
        request.headers_mut().remove(REQUEST_ID);
    }
    request
}

fn span(request: &Request, settings: &Settings) -> Span {
    tracing::info_span!(
        "request",
        id = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()),
        client = %ClientAddress::of(request.extensions(), request.headers(), &settings.trusted_proxies).0,
        method = %request.method(),
        path = request.uri().path(),
    )
}

fn log_response<B>(response: &Response<B>, latency: Duration, _: &Span) {
    let (status, milliseconds) = (response.status().as_u16(), latency.as_micros() as f64 / 1000.0);
    if status == 500 {
        let id = response.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok());
        tracing::error!(id, status, milliseconds, "failed");
    } else {
        tracing::info!(status, milliseconds, "answered");
    }
}

/// Any origin is safe by default, because no route trusts a cookie or the caller's address.
fn cors(settings: &Settings) -> CorsLayer {
    let origins = match &settings.allowed_origins[..] {
        listed if listed.is_empty() || listed.iter().any(|origin| origin.0 == "*") => AllowOrigin::any(),
        listed => AllowOrigin::list(listed.iter().map(|origin| origin.0.clone())),
    };
    let replayed = HeaderName::from_static("idempotent-replayed");
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([header::ETAG, header::LOCATION, header::RETRY_AFTER, replayed, REQUEST_ID])
        .max_age(Duration::from_secs(7200))
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use axum::routing::get;
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_in_a_handler_is_a_problem_with_a_request_id() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("games.db").display().to_string();
        let state = AppState::open(Settings { database, ..Settings::default() }).await.unwrap();
        let router = wrap(Router::new().route("/", get(async || -> () { panic!("a secret") })), &state);

        let (head, body) = router.oneshot(Request::new(Body::empty())).await.unwrap().into_parts();
        let problem: serde_json::Value =
            serde_json::from_slice(&to_bytes(body, 1000).await.unwrap()).unwrap();
        assert_eq!((head.status.as_u16(), problem["code"].as_str()), (500, Some("internal")));
        assert!(head.headers.contains_key(REQUEST_ID) && !problem.to_string().contains("secret"));
    }
}
