//! Heuristics for the order in which cards are placed. As in any decision diagram, the variable order decides
//! the number of states.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Card, CardSet, limits};

use super::automaton::{Automata, Transition};
use super::group::Group;
use super::interner::DEAD;
use crate::{Budget, Exhausted};

// These and the groups' weights gave the fewest edges on simulated games. Nearby values do about as well.
const COST_OF_BEGINNING: f32 = 0.4;
const COST_OF_CONTINUING: f32 = 0.1;

/// The search for a better order may take a step for each entry that the count would have, up to this.
const MOST_SEARCH_STEPS: f64 = 30e6;
/// The search rarely shrinks a count by more than this factor, so it is skipped for counts that need more.
const GREATEST_GAIN: f64 = 4.0;
/// The bound on entries is rarely too high by this factor, so a count that is further over the limit is given up.
const GREATEST_OVERESTIMATE: f64 = 200.0;

/// A set of cards that multiplies the states from when its first card is placed until its last is.
struct Cluster {
    unplaced: CardSet,
    weight: f32,
    /// What it adds to the score of each of its unplaced cards.
    bonus: f32,
}

/// A greedy order that finishes open clusters and opens few new ones.
pub(super) fn choose(groups: &[Group]) -> Vec<Card> {
    let mut clusters = Vec::with_capacity(groups.iter().map(|group| group.clauses.len() + 1).sum());
    let mut scores = [0f32; limits::CARDS];
    let mut add = |unplaced: CardSet, weight: f32| {
        let bonus = -weight * COST_OF_BEGINNING;
        unplaced.iter().for_each(|card| scores[card.index()] += bonus);
        clusters.push(Cluster { unplaced, weight, bonus });
    };
    for group in groups {
        add(group.cards, 0.5 + 0.1 * group.slots.min(group.cards.len() - group.slots) as f32);
        group.clauses.iter().for_each(|&cards| add(cards, 1.0));
        for count in &group.counts {
            let values = 1 + count.max.min(count.cards.len() - count.min).min(group.slots);
            add(count.cards, (values * values).ilog2() as f32 / 2.0);
        }
    }
    let mut unplaced: CardSet = groups.iter().map(|group| group.cards).collect();
    let mut order = Vec::with_capacity(unplaced.len());
    while let Some(best) = unplaced
        .iter()
        .reduce(|best, card| if scores[card.index()] > scores[best.index()] { card } else { best })
    {
        unplaced -= best;
        order.push(best);
        for cluster in clusters.iter_mut().filter(|cluster| cluster.unplaced.contains(best)) {
            cluster.unplaced -= best;
            let bonus = cluster.weight * (1.0 / cluster.unplaced.len().max(1) as f32 - COST_OF_CONTINUING);
            cluster.unplaced.iter().for_each(|card| scores[card.index()] += bonus - cluster.bonus);
            cluster.bonus = bonus;
        }
    }
    order
}

/// Always finishes the clause or group with the fewest cards left, and on a tie one that is begun. For a
/// small position this does as well as [`choose`], in a fraction of the time.
pub(super) fn choose_quickly(groups: &[Group]) -> impl Iterator<Item = Card> {
    let mut unplaced: CardSet = groups.iter().map(|group| group.cards).collect();
    let next = move || {
        let clusters = groups.iter().flat_map(|group| group.clauses.iter().chain([&group.cards]));
        let rests = clusters.map(|&cards| (cards, cards & unplaced)).filter(|(_, rest)| !rest.is_empty());
        let (_, rest) = rests.min_by_key(|&(cards, rest)| 2 * rest.len() + usize::from(cards == rest))?;
        unplaced -= rest;
        Some(rest)
    };
    std::iter::from_fn(next).flatten()
}

/// Local search: moves one random card at a time, and keeps the move unless it adds entries.
/// Fails if the count is far too large for the memory.
pub(super) fn improve(groups: &[Group], order: &mut Vec<Card>, budget: &Budget) -> Result<(), Exhausted> {
    let start = budget.remaining();
    let mut fewest = entries(groups, order, budget)?;
    let excess = fewest / (budget.memory() / size_of::<f64>()) as f64;
    if excess > GREATEST_GAIN {
        return if excess > GREATEST_OVERESTIMATE { Err(Exhausted) } else { Ok(()) };
    }
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    while ((start - budget.remaining()) as f64) < fewest.min(MOST_SEARCH_STEPS).min(start as f64 / 4.0) {
        let mut moved = order.clone();
        let card = moved.remove(rng.random_range(0..order.len() as u32) as usize);
        moved.insert(rng.random_range(0..order.len() as u32) as usize, card);
        let entries = entries(groups, &moved, budget)?;
        if entries <= fewest {
            (*order, fewest) = (moved, entries);
        }
    }
    Ok(())
}

/// An upper bound on the count's entries: after each card, the number of ways to choose a state of every
/// automaton so that between them they have taken all cards so far.
fn entries(groups: &[Group], order: &[Card], budget: &Budget) -> Result<f64, Exhausted> {
    let Some(automata) = Automata::build(groups, order, budget)? else { return Ok(0.0) };
    let size = order.len() + 1;
    budget.spend((size * size * groups.len() / 3) as u64 + 1)?;
    // By the cards placed, and by how many of them the groups so far have taken.
    let mut choices = vec![vec![1.0]; size];
    let mut levels = (0..).map(|level| automata.level(level));
    for group in groups {
        let mut taken_by_state = vec![0];
        for (card, choices) in order.iter().zip(&mut choices[1..]) {
            if group.cards.contains(*card)
                && let Some(level) = levels.next()
            {
                taken_by_state = advance(level, &taken_by_state);
            }
            let mut states = [0.0; limits::CARDS + 1];
            taken_by_state.iter().for_each(|&taken| states[usize::from(taken)] += 1.0);
            let mut joined = vec![0.0; choices.len() + group.slots];
            for (taken, states) in states[..=group.slots].iter().enumerate() {
                joined[taken..]
                    .iter_mut()
                    .zip(&*choices)
                    .for_each(|(joined, choices)| *joined += states * choices);
            }
            *choices = joined;
        }
    }
    Ok(choices.iter().enumerate().filter_map(|(placed, choices)| choices.get(placed)).sum())
}

/// How many cards each state after `level` has taken, given that of each state in it.
fn advance(level: &[[u64; 1]], taken_by_state: &[u8]) -> Vec<u8> {
    let mut next = Vec::with_capacity(2 * level.len());
    for (&packed, &taken) in level.iter().zip(taken_by_state) {
        let Transition { leave, take } = Transition::unpack(packed);
        for (target, taken) in
            [(leave, taken), (take, taken + 1)].into_iter().filter(|&(target, _)| target != DEAD)
        {
            next.resize(next.len().max(target as usize + 1), 0);
            next[target as usize] = taken;
        }
    }
    next
}
