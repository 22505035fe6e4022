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
use crate::http::SMALL_BODY;

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    notebooks::routes()
        .merge(tables::routes())
        .merge(seats::routes())
        .route_layer(map_request(buffer_small_body))
}

/// These routes accept a longer body than all others.
pub(crate) fn sync_routes() -> OpenApiRouter<AppState> {
    sync::routes().route_layer(map_request(buffer_small_body))
}

/// Many handlers here never read the body, as with an undo or a bad token. hyper then closes the connection without
/// notice, and the client's next request on it is lost.
async fn buffer_small_body(request: Request) -> Request {
    if request.body().size_hint().exact().is_none_or(|size| size == 0 || size > SMALL_BODY as u64) {
        return request;
    }
    let (parts, body) = request.into_parts();
    let body = to_bytes(body, usize::MAX).await;
    Request::from_parts(
        parts,
        body.map_or_else(|error| Body::from_stream(stream::iter([Err::<Bytes, _>(error)])), Body::from),
    )
}
