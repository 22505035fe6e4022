//! What can happen in a game, when it is well formed, and what it tells.

use crate::{
    Answering, Card, CardSet, Deal, Fact, Fault, Holder, Invalid, JointAnswer, Player, PlayerSet, Setup,
};
use whodunit_messages::english::{all_of, count};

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
    /// Players passed in seating order until one showed a card.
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
/// In a suggestion or an accusation, a category without a card is a forgotten one. Such an event is true of
/// a deal if some choice of one card for each forgotten category makes it true.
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
                            Fact::OneOf(player.into(), cards | setup.deck().unnamed_categories(cards))
                        }
                    });
                });
            }
            Self::Accusation { cards, correct: true, .. } => tell(Fact::Has(Holder::Envelope, cards)),
            Self::Accusation { cards, correct: false, .. } => {
                // A forgotten card may have been the wrong one, unless it had no alternative.
                let mut categories = setup.deck().categories().iter().map(|category| category.cards);
                if categories.all(|category| category.intersects(cards) || !category.has_several()) {
                    tell(Fact::NotAllInEnvelope(cards));
                }
            }
            Self::Has { holder, card } => tell(Fact::Has(holder, card.into())),
            Self::Lacks { holder, cards } => tell(Fact::Lacks(holder, cards)),
            Self::HasOneOf { holder, cards } => tell(Fact::OneOf(holder, cards)),
            Self::Leaves { player, cards } => tell(Fact::Has(player.into(), cards)),
        }
    }

    /// What this event says beyond its facts: no two players showed cards of one forgotten category.
    #[inline]
    pub fn joint_answer(&self, setup: &Setup) -> Option<JointAnswer> {
        match self {
            Self::Suggestion { cards, answer: Answer::Listed(responses), .. } => {
                JointAnswer::of(setup.deck(), *cards, responses)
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

    /// Refuses an event that no deal could bring about at this table, when the players in `gone` have left.
    pub fn check(&self, setup: &Setup, gone: PlayerSet) -> Result<(), Invalid> {
        let table = Table { setup, gone };
        match *self {
            Self::Suggestion { by, cards, ref answer } => {
                table.check_question(by, cards)?;
                table.check_answer(by, cards, answer)
            }
            Self::Accusation { by, cards, .. } => table.check_question(by, cards),
            Self::Has { holder, card } => table.check_direct(holder, card.into()),
            Self::Lacks { holder, cards } | Self::HasOneOf { holder, cards } => {
                table.check_direct(holder, cards)
            }
            Self::Leaves { player, cards } => {
                table.check_present(player, "/player")?;
                table.check_direct(player.into(), cards)?;
                let (name, size) = (setup.name_of(player), setup.size_of(player.into()));
                require(cards.len() == size, "/cards", || {
                    format!(
                        "{name} holds {} and lays down all of them, not {}.",
                        count(size, "card"),
                        cards.len()
                    )
                })
            }
        }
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

#[inline]
fn require(holds: bool, pointer: &str, detail: impl FnOnce() -> String) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(refusal(pointer, detail)) }
}

/// Kept apart, so that the checks stay small enough to be inlined.
#[cold]
#[inline(never)]
fn refusal(pointer: &str, detail: impl FnOnce() -> String) -> Invalid {
    Invalid::new(Fault::BadEvent, pointer, detail())
}

/// The table at the moment of an event.
struct Table<'a> {
    setup: &'a Setup,
    gone: PlayerSet,
}

impl Table<'_> {
    #[inline]
    fn check_present(&self, player: Player, pointer: &str) -> Result<(), Invalid> {
        require(player.index() < self.setup.seats().len(), pointer, || "No player has that seat.".into())?;
        require(!self.gone.contains(player), pointer, || {
            format!("{} has left the game before this event.", self.setup.name_of(player))
        })
    }

    #[inline]
    fn check_in_deck(&self, cards: CardSet) -> Result<(), Invalid> {
        require(cards.is_subset(self.setup.deck().cards()), "/cards", || "A card is not in the deck.".into())
    }

    fn check_direct(&self, holder: Holder, cards: CardSet) -> Result<(), Invalid> {
        let exists = self.setup.holders().any(|known| known == holder);
        require(exists, "/player", || "The game has no such holder.".into())?;
        self.check_in_deck(cards)
    }

    #[inline]
    fn check_question(&self, by: Player, cards: CardSet) -> Result<(), Invalid> {
        self.check_present(by, "/by")?;
        self.check_in_deck(cards)?;
        let deck = self.setup.deck();
        deck.categories().iter().try_for_each(|category| {
            let named = cards & category.cards;
            require(!named.has_several(), "/cards", || {
                let names: Vec<&str> = named.iter().map(|card| deck.name(card).as_str()).collect();
                format!("{} are of one category, {}: name one card of each.", all_of(names), category.name)
            })
        })
    }

    fn check_answer(&self, by: Player, cards: CardSet, answer: &Answer) -> Result<(), Invalid> {
        match *answer {
            Answer::InOrder { refuter, shown, skipped } => {
                let seated = skipped.iter().all(|player| player.index() < self.setup.seats().len());
                require(skipped.is_empty() || seated, "/skipped", || "No player has that seat.".into())?;
                for player in [Some(by), refuter].into_iter().flatten() {
                    require(!skipped.contains(player), "/skipped", || {
                        format!("{} asked or showed, so was not skipped.", self.setup.name_of(player))
                    })?;
                }
                let Some(refuter) = refuter else {
                    return require(shown.is_none(), "/shown", || {
                        "Nobody answered, so no card was `shown`.".into()
                    });
                };
                require(self.setup.answering() == Answering::First, "/refuted_by", || {
                    "Everyone answers in this game: give each player's answer in `responses`.".into()
                })?;
                self.check_responder(by, refuter, "/refuted_by")?;
                self.check_shown(cards, shown, "/shown")
            }
            Answer::Listed(ref responses) => {
                let mut heard = PlayerSet::EMPTY;
                for (index, &(player, response)) in responses.iter().enumerate() {
                    let checked = self.check_response(by, cards, heard, player, response);
                    checked.map_err(|invalid| Invalid {
                        pointer: format!("/responses/{index}{}", invalid.pointer),
                        ..invalid
                    })?;
                    heard = heard.with(player);
                }
                Ok(())
            }
        }
    }

    fn check_response(
        &self,
        by: Player,
        cards: CardSet,
        heard: PlayerSet,
        player: Player,
        response: Response,
    ) -> Result<(), Invalid> {
        self.check_responder(by, player, "/player")?;
        require(!heard.contains(player), "/player", || {
            format!("{} answers twice.", self.setup.name_of(player))
        })?;
        match response {
            Response::Passed => Ok(()),
            Response::Showed(shown) => self.check_shown(cards, shown, "/card"),
        }
    }

    #[inline]
    fn check_responder(&self, by: Player, player: Player, pointer: &str) -> Result<(), Invalid> {
        self.check_present(player, pointer)?;
        require(player != by, pointer, || {
            format!("{} cannot answer their own suggestion.", self.setup.name_of(by))
        })
    }

    #[inline]
    fn check_shown(&self, cards: CardSet, shown: Option<Card>, pointer: &str) -> Result<(), Invalid> {
        let Some(shown) = shown else { return Ok(()) };
        let deck = self.setup.deck();
        self.check_in_deck(shown.into())?;
        require((cards | deck.unnamed_categories(cards)).contains(shown), pointer, || {
            format!("{} was shown, but it is not one of the suggested cards.", deck.name(shown))
        })
    }
}
