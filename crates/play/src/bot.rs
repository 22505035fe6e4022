//! The bots. Each sees only its seat's view and keeps no memory beyond it.

use rand::Rng;
use whodunit_core::{Game, same_name};
use whodunit_engine::Budget;

use crate::{Move, Prompt, adviser, baseline, reader};

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bot {
    /// Crosses off its own cards and those shown to it, and learns from its own unanswered suggestions.
    Paper,
    /// Applies the basic rules to everything it sees.
    Matrix,
    /// Deduces all that follows.
    Logic,
    /// Also weighs odds to choose what to ask, what to show and when to accuse.
    Adviser,
    /// Deduces all that follows, and asks about the candidates that the fewest players could hold.
    Focused,
    /// Like [`Bot::Focused`], but often names cards of its own.
    Bluffer,
    /// Reads what the others ask, and plays the move that advice gives.
    Reader,
}

impl Bot {
    /// Every bot, from the weakest, which is first, to the strongest, which is last.
    pub const ALL: &[Bot] =
        &[Self::Paper, Self::Matrix, Self::Logic, Self::Adviser, Self::Focused, Self::Bluffer, Self::Reader];

    /// The name by which users choose it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Paper => "paper",
            Self::Matrix => "matrix",
            Self::Logic => "logic",
            Self::Adviser => "adviser",
            Self::Focused => "focused",
            Self::Bluffer => "bluffer",
            Self::Reader => "reader",
        }
    }

    /// The bot of that name, however it is typed.
    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|bot| same_name(bot.name(), name))
    }

    /// A legal answer to `prompt` for the seat whose `view` this is, however small the budget.
    pub fn choose(self, view: &Game, prompt: Prompt, rng: &mut impl Rng, budget: &Budget) -> Move {
        let advised = match self {
            Self::Adviser => adviser::choose(view, prompt, budget),
            Self::Reader => reader::choose(view, prompt, budget),
            _ => None,
        };
        advised.unwrap_or_else(|| baseline::choose(self, view, prompt, rng, budget))
    }
}
