//! What a player can be asked, what they can do, and why that may be refused.

use whodunit_board::Place;
use whodunit_core::{Card, CardSet, Player};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Asks about one card of each category.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// Somebody has won.
    #[error("The game is over.")]
    GameOver,
    /// Another player is awaited.
    #[error("It is not your move.")]
    NotYourMove,
    /// The move does not answer the prompt.
    #[error("That move is not open to you now.")]
    WrongMove,
    /// A suggestion or accusation is malformed.
    #[error("Name one card of each category.")]
    NotOneOfEach,
    /// The card is not held, or was not named.
    #[error("Show a card that you hold and that was suggested.")]
    CannotShow,
    /// The log has room for accusations only.
    #[error("The game has reached its limit of events: accuse or pass.")]
    LogFull,
    /// The place is too far, too near for an exact walk, taken or cut off.
    #[error("This roll cannot take your pawn there.")]
    OutOfReach,
    /// A suggestion names another room than the pawn's.
    #[error("A suggestion names the room that you are in.")]
    WrongRoom,
    /// A roll comes without a throw of the board's dice.
    #[error("A roll needs a throw of this table's dice.")]
    WrongDice,
}
