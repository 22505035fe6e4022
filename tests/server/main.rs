//! The server as its clients and its operator meet it.

mod batch;
mod games;
mod openapi;
mod operation;
mod overload;
mod routes;
#[path = "../support/server.rs"]
mod server;
mod wire;
