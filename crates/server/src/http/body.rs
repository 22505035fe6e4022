//! Request bodies: receiving them, and choosing the thread that parses them.

use std::borrow::Cow;
use std::error::Error;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{FromRequest, Request};
use axum::http::Uri;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use http_body_util::LengthLimitError;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tower_http::timeout::TimeoutError;
use whodunit_api::Budget;
use whodunit_format::{
    Encoding, GameInput, Imported, MAX_DOCUMENT_BYTES, Problem, parse_json, take_language,
};

use super::error::{client_timeout, incomplete_request, too_large};
use super::{ApiError, RequestMemory, SMALL_BODY, media};
use crate::AppState;

/// A complete request body, with what its `Content-Type` says about it.
#[derive(Clone)]
pub(crate) struct RequestBody {
    pub(crate) bytes: Bytes,
    encoding: Encoding,
    is_json: bool,
}

impl RequestBody {
    /// Whether it is short enough to be parsed on an async thread.
    pub(crate) fn is_small(&self) -> bool {
        self.bytes.len() <= SMALL_BODY
    }

    pub(crate) fn text(&self) -> Result<Cow<'_, str>, Problem> {
        // `decode` applies the size limit of one document, but a few routes have a higher one.
        if self.bytes.len() > MAX_DOCUMENT_BYTES
            && self.encoding == Encoding::default()
            && let Ok(text) = str::from_utf8(&self.bytes)
        {
            return Ok(text.into());
        }
        self.encoding.decode(&self.bytes)
    }

    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        parse_json(&self.text()?)
    }

    /// Parses a game in any format. Unless the body is declared to be JSON, its content decides the format,
    /// because curl and `fetch` both send a wrong media type by default.
    pub(crate) fn import(&self) -> Result<Imported, Problem> {
        let input = if self.is_json { self.json() } else { GameInput::parse(&self.text()?) };
        input?.import(None)
    }

    /// Calls `parse` at once if the body is small, and otherwise on a worker thread.
    pub(crate) async fn parse<T: Send + 'static>(
        self,
        state: &AppState,
        parse: impl FnOnce(&Self) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        if self.is_small() { parse(&self) } else { state.run(self.bytes.len(), move |_| parse(&self)).await }
    }

    /// Calls `answer` on a worker thread, and serializes its result there too.
    pub(crate) async fn answer<T: IntoResponse>(
        self,
        state: &AppState,
        answer: impl FnOnce(&Self, &Budget) -> Result<T, Problem> + Send + 'static,
    ) -> Result<Response, ApiError> {
        Ok(state.run(self.bytes.len(), move |budget| answer(&self, budget).map(T::into_response)).await?)
    }
}

impl FromRequest<AppState> for RequestBody {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &AppState) -> Result<Self, ApiError> {
        let (encoding, is_json) = (media::encoding(request.headers()), media::is_json(request.headers()));
        let mut bytes = read_body(request, state).await?;
        if let (Some(language), rest) = take_language(&bytes)? {
            language.select();
            bytes = rest.into_owned().into();
        }
        Ok(Self { bytes, encoding: encoding?, is_json })
    }
}

/// Receives a whole body, which counts against the memory budget until the response begins.
pub(crate) async fn read_body(request: Request, state: &AppState) -> Result<Bytes, Problem> {
    let (parts, body) = request.into_parts();
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = chunks.next().await {
        bytes.extend_from_slice(&chunk.map_err(|error| body_problem(&error, &parts.uri, state))?);
        // Bytes count as they arrive, so a client that only announces a large body reserves nothing.
        if bytes.len() > SMALL_BODY
            && let Some(memory) = parts.extensions.get::<RequestMemory>()
        {
            state.workers.admit()?;
            memory.resize(bytes.capacity())?;
            // A fast client must not keep this thread until its whole body has arrived.
            tokio::task::yield_now().await;
        }
    }
    Ok(bytes.into())
}

fn body_problem(error: &(dyn Error + 'static), uri: &Uri, state: &AppState) -> Problem {
    let causes = || std::iter::successors(Some(error), |&error| error.source());
    if causes().any(|cause| cause.is::<LengthLimitError>()) {
        too_large(uri)
    } else if causes().any(|cause| cause.is::<TimeoutError>()) {
        client_timeout(state)
    } else {
        incomplete_request()
    }
}

/// A JSON request body, whatever its media type says, or a JSON response.
pub(crate) struct Json<T>(pub(crate) T);

impl<T: DeserializeOwned + Send + 'static> FromRequest<AppState> for Json<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &AppState) -> Result<Self, ApiError> {
        let body = RequestBody::from_request(request, state).await?;
        Ok(Self(body.parse(state, RequestBody::json).await?))
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

/// Some responses do not need the body, such as that to a bad query or token. If the body is left unread, hyper
/// closes the connection without notice, and the client's next request on it is lost.
pub(super) async fn buffer_small_body(request: Request) -> Request {
    if request.body().size_hint().exact().is_none_or(|size| size == 0 || size > SMALL_BODY as u64) {
        return request;
    }
    let (parts, body) = request.into_parts();
    let body = to_bytes(body, usize::MAX).await;
    Request::from_parts(
        parts,
        body.map_or_else(|error| Body::from_stream(stream::iter([Err::<Bytes, _>(error)])), Body::from),
    )
}
