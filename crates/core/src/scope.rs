//! Which games are served beyond deduction.
//!
//! Any game can be recorded and deduced from. Advice and the opponent model assume a game of Clue, in which players
//! make suggestions to find one card of each category. The referee and the board also assume its usual way of asking.

use whodunit_messages::{Message, message};

use crate::{Asking, Deck, Event, Fault, Game, Invalid, Question, Setup, SetupDraft};

fn refuse(pointer: &str, message: Message) -> Result<(), Invalid> {
    Err(Invalid::new(Fault::Unsupported, pointer, message))
}

fn check_deck(deck: &Deck) -> Result<(), Invalid> {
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

fn check_playable(deck: &Deck, asking: Asking, question: Question) -> Result<(), Invalid> {
    check_deck(deck)?;
    match (asking, question) {
        (Asking::Anyone, _) => refuse("/rules/asking", message!("unsupported-ask-anyone")),
        (_, Question::AnyTwo) => refuse("/rules/question", message!("unsupported-any-two-cards")),
        (Asking::InOrder, Question::OneOfEach) => Ok(()),
    }
}

impl SetupDraft {
    /// Like [`Setup::check_playable`]. It needs no seats.
    pub fn check_playable(&self) -> Result<(), Invalid> {
        check_playable(&self.deck, self.asking, self.question)
    }
}

impl Setup {
    /// Refuses a set-up that cannot be dealt and refereed, or played on a board.
    pub fn check_playable(&self) -> Result<(), Invalid> {
        check_playable(self.deck(), self.asking(), self.question())
    }
}

impl Game {
    /// Refuses a game that hides several cards of a category, or has one category and is played by counts.
    pub fn check_is_clue(&self) -> Result<(), Invalid> {
        check_deck(self.setup().deck())?;
        let mut events = self.entries().iter().filter(|entry| !entry.ignored).map(|entry| &entry.event);
        if self.setup().deck().categories().len() == 1 && events.any(|it| matches!(it, Event::Count { .. })) {
            return refuse("/deck", message!("unsupported-played-by-counts"));
        }
        Ok(())
    }
}
