//! Read odds: the chances once the rivals' choices are taken as evidence.

use serde::Serialize;
use whodunit_core::{Game, Player};
use whodunit_engine::{Budget, Deduction, read, wording};
use whodunit_format::{Keyed, Label};

use crate::report::chances;

/// Each card's chance with each holder, when deals are weighed by how well they explain what the rivals
/// asked and showed. It is a hunch, and changes nothing that is certain.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Reading {
    /// Shaped like the `cards` of `odds`. An open cell is never 0 or 1. Left out if there is no reading.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, BTreeMap<String, f64>>>))]
    pub cards: Option<Keyed<Keyed<f64>>>,
    /// Why there is no reading, if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// How many equally weighted deals the weighed ones are worth.
    pub effective_deals: u32,
    /// Each player but the game's `me`.
    pub players: Vec<Habits>,
    /// Why these odds differ from the counted ones: at most one hunch a card, the strongest first.
    pub hunches: Vec<Hunch>,
}

/// How a player seems to play.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Habits {
    /// The player.
    pub name: Label,
    /// The estimated share of the cards that they named that are their own.
    pub bluffs: f64,
}

/// A card that is likelier to be with one holder than the count says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Hunch {
    /// The card.
    pub card: Label,
    /// The player, `envelope` or `face_down`, whose chance rose most.
    pub holder: Label,
    /// By how much it rose.
    pub rise: f64,
    /// What points to it, in one sentence.
    pub why: String,
}

impl Reading {
    pub(crate) fn of(game: &Game, deduction: &Deduction, budget: &Budget) -> Self {
        let setup = game.setup();
        let Some(reading) = read::Reading::new(game, deduction, budget) else {
            let reason = Some("No deal was found within the work budget.".into());
            return Self {
                cards: None,
                reason,
                effective_deals: 0,
                players: Vec::new(),
                hunches: Vec::new(),
            };
        };
        let habits =
            |&(player, bluffs): &(Player, f64)| Habits { name: setup.name_of(player).into(), bluffs };
        let hunch = |hunch: &read::Hunch| Hunch {
            card: setup.deck().name(hunch.card).into(),
            holder: setup.name_of(hunch.holder).into(),
            rise: hunch.rise,
            why: wording::why_hunch(setup, hunch),
        };
        Self {
            cards: Some(chances(setup, deduction, reading.shares())),
            reason: None,
            effective_deals: reading.effective_deals.round() as u32,
            players: reading.bluffs.iter().map(habits).collect(),
            hunches: reading.hunches.iter().map(hunch).collect(),
        }
    }
}
