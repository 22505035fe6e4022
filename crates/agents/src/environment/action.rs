//! What an agent can answer: a number, a line of text, or a move as a table takes it.

use whodunit_api::board::PlaceDocument;
use whodunit_api::table::MoveDocument;
use whodunit_board::{Board, Place};
use whodunit_core::{Card, CardSet, Deck};
use whodunit_play::{Move, Referee};

/// An agent's answer.
#[derive(Clone, Debug)]
pub enum Action {
    /// An index into [`Observation::mask`](super::Observation::mask).
    Number(usize),
    /// A reply that ends with a move, such as `suggest Plum, Rope, Hall`.
    Text(String),
    /// A whole move.
    Move(MoveDocument),
}

/// What a numbered action means.
///
/// A large deck has billions of suggestions, too many to give each a number. So one action begins a suggestion or
/// an accusation, and further actions name its cards, one category at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DiscreteAction {
    Begin(Declaration),
    /// Names the card, or shows it.
    Card(Card),
    Roll,
    Passage,
    Pass,
    Walk(Place),
}

/// A move that names one card of each category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Declaration {
    Suggestion,
    Accusation,
}

/// A suggestion or an accusation whose cards are still being named.
#[derive(Clone, Copy, Debug)]
pub(super) struct PartialMove {
    pub(super) declaration: Declaration,
    pub(super) cards: CardSet,
}

impl DiscreteAction {
    /// Accusing comes last, so that an agent that takes the first legal action never puts itself out.
    pub(super) fn all(referee: &Referee) -> Vec<Self> {
        let cards = referee.record().setup().deck().cards().iter().map(Self::Card);
        let places = referee.board_state().into_iter().flat_map(|state| state.board().plan().places());
        let first = [Self::Begin(Declaration::Suggestion), Self::Roll, Self::Passage, Self::Pass];
        let last = Self::Begin(Declaration::Accusation);
        first.into_iter().chain(cards).chain(places.map(Self::Walk)).chain([last]).collect()
    }

    pub(super) fn name(self, deck: &Deck, board: Option<&Board>) -> String {
        match self {
            Self::Begin(Declaration::Suggestion) => "suggest".into(),
            Self::Begin(Declaration::Accusation) => "accuse".into(),
            Self::Card(card) => deck.name(card).to_string(),
            Self::Roll => "roll".into(),
            Self::Passage => "passage".into(),
            Self::Pass => "pass".into(),
            Self::Walk(to) => {
                board.map(|it| format!("move {}", PlaceDocument::of(it, to))).unwrap_or_default()
            }
        }
    }
}

impl PartialMove {
    /// The cards of the next category, unless each has been named.
    pub(super) fn next_category(self, deck: &Deck) -> Option<CardSet> {
        deck.categories().iter().map(|category| category.cards).find(|cards| !cards.intersects(self.cards))
    }

    pub(super) fn to_move(self) -> Move {
        match self.declaration {
            Declaration::Suggestion => Move::Suggest(self.cards),
            Declaration::Accusation => Move::Accuse(self.cards),
        }
    }
}
