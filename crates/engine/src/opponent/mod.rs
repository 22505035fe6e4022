//! The opponent model: what the rivals know, how they choose their moves, and what that says about the deal.
//!
//! Each rival is assumed to follow one of a few strategies. The model weights each deal by the likelihood of
//! what the rivals suggested, showed and did not accuse. The result is an estimate, and never changes a deduction.
//!
//! ```
//! use whodunit_core::{Edition, Event, Game, Holder, Player, Setup, SetupDraft};
//! use whodunit_engine::opponent::Posterior;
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
//! let odds = Posterior::new(&game, &Position::of(&game).deduce(Method::Auto, &budget), &budget).unwrap();
//! // If Cy had shown the Rope, Ben would have stopped asking about it.
//! assert!(odds.of(Holder::Envelope, card("Rope")) > odds.of(Holder::Envelope, card("Knife")));
//! # Ok::<(), whodunit_core::Invalid>(())
//! ```

mod effort;
mod history;
mod hunch;
mod knowledge;
mod likelihood;
mod posterior;
mod rollout;
mod sample;
mod strategy;

use whodunit_core::{CardSet, Game};

pub use effort::Effort;
pub(crate) use history::{History, LastTurn, observe};
pub use hunch::{Hunch, Tell};
pub(crate) use knowledge::count_envelopes;
pub use posterior::Posterior;
pub(crate) use rollout::{Opening, Outlook, Race};

use crate::{Budget, Deals, Deduction};
use likelihood::Likelihood;
use sample::{DealSource, Sample};

/// The weight that is left to the counted odds, for play that no strategy predicts.
const MODEL_ERROR: f64 = 0.02;
/// The counted odds also get the weight of this many sampled deals.
const PRIOR_DEALS: f64 = 3.0;

/// How the deals that fit a game are weighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weighting {
    /// All deals are equally likely, as in the counted odds.
    Uniform,
    /// A deal is as likely as it makes the rivals' choices.
    Likelihood,
}

/// A weighted sample of a game's deals, with the rivals' histories.
pub(crate) struct OpponentModel<'a> {
    likelihood: Likelihood<'a>,
    source: DealSource<'a>,
    weighting: Weighting,
    pub(crate) effort: Effort,
    pub(crate) sample: Sample,
}

impl<'a> OpponentModel<'a> {
    /// Returns `None` if no deal fits, or if `budget` is too small.
    pub(crate) fn new(
        game: &'a Game,
        deduction: &Deduction<'a>,
        last_turn: LastTurn,
        weighting: Weighting,
        effort: Effort,
        budget: &Budget,
    ) -> Option<Self> {
        let mut likelihood = Likelihood::new(game, last_turn);
        let source = DealSource::new(deduction, budget)?;
        let sample = Sample::new(&source, &mut likelihood, weighting, effort, budget)?;
        Some(Self { likelihood, source, weighting, effort, sample })
    }

    /// The deals that the sample was drawn from, unless it came from the importance sampler.
    pub(crate) fn into_deals(self) -> Option<Deals<'a>> {
        if let DealSource::Uniform(deals) = self.source { Some(deals) } else { None }
    }

    /// Equally weighted deals that stand for the sample.
    pub(crate) fn resample(&self) -> impl Iterator<Item = &[CardSet]> {
        self.sample.resample(self.effort.resampled_deals)
    }

    /// The weight of the sample when it is mixed with the counted odds, from 0 to 1.
    pub(crate) fn reliability(&self) -> f64 {
        let model_error = if self.weighting == Weighting::Likelihood { MODEL_ERROR } else { 0.0 };
        (1.0 - model_error) / (1.0 + PRIOR_DEALS * self.sample.variance())
    }
}
