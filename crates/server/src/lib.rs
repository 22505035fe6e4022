//! Whodunit's HTTP and gRPC server, and its web app.
//!
//! ```
//! use whodunit_server::{Server, Settings};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let database = folder.path().join("games.db").display().to_string();
//! let settings = Settings { listen: "127.0.0.1:0".parse()?, database, ..Settings::default() };
//!
//! let server = Server::start(settings).await?;
//! assert_ne!(server.address().port(), 0);
//! // Serves until the future ends, which this one does at once.
//! server.run(async {}).await;
//! # Ok(())
//! # }
//! ```

// A wildcard arm would silently accept a variant that another crate adds later.
#![warn(clippy::wildcard_enum_match_arm)]

mod app;
mod batch;
mod boards;
mod deduction;
mod examples;
mod games;
mod grpc;
mod health;
mod http;
mod memory;
mod openapi;
mod puzzles;
mod qr;
mod questions;
mod reasoning;
mod router;
mod server;
mod settings;
mod state;

#[doc(hidden)]
pub use grpc::DESCRIPTORS;
pub use server::{Server, StartError};
pub use settings::{Network, Origin, Settings};
pub(crate) use state::AppState;
