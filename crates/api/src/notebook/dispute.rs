//! Changes to two copies of a notebook that cannot both stand, and the player's choice between them.

use serde::{Deserialize, Serialize};

/// What a merge cannot decide.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispute {
    /// What has happened, in words.
    pub text: String,
    /// What this device has, as lines of a text log. Empty if it has nothing there.
    pub mine: Vec<String>,
    /// What the server has.
    pub theirs: Vec<String>,
    /// Whether [`Side::Both`] may be chosen.
    pub both: bool,
}

impl Dispute {
    pub(super) fn new(text: impl Into<String>, mine: Vec<String>, theirs: Vec<String>) -> Self {
        Self { text: text.into(), mine, theirs, both: false }
    }
}

/// What a player keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// What this device has.
    Mine,
    /// What the server has.
    Theirs,
    /// The events of both.
    Both,
}

/// A choice holds only for the very dispute that was shown, so one that has changed meanwhile is asked again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Choices(Vec<(Dispute, Side)>);

impl Choices {
    pub(super) fn add(&mut self, dispute: Dispute, side: Side) {
        if side != Side::Both || dispute.both {
            self.0.push((dispute, side));
        }
    }

    pub(super) fn settle(&self, dispute: Dispute) -> Result<Side, Dispute> {
        self.0.iter().find(|(settled, _)| *settled == dispute).map(|&(_, side)| side).ok_or(dispute)
    }
}
