//! The steps that reason about counts, as messages.

use whodunit_core::{CardSet, Count, Fact, Holder, PlayerSet, Setup};
use whodunit_messages::{Arg, Message, message};

use crate::explain::{Conclusion, CountSource, CountSum, KnownCount, Share};

/// The sentence that the place of `holder` for the cards `scope` holds `count` of them.
pub(super) fn size(setup: &Setup, holder: Holder, scope: CardSet, count: usize) -> Message {
    let category =
        scope.first().filter(|_| holder == Holder::Envelope).map(|card| setup.deck().category_of(card));
    match category.map(|category| category.name.as_str()) {
        Some(category) if count == 1 => message!("step-envelope-size", category),
        Some(category) => message!("step-envelope-size-several", category, count),
        None => message!("step-size", holder = setup.name_of(holder), count),
    }
}

/// The size that `conclusion` gives an open hand, if that is what it says.
pub(super) fn settled_size(setup: &Setup, conclusion: Conclusion) -> Option<usize> {
    let Conclusion::Fact(
        fact @ (Fact::AtLeast(holder, cards, bound) | Fact::FewerThan(holder, cards, bound)),
    ) = conclusion
    else {
        return None;
    };
    let (fewest, most) = setup.sizes_of(holder).into_inner();
    (fewest < most && cards == setup.deck().cards() && usize::from(bound) == most)
        .then_some(if matches!(fact, Fact::AtLeast(..)) { most } else { fewest })
}

/// The keyword for the bounds that `count` states.
fn bounds(count: Count) -> &'static str {
    match (count.min == count.max, count.min == 0, usize::from(count.max) == count.cards.len()) {
        (true, ..) => "exactly",
        (false, true, false) => "at_most",
        (false, false, true) => "at_least",
        (false, ..) => "between",
    }
}

/// Words a step that arrives at `conclusion`. A parameter `so` is that conclusion as a sentence.
pub(super) struct CountWriter<'a> {
    pub(super) setup: &'a Setup,
    pub(super) conclusion: Conclusion,
}

impl CountWriter<'_> {
    /// The arguments `holder`, `bounds`, `min`, `max` and `cards` of a sentence about `count`.
    fn parts(&self, count: Count) -> (&str, &'static str, u8, u8, Arg) {
        (
            self.setup.name_of(count.holder),
            bounds(count),
            count.min,
            count.max,
            self.setup.deck().names(count.cards),
        )
    }

    fn is_contradiction(&self) -> bool {
        self.conclusion == Conclusion::Contradiction
    }

    pub(super) fn conclusion(&self) -> Message {
        let Some(count) = self.conclusion.count() else { return message!("step-so-no-deal") };
        let (holder, bounds, min, max, cards) = self.parts(count);
        if let Some(count) = settled_size(self.setup, self.conclusion) {
            message!("step-so-size", player = holder, count)
        } else if self.conclusion == Conclusion::Outside(count) {
            message!("step-so-not-count", holder, bounds, min, max, cards)
        } else {
            message!("step-so-count", holder, bounds, min, max, cards)
        }
    }

    pub(super) fn supposition(&self) -> Message {
        let Some(count) = self.conclusion.count() else { return self.conclusion() };
        let (holder, bounds, min, max, cards) = self.parts(count);
        message!("step-suppose-count", holder, bounds, min, max, cards)
    }

    fn statement(&self, known: &KnownCount) -> Message {
        let (holder, bounds, min, max, cards) = self.parts(known.count);
        let size = |count| size(self.setup, known.count.holder, known.count.cards, count);
        match known.source {
            CountSource::Event(event) => {
                message!("step-stated-count", holder, bounds, min, max, cards, turn = event + 1)
            }
            CountSource::Size if min == max => size(min.into()),
            CountSource::Size => message!("step-open-size", player = holder, min, max),
            CountSource::Step(note) => settled_size(self.setup, note)
                .map_or_else(|| message!("step-known-count", holder, bounds, min, max, cards), size),
        }
    }

    /// A sentence for each count of `sum`, and for its marks.
    fn premises(&self, sum: &CountSum) -> Vec<Message> {
        let (holder, names) = (self.setup.name_of(sum.holder), |cards| self.setup.deck().names(cards));
        let mut sentences: Vec<Message> = sum.counts().map(|known| self.statement(known)).collect();
        if !sum.held.is_empty() {
            sentences.push(message!("step-known-has", holder, cards = names(sum.held)));
        }
        // Once most of the deck is crossed off, the cards that are left are the shorter list.
        let left = self.setup.deck().cards() - sum.lacked;
        if !left.is_empty() && left.len() < sum.lacked.len() {
            sentences.push(message!("step-known-left", holder, cards = names(left)));
        } else if !sum.lacked.is_empty() {
            sentences.push(message!("step-known-lacks", holder, cards = names(sum.lacked)));
        }
        sentences
    }

    pub(super) fn met(&self, sum: &CountSum, so: Message) -> Message {
        if self.is_contradiction() {
            message!("step-count-exceeded", premises = Arg::list(self.premises(sum)))
        } else {
            self.added(sum, so)
        }
    }

    pub(super) fn just_enough(&self, sum: &CountSum, so: Message) -> Message {
        if self.is_contradiction() {
            message!("step-count-unreachable", premises = Arg::list(self.premises(sum)))
        } else {
            self.added(sum, so)
        }
    }

    pub(super) fn added(&self, sum: &CountSum, so: Message) -> Message {
        message!("step-counted", premises = Arg::list(self.premises(sum)), conclusion = so)
    }

    pub(super) fn compared(&self, sum: &CountSum, so: Message) -> Message {
        let premises = Arg::list(self.premises(sum));
        if self.is_contradiction() {
            message!("step-counts-clash", premises)
        } else if matches!(self.conclusion, Conclusion::Fact(Fact::Has(..))) {
            message!("step-counts-just-enough", premises, conclusion = so)
        } else {
            message!("step-counts-fill", premises, conclusion = so)
        }
    }

    pub(super) fn shared(&self, cards: CardSet, at_least: bool, shares: &[Share], so: Message) -> Message {
        let mut premises = Vec::new();
        for Share { number, sum } in shares {
            let counts: Vec<&KnownCount> = sum.counts().collect();
            if *number == 0 && counts.is_empty() {
                continue;
            }
            premises.extend(self.premises(sum));
            let is_stated = matches!(counts[..], [known] if known.count.cards == cards);
            let needs_no_count = at_least && counts.is_empty();
            if !is_stated && !needs_no_count {
                let (holder, cards) = (self.setup.name_of(sum.holder), self.setup.deck().names(cards));
                let (bounds, min, max) = (if at_least { "at_least" } else { "at_most" }, *number, *number);
                premises.push(message!("step-so-count", holder, bounds, min, max, cards));
            }
        }
        let (total, count) = (shares.iter().map(|share| share.number).sum::<usize>(), cards.len());
        let cards = self.setup.deck().names(cards);
        premises.push(if at_least {
            message!("step-shares-at-least", total, count, cards)
        } else if self.is_contradiction() {
            message!("step-shares-too-few", total, count, cards)
        } else {
            message!("step-shares-at-most", total, count, cards)
        });
        message!("step-counted", premises = Arg::list(premises), conclusion = so)
    }

    pub(super) fn extra_cards(&self, players: PlayerSet, larger: bool) -> Message {
        let open = self.setup.seats().iter().filter(|seat| seat.may_have_extra);
        let count = open.clone().next().map_or(0, |seat| seat.hand_size + usize::from(larger));
        let among = Arg::list(open.map(|seat| seat.name.as_str()));
        let players = Arg::list(players.iter().map(|player| self.setup.name_of(player)));
        message!("step-extra-cards", among, players, count, conclusion = self.conclusion())
    }
}
