//! A category of a custom deck, and its cards.

use serde::{Deserialize, Deserializer, Serialize};
use whodunit_core::Role;

use crate::json::Either;
use crate::{Label, keywords, lenient};

/// One kind of card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct CategoryDocument {
    /// The name, such as `weapon`.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub name: Label,
    /// What it is on the board. No two categories have the same role.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub role: Option<CategoryRole>,
    /// The cards, in the order that reports use.
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub cards: Vec<CardDocument>,
    /// How many of its cards the envelope holds; one unless given.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub hidden: Option<usize>,
}

keywords! {
    /// What a category is on the board.
    pub enum CategoryRole {
        /// People, who have pawns.
        Suspect = "suspect",
        /// Places, which a player must reach to name them.
        Room = "room",
    }
}

/// A card's name, or the card with its other names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum CardDocument {
    /// A card with one name.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    Name(Label),
    #[expect(missing_docs, reason = "utoipa would add a second schema that no object fits in TypeScript")]
    Aliased(#[cfg_attr(feature = "openapi", schema(inline))] AliasedCard),
}

/// A card with other names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct AliasedCard {
    /// The name that reports use.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    name: Label,
    /// Other names that it answers to.
    #[serde(default, deserialize_with = "lenient::or_default")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>, required = false))]
    aliases: Vec<Label>,
}

impl CategoryDocument {
    /// A category of these cards, each a name and its aliases.
    pub fn new(name: Label, role: Option<CategoryRole>, cards: Vec<(Label, Vec<Label>)>) -> Self {
        let cards = cards.into_iter().map(|(name, aliases)| CardDocument::new(name, aliases)).collect();
        Self { name, role, hidden: None, cards }
    }

    /// Each card's name, with its aliases.
    pub fn cards_with_aliases(&self) -> impl ExactSizeIterator<Item = (&Label, &[Label])> {
        self.cards.iter().map(|card| match card {
            CardDocument::Name(name) => (name, &[][..]),
            CardDocument::Aliased(AliasedCard { name, aliases }) => (name, aliases.as_slice()),
        })
    }
}

impl CardDocument {
    fn new(name: Label, aliases: Vec<Label>) -> Self {
        if aliases.is_empty() { Self::Name(name) } else { Self::Aliased(AliasedCard { name, aliases }) }
    }
}

impl<'de> Deserialize<'de> for CardDocument {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(match Either::read(from, "name-or-object")? {
            Either::Text(name) => Self::Name(name),
            Either::Object(AliasedCard { name, aliases }) => Self::new(name, aliases),
        })
    }
}

impl From<CategoryRole> for Role {
    fn from(role: CategoryRole) -> Self {
        match role {
            CategoryRole::Suspect => Self::Suspect,
            CategoryRole::Room => Self::Room,
        }
    }
}

impl From<Role> for CategoryRole {
    fn from(role: Role) -> Self {
        match role {
            Role::Suspect => Self::Suspect,
            Role::Room => Self::Room,
        }
    }
}
