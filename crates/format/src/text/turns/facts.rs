//! The events that a statement about cards stands for.

use smallvec::{SmallVec, smallvec};
use whodunit_core::{CardSet, Deck, Event, Holder, Setup};
use whodunit_messages::message;

use crate::text::clause::{CardList, Extent, Holding, Predicate};
use crate::text::refusal::unreadable;
use crate::text::write::{card_names, player_name};
use crate::{Code, Problem};

pub(super) type Events = SmallVec<[Event; 1]>;

/// The cards that are said to be in the envelope.
pub(in crate::text) fn solution(deck: &Deck, cards: CardList, extent: Extent) -> Result<CardSet, Problem> {
    let cards = cards.one_of_each(deck, extent)?;
    if cards.is_empty() { Err(Problem::new(Code::InvalidValue, message!("no-cards"))) } else { Ok(cards) }
}

pub(super) fn has_each(holder: Holder, cards: CardSet) -> Events {
    cards.iter().map(|card| Event::Has { holder, card }).collect()
}

impl Holding {
    pub(in crate::text) fn events(&self, setup: &Setup) -> Result<Events, Problem> {
        let mut events = Events::new();
        for &holder in &self.holders {
            events.extend(facts(setup, holder, self.predicate, self.cards)?);
            if let Some(except) = self.except {
                if !matches!(self.predicate, Predicate::Has | Predicate::HasOneOf) {
                    return Err(unreadable(message!("text-double-denial")));
                }
                events.extend(facts(setup, holder, Predicate::DoesNotHave, except)?);
            }
        }
        Ok(events)
    }
}

fn facts(setup: &Setup, holder: Holder, predicate: Predicate, list: CardList) -> Result<Events, Problem> {
    use Predicate::{DoesNotHave, Has, HasNo, HasNoneOf, HasOneOf, Lacks};
    let cards = list.cards(setup.deck())?;
    let is_ambiguous = match predicate {
        _ if list.has_and && list.has_or => true,
        Has => list.needs_denial,
        DoesNotHave => list.has_and,
        HasNo => list.count > 1 && !list.has_or,
        Lacks => list.has_or,
        HasOneOf | HasNoneOf => false,
    };
    if is_ambiguous {
        let (player, cards) = (player_name(setup, holder), card_names(setup.deck(), cards));
        return Err(unreadable(match predicate {
            Has | HasOneOf => message!("text-all-or-one", player, cards),
            DoesNotHave | HasNo | HasNoneOf | Lacks => message!("text-none-or-not-all", player, cards),
        }));
    }
    Ok(match predicate {
        Has if !list.has_or => has_each(holder, cards),
        Has | HasOneOf => smallvec![Event::HasOneOf { holder, cards }],
        DoesNotHave | HasNo | HasNoneOf | Lacks => smallvec![Event::Lacks { holder, cards }],
    })
}
