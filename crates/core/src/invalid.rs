//! Why a deck, a set-up or an event was refused.

use whodunit_messages::{Message, message};

use crate::{Name, printable};

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A name that the game does not have.
    UnknownName,
    /// A name that cannot be used: empty, reserved or taken.
    BadName,
    /// A deck that cannot be played with.
    BadDeck,
    /// Hands or hand sizes that cannot come from the deck.
    BadSetup,
    /// An event that cannot happen, whatever the deal.
    BadEvent,
    /// More than one of the [`limits`](crate::limits) allows.
    TooLarge,
    /// A valid game that the operation does not serve.
    Unsupported,
}

/// A refusal, with its cause and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Invalid {
    /// The kind of refusal.
    pub fault: Fault,
    /// A sentence that a player could act on.
    pub message: Message,
    /// The place, as a JSON Pointer into the document of what was being checked.
    pub pointer: String,
    /// For an unknown name, the nearest known ones.
    pub suggestions: Vec<Name>,
}

impl Invalid {
    pub(crate) fn new(fault: Fault, pointer: impl Into<String>, message: Message) -> Self {
        Self { fault, message, pointer: pointer.into(), suggestions: Vec::new() }
    }

    /// The error for a name that is not known. `describe` gets the name, made safe to print.
    #[cold]
    pub(crate) fn unknown(typed: &str, suggestions: Vec<Name>, describe: fn(&str) -> Message) -> Self {
        let typed: String = typed.chars().take(crate::limits::NAME_CHARS).collect();
        let problem = describe(&printable(&typed));
        let message = match suggestions.first() {
            Some(name) => message!("did-you-mean", problem, name = name.as_str()),
            None => problem,
        };
        Self { suggestions, ..Self::new(Fault::UnknownName, "", message) }
    }

    /// `what` is a keyword that the message `too-many` selects on.
    #[cold]
    pub(crate) fn too_many(what: &str, count: usize, limit: usize, pointer: &str) -> Self {
        Self::new(Fault::TooLarge, pointer, message!("too-many", what, count, limit))
    }
}
