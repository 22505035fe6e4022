//! What a reader can tell from a record by tallying, without the reasoning that a question tests.

use std::hash::{DefaultHasher, Hash, Hasher};

use whodunit_core::{CardSet, Deal, Event, Fact, Holder, PlayerSet, Setup};
use whodunit_engine::Deduction;

/// The cards that each holder is known to have, and those that they may have.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Sheet {
    pub(super) has: Deal,
    pub(super) maybe: Deal,
}

/// An answer that the sheet does not account for: `holder` has `needed` of `candidates`, and it is open which.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct OpenAnswer {
    pub(super) holder: Holder,
    pub(super) needed: usize,
    pub(super) candidates: CardSet,
}

impl Sheet {
    /// The marks that the set-up and `events` state. A card that is seen is nowhere else.
    pub(super) fn stated(setup: &Setup, events: &[Event]) -> Self {
        let mut sheet = Self::default();
        setup.holders().for_each(|holder| sheet.maybe[holder] = setup.hidden_cards());
        setup.facts().for_each(|fact| sheet.mark(setup, fact));
        events.iter().for_each(|event| sheet.add(setup, event));
        sheet
    }

    pub(super) fn deduced(setup: &Setup, deduction: &Deduction) -> Self {
        let mut sheet = Self::default();
        for holder in setup.holders() {
            (sheet.has[holder], sheet.maybe[holder]) = (deduction.has(holder), deduction.maybe(holder));
        }
        sheet
    }

    pub(super) fn add(&mut self, setup: &Setup, event: &Event) {
        event.for_each_fact(setup, PlayerSet::EMPTY, |fact| self.mark(setup, fact));
    }

    fn mark(&mut self, setup: &Setup, fact: Fact) {
        match fact {
            Fact::Has(holder, cards) => {
                self.has[holder] |= cards;
                setup.holders().for_each(|holder| self.maybe[holder] -= cards);
            }
            Fact::Lacks(holder, cards) => self.maybe[holder] -= cards,
            Fact::AtLeast(..) | Fact::FewerThan(..) => {}
        }
    }

    /// Whether `event` states a mark that is not on the sheet.
    pub(super) fn gains_from(&self, setup: &Setup, event: &Event) -> bool {
        let mut gains = false;
        event.for_each_fact(setup, PlayerSet::EMPTY, |fact| {
            if let Fact::Has(holder, cards) | Fact::Lacks(holder, cards) = fact {
                gains |= cards.intersects(self.maybe[holder]);
            }
        });
        gains
    }

    pub(super) fn for_each_open_answer(
        &self,
        setup: &Setup,
        event: &Event,
        mut visit: impl FnMut(OpenAnswer),
    ) {
        event.for_each_fact(setup, PlayerSet::EMPTY, |fact| {
            if let Fact::AtLeast(holder, cards, least) = fact
                && let needed @ 1.. = usize::from(least).saturating_sub((cards & self.has[holder]).len())
            {
                visit(OpenAnswer { holder, needed, candidates: cards & self.maybe[holder] });
            }
        });
    }

    /// The open answers of `events`, sorted.
    pub(super) fn open_answers(&self, setup: &Setup, events: &[Event]) -> Vec<OpenAnswer> {
        let mut answers = Vec::new();
        events
            .iter()
            .for_each(|event| self.for_each_open_answer(setup, event, |answer| answers.push(answer)));
        answers.sort_unstable();
        answers
    }
}

/// Hashes of two tallies of each holder's open answers, in any order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tallies {
    /// How many have each number of candidates.
    pub(super) sizes: u64,
    /// How many have each card as a candidate.
    pub(super) mentions: u64,
}

impl Tallies {
    pub(super) fn of<'a>(setup: &Setup, sheet: &Sheet, events: impl IntoIterator<Item = &'a Event>) -> Self {
        let mut sum = Self::default();
        for event in events {
            sheet.for_each_open_answer(setup, event, |OpenAnswer { holder, needed, candidates }| {
                sum.sizes = sum.sizes.wrapping_add(hash((holder, needed, candidates.len())));
                let mentions = candidates.iter().map(|card| hash((holder, needed, card)));
                sum.mentions = mentions.fold(sum.mentions, u64::wrapping_add);
            });
        }
        sum
    }
}

pub(super) fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
