//! Whodunit's HTTP and gRPC server, and its web app.

mod games;
mod puzzles;
mod web;

#[derive(Clone)]
struct AppState;
