//! The bots. Each sees only its own player's view, and keeps no other state.

use rand::Rng;
use whodunit_core::{Game, same_name};
use whodunit_engine::Budget;

use crate::board::{self, BoardTurn};
use crate::{Move, Prompt, adviser, baseline, reader};

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bot {
    /// Crosses off its own cards and those shown to it, and learns from its own unanswered suggestions.
    Paper,
    /// Applies the basic rules to everything it sees.
    Matrix,
    /// Deduces everything that follows.
    Logic,
    /// Also uses the counted odds to choose what to suggest, what to show and when to accuse.
    Adviser,
    /// Deduces everything that follows, and suggests the candidates that the fewest players could hold.
    Focused,
    /// Like [`Bot::Focused`], but often names cards of its own.
    Bluffer,
    /// Like [`Bot::Reader`], with much smaller samples.
    QuickReader,
    /// Plays the move that advice recommends, using the opponent model.
    Reader,
}

impl Bot {
    /// Every bot.
    pub const ALL: &[Bot] = &[
        Self::Paper,
        Self::Matrix,
        Self::Logic,
        Self::Adviser,
        Self::Focused,
        Self::Bluffer,
        Self::QuickReader,
        Self::Reader,
    ];

    /// The name by which users choose it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Paper => "paper",
            Self::Matrix => "matrix",
            Self::Logic => "logic",
            Self::Adviser => "adviser",
            Self::Focused => "focused",
            Self::Bluffer => "bluffer",
            Self::QuickReader => "quick_reader",
            Self::Reader => "reader",
        }
    }

    /// The bot of that name, however it is typed.
    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|bot| same_name(bot.name(), name))
    }

    /// Returns a legal answer to `prompt` for the player whose `view` this is, however small the budget.
    /// `at` is given for a game on a board.
    pub fn choose(
        self,
        view: &Game,
        at: Option<&BoardTurn>,
        prompt: Prompt,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Move {
        if let Some(at) = at.filter(|_| !matches!(prompt, Prompt::Show { .. })) {
            return board::bots::choose(self, view, at, prompt, rng, budget);
        }
        let advised = match self {
            Self::Adviser => adviser::choose(view, prompt, budget),
            Self::QuickReader => reader::choose_quickly(view, prompt, budget),
            Self::Reader => reader::choose(view, prompt, budget),
            _ => None,
        };
        advised.unwrap_or_else(|| baseline::choose(self, view, prompt, rng, budget))
    }
}
