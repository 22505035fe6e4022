//! A player's own sheet: the accusations that it rules out, and the marks pencilled on it.

use serde::{Deserialize, Serialize};
use whodunit_core::{Card, Event, Fact, Game, Holder};
use whodunit_format::{Label, Labels, Problem};

use super::Table;
use super::state::not_started;
use crate::Report;

/// The accusations that the caller has seen enough to know wrong.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RuledOut {
    /// The cards that are not in the envelope. Without assistance, only those that the caller has seen.
    pub cards: Vec<ClearedCard>,
    /// The accusations that have failed.
    pub accusations: Vec<Labels>,
}

/// A card that is not in the envelope.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClearedCard {
    /// The card.
    pub card: Label,
    /// A player, `face_up` or `face_down`, if the caller knows which.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub holder: Option<Label>,
}

impl RuledOut {
    /// What `seen` shows outright, and what a `report` on it adds.
    pub(super) fn of(seen: &Game, report: Option<&Report>) -> Self {
        let (setup, deck) = (seen.setup(), seen.setup().deck());
        let mut facts: Vec<Fact> = setup.facts().collect();
        seen.for_each_fact(|_, fact| facts.push(fact));
        let seen_with = |card: Card| {
            let holder = facts.iter().find_map(|fact| {
                if let Fact::Has(holder, cards) = *fact {
                    cards.contains(card).then_some(holder)
                } else {
                    None
                }
            });
            holder.map(|holder| setup.name_of(holder)).or(setup.face_up().contains(card).then_some("face_up"))
        };
        let deduced_with = |card: &Label| {
            let players = report?.players.iter().map(|player| (player.name.as_str(), &player.cards));
            let face_down = report?.face_down.iter().map(|cards| (setup.name_of(Holder::FaceDown), cards));
            players.chain(face_down).find(|(_, cards)| cards.has.contains(card)).map(|(holder, _)| holder)
        };
        let envelope = report.and_then(|report| report.envelope.as_ref());
        let cleared = |card: Card| {
            let name = Label::from(deck.name(card));
            let holder = seen_with(card).or_else(|| deduced_with(&name)).map(Label::from);
            let is_cleared = holder.is_some() || envelope.is_some_and(|it| it.lacks.contains(&name));
            is_cleared.then_some(ClearedCard { card: name, holder })
        };
        let failed = seen.entries().iter().filter_map(|entry| {
            let Event::Accusation { cards, correct: false, .. } = entry.event else { return None };
            Some(Labels::of(deck, cards))
        });
        Self { cards: deck.cards().iter().filter_map(cleared).collect(), accusations: failed.collect() }
    }
}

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
}

impl Table {
    /// `marks` with `changes` made. Other cells stay, so that several devices can write on one sheet.
    pub fn pencil(&self, marks: &[PencilMark], changes: &[PencilMark]) -> Result<Vec<PencilMark>, Problem> {
        let setup = self.referee.as_ref().ok_or_else(not_started)?.record().setup();
        let mut cells = std::collections::BTreeMap::new();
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
