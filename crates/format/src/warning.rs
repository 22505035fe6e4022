//! Warnings about input that was accepted, but may have been meant differently.

use serde::Serialize;
use whodunit_core::Game;
use whodunit_messages::{Message, message};

use crate::keywords;

/// A game, and what to tell its author about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// The checked game.
    pub game: Game,
    /// The warnings: those about the text by line, then those about events.
    pub warnings: Vec<Warning>,
}

impl From<Game> for Imported {
    fn from(game: Game) -> Self {
        Self { game, warnings: Vec::new() }
    }
}

keywords! {
    /// The kind of a warning.
    pub enum WarningKind {
        /// The title names an edition that is not the game's deck.
        TitleNamesEdition = "title_names_edition",
        /// One player's name looks like two.
        JoinedPlayers = "joined_players",
        /// A title, a column or a note that may have been meant to count is passed over.
        Unread = "unread",
        /// A row of a sheet does not say who passed.
        UnknownAnswer = "unknown_answer",
        /// Several rounds of turns run against the seating order.
        TurnOrder = "turn_order",
        /// With `as`: the record does not say which card that player was shown, and several fit.
        UnknownShownCard = "unknown_shown_card",
    }
}

/// Something in a text that was read in one way, and may have been meant in another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Warning {
    /// The kind, for programs.
    pub code: WarningKind,
    /// The line, from 1, if it is about a line of text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The event's number, from 1, if it is about an event.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<usize>,
    /// The place, how it was read, and how to say otherwise.
    pub detail: String,
    /// The same as data.
    pub message: Message,
}

impl Warning {
    pub(crate) fn new(code: WarningKind, line: usize, problem: Message) -> Self {
        let message = message!("on-line", line, problem);
        let line = Some(line.try_into().unwrap_or(u32::MAX));
        Self { code, line, event: None, detail: message.to_string(), message }
    }

    /// A warning about the event with this `number`, from 1.
    pub fn about_event(code: WarningKind, number: usize, problem: Message) -> Self {
        let message = message!("in-event", number, problem);
        Self { code, line: None, event: Some(number), detail: message.to_string(), message }
    }
}
