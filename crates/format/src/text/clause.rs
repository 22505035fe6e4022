//! What one part of a sentence says, before it is put together with the parts around it.

use smallvec::SmallVec;
use whodunit_core::{Card, CardSet, Deck, Holder, Player, PlayerSet, Response};

use crate::Problem;
use crate::document::{check_one_of_each, listed_twice};

#[derive(Clone, Debug)]
pub(super) enum Clause {
    Suggests(Player, CardList),
    Accuses(Player, CardList, Option<bool>),
    /// Whether the accusation was right, and whose it is said to be.
    Verdict(Option<Player>, bool),
    Reply(Reply),
    NobodyShows,
    /// "Nobody showed me anything", which tells nothing unless I asked.
    NobodyShowsTo(Player),
    NobodyAsked,
    Holds(Holding),
    /// The envelope's cards, and whether each category must be accounted for.
    Solution(CardList, Extent),
    Leaves(Player, CardList),
    Note(Note),
}

impl Clause {
    /// Whether it could not pass for a title, as "Ben wins" or "Nobody" could.
    pub(super) fn is_more_than_a_word(&self) -> bool {
        !matches!(self, Self::Verdict(..) | Self::NobodyShows | Self::NobodyShowsTo(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    Part,
}

pub(super) type Players = SmallVec<[Player; 8]>;

#[derive(Clone, Debug)]
pub(super) struct Reply {
    pub(super) players: Players,
    pub(super) response: Response,
    /// Who was shown the card, if that is said.
    pub(super) to: Option<Player>,
}

#[derive(Clone, Debug)]
pub(super) struct Holding {
    pub(super) holders: SmallVec<[Holder; 2]>,
    pub(super) stance: Stance,
    pub(super) cards: CardList,
    /// The cards after "but not".
    pub(super) except: Option<CardList>,
}

/// The verb of a fact. Each takes "and" and "or" in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    Has,
    DoesNotHave,
    Lacks,
    HasOneOf,
    HasNoneOf,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Note {
    Ignored,
    NobodyElseAsked,
    Skipped(PlayerSet),
    SeenBy(PlayerSet),
}

/// Cards as they were listed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CardList {
    cards: CardSet,
    /// Forgotten cards count too.
    pub(super) count: usize,
    twice: Option<Card>,
    pub(super) has_and: bool,
    pub(super) has_or: bool,
}

impl CardList {
    /// The list and one more card, which may be a forgotten one.
    pub(super) fn with(mut self, card: Option<Card>) -> Self {
        self.count += 1;
        self.twice = self.twice.or(card.filter(|&card| !self.cards.insert(card)));
        self
    }

    pub(super) fn then(self, other: Self) -> Self {
        let list = other.cards.iter().chain(other.twice).fold(self, |list, card| list.with(Some(card)));
        Self { count: self.count + other.count, ..list }
    }

    pub(super) fn is_within(self, cards: CardSet) -> bool {
        (self.cards - cards).is_empty()
    }

    pub(super) fn has_any_of(self, cards: CardSet) -> bool {
        !(self.cards & cards).is_empty()
    }

    pub(super) fn cards(self, deck: &Deck) -> Result<CardSet, Problem> {
        self.twice.map_or(Ok(self.cards), |card| Err(listed_twice(deck, card)))
    }

    /// The cards, of which no two may share a category.
    pub(super) fn one_of_each(self, deck: &Deck, extent: Extent) -> Result<CardSet, Problem> {
        let count =
            if extent == Extent::Whole { self.count } else { self.count.max(deck.categories().len()) };
        check_one_of_each(deck, self.cards(deck)?, count)
    }
}
