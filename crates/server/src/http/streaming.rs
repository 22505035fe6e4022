//! Bodies that are sent or received a chunk at a time: batches and gRPC.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use futures_util::{StreamExt, stream};
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Frame;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};
use tracing::Instrument;
use whodunit_format::Problem;

use super::Reservation;
use super::error::{client_timeout, stopping};
use crate::AppState;

/// The size of a connection's own buffer, and so of the chunks that it is given.
pub(crate) const CHUNK: usize = 64 << 10;

/// Returns the same body, which keeps `guard` alive until it is dropped.
pub(super) fn holding(body: Body, guard: impl Send + 'static) -> Body {
    Body::new(body.map_err(move |error| {
        let _guard = &guard;
        error
    }))
}

/// A body that is fed through a channel: some frames, and then `None`. If the sender is dropped before `None`,
/// the response breaks off, so the client cannot mistake it for a complete one.
pub(crate) fn channel_body() -> (mpsc::Sender<Option<Frame<Bytes>>>, Body) {
    let (sender, mut receiver) = mpsc::channel::<Option<Frame<Bytes>>>(1);
    let frames = stream::poll_fn(move |cx| {
        receiver.poll_recv(cx).map(|message| match message {
            Some(frame) => frame.map(Ok),
            None => Some(Err("the response was abandoned")),
        })
    });
    (sender, Body::new(StreamBody::new(frames.fuse())))
}

/// Copies `body` to the connection in small chunks. Each of its frames then counts against `memory`, and is
/// freed after `timeout` even if the client never reads it.
pub(crate) fn send_in_chunks(mut body: Body, mut memory: Reservation, timeout: Duration) -> Body {
    if body.is_end_stream() {
        return body;
    }
    let (sender, chunks) = channel_body();
    let copy = async move {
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
                    memory.resize(data.len().saturating_sub(CHUNK)).ok()?;
                    for chunk in data.chunks(CHUNK) {
                        send(Some(Frame::data(Bytes::copy_from_slice(chunk)))).await?;
                    }
                }
            }
        }
    };
    tokio::spawn(copy.in_current_span());
    chunks
}

/// Waits for the next part of a streamed request: up to the client timeout, or one second once the server is stopping.
pub(crate) async fn wait_for_client<T>(
    state: &AppState,
    next: impl Future<Output = T>,
) -> Result<T, Problem> {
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
