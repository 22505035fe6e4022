//! Games, events and claims as users write them, and their conversion to and from checked ones.

mod claim;
mod deck;
mod event;
mod game;
mod input;
mod names;
mod resolve;

pub use claim::{ClaimDocument, ClaimKind};
pub use deck::{CategoryDocument, CustomDeck, DeckDocument};
pub use event::{EventDocument, EventKind, ResponseDocument};
pub(crate) use game::players_schema;
pub use game::{AnsweringRule, GameDocument, PlayerDocument, Rules};
pub use input::{ClaimInput, EventInput, GameInput};
pub use names::find_cards;
pub(crate) use names::{FORGOTTEN, NOBODY, is_nobody};
