//! Counts and times requests, for Prometheus.
//!
//! Any player can read the metrics between two moves, so none may depend on hidden cards. Solving time does.

use std::time::{Duration, Instant};

use axum::extract::{MatchedPath, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusRecorder};

use crate::AppState;

const REQUESTS: &str = "whodunit_requests_total";
const DURATION: &str = "whodunit_request_duration_seconds";
/// In seconds. They are coarse, so that all ordinary games fall into the first.
const BUCKETS: [f64; 6] = [0.25, 1.0, 2.5, 10.0, 30.0, 60.0];

/// One server's figures. The process's global recorder is left to whoever embeds the server.
pub(crate) struct Metrics(PrometheusRecorder);

impl Metrics {
    pub(crate) fn new() -> Self {
        let builder = PrometheusBuilder::new().set_buckets(&BUCKETS).expect("there are buckets");
        let recorder = builder.build_recorder();
        metrics::with_local_recorder(&recorder, || {
            describe_counter!(REQUESTS, "Requests answered, by method, route and status.");
            describe_histogram!(
                DURATION,
                "Time until the response begins, rounded up to its bucket, by route. Stored games are not timed."
            );
        });
        Self(recorder)
    }

    /// Everything in the text format, with these gauges: name, description and value.
    pub(crate) fn render(&self, gauges: &[(&'static str, &'static str, f64)]) -> String {
        metrics::with_local_recorder(&self.0, || {
            for &(name, description, value) in gauges {
                describe_gauge!(name, description);
                gauge!(name).set(value);
            }
        });
        self.0.handle().render()
    }

    /// Folds samples into their buckets for ever. Otherwise they pile up until somebody asks.
    pub(crate) async fn keep_up(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(1)).await;
            self.0.handle().run_upkeep();
        }
    }
}

pub(super) async fn measure(State(state): State<AppState>, request: Request, next: Next) -> Response {
    // Labels take only values that the server chose, so no client can make the set grow.
    let route = request.extensions().get::<MatchedPath>().map_or("other", MatchedPath::as_str).to_owned();
    let method = match *request.method() {
        Method::GET => "GET",
        Method::POST => "POST",
        Method::PUT => "PUT",
        Method::PATCH => "PATCH",
        Method::DELETE => "DELETE",
        _ => "other",
    };
    let start = Instant::now();
    let response = next.run(request).await;
    let status = response.status().as_str().to_owned();
    metrics::with_local_recorder(&state.metrics.0, || {
        counter!(REQUESTS, "method" => method, "route" => route.clone(), "status" => status).increment(1);
        if !is_stored_game(&route) {
            histogram!(DURATION, "route" => route).record(rounded_up(start.elapsed()));
        }
    });
    response
}

/// Whether `path` leads to a notebook or a table.
fn is_stored_game(path: &str) -> bool {
    ["/v1/notebooks", "/v1/tables"].iter().any(|prefix| path.starts_with(prefix))
}

/// The histogram's sum would otherwise show the exact time of each request.
fn rounded_up(time: Duration) -> f64 {
    let seconds = time.as_secs_f64();
    BUCKETS.into_iter().find(|&bound| seconds <= bound).unwrap_or(seconds.ceil())
}
