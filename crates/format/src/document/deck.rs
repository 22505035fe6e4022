//! The deck of a game document.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};
use whodunit_core::{Category, Deck, Edition, Group, limits};

use crate::json::{self, BoundedEntries, Either};
use crate::{CategoryDocument, Keyed, Label, Labels, Problem, decode, find_cards, parse_json, text};

/// An edition's id, or a deck of one's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum DeckDocument {
    /// The id of an edition, such as `classic`.
    Edition(Label),
    /// A deck of one's own.
    Custom(CustomDeck),
}

/// A deck, card by card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct CustomDeck {
    /// The kinds of card. The envelope holds one card of each, or as many as `hidden` says.
    pub categories: Vec<CategoryDocument>,
    /// Names that stand for several cards in a `count`, `lacks` or `has_one_of`, as a category's name does.
    #[serde(default, deserialize_with = "groups", skip_serializing_if = "Keyed::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = std::collections::HashMap<String, Vec<String>>, required = false))]
    pub groups: Keyed<Labels>,
}

fn groups<'de, D: Deserializer<'de>>(from: D) -> Result<Keyed<Labels>, D::Error> {
    let groups = Option::<BoundedEntries<Labels, { limits::GROUPS }>>::deserialize(from)?;
    Ok(groups.into_iter().flat_map(|groups| groups.0).collect())
}

/// The JSON Pointer of a group within its deck.
pub(crate) fn group_pointer(name: &str) -> String {
    format!("/groups/{}", name.replace('~', "~0").replace('/', "~1"))
}

impl DeckDocument {
    /// Parses a deck file: JSON, or the `Category` lines of a text log.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let deck: Self = match json::extract(text) {
            Some(json) => parse_json(&json)?,
            None if text.trim_start().starts_with('"') => parse_json(text)?,
            None => text::parse_deck(text)?,
        };
        deck.to_deck().map(|_| deck)
    }

    /// Like [`DeckDocument::parse`], for a file in the default [`Encoding`](crate::Encoding).
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        Self::parse(&decode(bytes)?)
    }

    /// Checks the deck.
    pub fn to_deck(&self) -> Result<Arc<Deck>, Problem> {
        match self {
            Self::Edition(id) => Ok(Edition::find(id)?.deck()),
            Self::Custom(deck) => deck.to_deck().map(Arc::new),
        }
    }
}

impl CustomDeck {
    fn to_deck(&self) -> Result<Deck, Problem> {
        let categories = self.categories.iter();
        let mut deck = Deck::new(
            categories.map(|it| (&*it.name, it.cards_with_aliases().map(|(name, _)| name.as_str()))),
        )?;
        for (number, category) in self.categories.iter().enumerate() {
            let place =
                |invalid, field| Problem::from(invalid).at(format_args!("/categories/{number}/{field}"));
            if let Some(role) = category.role {
                deck.set_role(number, role.into()).map_err(|invalid| place(invalid, "role".into()))?;
            }
            if let Some(hidden) = category.hidden {
                deck.set_hidden(number, hidden).map_err(|invalid| place(invalid, "hidden".into()))?;
            }
            let cards = deck.categories()[number].cards.iter().zip(category.cards_with_aliases());
            for (index, (card, (_, aliases))) in cards.enumerate() {
                let added = aliases.iter().try_for_each(|alias| deck.add_alias(card, alias));
                added.map_err(|invalid| place(invalid, format!("cards/{index}/aliases")))?;
            }
        }
        self.add_groups(&mut deck).map(|()| deck)
    }

    fn add_groups(&self, deck: &mut Deck) -> Result<(), Problem> {
        for (name, cards) in self.groups.iter() {
            let added = find_cards(deck, cards).and_then(|cards| Ok(deck.add_group(name, cards)?));
            added.map_err(|problem| problem.at(group_pointer(name)))?;
        }
        // A word that was taken for a card may have turned out to name a later group.
        self.groups.iter().try_for_each(|(name, cards)| {
            find_cards(deck, cards).map(drop).map_err(|problem| problem.at(group_pointer(name)))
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
        // An edition's aliases are many, and `EditionDocument` lists them apart.
        let aliases =
            |card| deck.aliases(card).filter(|_| deck.edition().is_none()).map(Label::from).collect();
        let describe = |category: &Category| {
            let cards = category.cards.iter().map(|card| (deck.name(card).into(), aliases(card))).collect();
            CategoryDocument {
                hidden: Some(category.hidden).filter(|&hidden| hidden != 1),
                ..CategoryDocument::new((&category.name).into(), category.role.map(Into::into), cards)
            }
        };
        let list = |group: &Group| (Label::from(&group.name), Labels::of(deck, group.cards));
        Self {
            categories: deck.categories().iter().map(describe).collect(),
            groups: deck.groups().iter().map(list).collect(),
        }
    }
}

impl<'de> Deserialize<'de> for DeckDocument {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(match Either::read(from, "deck")? {
            Either::Text(id) => Self::Edition(id),
            Either::Object(deck) => Self::Custom(deck),
        })
    }
}
