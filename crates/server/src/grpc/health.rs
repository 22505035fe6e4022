//! The standard health service, which reports the same as `/readyz`.

use std::time::Duration;

use futures_util::stream::{self, BoxStream, StreamExt};
use tonic::codec::CompressionEncoding::Gzip;
use tonic::{Request, Response, Status};
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_server::{Health, HealthServer};
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse};

use crate::AppState;
use crate::http::CHUNK;

const POLL_INTERVAL: Duration = Duration::from_secs(2);

pub(super) fn service(state: &AppState) -> HealthServer<Readiness> {
    HealthServer::new(Readiness(state.clone())).accept_compressed(Gzip).max_decoding_message_size(CHUNK)
}

pub(super) struct Readiness(AppState);

async fn status(state: &AppState, service: &str) -> ServingStatus {
    match service {
        "" | super::SERVICE if state.readiness().await.is_ok() => ServingStatus::Serving,
        "" | super::SERVICE => ServingStatus::NotServing,
        _ => ServingStatus::ServiceUnknown,
    }
}

#[tonic::async_trait]
impl Health for Readiness {
    type WatchStream = BoxStream<'static, Result<HealthCheckResponse, Status>>;

    async fn check(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<HealthCheckResponse>, Status> {
        match status(&self.0, &request.get_ref().service).await {
            ServingStatus::ServiceUnknown => Err(Status::not_found("There is no such service.")),
            status @ (ServingStatus::Unknown | ServingStatus::Serving | ServingStatus::NotServing) => {
                Ok(Response::new(HealthCheckResponse { status: status.into() }))
            }
        }
    }

    async fn watch(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<Self::WatchStream>, Status> {
        let start = (self.0.clone(), request.into_inner().service, None);
        let changes = stream::unfold(start, |(state, service, last_sent)| async move {
            loop {
                let was_stopping = state.stopping.is_cancelled();
                let now = status(&state, &service).await;
                if Some(now) != last_sent {
                    return Some((
                        Ok(HealthCheckResponse { status: now.into() }),
                        (state, service, Some(now)),
                    ));
                }
                if was_stopping {
                    return None;
                }
                state.stopping.run_until_cancelled(tokio::time::sleep(POLL_INTERVAL)).await;
            }
        });
        Ok(Response::new(changes.boxed()))
    }
}
