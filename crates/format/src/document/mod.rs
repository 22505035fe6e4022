//! Games, events and claims as users write them, and their conversion to and from checked ones.

mod category;
mod claim;
mod deck;
mod event;
mod game;
mod input;
mod names;
mod resolve;
mod rules;

#[cfg(feature = "openapi")]
pub use self::game::players_schema;
pub use category::{AliasedCard, CardDocument, CategoryDocument, CategoryRole};
pub(crate) use claim::about_claim;
pub use claim::{ClaimDocument, ClaimKind};
pub(crate) use deck::group_pointer;
pub use deck::{CustomDeck, DeckDocument};
pub use event::{EventDocument, EventKind, ResponseDocument};
pub use game::{GameDocument, PlayerDocument};
pub use input::{ClaimInput, EventInput, GameInput};
pub use names::find_cards;
pub(crate) use names::{FORGOTTEN, NOBODY, check_solution, check_suggestion, listed_twice};
pub use rules::{AnsweringRule, AskingRule, DirectionRule, QuestionRule, Rules};
