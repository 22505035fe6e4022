//! What can happen in a game, and what it tells about the deal.

use crate::{
    Asking, Card, CardSet, Category, Count, Deal, Fact, Holder, JointAnswer, Player, PlayerSet, Setup,
};

/// One player's answer to a suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Response {
    /// They showed nothing.
    Passed,
    /// They showed a card, named here if it was seen.
    Showed(Option<Card>),
}

/// How a suggestion was answered.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Players passed in seating order until one showed a card. Where [anyone](Asking::Anyone) may be asked,
    /// players have passed only if nobody showed.
    InOrder {
        /// Who showed, if anybody did.
        refuter: Option<Player>,
        /// The card, if it was seen.
        shown: Option<Card>,
        /// Who is not taken to have passed.
        skipped: PlayerSet,
    },
    /// Exactly these players answered, and so.
    Listed(Vec<(Player, Response)>),
}

/// Something that happened.
///
/// A suggestion or an accusation that names fewer cards than the rules ask for has forgotten ones. Such an
/// event is true of a deal if some choice of the forgotten cards makes it true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant's description covers its fields")]
pub enum Event {
    /// `by` named `cards` and got `answer`.
    Suggestion { by: Player, cards: CardSet, answer: Answer },
    /// `by` said that `cards` are the envelope, which was `correct` or not.
    Accusation { by: Player, cards: CardSet, correct: bool },
    /// `holder` was seen to have `card`.
    Has { holder: Holder, card: Card },
    /// `holder` was seen to have none of `cards`.
    Lacks { holder: Holder, cards: CardSet },
    /// `holder` was seen to have at least one of `cards`.
    HasOneOf { holder: Holder, cards: CardSet },
    /// A holder said, or was seen, to have a number of some cards. `by` asked, if anybody did.
    Count { by: Option<Player>, count: Count },
    /// `player` laid down their whole hand, `cards`, and is not asked again.
    Leaves { player: Player, cards: CardSet },
}

/// An event in a game's log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// What happened.
    pub event: Event,
    /// An ignored event keeps its number and tells nothing.
    pub ignored: bool,
    /// Who learnt a direct fact, unless everyone did.
    pub seen_by: Option<PlayerSet>,
}

impl From<Event> for Entry {
    fn from(event: Event) -> Self {
        Self { event, ignored: false, seen_by: None }
    }
}

impl Entry {
    /// `by` looked at a face-down card.
    ///
    /// Those who did not see the `card` get an ignored suggestion by that player, which names and asks nothing.
    /// It tells them only that there was a look, and gives later events the same numbers in every view.
    pub fn look(by: Player, card: Option<Card>) -> Self {
        let event = match card {
            Some(card) => Event::Has { holder: Holder::FaceDown, card },
            None => Event::Suggestion { by, cards: CardSet::EMPTY, answer: Answer::Listed(Vec::new()) },
        };
        Self { event, ignored: card.is_none(), seen_by: card.map(|_| PlayerSet::EMPTY.with(by)) }
    }

    /// Who looked, and at which card, if this is a [look](Self::look).
    pub fn as_look(&self) -> Option<(Player, Option<Card>)> {
        let (by, card) = match self.event {
            Event::Has { card, .. } => (self.seen_by?.iter().next()?, Some(card)),
            Event::Suggestion { by, .. } if self.ignored => (by, None),
            _ => return None,
        };
        (*self == Self::look(by, card)).then_some((by, card))
    }
}

impl Event {
    /// A suggestion that was answered in seating order, with nobody skipped.
    pub fn refuted(by: Player, cards: CardSet, refuter: Option<Player>, shown: Option<Card>) -> Self {
        Self::Suggestion { by, cards, answer: Answer::InOrder { refuter, shown, skipped: PlayerSet::EMPTY } }
    }

    /// Gives `tell` each fact of this event, when the players in `gone` have left before it. Together with
    /// its [`joint_answer`](Self::joint_answer), they say exactly what the event does.
    #[inline]
    pub fn for_each_fact(&self, setup: &Setup, gone: PlayerSet, mut tell: impl FnMut(Fact)) {
        match *self {
            Self::Suggestion { by, cards, ref answer } => {
                // A pass says nothing about a forgotten card that was not seen: it may be the envelope's.
                let cards = cards | answer.seen_cards();
                answer.for_each_response(setup, by, gone, |player, response| {
                    tell(match response {
                        Response::Passed => Fact::Lacks(player.into(), cards),
                        Response::Showed(Some(card)) => Fact::Has(player.into(), card.into()),
                        Response::Showed(None) => {
                            Fact::AtLeast(player.into(), cards | setup.forgotten_cards(cards), 1)
                        }
                    });
                });
            }
            Self::Accusation { cards, correct: true, .. } => tell(Fact::Has(Holder::Envelope, cards)),
            Self::Accusation { cards, correct: false, .. } => {
                // A forgotten card may have been the wrong one, unless it had no alternative.
                let is_certain = |category: &Category| {
                    (category.cards & cards).len() == category.hidden
                        || category.cards.len() == category.hidden
                };
                if setup.deck().categories().iter().all(is_certain) {
                    tell(Fact::not_all(Holder::Envelope, cards));
                }
            }
            Self::Has { holder, card } => tell(Fact::Has(holder, card.into())),
            Self::Lacks { holder, cards } => tell(Fact::Lacks(holder, cards)),
            Self::HasOneOf { holder, cards } => tell(Fact::AtLeast(holder, cards, 1)),
            Self::Count { count, .. } => count.facts().for_each(tell),
            Self::Leaves { player, cards } => {
                tell(Fact::Has(player.into(), cards));
                // Only where the size is open does the hand leave room for another card.
                if setup.seat(player).may_have_extra && cards.len() == setup.seat(player).hand_size {
                    tell(Fact::Lacks(player.into(), setup.hidden_cards() - cards));
                }
            }
        }
    }

    /// What this event says beyond its facts: no two players showed the same forgotten card.
    #[inline]
    pub fn joint_answer(&self, setup: &Setup) -> Option<JointAnswer> {
        match self {
            Self::Suggestion { cards, answer: Answer::Listed(responses), .. } => {
                JointAnswer::of(setup, *cards, responses)
            }
            _ => None,
        }
    }

    /// Whether this event is true of `deal`, when the players in `gone` have left before it.
    pub fn holds_in(&self, setup: &Setup, gone: PlayerSet, deal: &Deal) -> bool {
        let mut holds = true;
        self.for_each_fact(setup, gone, |fact| holds &= fact.holds_in(deal));
        holds
            && self
                .joint_answer(setup)
                .is_none_or(|answer| answer.assign(setup.deck(), |player| deal[player]).is_ok())
    }
}

impl Response {
    /// The card, if one was shown and seen.
    #[inline]
    pub(crate) fn seen_card(self) -> Option<Card> {
        match self {
            Self::Passed => None,
            Self::Showed(card) => card,
        }
    }
}

impl Answer {
    /// Whether players were asked, and none of them showed a card.
    pub fn is_unanswered(&self) -> bool {
        match self {
            Self::InOrder { refuter, .. } => refuter.is_none(),
            Self::Listed(responses) => {
                !responses.is_empty() && responses.iter().all(|&(_, said)| said == Response::Passed)
            }
        }
    }

    #[inline]
    fn seen_cards(&self) -> CardSet {
        match self {
            Self::InOrder { shown, .. } => shown.map_or(CardSet::EMPTY, CardSet::from),
            Self::Listed(responses) => responses.iter().filter_map(|(_, said)| said.seen_card()).collect(),
        }
    }

    /// Gives `visit` the response of each player who was asked by `asker`.
    #[inline]
    pub fn for_each_response(
        &self,
        setup: &Setup,
        asker: Player,
        gone: PlayerSet,
        mut visit: impl FnMut(Player, Response),
    ) {
        match *self {
            Self::InOrder { refuter, shown, skipped } => {
                if let (Some(refuter), Asking::Anyone) = (refuter, setup.asking()) {
                    return visit(refuter, Response::Showed(shown));
                }
                for player in setup.players_after(asker) {
                    if Some(player) == refuter {
                        return visit(player, Response::Showed(shown));
                    }
                    if !skipped.contains(player) && !gone.contains(player) {
                        visit(player, Response::Passed);
                    }
                }
            }
            Self::Listed(ref responses) => responses.iter().for_each(|&(player, said)| visit(player, said)),
        }
    }
}
