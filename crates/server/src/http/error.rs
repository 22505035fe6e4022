//! Error responses.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use whodunit_agents::questions::MAX_GRADE_BYTES;
use whodunit_api::notebook::Push;
use whodunit_core::printable;
use whodunit_format::{Class, Code, MAX_DOCUMENT_BYTES, Problem};
use whodunit_host::workers::Workers;
use whodunit_messages::message;

use crate::AppState;

const PROBLEM_JSON: &str = "application/problem+json";
const RETRY_AFTER_SECONDS: u64 = 1;

/// A handler's error. `?` makes one from a [`Problem`].
#[derive(Debug)]
pub(crate) struct ApiError(Box<Problem>);

impl From<Problem> for ApiError {
    fn from(problem: Problem) -> Self {
        Self(Box::new(problem))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, axum::Json(&self.0)).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON));
        if self.0.class() == Class::Unauthorized {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if self.0.class().is_temporary() {
            headers.insert(header::RETRY_AFTER, RETRY_AFTER_SECONDS.into());
        }
        response
    }
}

/// The most bytes that a request to `uri` may have.
pub(crate) fn body_limit(uri: &Uri) -> usize {
    match uri.path().rsplit('/').next() {
        Some("sync") => Push::MAX_BYTES,
        Some("grade" | "Grade") => MAX_GRADE_BYTES,
        _ => MAX_DOCUMENT_BYTES,
    }
}

pub(super) fn too_large(uri: &Uri) -> Problem {
    let bytes = body_limit(uri);
    Problem::new(Code::TooLarge, message!("request-too-large", mebibytes = bytes >> 20, bytes))
}

pub(crate) fn incomplete_request() -> Problem {
    Problem::new(Code::Unreadable, message!("request-incomplete"))
}

pub(super) fn client_timeout(state: &AppState) -> Problem {
    let seconds = state.settings.client_timeout.as_secs();
    Problem::new(Code::ClientTimeout, message!("request-too-slow", seconds))
}

pub(crate) fn stopping() -> Problem {
    Problem::new(Code::Stopping, message!("server-stopping"))
}

pub(super) fn not_found(uri: &Uri) -> Problem {
    let path: String = uri.path().chars().take(200).collect();
    Problem::new(Code::NotFound, message!("route-not-found", path = &*printable(&path)))
}

/// Replaces the error responses of the router and of library middleware with problem documents.
pub(super) async fn explain_errors(State(state): State<AppState>, request: Request, next: Next) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let response = next.run(request).await;
    let status = response.status();
    let is_error = status.is_client_error() || status.is_server_error();
    if !is_error || response.headers().get(header::CONTENT_TYPE).is_some_and(|it| it == PROBLEM_JSON) {
        return response;
    }
    let problem = match status {
        StatusCode::NOT_FOUND => not_found(&uri),
        StatusCode::METHOD_NOT_ALLOWED => {
            Problem::new(Code::MethodNotAllowed, message!("method-not-allowed", method = method.as_str()))
        }
        StatusCode::PAYLOAD_TOO_LARGE => too_large(&uri),
        StatusCode::SERVICE_UNAVAILABLE => {
            let seconds = state.settings.request_timeout.as_secs();
            Problem::new(Code::Timeout, message!("response-too-slow", seconds))
        }
        _ if status.is_server_error() => Workers::failed(),
        _ => Problem::new(Code::Unreadable, message!("request-unreadable")),
    };
    let mut explained = ApiError::from(problem).into_response();
    if let Some(allow) = response.headers().get(header::ALLOW) {
        explained.headers_mut().insert(header::ALLOW, allow.clone());
    }
    explained
}
