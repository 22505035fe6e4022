//! gRPC on the HTTP port: it shares the operations, the queue and the limits of the REST routes.

mod board;
mod calls;
mod codec;
mod deadline;
mod from_proto;
mod health;
mod language;
mod learn;
mod message;
mod questions;
mod status;
mod to_proto;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::post;
use futures_util::{StreamExt, TryFutureExt, stream};
use http_body_util::{Limited, StreamBody};
use hyper::body::Frame;
use tonic::codec::CompressionEncoding::Gzip;
use tonic::server::Grpc;
use tonic::{Status, Streaming};
use tower::{ServiceBuilder, service_fn};
use tower_http::timeout::DeadlineBody;
use whodunit_api::Budget;
use whodunit_format::{MAX_DOCUMENT_BYTES, Problem};

use self::codec::Raw;
use self::deadline::Deadline;
use self::status::status;
use crate::AppState;
use crate::http::{CHUNK, RequestMemory, SMALL_BODY, body_limit, read_body, send_in_chunks, wait_for_client};

#[allow(unreachable_pub, clippy::large_enum_variant, reason = "generated")]
mod pb {
    include!(concat!(env!("OUT_DIR"), "/whodunit.v1.rs"));
}

/// The proto files, compiled.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

const SERVICE: &str = "whodunit.v1.Whodunit";
/// The flag and the length before each message.
const PREFIX_BYTES: usize = 5;

/// Decodes a request, answers it and encodes the answer. It runs on a worker thread.
type Call = fn(&[u8], &Budget) -> Result<Vec<u8>, Problem>;

pub(crate) fn routes(state: &AppState) -> Router {
    let method = |name| format!("/{SERVICE}/{name}");
    let unary = |call: Call| post(move |State(state), request| unary(state, request, call));
    Router::new()
        .route(&method("Deduce"), unary(calls::deduce))
        .route(&method("Explain"), unary(calls::explain))
        .route(&method("Advise"), unary(calls::advise))
        .route(&method("Review"), unary(learn::review))
        .route(&method("Coach"), unary(learn::coach))
        .route(&method("Mystery"), unary(learn::mystery))
        .route(&method("Boards"), unary(calls::boards))
        .route(&method("Reach"), unary(calls::reach))
        .route(&method("Questions"), unary(questions::questions))
        .route(&method("Grade"), unary(questions::grade))
        .route(&method("Check"), post(check))
        .route_service("/grpc.health.v1.Health/{method}", health::service(state))
        .merge(reflection(state))
        .with_state(state.clone())
}

fn grpc(limit: usize) -> Grpc<Raw> {
    Grpc::new(Raw).accept_compressed(Gzip).max_decoding_message_size(limit)
}

async fn unary(state: AppState, request: Request, call: Call) -> Response {
    let (timeout, headers) = (state.settings.client_timeout, request.headers().clone());
    let (state, deadline, limit) = (&state, Deadline::of(&headers), body_limit(request.uri()));
    let limited = |body| DeadlineBody::new(timeout, Limited::new(body, limit + PREFIX_BYTES));
    let receiving = read_body(request.map(|body| Body::new(limited(body))), state);
    let sent = match deadline.bound(receiving.map_err(status)).await {
        Ok(bytes) => bytes,
        Err(status) => return status.into_http(),
    };
    let sent_bytes = sent.len();
    let mut request = Request::new(Body::from(sent));
    *request.headers_mut() = headers;

    let answer = move |message: Bytes| async move {
        // The received bytes are counted already, but a compressed message is larger once it is unpacked.
        let _growth = state.bodies.large.reserve(message.len().saturating_sub(sent_bytes.max(SMALL_BODY)))?;
        state.run(message.len(), move |budget| language::of(&message)?.scope(|| call(&message, budget))).await
    };
    let service = service_fn(|message: tonic::Request<Bytes>| {
        deadline.bound(answer(message.into_inner()).map_ok(tonic::Response::new).map_err(status))
    });
    grpc(limit)
        .unary(service, request)
        .await
        .map(|body| send_in_chunks(Body::new(body), state.bodies.large.reserve_nothing(), timeout))
}

async fn check(State(state): State<AppState>, request: Request) -> Response {
    if let Err(problem) = state.workers.admit() {
        return status(problem).into_http();
    }
    let deadline = Deadline::of(request.headers());
    // tonic allocates a whole message when its first bytes arrive, so until it is complete it counts as the maximum.
    let memory = RequestMemory::new(&state);
    let arriving = memory.clone();
    let count = move |chunk| arriving.resize(MAX_DOCUMENT_BYTES).map_err(status).map(|()| chunk);
    let request = request.map(|body| {
        let chunks =
            body.into_data_stream().map(|chunk| chunk.map_err(|error| Status::from_error(error.into())));
        StreamBody::new(chunks.map(move |chunk| chunk.and_then(&count).map(Frame::data)))
    });
    let service = service_fn(|request: tonic::Request<Streaming<Bytes>>| {
        let start = (request.into_inner(), state.clone(), memory.clone());
        let answers = stream::try_unfold(start, move |(mut requests, state, memory)| async move {
            let answer = deadline.bound(answer_next(&mut requests, &state, &memory)).await?;
            Ok(answer.map(|answer| (answer, (requests, state, memory))))
        });
        std::future::ready(Ok(tonic::Response::new(answers)))
    });
    let response = grpc(MAX_DOCUMENT_BYTES).streaming(service, request).await;
    response.map(|body| {
        send_in_chunks(Body::new(body), state.bodies.large.reserve_nothing(), state.settings.client_timeout)
    })
}

async fn answer_next(
    requests: &mut Streaming<Bytes>,
    state: &AppState,
    memory: &RequestMemory,
) -> Result<Option<Vec<u8>>, Status> {
    let Some(message) = wait_for_client(state, requests.message()).await.map_err(status)?? else {
        return Ok(None);
    };
    memory.resize(message.len()).map_err(status)?;
    let answer = state.run_admitted(message.len(), move |budget| calls::check(&message, budget)).await;
    Ok(Some(answer.unwrap_or_else(|problem| calls::error_answer(String::new(), problem))))
}

/// Serves both versions of the reflection protocol, because many tools know only the older one.
fn reflection(state: &AppState) -> Router<AppState> {
    const VALID: &str = "the descriptors were compiled with the server";
    let builder = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    let current = builder().build_v1().expect(VALID).accept_compressed(Gzip).max_decoding_message_size(CHUNK);
    let older =
        builder().build_v1alpha().expect(VALID).accept_compressed(Gzip).max_decoding_message_size(CHUNK);

    // Tools keep the stream open for as long as they run, which must not hold up a shutdown.
    let stopping = state.stopping.clone();
    let until_stopping = move |request: Request| {
        request.map(|body| {
            Body::from_stream(body.into_data_stream().take_until(stopping.clone().cancelled_owned()))
        })
    };
    Router::new()
        .route_service("/grpc.reflection.v1.ServerReflection/{method}", current)
        .route_service("/grpc.reflection.v1alpha.ServerReflection/{method}", older)
        .layer(ServiceBuilder::new().map_request(until_stopping))
}
