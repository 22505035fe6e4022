//! The events that a statement about cards stands for.

use smallvec::{SmallVec, smallvec};
use whodunit_core::{CardSet, Count, Deck, Event, Holder, Player, Setup};
use whodunit_messages::message;

use crate::text::clause::{CardList, Extent, Holding, Predicate};
use crate::text::refusal::unreadable;
use crate::text::write::{card_names, player_name};
use crate::{Code, Problem};

pub(super) type Events = SmallVec<[Event; 1]>;

/// The cards that are said to be in the envelope.
pub(in crate::text) fn solution(deck: &Deck, cards: CardList, extent: Extent) -> Result<CardSet, Problem> {
    let cards = cards.solution(deck, extent)?;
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
    use Predicate::{DoesNotHave, Has, HasNo, HasNoneOf, HasNumber, HasOneOf, Lacks};
    let cards = list.cards(setup.deck())?;
    let count =
        |min, max| Ok(smallvec![Event::Count { by: None, count: Count::new(holder, cards, min, max)? }]);
    let is_ambiguous = match predicate {
        Predicate::Count { min, max } => return count(min, max),
        // Only for none and for all of the cards can the number not be a lower bound.
        HasNumber(number) if number == 0 || number >= cards.len() => {
            return count(Some(number), Some(number));
        }
        HasNumber(number) => {
            let player = player_name(setup, holder);
            return Err(unreadable(message!("text-exactly-or-at-least", player, number)));
        }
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
            _ => message!("text-none-or-not-all", player, cards),
        }));
    }
    Ok(match predicate {
        Has if !list.has_or => has_each(holder, cards),
        Has | HasOneOf => smallvec![Event::HasOneOf { holder, cards }],
        _ => smallvec![Event::Lacks { holder, cards }],
    })
}

/// Says who asked for a count. "Ben has none of the reds" is then a count of zero. False if `event` is no count.
pub(super) fn set_asker(event: &mut Event, asker: Player) -> bool {
    let count = match *event {
        Event::Count { by: None, count } => count,
        Event::Lacks { holder, cards } => Count { holder, cards, min: 0, max: 0 },
        _ => return false,
    };
    *event = Event::Count { by: Some(asker), count };
    true
}
