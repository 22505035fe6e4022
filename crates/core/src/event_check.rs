//! Validation of events: the names must exist, and the event must be possible under the table's rules.

use whodunit_messages::{Arg, Message, message};

use crate::{
    Answer, Answering, Card, CardSet, Category, Count, Event, Fault, Holder, Invalid, Player, PlayerSet,
    Question, Response, Setup,
};

impl Event {
    /// Refuses an event that is not well formed at this table, when the players in `gone` have left.
    pub fn check(&self, setup: &Setup, gone: PlayerSet) -> Result<(), Invalid> {
        let checker = Checker { setup, gone };
        match *self {
            Self::Suggestion { by, cards, ref answer } => {
                checker.check_question(by, cards)?;
                checker.check_answer(by, cards, answer)
            }
            Self::Accusation { by, cards, .. } => {
                checker.check_present(by, "/by")?;
                checker.check_categories(cards, |category| category.hidden)
            }
            Self::Count { by, count } => {
                by.map_or(Ok(()), |by| checker.check_present(by, "/by"))?;
                checker.check_direct(count.holder, count.cards)?;
                check_bounds(count.cards, count.min.into(), count.max.into())
            }
            Self::Has { holder, card } => checker.check_direct(holder, card.into()),
            Self::Lacks { holder, cards } | Self::HasOneOf { holder, cards } => {
                checker.check_direct(holder, cards)
            }
            Self::Leaves { player, cards } => {
                checker.check_present(player, "/player")?;
                checker.check_direct(player.into(), cards)?;
                let sizes = setup.sizes_of(player.into());
                require(sizes.contains(&cards.len()), "/cards", || {
                    message!(
                        "event-partial-hand",
                        player = setup.name_of(player),
                        sizes = Arg::list(sizes.clone()),
                        count = cards.len()
                    )
                })
            }
        }
    }
}

impl Count {
    /// A count whose bounds may be left out. An upper bound beyond the number of cards says no more than none.
    pub fn new(
        holder: Holder,
        cards: CardSet,
        min: Option<usize>,
        max: Option<usize>,
    ) -> Result<Self, Invalid> {
        let (min, max) = (min.unwrap_or(0), max.unwrap_or(usize::MAX).min(cards.len()));
        check_bounds(cards, min, max)?;
        Ok(Self { holder, cards, min: min as u8, max: max as u8 })
    }
}

fn check_bounds(cards: CardSet, min: usize, max: usize) -> Result<(), Invalid> {
    for (bound, pointer) in [(min, "/min"), (max, "/max")] {
        require(bound <= cards.len(), pointer, || {
            message!("count-beyond-cards", bound, cards = cards.len())
        })?;
    }
    require(min <= max, "/min", || message!("count-bounds-crossed", min, max))
}

#[inline]
fn require(holds: bool, pointer: &str, message: impl FnOnce() -> Message) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(refusal(pointer, message)) }
}

/// Not inlined, so that the checks stay small enough to be inlined themselves.
#[cold]
#[inline(never)]
fn refusal(pointer: &str, message: impl FnOnce() -> Message) -> Invalid {
    Invalid::new(Fault::BadEvent, pointer, message())
}

/// The table at the moment of an event.
struct Checker<'a> {
    setup: &'a Setup,
    gone: PlayerSet,
}

impl Checker<'_> {
    #[inline]
    fn is_seated(&self, player: Player) -> bool {
        player.index() < self.setup.seats().len()
    }

    #[inline]
    fn check_present(&self, player: Player, pointer: &str) -> Result<(), Invalid> {
        require(self.is_seated(player), pointer, || message!("event-unknown-seat"))?;
        require(!self.gone.contains(player), pointer, || {
            message!("event-player-gone", player = self.setup.name_of(player))
        })
    }

    #[inline]
    fn check_in_deck(&self, cards: CardSet) -> Result<(), Invalid> {
        require(cards.is_subset(self.setup.deck().cards()), "/cards", || message!("event-card-outside-deck"))
    }

    fn check_direct(&self, holder: Holder, cards: CardSet) -> Result<(), Invalid> {
        let exists = self.setup.holders().any(|known| known == holder);
        require(exists, "/player", || message!("event-unknown-holder"))?;
        self.check_in_deck(cards)
    }

    #[inline]
    fn check_question(&self, by: Player, cards: CardSet) -> Result<(), Invalid> {
        self.check_present(by, "/by")?;
        match self.setup.question() {
            Question::OneOfEach => self.check_categories(cards, |_| 1),
            Question::AnyTwo => {
                self.check_in_deck(cards)?;
                require(cards.len() <= 2, "/cards", || message!("event-not-two-cards", count = cards.len()))
            }
        }
    }

    #[inline]
    fn check_categories(&self, cards: CardSet, limit: impl Fn(&Category) -> usize) -> Result<(), Invalid> {
        self.check_in_deck(cards)?;
        let deck = self.setup.deck();
        deck.categories().iter().try_for_each(|category| {
            let (named, limit) = (cards & category.cards, limit(category));
            require(!named.has_several() || named.len() <= limit, "/cards", || {
                let (cards, category) = (Arg::list(named.iter().map(|card| deck.name(card))), &category.name);
                if limit == 1 {
                    message!("same-category", cards, category)
                } else {
                    message!("event-too-many-of-category", cards, category, limit)
                }
            })
        })
    }

    fn check_answer(&self, by: Player, cards: CardSet, answer: &Answer) -> Result<(), Invalid> {
        match *answer {
            Answer::InOrder { refuter, shown, skipped } => {
                let are_seated = skipped.is_empty() || skipped.iter().all(|player| self.is_seated(player));
                require(are_seated, "/skipped", || message!("event-unknown-seat"))?;
                for player in [Some(by), refuter].into_iter().flatten() {
                    require(!skipped.contains(player), "/skipped", || {
                        message!("event-not-skipped", player = self.setup.name_of(player))
                    })?;
                }
                let Some(refuter) = refuter else {
                    return require(shown.is_none(), "/shown", || message!("event-shown-by-nobody"));
                };
                require(self.setup.answering() == Answering::First, "/refuted_by", || {
                    message!("event-everyone-answers")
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
            message!("event-answers-twice", player = self.setup.name_of(player))
        })?;
        self.check_shown(cards, response.seen_card(), "/card")
    }

    #[inline]
    fn check_responder(&self, by: Player, player: Player, pointer: &str) -> Result<(), Invalid> {
        self.check_present(player, pointer)?;
        require(player != by, pointer, || message!("event-answers-self", player = self.setup.name_of(by)))
    }

    #[inline]
    fn check_shown(&self, cards: CardSet, shown: Option<Card>, pointer: &str) -> Result<(), Invalid> {
        let Some(shown) = shown else { return Ok(()) };
        let deck = self.setup.deck();
        self.check_in_deck(shown.into())?;
        require((cards | self.setup.forgotten_cards(cards)).contains(shown), pointer, || {
            message!("event-shown-not-suggested", card = deck.name(shown).as_str())
        })
    }
}
