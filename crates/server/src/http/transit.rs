//! Counts large bodies against the memory budget while they come in and go out.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_LENGTH, ETAG};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Frame;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};
use tracing::Instrument;
use whodunit_api::Problem;

use super::refusal::{client_timeout, stopping};
use super::{Allowance, Refusal, Share};
use crate::AppState;

/// Bodies up to this size are not counted, so that ordinary games are served when large ones are not.
pub(crate) const SMALL_BODY: usize = 16 << 10;
/// Responses up to this size go straight into the connection's own buffer.
pub(crate) const PIECE: usize = 64 << 10;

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
    let is_read = request.method().is_safe();
    // Without a token, the only large things to read are the binary's own files, which cost nothing.
    let is_file = is_read && !request.headers().contains_key(AUTHORIZATION);
    let response = next.run(request).await;
    drop(held);

    let Some(size) = response.body().size_hint().exact().filter(|&size| size > PIECE as u64 && !is_file)
    else {
        return response;
    };
    let is_stored = !is_read && response.headers().contains_key(ETAG);
    let share = match state.buffers.take(size as usize) {
        Ok(share) => share,
        // A new revision was stored, and a 503 would say that it was not.
        Err(_) if is_stored => Allowance::new(size).share(),
        Err(problem) => return Refusal::from(problem).into_response(),
    };
    let mut response = response.map(|body| hand_over(body, share, state.settings.client_timeout));
    response.headers_mut().insert(CONTENT_LENGTH, size.into());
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
