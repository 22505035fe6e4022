//! The order in which the count places cards. It decides how many states there are.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Card, CardSet, limits};

use super::automaton::{Automata, Step};
use super::numbering::DEAD;
use super::party::Party;
use crate::{Budget, Exhausted};

// These and the parties' weights gave the fewest edges on simulated games. Nearby values do about as well.
const COST_OF_BEGINNING: f32 = 0.4;
const COST_OF_CONTINUING: f32 = 0.1;

/// The search for a better order may take a step for each cell that the count would have, up to this.
const MOST_SEARCH_STEPS: f64 = 30e6;
/// It seldom saves this factor, so it leaves alone what is further beyond the memory.
const GREATEST_GAIN: f64 = 4.0;
/// Nor is the bound on cells likely to be too high by this factor.
const HOPELESS: f64 = 200.0;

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

/// Always finishes the clause or party with the fewest cards left, and on a tie one that is begun. For a small position
/// this does as well as [`choose`], in a fraction of the time.
pub(super) fn choose_quickly(parties: &[Party]) -> impl Iterator<Item = Card> {
    let mut unplaced: CardSet = parties.iter().map(|party| party.cards).collect();
    let next = move || {
        let groups = parties.iter().flat_map(|party| party.clauses.iter().chain([&party.cards]));
        let rests = groups.map(|&cards| (cards, cards & unplaced)).filter(|(_, rest)| !rest.is_empty());
        let (_, rest) = rests.min_by_key(|&(cards, rest)| 2 * rest.len() + usize::from(cards == rest))?;
        unplaced -= rest;
        Some(rest)
    };
    std::iter::from_fn(next).flatten()
}

/// Moves one card at a time to another place, and keeps each move that leaves no more cells.
/// Fails if the count is out of the question.
pub(super) fn improve(parties: &[Party], order: &mut Vec<Card>, budget: &Budget) -> Result<(), Exhausted> {
    let start = budget.remaining();
    let mut fewest = cells(parties, order, budget)?;
    let excess = fewest / (budget.memory() / size_of::<f64>()) as f64;
    if excess > GREATEST_GAIN {
        return if excess > HOPELESS { Err(Exhausted) } else { Ok(()) };
    }
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    while ((start - budget.remaining()) as f64) < fewest.min(MOST_SEARCH_STEPS).min(start as f64 / 4.0) {
        let mut moved = order.clone();
        let card = moved.remove(rng.random_range(0..order.len() as u32) as usize);
        moved.insert(rng.random_range(0..order.len() as u32) as usize, card);
        let cells = cells(parties, &moved, budget)?;
        if cells <= fewest {
            (*order, fewest) = (moved, cells);
        }
    }
    Ok(())
}

/// A bound on the count's cells: after each card, the ways to choose a state of every automaton so that
/// between them they have taken all cards so far.
fn cells(parties: &[Party], order: &[Card], budget: &Budget) -> Result<f64, Exhausted> {
    let Some(automata) = Automata::build(parties, order, budget)? else { return Ok(0.0) };
    let size = order.len() + 1;
    budget.spend((size * size * parties.len() / 3) as u64 + 1)?;
    // By the cards placed, and by how many of them the parties so far have taken.
    let mut choices = vec![vec![1.0]; size];
    let mut levels = (0..).map(|level| automata.level(level));
    for party in parties {
        let mut taken_by_state = vec![0];
        for (card, choices) in order.iter().zip(&mut choices[1..]) {
            if party.cards.contains(*card)
                && let Some(level) = levels.next()
            {
                taken_by_state = advance(level, &taken_by_state);
            }
            let mut states = [0.0; limits::CARDS + 1];
            taken_by_state.iter().for_each(|&taken| states[usize::from(taken)] += 1.0);
            let mut joined = vec![0.0; choices.len() + party.slots];
            for (taken, states) in states[..=party.slots].iter().enumerate() {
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
    for (&step, &taken) in level.iter().zip(taken_by_state) {
        let Step { leave, take } = Step::unpack(step);
        for (target, taken) in
            [(leave, taken), (take, taken + 1)].into_iter().filter(|&(target, _)| target != DEAD)
        {
            next.resize(next.len().max(target as usize + 1), 0);
            next[target as usize] = taken;
        }
    }
    next
}
