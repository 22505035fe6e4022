//! Lists the published editions.

use serde::Serialize;
use whodunit_core::{Edition, PrintedCard, SetupDraft};
use whodunit_format::{CategoryDocument, CustomDeck, Keyed, Labels, Rules};

/// The published editions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Decks {
    /// The editions, the default one first.
    pub decks: Vec<EditionDocument>,
}

/// A published edition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct EditionDocument {
    /// The value for a game's `deck`.
    pub id: &'static str,
    /// The name to show to people.
    pub title: &'static str,
    /// The language of the cards, as a tag such as `de` or `pt-BR`.
    pub language: &'static str,
    /// The default rules.
    pub rules: Rules,
    /// The cards.
    pub categories: Vec<CategoryDocument>,
    /// Names that stand for several cards in a `count`, `lacks` or `has_one_of`.
    #[serde(skip_serializing_if = "Keyed::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Vec<String>>, required = false))]
    pub groups: Keyed<Labels>,
    /// Whether it can be played at a table and advised on. Every edition can be recorded and deduced from.
    pub playable: bool,
    /// More about each card, in the order of `categories`.
    pub cards: Vec<EditionCard>,
}

/// A card of a published edition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct EditionCard {
    /// An id that never changes, and that the same card has in every edition.
    pub id: &'static str,
    /// The name that reports use.
    pub name: &'static str,
    /// What players call it, such as `Plum`.
    pub short: &'static str,
    /// Its other names.
    pub aliases: Vec<&'static str>,
    /// The key of its picture in the web app.
    pub art: &'static str,
}

/// Lists the published editions.
pub fn decks() -> Decks {
    let card = |&PrintedCard { id, name, short, aliases, art, .. }| EditionCard {
        id,
        name,
        short,
        aliases: aliases.to_vec(),
        art,
    };
    let describe = |edition: Edition| {
        let CustomDeck { categories, groups } = CustomDeck::from(&*edition.deck());
        EditionDocument {
            id: edition.id(),
            title: edition.title(),
            language: edition.language(),
            cards: edition.cards().map(card).collect(),
            rules: edition.answering().into(),
            categories,
            groups,
            playable: SetupDraft::new(edition.deck(), [""; 0]).check_playable().is_ok(),
        }
    };
    Decks { decks: Edition::all().map(describe).collect() }
}
