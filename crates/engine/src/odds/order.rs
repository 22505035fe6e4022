//! The order in which the count places cards. It decides how many states there are.

use whodunit_core::{Card, CardSet, limits};

use super::party::Party;

/// A set of cards that multiplies the states from when its first card is placed until its last is.
struct Group {
    unplaced: CardSet,
    weight: f32,
    /// What it adds to the score of each of its unplaced cards.
    pull: f32,
}

/// Greedily finishes what is begun and begins little.
pub(super) fn choose(parties: &[Party]) -> Vec<Card> {
    let mut groups = Vec::with_capacity(parties.iter().map(|party| party.duties.len() + 1).sum());
    let mut scores = [0f32; limits::CARDS];
    let mut add = |unplaced: CardSet, weight: f32| {
        let pull = -weight * tune(0);
        unplaced.iter().for_each(|card| scores[card.index()] += pull);
        groups.push(Group { unplaced, weight, pull });
    };
    for party in parties {
        add(party.cards, tune(1) + tune(2) * party.slots.min(party.cards.len() - party.slots) as f32);
        party.duties.iter().for_each(|&cards| add(cards, 1.0));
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
            let pull = group.weight / group.unplaced.len().max(1) as f32 + tune(3) * group.weight;
            group.unplaced.iter().for_each(|card| scores[card.index()] += pull - group.pull);
            group.pull = pull;
        }
    }
    order
}

fn tune(i: usize) -> f32 {
    static T: std::sync::LazyLock<Vec<f32>> = std::sync::LazyLock::new(|| {
        std::env::var("TUNE").unwrap_or("0.5,2,0.5,0".into()).split(',').map(|x| x.parse().unwrap()).collect()
    });
    T[i]
}
