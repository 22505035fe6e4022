//! Counts large bodies against the memory budget while they come in and go out.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_LENGTH};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;
use whodunit_api::Problem;

use super::refusal::{client_timeout, stopping};
use super::{Refusal, Share};
use crate::AppState;

/// Bodies up to this size are not counted, so that ordinary games are served when large ones are not.
pub(super) const SMALL_BODY: usize = 16 << 10;
/// Responses up to this size go straight into the connection's own buffer.
pub(crate) const PIECE: usize = 64 << 10;

/// What the request's body holds of the memory budget. It stands for the parsed body too.
#[derive(Clone)]
pub(super) struct Held(Arc<Mutex<Share>>);

impl Held {
    pub(super) fn resize(&self, bytes: usize) -> Result<(), Problem> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).resize(bytes as u64)
    }
}

pub(super) async fn count_bodies(
    State(state): State<AppState>,
    mut request: Request,
    next: Next,
) -> Response {
    let may_be_large = request.body().size_hint().upper().is_none_or(|size| size > SMALL_BODY as u64);
    let held = may_be_large.then(|| Held(Arc::new(Mutex::new(state.buffers.share()))));
    if let Some(held) = &held {
        request.extensions_mut().insert(held.clone());
    }
    let is_write = !request.method().is_safe() && request.headers().contains_key(AUTHORIZATION);
    let response = next.run(request).await;
    drop(held);

    let Some(size) = response.body().size_hint().exact().filter(|&size| size > PIECE as u64) else {
        return response;
    };
    let share = match state.buffers.take(size as usize) {
        Ok(share) => share,
        // The write has happened, and a 503 would say that it has not.
        Err(_) if is_write || response.status() == StatusCode::CREATED => state.buffers.share(),
        Err(problem) => return Refusal::from(problem).into_response(),
    };
    let mut response = response.map(|body| hand_over(body, share, state.settings.client_timeout));
    response.headers_mut().insert(CONTENT_LENGTH, size.into());
    response
}

/// Gives the connection copies of small pieces, so that the whole can be let go at the deadline
/// even if the client never reads again.
fn hand_over(body: Body, share: Share, timeout: Duration) -> Body {
    let (sender, piecemeal) = piecemeal_body();
    tokio::spawn(tokio::time::timeout(timeout, async move {
        let _share = share;
        let mut chunks = body.into_data_stream();
        while let Some(Ok(chunk)) = chunks.next().await {
            for piece in chunk.chunks(PIECE) {
                sender.send(Some(Bytes::copy_from_slice(piece))).await.ok()?;
            }
        }
        sender.send(None).await.ok()
    }));
    piecemeal
}

/// A body that a task sends piece by piece, then `None`. If the task gives up before that, the
/// response breaks off, and so is not mistaken for a whole one.
pub(crate) fn piecemeal_body() -> (mpsc::Sender<Option<Bytes>>, Body) {
    let (sender, mut receiver) = mpsc::channel::<Option<Bytes>>(1);
    let pieces = stream::poll_fn(move |cx| {
        receiver.poll_recv(cx).map(|message| match message {
            Some(piece) => piece.map(Ok),
            None => Some(Err("the client took too long over the response")),
        })
    });
    (sender, Body::from_stream(pieces.fuse()))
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
