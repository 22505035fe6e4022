//! gRPC on the HTTP port: the same operations, queue and limits behind typed messages.

mod board;
mod calls;
mod codec;
mod deadline;
mod health;
mod questions;
mod reading;
mod status;
mod writing;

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
use crate::http::{Document, Held, PIECE, SMALL_BODY, hand_over, unless_silent};

#[allow(unreachable_pub, clippy::large_enum_variant, reason = "generated")]
mod pb {
    include!(concat!(env!("OUT_DIR"), "/whodunit.v1.rs"));
}

/// The proto files, compiled.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

const SERVICE: &str = "whodunit.v1.Whodunit";
/// The flag and the length before each message.
const PREFIX_BYTES: usize = 5;

/// From the bytes of a request to those of its answer. It runs on a solving thread.
type Call = fn(&[u8], &Budget) -> Result<Vec<u8>, Problem>;

pub(crate) fn routes(state: &AppState) -> Router {
    let method = |name| format!("/{SERVICE}/{name}");
    let unary = |call: Call| post(move |State(state), request| unary(state, request, call));
    Router::new()
        .route(&method("Deduce"), unary(calls::deduce))
        .route(&method("Explain"), unary(calls::explain))
        .route(&method("Advise"), unary(calls::advise))
        .route(&method("Boards"), unary(calls::boards))
        .route(&method("Reach"), unary(calls::reach))
        .route(&method("Questions"), unary(questions::questions))
        .route(&method("Grade"), unary(questions::grade))
        .route(&method("Check"), post(check))
        .route_service("/grpc.health.v1.Health/{method}", health::service(state))
        .merge(reflection(state))
        .with_state(state.clone())
}

fn grpc() -> Grpc<Raw> {
    Grpc::new(Raw).accept_compressed(Gzip).max_decoding_message_size(MAX_DOCUMENT_BYTES)
}

async fn unary(state: AppState, request: Request, call: Call) -> Response {
    let (timeout, headers) = (state.settings.client_timeout, request.headers().clone());
    let (state, deadline) = (&state, Deadline::of(&headers));
    let limited = |body| DeadlineBody::new(timeout, Limited::new(body, MAX_DOCUMENT_BYTES + PREFIX_BYTES));
    let reading = Document::read(request.map(|body| Body::new(limited(body))), state);
    let sent = match deadline.bound(reading.map_err(status)).await {
        Ok(document) => document.bytes,
        Err(status) => return status.into_http(),
    };
    let sent_bytes = sent.len();
    let mut request = Request::new(Body::from(sent));
    *request.headers_mut() = headers;

    let answer = move |message: Bytes| async move {
        // What was sent is counted already, but a compressed message has grown since.
        let _growth = state.buffers.take(message.len().saturating_sub(sent_bytes.max(SMALL_BODY)))?;
        state.workers.run(move |budget| call(&message, budget)).await?
    };
    let service = service_fn(|message: tonic::Request<Bytes>| {
        deadline.bound(answer(message.into_inner()).map_ok(tonic::Response::new).map_err(status))
    });
    grpc()
        .unary(service, request)
        .await
        .map(|body| hand_over(Body::new(body), state.buffers.share(), timeout))
}

async fn check(State(state): State<AppState>, request: Request) -> Response {
    if let Err(problem) = state.workers.admit() {
        return status(problem).into_http();
    }
    let deadline = Deadline::of(request.headers());
    // tonic sets room aside for a message at its first bytes, so one that is arriving counts as the largest.
    let room = Held::new(&state);
    let arriving = room.clone();
    let count = move |chunk| arriving.resize(MAX_DOCUMENT_BYTES).map_err(status).map(|()| chunk);
    let request = request.map(|body| {
        let chunks =
            body.into_data_stream().map(|chunk| chunk.map_err(|error| Status::from_error(error.into())));
        StreamBody::new(chunks.map(move |chunk| chunk.and_then(&count).map(Frame::data)))
    });
    let service = service_fn(|request: tonic::Request<Streaming<Bytes>>| {
        let start = (request.into_inner(), state.clone(), room.clone());
        let answers = stream::try_unfold(start, move |(mut requests, state, room)| async move {
            let answer = deadline.bound(answer_next(&mut requests, &state, &room)).await?;
            Ok(answer.map(|answer| (answer, (requests, state, room))))
        });
        std::future::ready(Ok(tonic::Response::new(answers)))
    });
    let response = grpc().streaming(service, request).await;
    response.map(|body| hand_over(Body::new(body), state.buffers.share(), state.settings.client_timeout))
}

async fn answer_next(
    requests: &mut Streaming<Bytes>,
    state: &AppState,
    room: &Held,
) -> Result<Option<Vec<u8>>, Status> {
    let Some(message) = unless_silent(state, requests.message()).await.map_err(status)?? else {
        return Ok(None);
    };
    room.resize(message.len()).map_err(status)?;
    let answer = state.workers.run_patiently(move |budget| calls::check(&message, budget)).await;
    Ok(Some(answer.unwrap_or_else(|problem| calls::refusal(String::new(), problem))))
}

/// Both versions of the protocol, since many tools know only the older.
fn reflection(state: &AppState) -> Router<AppState> {
    const VALID: &str = "the descriptors were compiled with the server";
    let builder = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    let current = builder().build_v1().expect(VALID).accept_compressed(Gzip).max_decoding_message_size(PIECE);
    let older =
        builder().build_v1alpha().expect(VALID).accept_compressed(Gzip).max_decoding_message_size(PIECE);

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
