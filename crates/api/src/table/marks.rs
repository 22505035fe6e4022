//! The marks that a player pencils on their own sheet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use whodunit_format::{Label, Problem};

use super::Table;
use super::state::not_started;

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

impl Table {
    /// Applies `changes` to `marks`. Other cells stay as they are, so that several devices can write on one sheet.
    pub fn merge_marks(
        &self,
        marks: &[PencilMark],
        changes: &[PencilMark],
    ) -> Result<Vec<PencilMark>, Problem> {
        let setup = self.referee.as_ref().ok_or_else(not_started)?.record().setup();
        let mut cells = BTreeMap::new();
        for (index, PencilMark { holder, card, mark }) in
            [marks, changes].into_iter().flat_map(|it| it.iter().enumerate())
        {
            let holder =
                setup.find_holder(holder).map_err(|it| Problem::from(it).at(format!("/{index}/holder")))?;
            let card = self.deck.find(card).map_err(|it| Problem::from(it).at(format!("/{index}/card")))?;
            cells.insert((setup.name_of(holder), self.deck.name(card)), *mark);
        }
        let marked = cells.into_iter().filter(|(_, mark)| mark.is_some());
        Ok(marked
            .map(|((holder, card), mark)| PencilMark { holder: holder.into(), card: card.into(), mark })
            .collect())
    }
}
