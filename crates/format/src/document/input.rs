//! Games, events and claims in either of their forms: a JSON object, or text.

use serde::{Deserialize, Deserializer, Serialize};
use whodunit_core::{CitedClaim, Entry, Game, Setup};

use super::claim::cite;
use crate::json::{self, Either};
use crate::{
    ClaimDocument, DeckDocument, EventDocument, GameDocument, Imported, Problem, decode, parse_json, text,
};

macro_rules! object_or_text {
    ($(#[$meta:meta])* $name:ident($document:ident), $expected:literal) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant, reason = "the large variant is the usual one")]
        pub enum $name {
            /// The JSON form.
            Document($document),
            /// The text form.
            Text(String),
        }

        impl From<$document> for $name {
            fn from(document: $document) -> Self {
                Self::Document(document)
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self::Text(text.into())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Ok(match Either::read(from, $expected)? {
                    Either::Object(document) => Self::Document(document),
                    Either::Text(text) => Self::Text(text.into()),
                })
            }
        }
    };
}

object_or_text! {
    /// A game document, or a string that holds a game in any form.
    GameInput(GameDocument), "game"
}

object_or_text! {
    /// An event document, or one line of a text log.
    EventInput(EventDocument), "event"
}

object_or_text! {
    /// A claim document, or a sentence such as `Ben has Rope`.
    ClaimInput(ClaimDocument), "claim"
}

impl GameInput {
    /// Parses a file that holds either form. JSON may stand in a Markdown code fence.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        json::extract(text).map_or_else(|| Ok(text.into()), |json| parse_json(&json))
    }

    /// Like [`GameInput::parse`], for a file in the default [`Encoding`](crate::Encoding).
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        Self::parse(&decode(bytes)?)
    }

    /// Checks the game.
    pub fn to_game(&self) -> Result<Game, Problem> {
        match self {
            Self::Document(document) => document.to_game(),
            Self::Text(_) => self.import(None).map(|imported| imported.game),
        }
    }

    /// Checks the game, and keeps the warnings. `deck` is for a game that names none, or in JSON the classic one.
    pub fn import(&self, deck: Option<&DeckDocument>) -> Result<Imported, Problem> {
        let game = match (self, deck) {
            (Self::Text(text), _) => {
                return match json::extract(text) {
                    Some(json) => Self::Document(parse_json(&json)?).import(deck),
                    None => text::parse_game(text, deck),
                };
            }
            (Self::Document(document), Some(deck)) if document.deck == DeckDocument::default() => {
                GameDocument { deck: deck.clone(), ..document.clone() }.to_game()
            }
            (Self::Document(document), _) => document.to_game(),
        };
        game.map(|game| Imported { game, warnings: Vec::new() })
    }
}

impl EventInput {
    /// Resolves the names, as [`EventDocument::to_entry`] does.
    pub fn to_entry(&self, setup: &Setup) -> Result<Entry, Problem> {
        match self {
            Self::Document(document) => document.to_entry(setup),
            Self::Text(line) => text::parse_event(line, setup),
        }
    }
}

impl ClaimInput {
    /// Checks the claim.
    pub fn to_claim(&self, game: &Game) -> Result<CitedClaim, Problem> {
        match self {
            Self::Document(document) => document.to_claim(game),
            Self::Text(line) => {
                let (claim, given) = text::parse_cited_claim(line, game.setup())?;
                cite(game, claim, given.as_deref())
            }
        }
    }
}
