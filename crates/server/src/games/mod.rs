//! Routes of notebooks and tables.

mod answer;
mod extract;
mod notebooks;
mod seats;
mod sync;
mod tables;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::Request;
use axum::middleware::map_request;
use futures_util::stream;
use utoipa_axum::router::OpenApiRouter;

use crate::AppState;

const SHORT_BODY: u64 = 16 << 10;

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    notebooks::routes()
        .merge(tables::routes())
        .merge(seats::routes())
        .route_layer(map_request(take_short_body))
}

/// These take a longer body than all others.
pub(crate) fn sync_routes() -> OpenApiRouter<AppState> {
    sync::routes().route_layer(map_request(take_short_body))
}

/// Many answers here need no body: a refused token, an undo. With a body left unread the connection would close
/// unannounced, and take the client's next request with it.
async fn take_short_body(request: Request) -> Request {
    if request.body().size_hint().exact().is_none_or(|size| size == 0 || size > SHORT_BODY) {
        return request;
    }
    let (parts, body) = request.into_parts();
    let body = to_bytes(body, usize::MAX).await;
    Request::from_parts(
        parts,
        body.map_or_else(|error| Body::from_stream(stream::iter([Err::<Bytes, _>(error)])), Body::from),
    )
}
