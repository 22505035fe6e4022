//! Notebooks and tables through the real binary, on SQLite and on PostgreSQL.

mod board;
mod client;
mod counts;
#[path = "../../crates/store/tests/store/database.rs"]
mod database;
mod durability;
mod format;
mod group;
mod headers;
mod limits;
mod lobby;
mod notebooks;
mod presence;
mod renaming;
mod safeguards;
mod seats;
mod secrecy;
mod series;
#[path = "../support/server.rs"]
mod server;
mod streams;
mod tables;
mod two_servers;
