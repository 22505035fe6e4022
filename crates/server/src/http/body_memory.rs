//! Counts request and response bodies against the memory budget.

use std::sync::{Arc, Mutex, PoisonError};

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_TYPE, ETAG};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use http_body_util::{BodyExt, Collected};
use whodunit_format::Problem;

use super::unsent::Unsent;
use super::{ApiError, CHUNK, Quota, Reservation, channel_body};
use crate::AppState;

/// Requests up to this size are not counted, so ordinary games are still served when large ones are refused.
pub(crate) const SMALL_BODY: usize = 16 << 10;
/// Responses up to this size are not counted. They take less memory than their connection does.
const TINY_RESPONSE: usize = 4 << 10;

/// The memory for bodies.
pub(crate) struct BodyMemory {
    /// For requests over [`SMALL_BODY`], and responses over [`CHUNK`].
    pub(crate) large: Quota,
    /// For the other responses, so that large ones cannot crowd them out.
    small: Quota,
    /// As much again of each, for responses to writes. A 503 would tell the client that nothing was stored.
    large_extra: Quota,
    small_extra: Quota,
}

impl BodyMemory {
    pub(crate) fn new(bytes: usize) -> Self {
        let [large, large_extra] = [bytes; 2].map(Quota::new);
        let [small, small_extra] = [bytes / 4; 2].map(Quota::new);
        Self { large, small, large_extra, small_extra }
    }

    /// The metrics show `large`, and the size of a table's view depends on hidden cards. So views of tables use the
    /// two quotas in the opposite order.
    fn reserve_for_response(
        &self,
        bytes: usize,
        is_stored: bool,
        is_table: bool,
    ) -> Result<Reservation, Problem> {
        let (first, second) = match (bytes > CHUNK, is_table) {
            (true, false) => (&self.large, &self.large_extra),
            (true, true) => (&self.large_extra, &self.large),
            (false, _) => (&self.small, &self.small_extra),
        };
        first.reserve(bytes).or_else(|problem| if is_stored { second.reserve(bytes) } else { Err(problem) })
    }
}

/// Marks the response to a `POST` that stored nothing, so that it may be replaced with a 503.
#[derive(Clone)]
pub(crate) struct Unstored;

/// The memory that is reserved for a request's body, and for what is parsed from it.
#[derive(Clone)]
pub(crate) struct RequestMemory(Arc<Mutex<Reservation>>);

impl RequestMemory {
    pub(crate) fn new(state: &AppState) -> Self {
        Self(Arc::new(Mutex::new(state.bodies.large.reserve_nothing())))
    }

    pub(crate) fn resize(&self, bytes: usize) -> Result<(), Problem> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).resize(bytes)
    }
}

/// Gives a request that may be large a [`RequestMemory`], which lasts until the response begins.
async fn run_with_memory(state: &AppState, mut request: Request, next: Next) -> Response {
    let may_be_large = request.body().size_hint().upper().is_none_or(|size| size > SMALL_BODY as u64);
    let memory = may_be_large.then(|| RequestMemory::new(state));
    if let Some(memory) = &memory {
        request.extensions_mut().insert(memory.clone());
    }
    next.run(request).await
}

/// Reserves memory for a request, and then for its response until the client has read it. A response for which
/// there is no memory is replaced with a 503.
pub(super) async fn count_bodies(State(state): State<AppState>, request: Request, next: Next) -> Response {
    let unsent = request.extensions().get::<Unsent>().cloned().unwrap_or_default();
    let is_write = !request.method().is_safe();
    // The files in the binary take no memory, and a slow phone may need long to download them.
    let is_file = !is_write && !request.uri().path().starts_with("/v1/");
    let is_table = request.uri().path().starts_with("/v1/tables");
    let response = run_with_memory(&state, request, next).await;

    let Some(size) = response.body().size_hint().exact().map(|size| size as usize) else {
        return track_events(response, unsent);
    };
    if size <= TINY_RESPONSE || is_file {
        return response;
    }
    let is_stored = is_write
        && response.headers().contains_key(ETAG)
        && response.extensions().get::<Unstored>().is_none();
    match state.bodies.reserve_for_response(size, is_stored, is_table) {
        Ok(memory) => {
            let (head, body) = response.into_parts();
            let data = body.collect().await.map(Collected::to_bytes).unwrap_or_default();
            Response::from_parts(head, unsent.track(data, Some(memory)).into())
        }
        // The response breaks off, which tells the client that the outcome is unknown.
        Err(_) if is_stored => response.map(|_| channel_body().1),
        Err(problem) => ApiError::from(problem).into_response(),
    }
}

/// The host counts the memory of server-sent events, but the client must still read them in time.
fn track_events(response: Response, unsent: Unsent) -> Response {
    if response.headers().get(CONTENT_TYPE).is_none_or(|it| it != "text/event-stream") {
        return response;
    }
    let track = move |data: Bytes| if data.len() > TINY_RESPONSE { unsent.track(data, None) } else { data };
    response.map(|body| Body::new(body.map_frame(move |frame| frame.map_data(&track))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn responses_to_writes_get_twice_the_memory() {
        let memory = BodyMemory::new(400);
        let reservations =
            [false, false, true, true].map(|is_stored| memory.reserve_for_response(90, is_stored, false));
        assert_eq!(reservations.each_ref().map(Result::is_ok), [true, false, true, false]);
    }
}
