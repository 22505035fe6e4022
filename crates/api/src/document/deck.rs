//! The deck of a game document.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;
use whodunit_core::{Category, Deck, Edition};

use crate::json::Either;
use crate::{Label, Labels, Problem};

/// An edition's id, or a deck of one's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(untagged)]
pub enum DeckDocument {
    /// The id of an edition, such as `classic`.
    Edition(Label),
    /// A deck of one's own.
    Custom(CustomDeck),
}

/// A deck, card by card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CustomDeck {
    /// The kinds of card. The envelope holds one card of each.
    pub categories: Vec<CategoryDocument>,
}

/// One kind of card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CategoryDocument {
    /// The name, such as `weapon`.
    pub name: Label,
    /// The cards, in the order that reports use.
    pub cards: Labels,
}

impl DeckDocument {
    /// Checks the deck.
    pub fn to_deck(&self) -> Result<Arc<Deck>, Problem> {
        Ok(match self {
            Self::Edition(id) => Edition::find(id)?.deck(),
            Self::Custom(CustomDeck { categories }) => Arc::new(Deck::new(
                categories.iter().map(|category| (&*category.name, category.cards.iter().map(Label::as_str))),
            )?),
        })
    }
}

impl Default for DeckDocument {
    fn default() -> Self {
        Self::Edition(Edition::default().id().into())
    }
}

impl From<&Deck> for DeckDocument {
    fn from(deck: &Deck) -> Self {
        match deck.edition() {
            Some(edition) => Self::Edition(edition.id().into()),
            None => Self::Custom(deck.into()),
        }
    }
}

impl From<&Deck> for CustomDeck {
    fn from(deck: &Deck) -> Self {
        let describe = |category: &Category| CategoryDocument {
            name: (&category.name).into(),
            cards: Labels::of(deck, category.cards),
        };
        Self { categories: deck.categories().iter().map(describe).collect() }
    }
}

impl<'de> Deserialize<'de> for DeckDocument {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(match Either::read(from, "an edition's id or an object with `categories`")? {
            Either::Text(id) => Self::Edition(id),
            Either::Object(deck) => Self::Custom(deck),
        })
    }
}
