//! Extractors that refuse with problems.

use std::error::Error;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::Uri;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use http_body_util::LengthLimitError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tower_http::timeout::TimeoutError;
use whodunit_core::{Game, printable};
use whodunit_format::{Code, GameInput, Imported, Problem, parse_json, read_json};

use super::refusal::{broken_off, client_timeout, not_found, too_large};
use super::transit::{Held, SMALL_BODY};
use super::{Refusal, media};
use crate::AppState;

/// A whole request body, which counts against the memory budget until the response begins.
#[derive(Clone)]
pub(crate) struct Document {
    pub(crate) bytes: Bytes,
    /// Whether it may be a text log, which it may unless it was sent as `application/json`.
    pub(crate) is_text: bool,
}

impl Document {
    pub(crate) async fn read(request: Request, state: &AppState) -> Result<Self, Problem> {
        let (parts, body) = request.into_parts();
        let is_text = !media::is_json(&parts.headers);

        let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
        while let Some(chunk) = chunks.next().await {
            bytes.extend_from_slice(&chunk.map_err(|error| unread(&error, &parts.uri, state))?);
            // Bytes count as they arrive: a client that only announces a large body holds nothing.
            if bytes.len() > SMALL_BODY
                && let Some(held) = parts.extensions.get::<Held>()
            {
                state.workers.admit()?;
                held.resize(bytes.capacity())?;
                // A fast client must not keep the thread for the whole of a large body.
                tokio::task::yield_now().await;
            }
        }
        Ok(Self { bytes: bytes.into(), is_text })
    }

    /// Whether it is short enough to be parsed on an async thread.
    pub(crate) fn is_small(&self) -> bool {
        self.bytes.len() <= SMALL_BODY
    }

    /// Reads a game in any form. What is not declared to be JSON is told by its look, because
    /// curl and `fetch` both mislabel a body unless they are told otherwise.
    pub(crate) fn import(&self) -> Result<Imported, Problem> {
        let input = if self.is_text { GameInput::read(&self.bytes) } else { read_json(&self.bytes) };
        input?.import(None)
    }

    pub(crate) fn game(&self) -> Result<Game, Problem> {
        Ok(self.import()?.game)
    }

    /// Parses it: on the spot if it is small, otherwise on a solving thread.
    pub(crate) async fn parse<T: Send + 'static>(
        self,
        state: &AppState,
        parse: impl FnOnce(&[u8]) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        if self.is_small() {
            parse(&self.bytes)
        } else {
            state.workers.run(move |_| parse(&self.bytes)).await?
        }
    }
}

impl FromRequest<AppState> for Document {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &AppState) -> Result<Self, Refusal> {
        Ok(Self::read(request, state).await?)
    }
}

fn unread(error: &(dyn Error + 'static), uri: &Uri, state: &AppState) -> Problem {
    let causes = || std::iter::successors(Some(error), |&error| error.source());
    if causes().any(|cause| cause.is::<LengthLimitError>()) {
        too_large(uri)
    } else if causes().any(|cause| cause.is::<TimeoutError>()) {
        client_timeout(state)
    } else {
        broken_off()
    }
}

/// A JSON request body, whatever its stated media type, or a JSON response.
pub(crate) struct Json<T>(pub(crate) T);

impl<T: DeserializeOwned + Send + 'static> FromRequest<AppState> for Json<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &AppState) -> Result<Self, Refusal> {
        let document = Document::from_request(request, state).await?;
        Ok(Self(document.parse(state, |bytes| read_json(bytes)).await?))
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

/// The query string.
pub(crate) struct Query<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        axum::extract::Query::try_from_uri(&parts.uri).map(|query| Self(query.0)).map_err(|rejection| {
            let cause = rejection.source().map(ToString::to_string).unwrap_or_default();
            let cause: String = cause.trim_end_matches('.').chars().take(300).collect();
            let detail = format!("The query cannot be read: {}.", printable(&cause));
            Problem::new(Code::UnreadableOption, detail).suggesting(nearest::<T>(&parts.uri)).into()
        })
    }
}

/// The query of a route that takes none. An option there would otherwise be passed over in silence.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoOptions {}

/// What a mistyped option or value may have meant. The JSON reader knows how to find that.
fn nearest<T: DeserializeOwned>(uri: &Uri) -> Vec<String> {
    let pairs = axum::extract::Query::<Map<String, Value>>::try_from_uri(uri).unwrap_or_default();
    parse_json::<T>(&Value::Object(pairs.0).to_string()).err().map(|it| it.suggestions).unwrap_or_default()
}

/// The variable parts of the path. One that does not parse names nothing, so it is a 404.
pub(crate) struct Path<T>(pub(crate) T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        match axum::extract::Path::from_request_parts(parts, state).await {
            Ok(path) => Ok(Self(path.0)),
            Err(_) => Err(not_found(&parts.uri).into()),
        }
    }
}
