//! Games, events and claims as users write them, and their conversion to and from checked ones.

mod category;
mod claim;
mod deck;
mod event;
mod game;
mod input;
mod names;
mod resolve;

#[cfg(feature = "openapi")]
pub use self::game::players_schema;
pub use category::{AliasedCard, CardDocument, CategoryDocument, CategoryRole};
pub use claim::{ClaimDocument, ClaimKind};
pub use deck::{CustomDeck, DeckDocument};
pub use event::{EventDocument, EventKind, ResponseDocument};
pub use game::{AnsweringRule, GameDocument, PlayerDocument, Rules};
pub use input::{ClaimInput, EventInput, GameInput};
pub use names::find_cards;
pub(crate) use names::{FORGOTTEN, NOBODY, check_one_of_each, listed_twice};
