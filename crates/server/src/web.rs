//! The web app's files.

pub(crate) fn routes() -> axum::Router {
    axum::Router::new()
}
