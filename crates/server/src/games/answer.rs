//! What the routes of stored games send back, and how OpenAPI describes it.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::marker::PhantomData;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, LOCATION};
use axum::http::{HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
use serde::Serialize;
use utoipa::openapi::{Content, HeaderBuilder, Ref, RefOr, ResponseBuilder};
use utoipa::{IntoResponses, PartialSchema, ToSchema};
use whodunit_host::{Rendered, Update};

use crate::http::Json;

const KEEP_ALIVE: Duration = Duration::from_secs(15);
const COMMENT: Bytes = Bytes::from_static(b":\n\n");

/// Hands and tokens must not linger in a cache.
pub(super) const NO_STORE: [(HeaderName, &str); 1] = [(CACHE_CONTROL, "no-store")];

type Responses = BTreeMap<String, RefOr<utoipa::openapi::Response>>;

pub(super) fn at_revision(revision: i64, body: impl IntoResponse) -> Response {
    ([(ETAG, format!("\"{revision}\""))], NO_STORE, body).into_response()
}

pub(super) fn view(rendered: Rendered) -> Response {
    let (revision, mark) = (rendered.revision, replay_mark(rendered.replayed));
    at_revision(revision, (mark, [(CONTENT_TYPE, "application/json")], shared(rendered)))
}

pub(super) fn replay_mark(replayed: bool) -> Option<[(&'static str, &'static str); 1]> {
    replayed.then_some([("idempotent-replayed", "true")])
}

pub(super) fn created(location: String, revision: i64, body: impl Serialize) -> Response {
    at_revision(revision, (StatusCode::CREATED, [(LOCATION, location)], Json(body)))
}

/// Server-sent events, framed here because axum's `Sse` would copy a view for each stream.
pub(super) fn stream(updates: BoxStream<'static, Update>) -> Response {
    let events = stream::unfold(updates, async |mut updates| {
        let parts = match tokio::time::timeout(KEEP_ALIVE, updates.next()).await {
            Ok(None) => return None,
            Ok(Some(Update::Revision(view))) => {
                vec![
                    format!("id: {}\nevent: update\ndata: ", view.revision).into(),
                    shared(view),
                    "\n\n".into(),
                ]
            }
            Ok(Some(Update::Deleted)) => vec!["event: deleted\ndata: {}\n\n".into()],
            Err(_) => vec![COMMENT],
        };
        Some((stream::iter(parts).map(Ok::<_, Infallible>), updates))
    });
    // Firefox's `fetch` does not answer before the first byte of the body.
    let opening = stream::iter([Ok(COMMENT)]);
    // Without the second header, nginx holds events back until its buffer is full.
    let headers = [("content-type", "text/event-stream"), ("x-accel-buffering", "no")];
    (NO_STORE, headers, Body::from_stream(opening.chain(events.flatten()))).into_response()
}

/// The view's bytes without a copy. They keep the view alive, so that the host counts it until it is sent.
fn shared(view: Rendered) -> Bytes {
    struct Owner(Rendered);

    impl AsRef<[u8]> for Owner {
        fn as_ref(&self) -> &[u8] {
            self.0.json.as_bytes()
        }
    }

    Bytes::from_owner(Owner(view))
}

/// The response of [`view`].
pub(super) struct Viewed<T>(PhantomData<T>);

impl<T: ToSchema> IntoResponses for Viewed<T> {
    fn responses() -> Responses {
        let header =
            |meaning| HeaderBuilder::new().schema(Some(String::schema())).description(Some(meaning)).build();
        let response = ResponseBuilder::new()
            .description("The game as the caller sees it.")
            .header("ETag", header("The revision, in quotes."))
            .header("Idempotent-Replayed", header("`true` if this write had been made before."))
            .content("application/json", Content::new(Some(Ref::from_schema_name(T::name()))));
        [("200".into(), response.into())].into()
    }
}

/// The refusals of every write that takes a token.
pub(super) struct Guarded;

impl IntoResponses for Guarded {
    fn responses() -> Responses {
        let refusals = [
            ("403", "The token may not do this."),
            ("412", "`If-Match` is not the current revision."),
            ("413", "The request is too large, or would exceed a storage quota."),
        ];
        refusals
            .map(|(status, meaning)| (status.into(), ResponseBuilder::new().description(meaning).into()))
            .into()
    }
}

/// The response of [`stream()`].
pub(super) struct Streamed;

impl IntoResponses for Streamed {
    fn responses() -> Responses {
        let mut events = Content::new(Some(String::schema()));
        events.example = Some("id: 2\nevent: update\ndata: {\"revision\": 2}\n\n".into());
        let response = ResponseBuilder::new().content("text/event-stream", events).description(
            "An `update` event for each revision, whose data is the game as the caller sees it. \
             A `deleted` event ends the stream of a game that is gone.",
        );
        [("200".into(), response.into())].into()
    }
}
