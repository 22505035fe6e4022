//! Which games are served beyond deduction.
//!
//! Any game can be recorded and deduced from. The opponent model assumes a game of Clue, in which players make
//! suggestions to find one card of each category. Advice, bots and the referee also assume its usual way of asking.

use whodunit_messages::{Message, message};

use crate::{Asking, Event, Fault, Game, Invalid, Question, Setup};

fn refuse(pointer: &str, message: Message) -> Result<(), Invalid> {
    Err(Invalid::new(Fault::Unsupported, pointer, message))
}

impl Setup {
    /// Refuses a set-up that cannot be dealt, refereed or advised on.
    pub fn check_playable(&self) -> Result<(), Invalid> {
        self.check_is_clue()?;
        if self.asking() == Asking::Anyone {
            return refuse("/rules/asking", message!("unsupported-ask-anyone"));
        }
        if self.question() == Question::AnyTwo {
            return refuse("/rules/question", message!("unsupported-any-two-cards"));
        }
        Ok(())
    }

    fn check_is_clue(&self) -> Result<(), Invalid> {
        let deck = self.deck();
        if let Some(category) = deck.categories().iter().find(|category| category.hidden > 1) {
            let (category, hidden) = (category.name.as_str(), category.hidden);
            return refuse("/deck", message!("unsupported-several-hidden", category, hidden));
        }
        // Every edition of Clue has several categories.
        if deck.edition().is_some() && deck.categories().len() == 1 {
            return refuse("/deck", message!("unsupported-played-by-counts"));
        }
        Ok(())
    }
}

impl Game {
    /// Refuses a game that cannot be advised on.
    pub fn check_playable(&self) -> Result<(), Invalid> {
        self.check_is_clue()?;
        self.setup().check_playable()
    }

    /// Refuses a game that hides several cards of a category, or has one category and is played by counts.
    pub fn check_is_clue(&self) -> Result<(), Invalid> {
        self.setup().check_is_clue()?;
        let mut events = self.entries().iter().filter(|entry| !entry.ignored).map(|entry| &entry.event);
        if self.setup().deck().categories().len() == 1 && events.any(|it| matches!(it, Event::Count { .. })) {
            return refuse("/deck", message!("unsupported-played-by-counts"));
        }
        Ok(())
    }
}
