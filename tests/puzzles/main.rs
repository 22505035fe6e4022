//! The puzzles, through the real binary and the real server.

#[path = "../support/binary.rs"]
mod binary;
mod commands;
mod routes;
#[path = "../support/server.rs"]
mod server;
