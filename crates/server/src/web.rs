//! Serves the web app's files, and the QR codes that it shows.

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
use qrcode::QrCode;
use qrcode::render::svg;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_format::{Code, Problem};
use whodunit_web::{Hosting, POLICY, SOURCE_FOLDER, Site};

use crate::AppState;
use crate::http::{Document, Refusal};

static SITE: LazyLock<Site> = LazyLock::new(|| Site::new(Hosting::Server));

/// Room for any link, and little enough to draw without a turn in the solving queue.
const QR_BYTES: usize = 512;

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/", get(file))
        .route("/manifest.webmanifest", get(file))
        .route("/sw.js", get(file))
        .route("/app/{*path}", get(file))
        .route("/app-{version}/{*path}", get(file))
}

/// The routes that belong to the public API.
pub(crate) fn api_routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(draw_qr_code))
}

async fn file(uri: Uri, request: HeaderMap) -> Result<Response, Refusal> {
    let asked = uri.path().trim_start_matches('/');
    let path = match asked.strip_prefix(SOURCE_FOLDER) {
        Some(name) if !is_from_a_page(&request) => &format!("{}{name}", SITE.folder()),
        None if asked.is_empty() => "index.html",
        _ => asked,
    };
    let file = SITE.file(path).ok_or_else(|| Problem::new(Code::NotFound, "The app has no such file."))?;
    let version = SITE.folder().trim_end_matches('/');
    // Weak, because the body may be compressed on its way out.
    let tag = format!("W/\"{version}\"");
    let headers = [
        (ETAG, &*tag),
        (CACHE_CONTROL, if asked.starts_with(version) { "max-age=31536000, immutable" } else { "no-cache" }),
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

/// A page that asks for a file without its version is of the first release, and must not get a file of this one. When it is
/// refused, its service worker gives it the copy that it kept.
fn is_from_a_page(request: &HeaderMap) -> bool {
    request.contains_key(ORIGIN) || request.get("sec-fetch-site").is_some_and(|site| site == "same-origin")
}

/// Draw a QR code
///
/// For links to a notebook or a table. The text is posted because such a link can hold a token, which must
/// not be part of a URL that a server sees. At most 512 bytes.
#[utoipa::path(
    post, path = "/v1/qr", tag = "sharing",
    request_body(content = String, content_type = "text/plain", example = "https://example.com/#/join/K7M2QX"),
    responses((status = 200, description = "The code, black on white.", body = String, content_type = "image/svg+xml")),
)]
async fn draw_qr_code(text: Document) -> Result<impl IntoResponse, Refusal> {
    let code =
        Some(&text.bytes).filter(|bytes| bytes.len() <= QR_BYTES).and_then(|bytes| QrCode::new(bytes).ok());
    let code = code.ok_or_else(|| {
        Problem::new(Code::TooLarge, format!("The text of a QR code is limited to {QR_BYTES} bytes."))
    })?;
    Ok(([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "no-store")], code.render::<svg::Color>().build()))
}
