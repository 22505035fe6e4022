//! Routes for load balancers and monitoring.

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::AppState;
use crate::http::{ApiError, Json};

pub(crate) fn routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new().routes(routes!(healthz)).routes(routes!(readyz)).routes(routes!(metrics))
}

/// The answer of a healthy server.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    #[schema(example = "ok")]
    status: &'static str,
    /// The server's release.
    #[schema(example = "0.2.0")]
    version: &'static str,
}

const HEALTHY: Health = Health { status: "ok", version: env!("CARGO_PKG_VERSION") };

/// Check that the process is running
#[utoipa::path(get, path = "/healthz", tag = "operation", responses((status = 200, description = "The process is running.", body = Health)))]
async fn healthz() -> Json<Health> {
    Json(HEALTHY)
}

/// Check that the server can take requests
///
/// Fails with 503 while the database cannot be reached, and once the server is stopping.
#[utoipa::path(get, path = "/readyz", tag = "operation", responses((status = 200, description = "The server is ready.", body = Health)))]
async fn readyz(State(state): State<AppState>) -> Result<Json<Health>, ApiError> {
    state.readiness().await?;
    Ok(Json(HEALTHY))
}

/// Read the metrics for Prometheus
///
/// This route needs no token, so hide it at your proxy.
#[utoipa::path(get, path = "/metrics", tag = "operation", responses((
    status = 200, description = "The text exposition format.", body = String, content_type = "text/plain",
    example = "whodunit_tasks_waiting 0\n",
)))]
async fn metrics(State(state): State<AppState>) -> impl IntoResponse {
    let text = state.metrics.render(&[
        ("whodunit_solver_threads", "Threads that solve.", state.workers.settings().threads.get() as f64),
        ("whodunit_tasks_running", "Tasks on a solving thread.", state.workers.running() as f64),
        ("whodunit_tasks_waiting", "Tasks in the queue.", state.workers.waiting() as f64),
        ("whodunit_open_streams", "Event streams that are open.", state.host.open_streams() as f64),
        (
            "whodunit_buffered_bytes",
            "Memory held for large bodies in transit.",
            state.bodies.large.used() as f64,
        ),
        ("whodunit_game_bytes", "An estimate of the memory held for games.", state.host.game_bytes() as f64),
        ("whodunit_spooled_bytes", "Disk held for unanswered lines of batches.", state.spool.used() as f64),
    ]);
    ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text)
}
