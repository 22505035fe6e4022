//! The operations that need no search.

use serde::Serialize;
use utoipa::ToSchema;
use whodunit_core::{Edition, Game};
use whodunit_engine::Position;

use crate::{CategoryDocument, CustomDeck, GameDocument, Rules};

/// The game's whole formula as DIMACS, with comments that name the card variables.
pub fn cnf(game: &Game) -> String {
    whodunit_engine::dimacs(&Position::of(game))
}

/// The game spelt out in full. [`GameDocument::to_text`] gives its other form.
pub fn normalize(game: &Game) -> GameDocument {
    game.into()
}

/// The published editions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Decks {
    /// The editions, the default one first.
    pub decks: Vec<EditionDocument>,
}

/// A published edition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct EditionDocument {
    /// What a game gives as its `deck`.
    pub id: &'static str,
    /// The name to show to people.
    pub title: &'static str,
    /// The rules, unless a game gives others.
    pub rules: Rules,
    /// The cards.
    pub categories: Vec<CategoryDocument>,
}

/// Lists the published editions.
pub fn decks() -> Decks {
    let describe = |edition: Edition| EditionDocument {
        id: edition.id(),
        title: edition.title(),
        rules: edition.answering().into(),
        categories: CustomDeck::from(&*edition.deck()).categories,
    };
    Decks { decks: Edition::all().map(describe).collect() }
}
