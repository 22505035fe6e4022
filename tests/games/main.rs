//! Notebooks and tables through the real binary, on SQLite and on PostgreSQL.

mod board;
mod client;
#[path = "../../crates/store/tests/store/database.rs"]
mod database;
mod durability;
mod evening;
mod format;
mod headers;
mod limits;
mod notebooks;
mod renaming;
mod safeguards;
mod secrecy;
#[path = "../support/server.rs"]
mod server;
mod streams;
mod tables;
mod two_servers;
