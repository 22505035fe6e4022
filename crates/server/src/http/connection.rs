//! Serves one HTTP/1.1 or HTTP/2 connection, and closes it if the client stalls. `axum::serve` has no such timeouts.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use futures_util::TryFutureExt;
use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use tokio::net::TcpStream;
use tower::ServiceExt;

use super::socket::{Socket, Traffic};
use super::streaming::holding;
use super::unsent::Unsent;
use crate::AppState;

/// The most that hyper buffers for one client in each direction. It is also the longest request head.
const BUFFER_BYTES: usize = 64 << 10;
const MAX_STREAMS: u32 = 100;
/// How often a connection is checked within one client timeout.
const CHECKS: u32 = 4;

pub(crate) async fn serve_connection(stream: TcpStream, peer: SocketAddr, router: Router, state: AppState) {
    let timeout = state.settings.client_timeout;
    let traffic = Arc::new(Traffic::default());
    // Each request holds one strong count, from its head to the end of its response.
    let requests = Arc::new(());
    let counter = Arc::downgrade(&requests);
    let unsent = Unsent::default();
    let shared = unsent.clone();
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(shared.clone());
        let active = counter.upgrade();
        router.clone().oneshot(request).map_ok(|response| response.map(|body| holding(body, active)))
    });

    let builder = builder(timeout);
    let socket = TokioIo::new(Socket::new(stream, Arc::clone(&traffic)));
    let mut connection = pin!(builder.serve_connection(socket, service));
    let mut stalled = pin!(stalled(&traffic, &requests, &unsent, timeout));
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
        .max_concurrent_streams(MAX_STREAMS)
        .max_send_buf_size(BUFFER_BYTES)
        .initial_stream_window_size(4 * BUFFER_BYTES as u32);
    builder
}

/// Returns once the server has waited `timeout` for the client to send or read anything, or once a response has
/// been unread for that long.
async fn stalled(traffic: &Traffic, requests: &Arc<()>, unsent: &Unsent, timeout: Duration) {
    let mut idle_checks = 0;
    while idle_checks < CHECKS && !unsent.any_older_than(timeout) {
        tokio::time::sleep(timeout / CHECKS).await;
        let clients_turn = Arc::strong_count(requests) == 1 || traffic.is_blocked.load(Relaxed);
        idle_checks =
            if !traffic.is_active.swap(false, Relaxed) && clients_turn { idle_checks + 1 } else { 0 };
    }
}
