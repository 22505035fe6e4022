//! One client's connection, in HTTP/1.1 or HTTP/2, and the watch for a client that has stalled.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use futures_util::TryFutureExt;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use tokio::net::TcpStream;
use tower::ServiceExt;

use super::delivery::Deliveries;
use super::socket::{Socket, Traffic};
use crate::AppState;

/// What the protocol may buffer for one client in each direction, and so the longest request head.
const BUFFER_BYTES: usize = 64 << 10;
const STREAMS: u32 = 100;
/// How often a connection is looked at within one client timeout.
const LOOKS: u32 = 4;

pub(crate) async fn serve_connection(stream: TcpStream, peer: SocketAddr, router: Router, state: AppState) {
    let timeout = state.settings.client_timeout;
    let traffic = Arc::new(Traffic::default());
    // Each request holds one strong count, from its head to the end of its response.
    let requests = Arc::new(());
    let counter = Arc::downgrade(&requests);
    let deliveries = Deliveries::default();
    let shared = deliveries.clone();
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(shared.clone());
        let counted = counter.upgrade();
        let keep_count = move |error| {
            let _held = &counted;
            error
        };
        router.clone().oneshot(request).map_ok(|response| response.map(|body| body.map_err(keep_count)))
    });

    let builder = builder(timeout);
    let socket = TokioIo::new(Socket::new(stream, Arc::clone(&traffic)));
    let mut connection = pin!(builder.serve_connection(socket, service));
    let mut stalled = pin!(stalled(&traffic, &requests, &deliveries, timeout));
    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        () = stalled.as_mut() => return,
        () = state.stopping.cancelled() => connection.as_mut().graceful_shutdown(),
    }
    tokio::select! {
        _ = connection => {}
        () = stalled => {}
    }
}

fn builder(timeout: Duration) -> Builder<TokioExecutor> {
    let mut builder = Builder::new(TokioExecutor::new());
    builder.http1().timer(TokioTimer::new()).header_read_timeout(timeout).max_buf_size(BUFFER_BYTES);
    builder
        .http2()
        .timer(TokioTimer::new())
        .keep_alive_interval(timeout * 2)
        .keep_alive_timeout(timeout)
        .max_concurrent_streams(STREAMS)
        .max_send_buf_size(BUFFER_BYTES)
        .initial_stream_window_size(4 * BUFFER_BYTES as u32);
    builder
}

/// Ends once nothing has moved for `timeout` while it was the client's turn to send or to read, or once the
/// client has left a response unread for so long.
async fn stalled(traffic: &Traffic, requests: &Arc<()>, deliveries: &Deliveries, timeout: Duration) {
    let mut quiet_looks = 0;
    while quiet_looks < LOOKS && !deliveries.any_older_than(timeout) {
        tokio::time::sleep(timeout / LOOKS).await;
        let clients_turn = Arc::strong_count(requests) == 1 || traffic.blocked.load(Relaxed);
        quiet_looks = if !traffic.moved.swap(false, Relaxed) && clients_turn { quiet_looks + 1 } else { 0 };
    }
}
