//! What a player can be asked, what they can do, and why that may be refused.

use whodunit_board::Place;
use whodunit_core::{Card, CardSet, Player};
use whodunit_engine::advise::Recommendation;
use whodunit_messages::{Message, message};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Suggests one card of each category.
    Suggest(CardSet),
    /// Answers a suggestion.
    Show(Card),
    /// Names the envelope, and so wins or is out.
    Accuse(CardSet),
    /// Ends the turn.
    Pass,
    /// Throws the dice.
    Roll,
    /// Takes the secret passage.
    Passage,
    /// Walks the roll.
    Walk(Place),
}

impl From<Recommendation> for Move {
    fn from(recommendation: Recommendation) -> Self {
        match recommendation {
            Recommendation::Suggest(suggestion) => Self::Suggest(suggestion.cards),
            Recommendation::Accuse(cards) => Self::Accuse(cards),
            Recommendation::Guess(guess, _) => Self::Accuse(guess.cards),
            Recommendation::Pass(_) | Recommendation::LetRivalsGuess(..) | Recommendation::NoMoreTurns => {
                Self::Pass
            }
        }
    }
}

/// What a player is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Suggest, accuse or pass. On a board the suggestion names the room that was just entered.
    Suggest,
    /// The suggestion is answered, or none can be made: accuse or pass.
    Conclude,
    /// Show a card.
    Show {
        /// Who asked.
        by: Player,
        /// What they named.
        cards: CardSet,
        /// Those of the cards that the player holds.
        matching: CardSet,
    },
    /// A turn on a board begins: roll or accuse.
    Roll {
        /// Whether there is a passage to take instead.
        passage: bool,
        /// Whether the player may suggest where they stand instead.
        summoned: bool,
        /// Whether no roll could be walked, so that the player may pass.
        shut_in: bool,
    },
    /// Walk or accuse.
    Walk {
        /// The total of the dice.
        roll: u8,
    },
}

/// Why a move was refused. No reason depends on a card that the player cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// Somebody has won.
    GameOver,
    /// Another player must move.
    NotYourMove,
    /// The move does not answer the prompt.
    WrongMove,
    /// A suggestion or accusation is malformed.
    NotOneOfEach,
    /// The card is not held, or was not named.
    CannotShow,
    /// The log only has room for accusations.
    LogFull,
    /// The place is too far, too near for an exact walk, taken or cut off.
    OutOfReach,
    /// A suggestion names a room other than the pawn's.
    WrongRoom,
    /// A roll does not come with a throw of this board's dice.
    WrongDice,
}

impl Illegal {
    /// The reason, for the player.
    pub fn message(self) -> Message {
        match self {
            Self::GameOver => message!("illegal-game-over"),
            Self::NotYourMove => message!("illegal-not-your-move"),
            Self::WrongMove => message!("illegal-wrong-move"),
            Self::NotOneOfEach => message!("illegal-not-one-of-each"),
            Self::CannotShow => message!("illegal-cannot-show"),
            Self::LogFull => message!("illegal-log-full"),
            Self::OutOfReach => message!("illegal-out-of-reach"),
            Self::WrongRoom => message!("illegal-wrong-room"),
            Self::WrongDice => message!("illegal-wrong-dice"),
        }
    }
}
