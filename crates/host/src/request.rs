//! What requests to notebooks and to tables have in common.

use std::net::IpAddr;

use whodunit_api::Extras;
use whodunit_format::{Code, Problem};
use whodunit_messages::message;

/// A game, and the token of whoever asks for it.
#[derive(Clone)]
pub struct Access {
    pub(crate) id: String,
    pub(crate) token: String,
    pub(crate) extras: Extras,
}

impl Access {
    /// Access to the game `id`, for reports without odds.
    pub fn new(id: impl Into<String>, token: impl Into<String>) -> Self {
        Self { id: id.into(), token: token.into(), extras: Extras::default() }
    }

    /// Sets the optional parts of reports.
    #[must_use]
    pub fn with_extras(self, extras: Extras) -> Self {
        Self { extras, ..self }
    }
}

/// Whoever asks for a new game.
pub struct Creator {
    /// The address whose storage quota the game counts against.
    pub address: IpAddr,
    /// A random name for the request. Repeating it gives the same game and token, until that token is used.
    pub idempotency_key: Option<String>,
}

/// What makes a write safe to race and to repeat.
#[derive(Default)]
pub struct Conditions {
    pub(crate) idempotency_key: Option<String>,
    allows_revision: Option<Box<dyn Fn(i64) -> bool + Send + Sync>>,
}

impl Conditions {
    /// A write that happens at most once for its `idempotency_key`, if it has one.
    pub fn new(idempotency_key: Option<String>) -> Self {
        Self { idempotency_key, allows_revision: None }
    }

    /// Lets the write happen only at a revision that `allows` accepts.
    #[must_use]
    pub fn only_at(self, allows: impl Fn(i64) -> bool + Send + Sync + 'static) -> Self {
        Self { allows_revision: Some(Box::new(allows)), ..self }
    }

    pub(crate) fn names_a_revision(&self) -> bool {
        self.allows_revision.is_some()
    }

    pub(crate) fn check_revision(&self, revision: i64) -> Result<(), Problem> {
        if self.allows_revision.as_ref().is_none_or(|allows| allows(revision)) {
            return Ok(());
        }
        Err(Problem::new(Code::StaleRevision, message!("game-stale-revision", revision)))
    }
}
