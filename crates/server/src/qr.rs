//! The route that draws QR codes for the web app's links.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use whodunit_format::{Code, Problem};
use whodunit_messages::message;

use crate::AppState;
use crate::http::{ApiError, RequestBody};

/// Any link fits, and so small a code can be drawn on an async thread.
const MAX_BYTES: usize = 512;

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(draw_qr_code))
}

/// Draw a QR code
///
/// Draws up to 512 bytes of text, such as a link to a notebook or a table. The text is sent in the body because
/// such a link can contain a token, which must not appear in a URL that a server sees.
#[utoipa::path(
    post, path = "/v1/qr", tag = "sharing",
    request_body(content = String, content_type = "text/plain", example = "https://example.com/#/join/K7M2QX"),
    responses((status = 200, description = "The code, black on white.", body = String, content_type = "image/svg+xml")),
)]
async fn draw_qr_code(body: RequestBody) -> Result<impl IntoResponse, ApiError> {
    let too_long = || Problem::new(Code::TooLarge, message!("qr-text-over-limit", limit = MAX_BYTES));
    if body.bytes.len() > MAX_BYTES {
        return Err(too_long().into());
    }
    let code = QrCode::new(&*body.text()?).map_err(|_| too_long())?;
    Ok(([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "no-store")], code.render::<svg::Color>().build()))
}
