//! Compresses responses, a limited number at a time.

use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT_ENCODING, Entry};
use axum::http::{Extensions, HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use tokio::sync::Semaphore;
use tower_http::compression::predicate::Predicate;
use tower_http::compression::{CompressionLayer, CompressionLevel, DefaultPredicate};

use super::streaming::holding;

/// Each takes a third of a megabyte until its response is sent. Further responses go uncompressed.
pub(super) const COMPRESSORS: usize = 64;
const WORTH_COMPRESSING: u64 = 1 << 10;

/// Marks a response that holds one of the [`COMPRESSORS`].
#[derive(Clone)]
struct HasCompressor;

/// Compresses the responses that [`take_compressor`] has marked.
pub(super) fn layer() -> CompressionLayer<impl Predicate + Send + Sync> {
    let is_marked =
        |_, _, _: &HeaderMap, extensions: &Extensions| extensions.get::<HasCompressor>().is_some();
    CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(DefaultPredicate::new().and(is_marked))
}

/// Without this, the compression layer answers 406 if no coding is acceptable, even after a write was stored.
pub(super) fn accept_identity(mut request: Request) -> Request {
    if let Entry::Occupied(mut codings) = request.headers_mut().entry(ACCEPT_ENCODING) {
        let asked: Vec<_> = codings.insert_mult(HeaderValue::from_static("identity;q=0.001")).collect();
        asked.into_iter().for_each(|coding| codings.append(coding));
    }
    request
}

pub(super) async fn take_compressor(
    State(compressors): State<Arc<Semaphore>>,
    request: Request,
    next: Next,
) -> Response {
    let is_wanted = request.headers().contains_key(ACCEPT_ENCODING);
    let mut response = next.run(request).await;
    if is_wanted
        && response.body().size_hint().exact().is_some_and(|size| size > WORTH_COMPRESSING)
        && let Ok(permit) = compressors.try_acquire_owned()
    {
        response.extensions_mut().insert(HasCompressor);
        return response.map(|body| holding(body, permit));
    }
    response
}
