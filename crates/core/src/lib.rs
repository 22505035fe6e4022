//! Decks, names, validated games and the facts that their events give.
//!
//! A [`Game`] is checked once, as it is built. From then on there are only ids and bit sets.
//!
//! ```
//! use whodunit_core::{Edition, Event, Fact, Game, Player, Setup, SetupDraft};
//!
//! let deck = Edition::find("classic").unwrap().deck();
//! let cards = ["Plum", "Rope", "Hall"].iter().map(|name| deck.find(name).unwrap()).collect();
//! let setup = Setup::new(SetupDraft::new(deck, ["Ana", "Ben", "Cy"]))?;
//! let [ana, ben, cy] = [0, 1, 2].map(Player::new);
//!
//! let mut game = Game::new(setup);
//! game.push(Event::refuted(ana, cards, Some(cy), None))?;
//! let mut facts = Vec::new();
//! game.for_each_fact(|_, fact| facts.push(fact));
//! assert_eq!(facts, [Fact::Lacks(ben.into(), cards), Fact::AtLeast(cy.into(), cards, 1)]);
//! # Ok::<(), whodunit_core::Invalid>(())
//! ```

mod card;
mod cited;
mod deck;
mod draft;
mod edition;
mod event;
mod event_check;
mod fact;
mod game;
mod group;
mod holder;
mod invalid;
mod joint;
pub mod limits;
mod loose;
mod name;
mod rules;
mod scope;
mod setup;
#[doc(hidden)]
pub mod unicode;
mod view;

pub use card::{Card, CardSet, Cards};
pub use cited::CitedClaim;
pub use deck::{Category, Deck, Role};
pub use draft::{SeatDraft, SetupDraft};
pub use edition::{Edition, PrintedCard};
pub use event::{Answer, Entry, Event, Response};
pub use fact::{Claim, Count, Fact};
pub use game::Game;
pub use group::Group;
pub use holder::{Deal, Holder, PerHolder, Player, PlayerSet};
pub use invalid::{Fault, Invalid};
pub use joint::{JointAnswer, Shortage};
pub use loose::plain_spellings;
pub use name::{Name, is_spelling_of, lowercase, nearest, printable, same_name};
pub use rules::{Answering, Asking, Direction, Question};
pub use setup::{Seat, Setup};
pub use view::UnknownShownCard;
