//! The marks that a player pencils on a sheet.

use serde::{Deserialize, Serialize};
use whodunit_core::{Card, Fact, Holder, Setup};
use whodunit_format::{Label, Problem};

/// What a player has pencilled into one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct PencilMark {
    /// A player, `envelope` or `face_down`.
    pub holder: Label,
    /// The card.
    pub card: Label,
    /// The mark. Null erases it.
    #[serde(deserialize_with = "Option::deserialize")]
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub mark: Option<Pencilled>,
}

/// A mark in pencil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pencilled {
    /// The holder has the card.
    Yes,
    /// The holder lacks it.
    No,
    /// The holder may have it.
    Maybe,
}

impl PencilMark {
    /// The marks that say the same as `fact`. There are none if it is more than ticks or crosses can say.
    pub fn list(setup: &Setup, fact: Fact) -> Vec<Self> {
        let (holder, cards, mark) = match fact {
            Fact::Has(holder, cards) => (holder, cards, Some(Pencilled::Yes)),
            Fact::Lacks(holder, cards) => (holder, cards, Some(Pencilled::No)),
            Fact::AtLeast(..) | Fact::FewerThan(..) => return Vec::new(),
        };
        let cell =
            |card| Self { holder: setup.name_of(holder).into(), card: setup.deck().name(card).into(), mark };
        cards.iter().map(cell).collect()
    }

    /// The cell that it is in. An error points into the mark.
    pub fn cell(&self, setup: &Setup) -> Result<(Holder, Card), Problem> {
        let holder = setup.find_holder(&self.holder).map_err(|it| Problem::from(it).at("/holder"))?;
        Ok((holder, setup.deck().find(&self.card).map_err(|it| Problem::from(it).at("/card"))?))
    }
}
