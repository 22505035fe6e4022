//! The steps of an explanation, as data.

use whodunit_core::{Card, CardSet, Fact, Holder, Shortage};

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
    /// No deal fits.
    Contradiction,
}

impl Conclusion {
    pub(crate) fn fact(self) -> Option<Fact> {
        match self {
            Self::Fact(fact) => Some(fact),
            Self::Contradiction => None,
        }
    }

    pub(crate) fn holder(self) -> Option<Holder> {
        self.fact().map(|fact| match fact {
            Fact::Has(holder, _) | Fact::Lacks(holder, _) | Fact::AtLeast(holder, _, 1) => holder,
            Fact::FewerThan(..) => Holder::Envelope,
            Fact::AtLeast(_, _, 0_u8) | Fact::AtLeast(_, _, 2_u8..=u8::MAX) => todo!("25"),
        })
    }

    pub(crate) fn cards(self) -> CardSet {
        self.fact().map_or(CardSet::EMPTY, |fact| match fact {
            Fact::Has(_, cards) | Fact::Lacks(_, cards) | Fact::AtLeast(_, cards, 1) => cards,
            Fact::FewerThan(Holder::Envelope, cards, _ /* TODO(25) */) => cards,
            _ => todo!("25"),
        })
    }
}

/// Somewhere with a fixed number of slots: a hand, the face-down pile, or one category in the envelope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Whose slots they are.
    pub holder: Holder,
    /// The cards that count towards them: a category for the envelope, and otherwise the deck.
    pub scope: CardSet,
    /// The number of slots.
    pub size: usize,
    /// The cards known to be there.
    pub held: CardSet,
    /// The other cards that may be.
    pub candidates: CardSet,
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
            Self::Clash(..) => "clash",
            Self::Suppose => "suppose",
            Self::RuledOut => "ruled_out",
            Self::Together => "together",
            Self::Solver => "solver",
        }
    }
}
