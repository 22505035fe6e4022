//! The order in which the count places cards. It decides how many states there are.

use whodunit_core::{Card, CardSet, limits};

use super::party::Party;

// These and the parties' weights gave the fewest edges on simulated games. Nearby values do about as well.
const COST_OF_BEGINNING: f32 = 0.4;
const COST_OF_CONTINUING: f32 = 0.1;

/// A set of cards that multiplies the states from when its first card is placed until its last is.
struct Group {
    unplaced: CardSet,
    weight: f32,
    /// What it adds to the score of each of its unplaced cards.
    pull: f32,
}

/// Greedily finishes what is begun and begins little.
pub(super) fn choose(parties: &[Party]) -> Vec<Card> {
    let mut groups = Vec::with_capacity(parties.iter().map(|party| party.clauses.len() + 1).sum());
    let mut scores = [0f32; limits::CARDS];
    let mut add = |unplaced: CardSet, weight: f32| {
        let pull = -weight * COST_OF_BEGINNING;
        unplaced.iter().for_each(|card| scores[card.index()] += pull);
        groups.push(Group { unplaced, weight, pull });
    };
    for party in parties {
        add(party.cards, 0.5 + 0.1 * party.slots.min(party.cards.len() - party.slots) as f32);
        party.clauses.iter().for_each(|&cards| add(cards, 1.0));
    }
    let mut unplaced: CardSet = parties.iter().map(|party| party.cards).collect();
    let mut order = Vec::with_capacity(unplaced.len());
    while let Some(best) = unplaced
        .iter()
        .reduce(|best, card| if scores[card.index()] > scores[best.index()] { card } else { best })
    {
        unplaced -= best;
        order.push(best);
        for group in groups.iter_mut().filter(|group| group.unplaced.contains(best)) {
            group.unplaced -= best;
            let pull = group.weight * (1.0 / group.unplaced.len().max(1) as f32 - COST_OF_CONTINUING);
            group.unplaced.iter().for_each(|card| scores[card.index()] += pull - group.pull);
            group.pull = pull;
        }
    }
    order
}
