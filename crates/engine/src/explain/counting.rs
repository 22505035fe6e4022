//! Pigeonhole arguments, which case analysis would take exponentially many steps to make.
//!
//! A maximum bipartite matching assigns cards to free slots. Where it fails or has no slack, the cards and
//! slots on alternating paths are the set to count (Hall's marriage theorem).

use whodunit_core::{Card, CardSet};

use super::derivation::Inference;
use super::sheet::{Marks, Sheet};
use super::step::{Conclusion, Demand, Place, Rule, UnseenAnswer};
use crate::{Budget, Exhausted};

/// The smallest counting argument that tells something new. `families` has, for each place, answers that
/// each need one of its slots; they are brought in only if the slots alone tell nothing.
///
/// A place has room for its size in `largest`, and must be filled to its size in `places`.
pub(super) fn count_slots(
    sheet: &Sheet,
    largest: &[Place],
    places: &[Place],
    families: &[&[UnseenAnswer]],
    budget: &Budget,
) -> Result<Option<Inference>, Exhausted> {
    let slots = |place: &Place, reserved: usize| {
        Bin::new(Demand::Slots(*place), place.free().saturating_sub(reserved))
    };
    let plain = Matching::new(places.iter().map(|place| slots(place, 0)), budget)?;
    let roomy =
        (largest != places).then(|| Matching::new(largest.iter().map(|place| slots(place, 0)), budget));
    let roomy = roomy.transpose()?;
    let found = smallest(roomy.as_ref().unwrap_or(&plain).cards_fill(sheet).chain(plain.cards_taken(sheet)));
    if found.is_some() || families.iter().all(|family| family.is_empty()) {
        return Ok(found);
    }
    let answers = families.iter().copied().flatten().map(|&answer| Bin::new(Demand::Answer(answer), 1));
    let rest = places.iter().zip(families).map(|(place, family)| slots(place, family.len()));
    Ok(smallest(Matching::new(answers.chain(rest), budget)?.cards_taken(sheet)))
}

fn smallest(arguments: impl Iterator<Item = Inference>) -> Option<Inference> {
    let marks_needed = |found: &Inference| found.needs.iter().map(|need| need.cards.len()).sum::<usize>();
    arguments.min_by_key(|found| (found.conclusion != Conclusion::Contradiction, marks_needed(found)))
}

/// Slots that take the same candidates.
struct Bin {
    demand: Demand,
    candidates: CardSet,
    size: usize,
    matched: CardSet,
}

impl Bin {
    fn new(demand: Demand, size: usize) -> Self {
        Self { demand, candidates: demand.candidates(), size, matched: CardSet::EMPTY }
    }
}

/// A maximum matching of cards to bins.
struct Matching {
    bins: Vec<Bin>,
    unmatched: CardSet,
}

impl Matching {
    fn new(bins: impl Iterator<Item = Bin>, budget: &Budget) -> Result<Self, Exhausted> {
        let bins: Vec<Bin> = bins.filter(|bin| bin.size > 0).collect();
        let cards: CardSet = bins.iter().map(|bin| bin.candidates).collect();
        budget.spend((bins.len() * (4 * bins.len() + cards.len())) as u64)?;
        let mut matching = Self { bins, unmatched: CardSet::EMPTY };
        for card in cards {
            if !matching.place(card, &mut CardSet::from(card)) {
                matching.unmatched |= card;
            }
        }
        Ok(matching)
    }

    /// Finds a slot for `card` along an augmenting path that avoids the `tried` cards.
    fn place(&mut self, card: Card, tried: &mut CardSet) -> bool {
        let has_room = |bin: &&mut Bin| bin.candidates.contains(card) && bin.matched.len() < bin.size;
        if let Some(bin) = self.bins.iter_mut().find(has_room) {
            bin.matched |= card;
            return true;
        }
        for index in 0..self.bins.len() {
            if self.bins[index].candidates.contains(card) {
                let movable = self.bins[index].matched - *tried;
                *tried |= movable;
                if let Some(moved) = movable.iter().find(|&other| self.place(other, tried)) {
                    self.bins[index].matched = (self.bins[index].matched - moved) | card;
                    return true;
                }
            }
        }
        false
    }

    /// Grows `cards` by what `adds` gives for each bin that `joins` them, until nothing more is added.
    fn closure(&self, mut cards: CardSet, joins: fn(&Bin) -> CardSet, adds: fn(&Bin) -> CardSet) -> CardSet {
        loop {
            let before = cards;
            for bin in &self.bins {
                if joins(bin).intersects(cards) {
                    cards |= adds(bin);
                }
            }
            if cards == before {
                return cards;
            }
        }
    }

    /// Sets of cards that fill, or overfill, every place that they can go to.
    fn cards_fill(&self, sheet: &Sheet) -> impl Iterator<Item = Inference> {
        let starts = self.unmatched.iter().map(CardSet::from).chain(self.bins.iter().map(|bin| bin.matched));
        starts.filter_map(move |start| {
            let cards = self.closure(start, |bin| bin.candidates, |bin| bin.matched);
            let places = self.bins.iter().filter_map(|bin| match bin.demand {
                Demand::Slots(place) if bin.candidates.intersects(cards) => Some(place),
                Demand::Slots(_) | Demand::Answer(_) => None,
            });
            let room: usize = places.clone().map(|place| place.free()).sum();
            let marks = if cards.len() > room {
                None
            } else {
                let place =
                    places.clone().find(|place| cards.len() == room && !place.candidates.is_subset(cards))?;
                Some(Marks::lacks(place.holder, place.candidates - cards))
            };
            let elsewhere = |holder| {
                let own = places.clone().filter(|place| place.holder == holder);
                Marks::lacks(holder, cards - own.map(|place| place.scope).collect::<CardSet>())
            };
            let needs = sheet.setup.holders().map(elsewhere).chain(places.clone().map(|place| place.ticks()));
            let needs = needs.collect();
            let notes = places.clone().filter_map(|place| place.note());
            Some(Inference::new(Rule::CardsFill(cards, places.collect()), marks, needs).noting(notes))
        })
    }

    /// Sets of demands that use up, or outnumber, the cards that can meet them.
    fn cards_taken(&self, sheet: &Sheet) -> impl Iterator<Item = Inference> {
        self.bins.iter().filter_map(move |start| {
            let cards = self.closure(start.candidates, |bin| bin.matched, |bin| bin.candidates);
            let inside = self.bins.iter().filter(|bin| bin.candidates.is_subset(cards)).map(|bin| bin.demand);
            // A place's own demand already counts the answers that its slots must meet.
            let is_counted = |answer: &UnseenAnswer| {
                inside.clone().any(|demand| match demand {
                    Demand::Slots(place) => {
                        place.holder == answer.holder && place.scope.intersects(answer.candidates)
                    }
                    Demand::Answer(_) => false,
                })
            };
            let demands = inside
                .clone()
                .filter(|demand| !matches!(demand, Demand::Answer(answer) if is_counted(answer)));
            let demands: Vec<Demand> = demands.collect();
            let wanted: usize = demands.iter().map(Demand::count).sum();
            let denied = |holder| {
                let own = demands.iter().filter(|demand| demand.holder() == holder);
                Marks::lacks(
                    holder,
                    (cards & sheet.open(holder)) - own.map(Demand::candidates).collect::<CardSet>(),
                )
            };
            let marks = if wanted > cards.len() {
                None
            } else {
                Some(
                    sheet
                        .setup
                        .holders()
                        .map(denied)
                        .find(|marks| wanted == cards.len() && !marks.cards.is_empty())?,
                )
            };
            let (mut needs, mut notes, mut events) = (Vec::new(), Vec::new(), Vec::new());
            for demand in &demands {
                match demand {
                    Demand::Slots(place) => {
                        needs.extend([place.ticks(), place.crosses()]);
                        notes.extend(place.note());
                    }
                    Demand::Answer(answer) => {
                        needs.push(answer.crosses());
                        events.push(answer.event);
                    }
                }
            }
            Some(Inference::new(Rule::CardsTaken(cards, demands), marks, needs).noting(notes).citing(events))
        })
    }
}
