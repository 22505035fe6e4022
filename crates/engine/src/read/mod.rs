//! Reading the rivals: odds that weigh each deal by how well it explains what they asked, what they
//! showed, and that they have not accused.
//!
//! A reading is a hunch. It rests on a model of how people play, and changes nothing that is certain.
//!
//! ```
//! use whodunit_core::{Edition, Event, Game, Holder, Player, Setup, SetupDraft};
//! use whodunit_engine::read::Reading;
//! use whodunit_engine::{Budget, Method, Position};
//!
//! let deck = Edition::default().deck();
//! let card = |name| deck.find(name).unwrap();
//! let [ben, cy] = [1, 2].map(Player::new);
//! let mut game = Game::new(Setup::new(SetupDraft::new(deck.clone(), ["Ana", "Ben", "Cy"]))?);
//! for [suspect, room] in [["Plum", "Hall"], ["Green", "Study"], ["White", "Lounge"]] {
//!     let cards = [suspect, "Rope", room].map(card).into_iter().collect();
//!     game.push(Event::refuted(ben, cards, Some(cy), None))?;
//! }
//!
//! let budget = Budget::default();
//! let reading = Reading::new(&game, &Position::of(&game).deduce(Method::Auto, &budget), &budget).unwrap();
//! // Had Cy shown the Rope, Ben would have stopped asking about it.
//! assert!(reading.of(Holder::Envelope, card("Rope")) > reading.of(Holder::Envelope, card("Knife")));
//! # Ok::<(), whodunit_core::Invalid>(())
//! ```

mod common;
mod conduct;
mod evidence;
mod hunch;
mod kinds;
mod race;
mod sample;

use whodunit_core::{Card, CardSet, Game, Holder, Player};

pub use hunch::{Hunch, Sign};

use crate::{Budget, Deduction, Marginals};
use evidence::Evidence;
use sample::{Sample, Source};

/// The part of a read chance that is left to the counted one, for play that the model does not foresee.
const DOUBT: f64 = 0.02;
/// The counted odds also weigh as much as this many deals of the sample.
const COUNTED_DEALS: f64 = 3.0;
/// The least chance of a cell that is not ruled out.
const LEAST_CHANCE: f64 = 1e-6;
/// The share of their own cards among those that a player names, before they have named any.
const USUAL_BLUFFS: f64 = 0.15;

/// The read odds of a game.
#[derive(Clone, Debug)]
pub struct Reading {
    shares: Marginals,
    /// How many equally weighted deals the weighed ones are worth.
    pub effective_deals: f64,
    /// Each player but the game's `me`, with the estimated share of their named cards that are their own.
    pub bluffs: Vec<(Player, f64)>,
    /// Why the read odds differ from the counted ones: at most one hunch a card, the strongest first.
    pub hunches: Vec<Hunch>,
}

impl Reading {
    /// Reads `game`, of which `deduction` is the deduction. `None` if no deal fits, or `budget` is too small.
    pub fn new(game: &Game, deduction: &Deduction, budget: &Budget) -> Option<Self> {
        Weighed::new(Evidence::new(game, false), deduction, true, budget)?.reading(deduction)
    }

    /// The chance that `holder` has `card`. It is 0 or 1 only if the deduction says so.
    pub fn of(&self, holder: Holder, card: Card) -> f64 {
        self.shares.of(holder, card)
    }

    /// The chances of all cells.
    pub fn shares(&self) -> &Marginals {
        &self.shares
    }
}

/// The deals of a game, weighed by the evidence.
pub(crate) struct Weighed<'a> {
    evidence: Evidence<'a>,
    source: Source<'a>,
    heeded: bool,
    pub(crate) sample: Sample,
}

impl<'a> Weighed<'a> {
    /// For the turn of the game's `me`. Unless the evidence is `heeded`, all deals weigh the same.
    pub(crate) fn on_turn(
        game: &'a Game,
        deduction: &Deduction<'a>,
        heeded: bool,
        budget: &Budget,
    ) -> Option<Self> {
        Self::new(Evidence::new(game, true), deduction, heeded, budget)
    }

    fn new(
        mut evidence: Evidence<'a>,
        deduction: &Deduction<'a>,
        heeded: bool,
        budget: &Budget,
    ) -> Option<Self> {
        let source = Source::new(deduction, budget)?;
        let sample = Sample::new(&source, &mut evidence, heeded, budget)?;
        Some(Self { evidence, source, heeded, sample })
    }

    /// How far the sample is to be trusted over the counted odds, from 0 to 1.
    pub(crate) fn trust(&self) -> f64 {
        let doubt = if self.heeded { DOUBT } else { 0.0 };
        (1.0 - doubt) / (1.0 + COUNTED_DEALS * self.sample.noise())
    }

    /// `None` if the evidence is not heeded.
    pub(crate) fn reading(&self, deduction: &Deduction) -> Option<Reading> {
        let counted = self.source.shares().filter(|_| self.heeded)?;
        let (shape, trust) = (&self.evidence.shape, self.trust());
        let mut sampled = Marginals::certain(&deduction.position);
        let open: Vec<CardSet> = (0..shape.rows).map(|row| deduction.maybe(shape.holder(row))).collect();
        for (hands, weight) in self.sample.iter() {
            for (row, (&hand, &open)) in hands.iter().zip(&open).enumerate() {
                (hand & open).iter().for_each(|card| *sampled.cell(row, card) += weight);
            }
        }
        let mut shares = sampled.clone();
        for card in shape.cards {
            let rows = || (0..shape.rows).filter(|&row| open[row].contains(card));
            let blend = |row| {
                let [sampled, counted] =
                    [&sampled, &counted].map(|shares| shares.of(shape.holder(row), card));
                (trust * sampled + (1.0 - trust) * counted).max(LEAST_CHANCE)
            };
            let total: f64 = rows().map(blend).sum();
            rows().for_each(|row| *shares.cell(row, card) = blend(row) / total);
        }
        let bluffs = |rival: &conduct::Conduct| {
            let named = || rival.questions.iter().flat_map(|cards| cards.iter());
            let own: f64 = named().map(|card| shares.of(rival.player.into(), card)).sum();
            (rival.player, if named().next().is_some() { own / named().count() as f64 } else { USUAL_BLUFFS })
        };
        Some(Reading {
            effective_deals: self.sample.effective(),
            bluffs: self.evidence.rivals.iter().map(bluffs).collect(),
            hunches: hunch::find(shape.setup, &self.evidence.rivals, &counted, &shares),
            shares,
        })
    }
}
