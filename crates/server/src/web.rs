//! The web app's files, which are built into the binary, and the QR codes that it shows.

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
use rust_embed::Embed;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::AppState;
use crate::http::{Document, Json, Refusal};

/// The app's own files and its own server, and nothing inline. `data:` images are the QR codes.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

/// Room for any link, and little enough to draw without a turn in the solving queue.
const QR_BYTES: usize = 512;

#[derive(Embed)]
#[folder = "web"]
struct Files;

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
    let file = Files::get(path).ok_or_else(|| Refusal::new(404, "not_found", "The app has no such file."))?;
    let hash: String = file.metadata.sha256_hash()[..16].iter().map(|byte| format!("{byte:02x}")).collect();
    let headers = [
        // Weak, because the body may be compressed on its way out.
        (ETAG, &*format!("W/\"{hash}\"")),
        // File names carry no version, so browsers must ask each time.
        (CACHE_CONTROL, "no-cache"),
        (CONTENT_SECURITY_POLICY, POLICY),
        (REFERRER_POLICY, "no-referrer"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let mut known = request.get_all(IF_NONE_MATCH).iter().filter_map(|tags| tags.to_str().ok());
    Ok(if known.any(|tags| tags.contains(&hash)) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, [(CONTENT_TYPE, media_type(path))], file.data).into_response()
    })
}

/// What the service worker keeps for use without a connection.
async fn file_list() -> impl IntoResponse {
    let files: Vec<_> = Files::iter().filter(|path| path.starts_with("app/")).collect();
    ([(CACHE_CONTROL, "no-cache")], Json(files))
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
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
        Refusal::new(413, "too_large", format!("The text of a QR code is limited to {QR_BYTES} bytes."))
    })?;
    Ok(([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "no-store")], code.render::<svg::Color>().build()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Under `nosniff`, a browser refuses a file of unknown type.
    #[test]
    fn every_file_has_a_media_type() {
        let unknown: Vec<_> = Files::iter().filter(|path| media_type(path) == media_type("")).collect();
        assert_eq!(unknown, [""; 0]);
    }
}
