//! Counts bodies against the memory budget while they come in and go out.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT_ENCODING, CONTENT_TYPE, ETAG};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use http_body_util::{BodyExt, Collected, StreamBody};
use hyper::body::Frame;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};
use tracing::Instrument;
use whodunit_format::Problem;

use super::delivery::Deliveries;
use super::refusal::{client_timeout, stopping};
use super::{Refusal, Share};
use crate::AppState;

/// Bodies up to this size are not counted, so that ordinary games are served when large ones are not.
pub(crate) const SMALL_BODY: usize = 16 << 10;
/// A connection's own buffer takes so much. Larger responses count as large.
pub(crate) const PIECE: usize = 64 << 10;
/// A response up to this size is no more than the connection that it is on, and is not counted.
const TINY: usize = 4 << 10;
const WORTH_COMPRESSING: usize = 1 << 10;

/// Marks a response for which there is a compressor to spare.
#[derive(Clone)]
pub(super) struct MayCompress;

/// Marks the answer to a `POST` that stored nothing, which can be refused as that to a read is.
#[derive(Clone)]
pub(crate) struct Unstored;

/// What the request's body holds of the memory budget. It stands for the parsed body too.
#[derive(Clone)]
pub(crate) struct Held(Arc<Mutex<Share>>);

impl Held {
    pub(crate) fn new(state: &AppState) -> Self {
        Self(Arc::new(Mutex::new(state.buffers.share())))
    }

    pub(crate) fn resize(&self, bytes: usize) -> Result<(), Problem> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).resize(bytes as u64)
    }
}

pub(super) async fn count_bodies(
    State(state): State<AppState>,
    mut request: Request,
    next: Next,
) -> Response {
    let may_be_large = request.body().size_hint().upper().is_none_or(|size| size > SMALL_BODY as u64);
    let held = may_be_large.then(|| Held::new(&state));
    if let Some(held) = &held {
        request.extensions_mut().insert(held.clone());
    }
    let deliveries = request.extensions().get::<Deliveries>().cloned().unwrap_or_default();
    let takes_codings = request.headers().contains_key(ACCEPT_ENCODING);
    let is_read = request.method().is_safe();
    // The binary's own files cost no memory, and a slow phone may take long over them.
    let is_file = is_read && !request.uri().path().starts_with("/v1/");
    let mut response = next.run(request).await;
    drop(held);

    let Some(size) = response.body().size_hint().exact().map(|size| size as usize) else {
        // Events are counted by the host. The client must take them in time all the same.
        let is_stream = response.headers().get(CONTENT_TYPE).is_some_and(|it| it == "text/event-stream");
        let follow = move |data: Bytes| if data.len() > TINY { deliveries.follow(data, None) } else { data };
        let follow_all = |body: Body| Body::new(body.map_frame(move |frame| frame.map_data(&follow)));
        return if is_stream { response.map(follow_all) } else { response };
    };
    if size > TINY && !is_file {
        let allowance = state.allowance_for(size);
        let is_stored = !is_read
            && response.headers().contains_key(ETAG)
            && response.extensions().get::<Unstored>().is_none();
        let share = match allowance.take(size) {
            Ok(share) => share,
            // A new revision was stored, and a 503 would say that it was not.
            Err(_) if is_stored => match allowance.overdraw(size) {
                Some(share) => share,
                // An answer that breaks off says neither.
                None => return response.map(|_| piecemeal_body().1),
            },
            Err(problem) => return Refusal::from(problem).into_response(),
        };
        let (head, body) = response.into_parts();
        let data = body.collect().await.map(Collected::to_bytes).unwrap_or_default();
        response = Response::from_parts(head, deliveries.follow(data, Some(share)).into());
    }
    if takes_codings
        && size > WORTH_COMPRESSING
        && let Ok(compressor) = state.compressors.take(1)
    {
        response.extensions_mut().insert(MayCompress);
        let keep_share = move |error| {
            let _held = &compressor;
            error
        };
        return response.map(|body| Body::new(body.map_err(keep_share)));
    }
    response
}

/// Gives the connection copies of small pieces, so that each frame of `body` is counted in `share`
/// and can be let go after `timeout` even if the client never reads again.
pub(crate) fn hand_over(mut body: Body, mut share: Share, timeout: Duration) -> Body {
    if body.is_end_stream() {
        return body;
    }
    let (sender, piecemeal) = piecemeal_body();
    let pump = async move {
        loop {
            let frame = tokio::select! {
                frame = body.frame() => frame,
                () = sender.closed() => return None,
            };
            let deadline = Instant::now() + timeout;
            let send = async |message| timeout_at(deadline, sender.send(message)).await.ok()?.ok();
            match frame.transpose().ok()?.map(Frame::into_data) {
                None => return send(None).await,
                Some(Err(trailers)) => send(Some(trailers)).await?,
                Some(Ok(data)) => {
                    share.resize(data.len().saturating_sub(PIECE) as u64).ok()?;
                    for piece in data.chunks(PIECE) {
                        send(Some(Frame::data(Bytes::copy_from_slice(piece)))).await?;
                    }
                }
            }
        }
    };
    tokio::spawn(pump.in_current_span());
    piecemeal
}

/// A body that a task sends piece by piece, then `None`. If the task gives up before that, the
/// response breaks off, and so is not mistaken for a whole one.
pub(crate) fn piecemeal_body() -> (mpsc::Sender<Option<Frame<Bytes>>>, Body) {
    let (sender, mut receiver) = mpsc::channel::<Option<Frame<Bytes>>>(1);
    let pieces = stream::poll_fn(move |cx| {
        receiver.poll_recv(cx).map(|message| match message {
            Some(piece) => piece.map(Ok),
            None => Some(Err("the response was given up")),
        })
    });
    (sender, Body::new(StreamBody::new(pieces.fuse())))
}

/// Waits for the next part of a streamed request. A client may pause for the client timeout, but
/// only for a moment once the server is stopping.
pub(crate) async fn unless_silent<T>(state: &AppState, next: impl Future<Output = T>) -> Result<T, Problem> {
    let stopped = async {
        state.stopping.cancelled().await;
        tokio::time::sleep(Duration::from_secs(1)).await;
    };
    tokio::select! {
        biased;
        next = tokio::time::timeout(state.settings.client_timeout, next) => next.map_err(|_| client_timeout(state)),
        () = stopped => Err(stopping()),
    }
}
