//! What requests to notebooks and to tables have in common, and what they get back.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use whodunit_api::Extras;
use whodunit_format::{Code, Problem};

use crate::live::Charge;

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

    /// Sets whether reports carry odds.
    #[must_use]
    pub fn with_odds(self, odds: bool) -> Self {
        let extras = Extras::new(odds, self.extras.reading);
        self.with_extras(extras)
    }

    /// Sets all that reports carry.
    #[must_use]
    pub fn with_extras(self, extras: Extras) -> Self {
        Self { extras, ..self }
    }
}

/// What makes a write safe to race and to repeat.
#[derive(Clone, Default)]
pub struct Conditions {
    /// The revisions at which the write may happen, unless at any.
    pub if_match: Option<Vec<i64>>,
    /// A name for the write, under which it happens at most once.
    pub idempotency_key: Option<String>,
    pub(crate) allows: Option<Arc<dyn Fn(i64) -> bool + Send + Sync + RefUnwindSafe>>,
}

impl Conditions {
    /// Lets the write happen only at a revision that `allows` accepts.
    #[must_use]
    pub fn only_at(self, allows: impl Fn(i64) -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self { allows: Some(Arc::new(allows)), ..self }
    }

    pub(crate) fn names_a_revision(&self) -> bool {
        self.if_match.is_some() || self.allows.is_some()
    }

    pub(crate) fn check_revision(&self, revision: i64) -> Result<(), Problem> {
        if self.if_match.as_ref().is_none_or(|allowed| allowed.contains(&revision))
            && self.allows.as_ref().is_none_or(|allows| allows(revision))
        {
            return Ok(());
        }
        let detail = format!("The game has changed: it is at revision {revision}. Read it and try again.");
        Err(Problem::new(Code::StaleRevision, detail))
    }
}

/// One revision of a game, as one caller may see it.
#[derive(Clone, Debug)]
pub struct Rendered {
    /// The revision.
    pub revision: i64,
    /// The view, as one line of JSON. Everyone who sees the same shares it.
    pub json: Arc<str>,
    /// Whether this answers a write that had been made already.
    pub replayed: bool,
    /// The view counts against the host's memory for as long as this value is kept.
    pub(crate) _charge: Arc<Charge>,
}

/// An item of a game's stream.
#[derive(Clone, Debug)]
pub enum Update {
    /// The next revision.
    Revision(Rendered),
    /// The game is gone. Nothing follows.
    Deleted,
}
