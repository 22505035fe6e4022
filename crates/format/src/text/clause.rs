//! What one part of a sentence says, before it is put together with the parts around it.

use smallvec::SmallVec;
use whodunit_core::{Card, CardSet, Deck, Holder, Player, PlayerSet, Response, Setup};

use crate::Problem;
use crate::document::{check_solution, check_suggestion, listed_twice};

#[derive(Clone, Debug)]
pub(super) enum Clause {
    Suggests(Player, CardList),
    Accuses(Player, CardList, Option<bool>),
    /// Whose accusation it is said to be, and whether it was right.
    Verdict(Option<Player>, bool),
    /// "He is out", after a wrong accusation.
    Eliminated(Option<Player>),
    Reply(Reply),
    /// "Mustard showed Scarlet", where Scarlet is a card and also names each of the `namesakes`.
    ShowsCardOrTo {
        player: Player,
        card: Card,
        namesakes: PlayerSet,
    },
    /// A line with only "Ana passes", which is an answer or a turn without a suggestion.
    LonePass(Player),
    /// "Everyone else passed".
    OthersPass,
    NobodyShows,
    /// "Nobody showed me anything", which tells nothing unless I asked.
    NobodyShowsTo(Player),
    /// "No card shown", which does not say by whom.
    NothingShown,
    NobodyAsked,
    Holds(Holding),
    /// The envelope's cards, and whether each category must be accounted for.
    Solution(CardList, Extent),
    /// "It was the Rope", which is about the envelope unless an earlier sentence offers another "it".
    ItIs(Identification),
    Leaves(Player, CardList),
    /// A roll or a move.
    Move,
    Note(Note),
}

impl Clause {
    /// Whether it could not pass for a title, as "Ben wins" or "Nobody" could.
    pub(super) fn is_clearly_event(&self) -> bool {
        !matches!(
            self,
            Self::Verdict(..)
                | Self::Eliminated(None)
                | Self::NobodyShows
                | Self::NobodyShowsTo(_)
                | Self::NothingShown
                | Self::Move
                | Self::Note(Note::Unseen)
        )
    }

    /// Whether it says where a card is, or is not.
    pub(super) fn places_card(&self) -> bool {
        matches!(
            self,
            Self::Reply(Reply { response: Response::Showed(Some(_)), .. })
                | Self::ShowsCardOrTo { .. }
                | Self::Holds(_)
                | Self::Solution(..)
                | Self::ItIs(_)
        )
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
    /// Whether the verb only implies that a card was shown, as "answered" and "had the Rope" do.
    pub(super) is_implied: bool,
}

impl Reply {
    pub(super) fn new(players: impl IntoIterator<Item = Player>, response: Response) -> Self {
        Self { players: players.into_iter().collect(), response, to: None, is_implied: false }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Holding {
    pub(super) holders: SmallVec<[Holder; 2]>,
    pub(super) predicate: Predicate,
    pub(super) cards: CardList,
    /// The cards after "but not".
    pub(super) except: Option<CardList>,
}

impl Holding {
    pub(super) fn new(
        holders: impl IntoIterator<Item = Holder>,
        predicate: Predicate,
        cards: CardList,
    ) -> Self {
        Self { holders: holders.into_iter().collect(), predicate, cards, except: None }
    }
}

/// The verb of a fact. Each takes "and" and "or" in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Predicate {
    Has,
    HasOneOf,
    DoesNotHave,
    HasNo,
    HasNoneOf,
    Lacks,
    /// "Has exactly 2 of", "has at most 1 of".
    Count {
        min: Option<usize>,
        max: Option<usize>,
    },
    /// "Has 2 of", which may mean exactly or at least so many.
    HasNumber(usize),
}

/// What something is said to be, or not to be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Identification {
    pub(super) cards: CardList,
    pub(super) is_affirmed: bool,
}

impl Identification {
    pub(super) fn about_envelope(self) -> Clause {
        let holds = |predicate| Clause::Holds(Holding::new([Holder::Envelope], predicate, self.cards));
        match (self.is_affirmed, self.cards.has_or) {
            (true, false) => Clause::Solution(self.cards, Extent::Part),
            (true, true) => holds(Predicate::Has),
            (false, _) => holds(Predicate::DoesNotHave),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Note {
    Ignored,
    NobodyElseAsked,
    Skipped(PlayerSet),
    SeenBy(PlayerSet),
    AskedBy(Player),
    /// The writer did not see which card was shown.
    Unseen,
    /// Everyone saw the card.
    Public,
}

/// Cards as they were listed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CardList {
    cards: CardSet,
    /// The cards of the groups that were named, which may overlap.
    grouped: CardSet,
    /// The number of names. Forgotten cards count too.
    pub(super) count: usize,
    twice: Option<Card>,
    pub(super) has_and: bool,
    pub(super) has_or: bool,
    /// Whether the list has one meaning only when it is denied, as "Plum, Rope/Hall" and "Rope nor Hall" do.
    pub(super) needs_denial: bool,
}

impl CardList {
    /// The list and one more card, which may be a forgotten one.
    pub(super) fn with(mut self, card: Option<Card>) -> Self {
        self.count += 1;
        self.twice = self.twice.or(card.filter(|&card| !self.cards.insert(card)));
        self
    }

    /// The list and the cards of a group.
    pub(super) fn with_group(self, cards: CardSet) -> Self {
        Self { grouped: self.grouped | cards, count: self.count + 1, ..self }
    }

    pub(super) fn has_group(self) -> bool {
        !self.grouped.is_empty()
    }

    /// The list with the room in which the player stands, unless it names that room already.
    pub(super) fn in_room(self, room: Option<Card>) -> Self {
        if room.is_none_or(|room| self.cards.contains(room)) { self } else { self.with(room) }
    }

    pub(super) fn then(self, other: Self) -> Self {
        let list = other.cards.iter().chain(other.twice).fold(self, |list, card| list.with(Some(card)));
        Self { count: self.count + other.count, ..list }
    }

    /// The cards, even if one is listed twice.
    pub(super) fn set(self) -> CardSet {
        self.cards
    }

    pub(super) fn is_within(self, cards: CardSet) -> bool {
        self.cards.is_subset(cards)
    }

    pub(super) fn has_any_of(self, cards: CardSet) -> bool {
        self.cards.intersects(cards)
    }

    pub(super) fn cards(self, deck: &Deck) -> Result<CardSet, Problem> {
        self.twice.map_or(Ok(self.cards | self.grouped), |card| Err(listed_twice(deck, card)))
    }

    /// The cards, which must make a suggestion.
    pub(super) fn suggestion(self, setup: &Setup) -> Result<CardSet, Problem> {
        check_suggestion(setup, self.cards(setup.deck())?, self.count)
    }

    /// The cards, which must fit into the envelope.
    pub(super) fn solution(self, deck: &Deck, extent: Extent) -> Result<CardSet, Problem> {
        let count = if extent == Extent::Whole { self.count } else { self.count.max(deck.hidden()) };
        check_solution(deck, self.cards(deck)?, count)
    }
}

/// The cards that could be shown in answer to `suggested`: these, and whatever a forgotten one could be.
pub(super) fn showable(setup: &Setup, suggested: CardSet) -> CardSet {
    suggested | setup.forgotten_cards(suggested)
}
