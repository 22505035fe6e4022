//! Exhaustive twins of this crate's enums, as in [`whodunit_core::exhaustive`].

use whodunit_board::Place;
use whodunit_core::{Card, CardSet, Player};

use crate::{Illegal, Move, Prompt};

pub enum MoveCase {
    Suggest(CardSet),
    Show(Card),
    Accuse(CardSet),
    Pass,
    Roll,
    Passage,
    Walk(Place),
}

impl Move {
    #[doc(hidden)]
    pub fn case(self) -> MoveCase {
        match self {
            Self::Suggest(cards) => MoveCase::Suggest(cards),
            Self::Show(card) => MoveCase::Show(card),
            Self::Accuse(cards) => MoveCase::Accuse(cards),
            Self::Pass => MoveCase::Pass,
            Self::Roll => MoveCase::Roll,
            Self::Passage => MoveCase::Passage,
            Self::Walk(to) => MoveCase::Walk(to),
        }
    }
}

pub enum PromptCase {
    Suggest,
    Conclude,
    Show { by: Player, cards: CardSet, matching: CardSet },
    Roll { passage: bool, summoned: bool, shut_in: bool },
    Walk,
}

impl Prompt {
    #[doc(hidden)]
    pub fn case(self) -> PromptCase {
        match self {
            Self::Suggest => PromptCase::Suggest,
            Self::Conclude => PromptCase::Conclude,
            Self::Show { by, cards, matching } => PromptCase::Show { by, cards, matching },
            Self::Roll { passage, summoned, shut_in } => PromptCase::Roll { passage, summoned, shut_in },
            Self::Walk { .. } => PromptCase::Walk,
        }
    }
}

pub enum IllegalCase {
    GameOver,
    NotYourMove,
    WrongMove,
    NotOneOfEach,
    CannotShow,
    LogFull,
    OutOfReach,
    WrongRoom,
    WrongDice,
}

impl Illegal {
    #[doc(hidden)]
    pub fn case(self) -> IllegalCase {
        match self {
            Self::GameOver => IllegalCase::GameOver,
            Self::NotYourMove => IllegalCase::NotYourMove,
            Self::WrongMove => IllegalCase::WrongMove,
            Self::NotOneOfEach => IllegalCase::NotOneOfEach,
            Self::CannotShow => IllegalCase::CannotShow,
            Self::LogFull => IllegalCase::LogFull,
            Self::OutOfReach => IllegalCase::OutOfReach,
            Self::WrongRoom => IllegalCase::WrongRoom,
            Self::WrongDice => IllegalCase::WrongDice,
        }
    }
}
