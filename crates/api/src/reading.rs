//! The report's `reading`: the odds under the opponent model, which takes the rivals' choices as evidence.

use serde::Serialize;
use whodunit_core::{Game, Holder, Player, Setup};
use whodunit_engine::opponent::{self, Posterior, Tell};
use whodunit_engine::{Budget, Deduction};
use whodunit_format::Label;
use whodunit_messages::{Message, message};

use crate::Chances;

/// Each card's chance with each holder, when deals are weighted by how well they explain what the rivals
/// suggested and showed. It is an estimate, and changes nothing that is certain.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Reading {
    /// Shaped like the `cards` of `odds`. An open cell is never 0 or 1. Left out if there is no reading.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, BTreeMap<String, f64>>>))]
    pub cards: Option<Chances>,
    /// Why there is no reading, if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// `reason` as data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<Message>,
    /// The effective sample size: how many equally weighted deals the weighted ones are worth.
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

/// A card that is likelier to be with one holder than the counted odds say.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Hunch {
    /// The card.
    pub card: Label,
    /// The player, `envelope` or `face_down`, whose chance rose most.
    pub holder: Label,
    /// By how much it rose.
    pub rise: f64,
    /// What points to it.
    pub why: String,
    /// `why` as data.
    pub message: Message,
}

impl Reading {
    pub(crate) fn of(game: &Game, deduction: &Deduction, budget: &Budget) -> Self {
        let setup = game.setup();
        if let Err(invalid) = game.check_is_clue() {
            return Self::unavailable(invalid.message);
        }
        let Some(posterior) = Posterior::new(game, deduction, budget) else {
            return Self::unavailable(message!("reading-out-of-budget"));
        };
        let habits =
            |&(player, bluffs): &(Player, f64)| Habits { name: setup.name_of(player).into(), bluffs };
        let hunch = |hunch: &opponent::Hunch| {
            let message = hunch_reason(setup, hunch);
            let (card, holder) = (setup.deck().name(hunch.card).into(), setup.name_of(hunch.holder).into());
            Hunch { card, holder, rise: hunch.rise, why: message.to_string(), message }
        };
        Self {
            cards: Some(Chances::new(setup, deduction, posterior.marginals)),
            effective_deals: posterior.effective_deals.round() as u32,
            players: posterior.bluff_rates.iter().map(habits).collect(),
            hunches: posterior.hunches.iter().map(hunch).collect(),
            ..Self::default()
        }
    }

    fn unavailable(message: Message) -> Self {
        Self { reason: Some(message.to_string()), message: Some(message), ..Self::default() }
    }
}

/// What a rival did, and what that hints at.
pub(crate) fn hunch_reason(setup: &Setup, hunch: &opponent::Hunch) -> Message {
    let (card, holder) = (setup.deck().name(hunch.card).as_str(), setup.name_of(hunch.holder));
    match hunch.tell {
        Tell::Asked { by, times } => {
            let player = setup.name_of(by);
            match hunch.holder {
                Holder::Envelope => message!("hunch-envelope", player, card, times),
                Holder::FaceDown => message!("hunch-face-down", player, card, times),
                Holder::Player(_) => message!("hunch-other-player", player, card, times, holder),
            }
        }
        Tell::Bluffed { times } => message!("hunch-bluff", holder, card, times),
        Tell::StoppedAsking { by } => {
            message!("hunch-stopped-asking", player = setup.name_of(by), card, holder)
        }
        Tell::NeverAsked => message!("hunch-never-asked", holder, card),
    }
}
