//! HTTP plumbing that knows nothing of the game: connections, limits, extractors and refusals.

mod allowance;
mod client;
mod connection;
mod delivery;
mod extract;
pub(crate) mod layers;
pub(crate) mod media;
mod metrics;
mod refusal;
mod socket;
mod transit;

pub(crate) use allowance::{Allowance, Share};
pub(crate) use client::ClientAddress;
pub(crate) use connection::serve_connection;
pub(crate) use extract::{Document, Json, NoOptions, Path, Query};
pub(crate) use metrics::Metrics;
pub(crate) use refusal::{Refusal, broken_off, stopping};
pub(crate) use transit::{Held, PIECE, SMALL_BODY, Unstored, hand_over, piecemeal_body, unless_silent};

pub(crate) const JSON_LINES: &str = "application/x-ndjson";
