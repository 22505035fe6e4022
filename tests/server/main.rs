//! The HTTP server, tested through the real binary.

mod batch;
mod encodings;
mod openapi;
mod operator;
mod overload;
mod raw_http;
mod routes;
mod samples;
#[path = "../support/server.rs"]
mod server;
mod warnings;
