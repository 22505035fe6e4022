//! The steps of an explanation, as data.

use whodunit_core::{Card, CardSet, Count, Fact, Holder, PlayerSet, Shortage};

/// One step of an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplanationStep {
    /// Why the conclusion follows.
    pub rule: Rule,
    /// What follows, under the suppositions in force.
    pub conclusion: Conclusion,
    /// The events that it rests on.
    pub events: Vec<usize>,
    /// The earlier steps that it rests on. One that gives a card to a holder also denies it to all others.
    pub uses: Vec<usize>,
    /// How many suppositions are in force, counting its own.
    pub depth: usize,
}

/// What a step arrives at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// This holds.
    Fact(Fact),
    /// Both bounds of this count hold.
    Within(Count),
    /// One bound of this count fails, and either may be the one.
    Outside(Count),
    /// No deal fits.
    Contradiction,
}

impl Conclusion {
    /// That `count` holds, as one fact if that says as much.
    pub(super) fn of(count: Count) -> Self {
        let mut facts = count.facts();
        match (facts.next(), facts.next()) {
            (Some(fact), None) => Self::Fact(fact),
            _ => Self::Within(count),
        }
    }

    /// The count that it asserts or, for [`Self::Outside`], denies.
    pub(crate) fn count(self) -> Option<Count> {
        match self {
            Self::Fact(fact) => Some(fact.count()),
            Self::Within(count) | Self::Outside(count) => Some(count),
            Self::Contradiction => None,
        }
    }

    pub(crate) fn holder(self) -> Option<Holder> {
        self.count().map(|count| count.holder)
    }

    pub(crate) fn cards(self) -> CardSet {
        self.count().map_or(CardSet::EMPTY, |count| count.cards)
    }
}

/// Somewhere with a number of slots: a hand, the face-down pile, or one category in the envelope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Whose slots they are.
    pub holder: Holder,
    /// The cards that count towards them: a category for the envelope, and otherwise the deck.
    pub scope: CardSet,
    /// The number of slots.
    pub size: usize,
    /// How that number is known.
    pub size_source: SizeSource,
    /// The cards known to be there.
    pub held: CardSet,
    /// The other cards that may be.
    pub candidates: CardSet,
}

/// How the size of a [`Place`] is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeSource {
    /// The set-up gives it.
    Setup,
    /// It is the smaller size of an open hand, which may have a card more.
    AtLeast,
    /// It is the larger size of an open hand, which may have a card less.
    AtMost,
    /// An earlier step settled an open hand's size with this fact.
    Step(Fact),
}

impl Place {
    /// The slots whose card is not known.
    pub fn free(&self) -> usize {
        self.size.saturating_sub(self.held.len())
    }
}

/// An unseen answer, or any other event that gives a holder at least one of some cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnseenAnswer {
    /// The event.
    pub event: usize,
    /// The holder.
    pub holder: Holder,
    /// The cards that the event allows.
    pub cards: CardSet,
    /// Those of them that the holder may still have.
    pub candidates: CardSet,
}

/// A reason why a holder needs some cards out of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// Free slots must be filled.
    Slots(Place),
    /// An answer must be true.
    Answer(UnseenAnswer),
}

impl Demand {
    pub(crate) fn holder(&self) -> Holder {
        match self {
            Self::Slots(place) => place.holder,
            Self::Answer(answer) => answer.holder,
        }
    }

    pub(crate) fn candidates(&self) -> CardSet {
        match self {
            Self::Slots(place) => place.candidates,
            Self::Answer(answer) => answer.candidates,
        }
    }

    /// How many of the candidates it takes.
    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Slots(place) => place.free(),
            Self::Answer(_) => 1,
        }
    }
}

/// A count that a step relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownCount {
    /// What it says.
    pub count: Count,
    /// How it is known.
    pub source: CountSource,
}

/// How a count is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountSource {
    /// This event says so.
    Event(usize),
    /// It is the size of a place in the set-up.
    Size,
    /// An earlier step concluded or supposed this.
    Step(Conclusion),
}

/// The counts and marks of one holder that a step adds up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountSum {
    /// The holder.
    pub holder: Holder,
    /// The counts whose lower bound is used.
    pub lower: Vec<KnownCount>,
    /// The counts whose upper bound is used.
    pub upper: Vec<KnownCount>,
    /// The cards that the holder is known to have, as far as they matter.
    pub held: CardSet,
    /// The cards that the holder is known to lack, as far as they matter.
    pub lacked: CardSet,
}

impl CountSum {
    /// The counts of both kinds.
    pub fn counts(&self) -> impl Iterator<Item = &KnownCount> {
        self.upper.iter().chain(&self.lower)
    }
}

/// A bound on how many of some cards one holder has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// The bound.
    pub number: usize,
    /// What gives it.
    pub sum: CountSum,
}

/// Why a step follows. Most rules can end in a contradiction too, when the count is off by one more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The set-up gives the whole hand.
    Hand,
    /// Nobody holds a card that lies face up.
    FaceUp,
    /// The event says so.
    Event,
    /// This holder has the cards, so another does not.
    HeldElsewhere(Holder),
    /// Only one card can account for an answer.
    LastCandidate(UnseenAnswer),
    /// Only one holder can have the card.
    LastHolder(Card),
    /// Every slot is taken, so there is no room for another card.
    Full(Place),
    /// There are just as many candidates as free slots.
    JustEnough(Place),
    /// These cards were wrongly accused, and all but one of them are in the envelope.
    WrongAccusation(CardSet),
    /// Several players answered one suggestion, and a forgotten card cannot account for more than one.
    ForgottenCard(Shortage),
    /// Answers with no candidate in common take every free slot.
    AnswersFill(Place, Vec<UnseenAnswer>),
    /// These cards can only go to these places, and take all their free slots.
    CardsFill(CardSet, Vec<Place>),
    /// These demands can only be met from these cards, and use them all up.
    CardsTaken(CardSet, Vec<Demand>),
    /// A count has reached its upper bound, so the holder has no other of its cards.
    CountMet(CountSum),
    /// A count has just enough candidates for its lower bound.
    CountJustEnough(CountSum),
    /// One holder's counts and marks add up to a bound on some cards.
    CountsAdded(CountSum),
    /// One holder's lower bounds take all that their upper bounds allow. A place's size is such a bound too.
    CountsCompared(CountSum),
    /// Each card has one holder, so the others' shares of some cards bound the last holder's.
    CountsShared {
        /// The cards.
        cards: CardSet,
        /// Whether the shares are lower bounds, and not upper ones.
        at_least: bool,
        /// The share of each other holder or, for a contradiction, of every holder.
        shares: Vec<Share>,
    },
    /// So many open hands have one of the two sizes that any other has the other size.
    ExtraCards {
        /// Whose sizes are known.
        players: PlayerSet,
        /// Whether they have the larger size.
        larger: bool,
    },
    /// The holder both has and lacks the card.
    Clash(Holder, Card),
    /// Opens a case.
    Suppose,
    /// Closes a case that ended in a contradiction: the opposite of its supposition holds.
    RuledOut,
    /// Earlier steps together say so.
    Together,
    /// The last resort: the solver found no deal in which this fails, and the search for steps ran out of work.
    Solver,
}

impl Rule {
    /// Every [`name`](Self::name).
    pub const NAMES: &[&str] = &[
        "hand",
        "face_up",
        "event",
        "held_elsewhere",
        "last_candidate",
        "last_holder",
        "full",
        "just_enough",
        "wrong_accusation",
        "forgotten_card",
        "answers_fill",
        "cards_fill",
        "cards_taken",
        "count_met",
        "count_just_enough",
        "counts_added",
        "counts_compared",
        "counts_shared",
        "extra_cards",
        "clash",
        "suppose",
        "ruled_out",
        "together",
        "solver",
    ];

    /// The rule's name in documents.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::FaceUp => "face_up",
            Self::Event => "event",
            Self::HeldElsewhere(_) => "held_elsewhere",
            Self::LastCandidate(_) => "last_candidate",
            Self::LastHolder(_) => "last_holder",
            Self::Full(_) => "full",
            Self::JustEnough(_) => "just_enough",
            Self::WrongAccusation(_) => "wrong_accusation",
            Self::ForgottenCard(_) => "forgotten_card",
            Self::AnswersFill(..) => "answers_fill",
            Self::CardsFill(..) => "cards_fill",
            Self::CardsTaken(..) => "cards_taken",
            Self::CountMet(_) => "count_met",
            Self::CountJustEnough(_) => "count_just_enough",
            Self::CountsAdded(_) => "counts_added",
            Self::CountsCompared(_) => "counts_compared",
            Self::CountsShared { .. } => "counts_shared",
            Self::ExtraCards { .. } => "extra_cards",
            Self::Clash(..) => "clash",
            Self::Suppose => "suppose",
            Self::RuledOut => "ruled_out",
            Self::Together => "together",
            Self::Solver => "solver",
        }
    }
}
