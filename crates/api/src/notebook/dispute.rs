//! Conflicting changes to two copies of a notebook, and the player's choice between them.

use serde::{Deserialize, Serialize};
use whodunit_messages::Message;

/// What a merge cannot decide.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispute {
    /// What has happened, in words.
    pub text: String,
    /// `text` as data. It is not read back, so a dispute that was deserialized has none.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub message: Option<Message>,
    /// What this device has, as lines of a text log. Empty if it has nothing there.
    pub mine: Vec<String>,
    /// What the server has.
    pub theirs: Vec<String>,
    /// Whether [`Side::Both`] may be chosen.
    pub both: bool,
}

impl Dispute {
    pub(super) fn new(message: Message, mine: Vec<String>, theirs: Vec<String>) -> Self {
        Self { text: message.to_string(), message: Some(message), mine, theirs, both: false }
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

/// A choice applies only to the exact dispute that was shown. If the dispute changes, the player is asked again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Choices(Vec<(Dispute, Side)>);

impl Choices {
    pub(super) fn add(&mut self, dispute: Dispute, side: Side) {
        if side != Side::Both || dispute.both {
            self.0.push((Dispute { message: None, ..dispute }, side));
        }
    }

    /// Whether `side` was chosen in some dispute.
    pub(super) fn include(&self, side: Side) -> bool {
        self.0.iter().any(|&(_, chosen)| chosen == side)
    }

    pub(super) fn settle(&self, dispute: Dispute) -> Result<Side, Dispute> {
        let shown = Dispute { message: None, ..dispute.clone() };
        self.0.iter().find(|(settled, _)| *settled == shown).map(|&(_, side)| side).ok_or(dispute)
    }
}
