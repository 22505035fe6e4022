//! The strategies that a rival may follow.
//!
//! In each category, a player first chooses a pool, such as their own cards or their candidates, and then names
//! a random card from it. A strategy is a probability distribution over the pools.

use rand::{Rng, RngExt};
use whodunit_core::{Card, CardSet};

use super::history::random_card;
use super::knowledge::PrivateKnowledge;

const POOLS: usize = 9;

/// How often in a thousand a player draws from each pool, in the order of [`Situation::pools`].
/// Empty pools are skipped.
type PoolWeights = [u16; POOLS];

/// What a player knows when they make a suggestion.
pub(super) struct Situation<'a> {
    pub(super) knowledge: &'a PrivateKnowledge,
    /// Their hand and the face-up cards, which nobody can show them.
    pub(super) own: CardSet,
    /// The cards that were shown to them.
    pub(super) shown: CardSet,
    /// The cards that may be in the envelope, as far as a spectator knows.
    pub(super) public_candidates: CardSet,
    /// Their previous suggestion.
    pub(super) previous: CardSet,
}

/// The sets from which a player may draw a card of one category.
pub(super) struct Pools {
    sets: [CardSet; POOLS],
    /// Whether they know which card of this category is in the envelope.
    is_solved: bool,
}

impl Situation<'_> {
    pub(super) fn pools(&self, category: CardSet) -> Pools {
        let candidates = category & self.knowledge.candidates;
        let unseen = category - self.shown - self.own;
        let sets = [
            category,
            category & self.own,
            unseen,
            unseen - self.knowledge.located,
            candidates,
            self.knowledge.with_fewest_holders(candidates),
            self.knowledge.with_most_holders(candidates),
            category & self.public_candidates,
            category & self.previous,
        ];
        Pools { sets, is_solved: !candidates.has_several() }
    }
}

/// A way of playing.
pub(super) struct Strategy {
    /// The share of players who follow it.
    pub(super) prior: f64,
    /// The chance that they accuse when the envelope follows from what they have seen.
    pub(super) alertness: f64,
    /// How they choose while they do not know the category's card in the envelope.
    unsolved: PoolWeights,
    /// How they choose once they know it.
    solved: PoolWeights,
}

// The weights were fitted to recorded and simulated games, then rounded and smoothed so that no choice is
// impossible. The columns are: any card, own, unseen, not located, candidates, candidates with the fewest possible
// holders, those with the most, a spectator's candidates, and the card named last time.
#[rustfmt::skip]
pub(super) static STRATEGIES: [Strategy; 9] = [
    // Focuses on the candidates that others have already passed on.
    Strategy { prior: 0.13, alertness: 0.97,
        unsolved: [   3,    0,    2,    0,   10,  985,    0,    0,    0],
        solved:   [   3,    0,    2,    0,  995,    0,    0,    0,    0] },
    // Deduces well, and asks about any candidate.
    Strategy { prior: 0.13, alertness: 0.97,
        unsolved: [   3,    0,    7,    0,  990,    0,    0,    0,    0],
        solved:   [   3,    0,    7,    0,  990,    0,    0,    0,    0] },
    // Focuses like the first, but also bluffs.
    Strategy { prior: 0.08, alertness: 0.97,
        unsolved: [   5,  320,    0,    0,   25,  650,    0,    0,    0],
        solved:   [   5,  320,    0,    0,  675,    0,    0,    0,    0] },
    // Names their own cards so that others must be shown, above all in a category that they have solved.
    Strategy { prior: 0.1, alertness: 0.97,
        unsolved: [  15,  280,   10,    0,  150,  520,    0,    0,   25],
        solved:   [  60,  560,    0,    0,  100,    0,    0,    0,  280] },
    // Names their own cards as readily as any candidate.
    Strategy { prior: 0.14, alertness: 0.97,
        unsolved: [  15,  430,   45,   85,  320,   25,   30,   25,   25],
        solved:   [ 110,  380,    0,    0,  380,    0,    0,  100,   30] },
    // Crosses off what they are shown, and deduces little.
    Strategy { prior: 0.14, alertness: 0.1,
        unsolved: [  20,    0,  700,   20,   70,    0,  150,   10,   30],
        solved:   [  30,    0,  840,   60,   30,    0,    0,    0,   40] },
    // Asks about the cards that are still open for everyone.
    Strategy { prior: 0.09, alertness: 0.1,
        unsolved: [ 220,    0,  130,    0,   40,  200,    0,  360,   50],
        solved:   [ 260,    0,   80,    0,  440,    0,    0,  150,   70] },
    // Forgets what they have seen.
    Strategy { prior: 0.1, alertness: 0.1,
        unsolved: [ 620,    0,   40,    0,   40,  110,    0,   40,  150],
        solved:   [ 650,    0,   20,    0,  200,    0,    0,    0,  130] },
    // Keeps asking until they know who holds every card.
    Strategy { prior: 0.09, alertness: 0.1,
        unsolved: [  45,    0,  160,    0,   65,    0,  430,    0,  300],
        solved:   [  35,    0,   40,  610,    0,    0,    0,    0,  315] },
];

/// How anyone chooses a room when they name whichever one the dice let them reach.
const ROOM_BY_DICE: PoolWeights = [850, 0, 20, 0, 50, 0, 0, 0, 80];
/// How anyone chooses the cards of an accusation.
const ACCUSATION: PoolWeights = [30, 0, 120, 0, 850, 0, 0, 0, 0];

/// A value for each of the [`STRATEGIES`], then for [`ROOM_BY_DICE`] and for [`ACCUSATION`]. It is padded to a
/// multiple of four, since the compiler then works on four at a time.
type Lanes = [f32; (STRATEGIES.len() + 2).next_multiple_of(4)];

/// All the weights, by whether the category is solved and then by pool.
static WEIGHTS: [[Lanes; POOLS]; 2] = {
    let mut table = [[[1.0; _]; POOLS]; 2];
    let mut cell = 0;
    while cell < 2 * POOLS {
        let (is_solved, pool) = (cell >= POOLS, cell % POOLS);
        let lanes: &mut Lanes = &mut table[is_solved as usize][pool];
        let mut lane = 0;
        while lane < STRATEGIES.len() {
            lanes[lane] = STRATEGIES[lane].weights(is_solved)[pool] as f32;
            lane += 1;
        }
        (lanes[lane], lanes[lane + 1]) = (ROOM_BY_DICE[pool] as f32, ACCUSATION[pool] as f32);
        cell += 1;
    }
    table
};

/// How many times likelier the choice of one card is than by pure chance, under each way of choosing.
pub(super) struct Choice(Lanes);

impl Choice {
    pub(super) fn by_strategy(&self) -> impl Iterator<Item = f64> {
        self.0[..STRATEGIES.len()].iter().map(|&ratio| ratio.into())
    }

    pub(super) fn by_dice(&self) -> f64 {
        self.0[STRATEGIES.len()].into()
    }

    pub(super) fn in_accusation(&self) -> f64 {
        self.0[STRATEGIES.len() + 1].into()
    }
}

impl Pools {
    pub(super) fn choice_of(&self, card: Card) -> Choice {
        let (size, card) = (self.sets[0].len() as f32, CardSet::from(card));
        let (mut ratios, mut totals) = (Lanes::default(), Lanes::default());
        for (pool, weights) in self.sets.iter().zip(&WEIGHTS[usize::from(self.is_solved)]) {
            if !pool.is_empty() {
                totals.iter_mut().zip(weights).for_each(|(total, weight)| *total += weight);
            }
            if pool.intersects(card) {
                let ratio = size / pool.len() as f32;
                ratios.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += ratio * weight);
            }
        }
        Choice(std::array::from_fn(|lane| ratios[lane] / totals[lane]))
    }
}

impl Strategy {
    const fn weights(&self, is_solved: bool) -> &PoolWeights {
        if is_solved { &self.solved } else { &self.unsolved }
    }

    /// Draws a card to name.
    pub(super) fn choose(&self, pools: &Pools, rng: &mut impl Rng) -> Option<Card> {
        let mut usable =
            pools.sets.iter().zip(self.weights(pools.is_solved)).filter(|(pool, _)| !pool.is_empty());
        let mut point =
            rng.random_range(0..usable.clone().map(|(_, &weight)| i32::from(weight)).sum::<i32>());
        let (&pool, _) = usable.find(|&(_, &weight)| {
            point -= i32::from(weight);
            point < 0
        })?;
        random_card(pool, rng)
    }
}
