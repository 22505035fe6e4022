//! One kind of card in a deck of one's own.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
#[cfg(feature = "openapi")]
use utoipa::openapi::{RefOr, Schema};
#[cfg(feature = "openapi")]
use utoipa::{PartialSchema, ToSchema};
use whodunit_core::Role;

use crate::json::Either;
use crate::label::CardDetails;
use crate::{Label, Labels};
use crate::{keywords, lenient};

/// One kind of card. [`CategoryDocument::new`] makes one with a role or with aliases.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct CategoryDocument {
    /// The name, such as `weapon`.
    pub name: Label,
    /// The cards, in the order that reports use.
    pub cards: Labels,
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

impl CategoryDocument {
    /// A category of these cards, each a name and its aliases.
    pub fn new(name: Label, role: Option<CategoryRole>, cards: Vec<(Label, Vec<Label>)>) -> Self {
        let has_details = role.is_some() || cards.iter().any(|(_, aliases)| !aliases.is_empty());
        let aliases = || cards.iter().map(|(_, aliases)| aliases.clone()).collect();
        let details =
            has_details.then(|| Box::new(CardDetails { role: role.map(Role::from), aliases: aliases() }));
        let mut cards: Labels = cards.into_iter().map(|(name, _)| name).collect();
        cards.details = details;
        Self { name, cards }
    }

    /// What the category is on the board.
    pub fn role(&self) -> Option<CategoryRole> {
        self.cards.details.as_ref()?.role.map(CategoryRole::from)
    }

    /// Each card, with its other names.
    pub fn cards_with_aliases(&self) -> impl Iterator<Item = (&Label, &[Label])> {
        let aliases =
            |index: usize| self.cards.details.as_ref().map_or(&[][..], |details| &details.aliases[index]);
        self.cards.iter().enumerate().map(move |(index, card)| (card, aliases(index)))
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

/// One kind of card.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
struct Written {
    /// The name, such as `weapon`.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    name: Label,
    /// What it is on the board. No two categories have the same role.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(inline))]
    role: Option<CategoryRole>,
    /// The cards, in the order that reports use.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<CardForms>, inline))]
    cards: Vec<WrittenCard>,
}

/// A card with other names.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
struct AliasedCard {
    /// The name that reports use.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    name: Label,
    /// Other names that it answers to.
    #[serde(default, deserialize_with = "lenient::or_default")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>, required = false))]
    aliases: Vec<Label>,
}

/// A card's name, or the card with its other names.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes what `WrittenCard` reads and writes")]
enum CardForms {
    Name(String),
    Aliased(#[cfg_attr(feature = "openapi", schema(inline))] AliasedCard),
}

struct WrittenCard(AliasedCard);

impl Serialize for WrittenCard {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.0.aliases.is_empty() { self.0.name.serialize(to) } else { self.0.serialize(to) }
    }
}

impl<'de> Deserialize<'de> for WrittenCard {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(match Either::read(from, "a name or an object with `name`")? {
            Either::Text(name) => AliasedCard { name, aliases: Vec::new() },
            Either::Object(card) => card,
        }))
    }
}

impl From<Written> for CategoryDocument {
    fn from(Written { name, role, cards }: Written) -> Self {
        Self::new(name, role, cards.into_iter().map(|WrittenCard(card)| (card.name, card.aliases)).collect())
    }
}

impl From<CategoryDocument> for Written {
    fn from(category: CategoryDocument) -> Self {
        let card = |(name, aliases): (&Label, &[Label])| {
            WrittenCard(AliasedCard { name: name.clone(), aliases: aliases.to_vec() })
        };
        Self {
            role: category.role(),
            cards: category.cards_with_aliases().map(card).collect(),
            name: category.name,
        }
    }
}

#[cfg(feature = "openapi")]
impl PartialSchema for CategoryDocument {
    fn schema() -> RefOr<Schema> {
        Written::schema()
    }
}

#[cfg(feature = "openapi")]
impl ToSchema for CategoryDocument {}
