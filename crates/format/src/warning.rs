//! What a reader says about a text that it accepts, but may not have understood as it was meant.

use serde::Serialize;
use whodunit_core::Game;

use crate::keywords;

/// A game, and what to tell its author about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// The checked game.
    pub game: Game,
    /// The warnings, by line. JSON has none.
    pub warnings: Vec<Warning>,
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
    }
}

/// Something in a text that was read in one way, and may have been meant in another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Warning {
    /// The kind, for programs.
    pub code: WarningKind,
    /// The line, from 1.
    pub line: u32,
    /// The place, how it was read, and how to say otherwise.
    pub detail: String,
}

impl Warning {
    pub(crate) fn new(code: WarningKind, line: usize, detail: impl std::fmt::Display) -> Self {
        Self { code, line: line.try_into().unwrap_or(u32::MAX), detail: format!("Line {line}: {detail}") }
    }
}
