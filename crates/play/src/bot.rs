//! The bots. Each sees only its seat's view and keeps no memory beyond it.

use rand::Rng;
use whodunit_core::{Game, same_name};
use whodunit_engine::Budget;

use crate::{Move, Prompt, adviser, baseline};

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Crosses off its own cards and those shown to it, and learns from its own unanswered suggestions.
    Paper,
    /// Applies the basic rules to everything it sees.
    Matrix,
    /// Deduces all that follows.
    Logic,
    /// Also weighs odds to choose what to ask, what to show and when to accuse.
    Adviser,
}

impl Bot {
    /// Every bot, from the weakest to the strongest.
    pub const ALL: &[Bot] = &[Self::Paper, Self::Matrix, Self::Logic, Self::Adviser];

    /// The name by which users choose it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Paper => "paper",
            Self::Matrix => "matrix",
            Self::Logic => "logic",
            Self::Adviser => "adviser",
        }
    }

    /// The bot of that name, however it is typed.
    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|bot| same_name(bot.name(), name))
    }

    /// A legal answer to `prompt` for the seat whose `view` this is, however small the budget.
    pub fn choose(self, view: &Game, prompt: Prompt, rng: &mut impl Rng, budget: &Budget) -> Move {
        let advised = (self == Self::Adviser).then(|| adviser::choose(view, prompt, budget)).flatten();
        advised.unwrap_or_else(|| baseline::choose(self, view, prompt, rng, budget))
    }
}
