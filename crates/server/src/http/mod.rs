//! The HTTP code that all routes share: connections, limits, extractors and error responses.

mod body;
mod body_memory;
mod client;
mod compression;
mod connection;
mod error;
mod extract;
mod language;
pub(crate) mod layers;
pub(crate) mod media;
mod metrics;
mod quota;
mod socket;
mod streaming;
mod unsent;

pub(crate) use body::{Json, RequestBody, read_body};
pub(crate) use body_memory::{BodyMemory, RequestMemory, SMALL_BODY, Unstored};
pub(crate) use client::ClientAddress;
pub(crate) use connection::serve_connection;
pub(crate) use error::{ApiError, body_limit, incomplete_request, stopping};
pub(crate) use extract::{NoOptions, Path, Query};
pub(crate) use metrics::Metrics;
pub(crate) use quota::{Quota, Reservation};
pub(crate) use streaming::{CHUNK, channel_body, send_in_chunks, wait_for_client};

pub(crate) const JSON_LINES: &str = "application/x-ndjson";
