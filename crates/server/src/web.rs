//! Serves the web app's files, and the QR codes that it shows.

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use qrcode::QrCode;
use qrcode::render::svg;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_api::{Code, Problem};
use whodunit_web::{Hosting, POLICY};

use crate::AppState;
use crate::http::{Document, Json, Refusal};

/// Room for any link, and little enough to draw without a turn in the solving queue.
const QR_BYTES: usize = 512;

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/", get(file))
        .route("/manifest.webmanifest", get(file))
        .route("/sw.js", get(file))
        .route("/app/files.json", get(file_list))
        .route("/app/{*path}", get(file))
}

/// The routes that belong to the public API.
pub(crate) fn api_routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(draw_qr_code))
}

async fn file(uri: Uri, request: HeaderMap) -> Result<Response, Refusal> {
    let path = match uri.path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let file = whodunit_web::file(path, Hosting::Server)
        .ok_or_else(|| Problem::of(Code::NotFound, "The app has no such file."))?;
    let headers = [
        // Weak, because the body may be compressed on its way out.
        (ETAG, &*format!("W/\"{}\"", file.hash)),
        // File names carry no version, so browsers must ask each time.
        (CACHE_CONTROL, "no-cache"),
        (CONTENT_SECURITY_POLICY, &*format!("{POLICY}; frame-ancestors 'none'")),
        (REFERRER_POLICY, "no-referrer"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let mut known = request.get_all(IF_NONE_MATCH).iter().filter_map(|tags| tags.to_str().ok());
    Ok(if known.any(|tags| tags.contains(&file.hash)) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, [(CONTENT_TYPE, file.media_type)], file.bytes).into_response()
    })
}

/// The app's files, as a service worker from an earlier release asks for them.
async fn file_list() -> impl IntoResponse {
    let files: Vec<_> = whodunit_web::paths().filter(|path| path.starts_with("app/")).collect();
    ([(CACHE_CONTROL, "no-cache")], Json(files))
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
        Problem::of(Code::TooLarge, format!("The text of a QR code is limited to {QR_BYTES} bytes."))
    })?;
    Ok(([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "no-store")], code.render::<svg::Color>().build()))
}
