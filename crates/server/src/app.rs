//! Serves the web app's files.

use std::sync::LazyLock;

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, ORIGIN, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use headers::{HeaderMapExt, IfNoneMatch};
use whodunit_format::{Code, Problem};
use whodunit_messages::message;
use whodunit_web::{Hosting, POLICY, SOURCE_FOLDER, Site};

use crate::http::ApiError;

static SITE: LazyLock<Site> = LazyLock::new(|| Site::new(Hosting::Server));

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/", get(file))
        .route("/manifest.webmanifest", get(file))
        .route("/sw.js", get(file))
        .route("/app/{*path}", get(file))
        .route("/app-{version}/{*path}", get(file))
}

async fn file(uri: Uri, request: HeaderMap) -> Result<Response, ApiError> {
    let requested = uri.path().trim_start_matches('/');
    let path = match requested.strip_prefix(SOURCE_FOLDER) {
        Some(name) if !is_from_a_page(&request) => &format!("{}{name}", SITE.folder()),
        None if requested.is_empty() => "index.html",
        _ => requested,
    };
    let file = SITE.file(path).ok_or_else(|| Problem::new(Code::NotFound, message!("app-file-not-found")))?;
    let version = SITE.folder().trim_end_matches('/');
    // Weak, because the body may be compressed on its way out.
    let tag = format!("W/\"{version}\"");
    let headers = [
        (ETAG, &*tag),
        (
            CACHE_CONTROL,
            if requested.starts_with(version) { "max-age=31536000, immutable" } else { "no-cache" },
        ),
        (CONTENT_SECURITY_POLICY, &*format!("{POLICY}; frame-ancestors 'none'")),
        (REFERRER_POLICY, "no-referrer"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let known = request.typed_get::<IfNoneMatch>().zip(tag.parse().ok());
    Ok(if known.is_some_and(|(tags, tag)| !tags.precondition_passes(&tag)) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, [(CONTENT_TYPE, file.media_type)], file.bytes).into_response()
    })
}

/// Only pages of the first release ask for files without a version, and they must not get this release's files.
/// After a 404, their service worker serves its cached copy.
fn is_from_a_page(request: &HeaderMap) -> bool {
    request.contains_key(ORIGIN) || request.get("sec-fetch-site").is_some_and(|site| site == "same-origin")
}
