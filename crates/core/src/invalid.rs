//! Why a deck, a set-up or an event was refused.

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
}

/// A refusal, with its cause and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Invalid {
    /// The kind of refusal.
    pub fault: Fault,
    /// A sentence that a player could act on.
    pub detail: String,
    /// The place, as a JSON Pointer into the document of what was being checked.
    pub pointer: String,
    /// For an unknown name, the nearest known ones.
    pub suggestions: Vec<Name>,
}

impl Invalid {
    pub(crate) fn new(fault: Fault, pointer: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { fault, detail: detail.into(), pointer: pointer.into(), suggestions: Vec::new() }
    }

    #[cold]
    pub(crate) fn unknown(kind: &str, typed: &str, suggestions: Vec<Name>) -> Self {
        let offer = suggestions.first().map(|name| format!(" Did you mean \"{name}\"?")).unwrap_or_default();
        let typed: String = typed.chars().take(crate::limits::NAME_CHARS).collect();
        let detail = format!("There is no {kind} \"{}\".{offer}", printable(&typed));
        Self { suggestions, ..Self::new(Fault::UnknownName, "", detail) }
    }

    #[cold]
    pub(crate) fn too_many(what: &str, count: usize, limit: usize, pointer: &str) -> Self {
        Self::new(Fault::TooLarge, pointer, format!("There are {count} {what}; the limit is {limit}."))
    }
}
