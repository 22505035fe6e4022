//! The reasons for a question, as data.

use whodunit_core::{CardSet, Holder};

use super::questions::{LikelyCard, Question};
use crate::Deduction;

const NOTABLE_CARDS: usize = 2;
/// A smaller chance that nobody answers is not worth a mention.
const NOTABLE_SILENCE: f64 = 0.1;

/// What the cards of a question are there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purpose {
    /// Those that may or may not be in the envelope.
    pub tests: CardSet,
    /// The asker's own, which nobody can show in their place.
    pub blockers: CardSet,
}

impl Purpose {
    pub(crate) fn of(cards: CardSet, deduction: &Deduction) -> Self {
        let setup = deduction.position.setup();
        let hand = setup.me().and_then(|me| setup.seat(me).hand).unwrap_or_default();
        Self { tests: cards & deduction.maybe(Holder::Envelope), blockers: cards & hand }
    }
}

/// One way in which a question may be answered.
pub(crate) enum Outcome {
    Shown(LikelyCard),
    /// With its chance.
    Unanswered(f64),
}

impl Question {
    /// What its cards are there for, to the seat that made `deduction`.
    pub fn purpose(&self, deduction: &Deduction) -> Purpose {
        Purpose::of(self.cards, deduction)
    }

    /// The few outcomes that are worth a mention. Silence is first if it is the likeliest, and otherwise last.
    pub(crate) fn notable_outcomes(&self) -> Vec<Outcome> {
        let mut outcomes: Vec<_> =
            self.likely.iter().copied().take(NOTABLE_CARDS).map(Outcome::Shown).collect();
        if self.unanswered >= NOTABLE_SILENCE {
            let is_likeliest = self.likely.iter().all(|shown| self.unanswered > shown.probability);
            outcomes
                .insert(if is_likeliest { 0 } else { outcomes.len() }, Outcome::Unanswered(self.unanswered));
        }
        outcomes
    }
}
