//! The accusations that a player can know to be wrong.

use serde::Serialize;
use whodunit_core::{Card, Event, Fact, Game, Holder};
use whodunit_format::{Label, Labels};

use crate::Report;

/// The accusations that the caller has seen enough to know wrong.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RuledOut {
    /// The cards that are not in the envelope. With the help `pencil` or `coach`, only those that the caller has seen.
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
