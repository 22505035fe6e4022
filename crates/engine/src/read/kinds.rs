//! The kinds of player, and how each chooses the card to name in one category.
//!
//! A player first chooses a pool, such as their own cards or their candidates, and then any card in it.

use rand::Rng;
use rand::seq::IndexedRandom;
use whodunit_core::{Card, CardSet};

use super::common::{Sheet, pick};

const POOLS: usize = 9;

/// How often in a thousand a player draws from each of the [`Pools`], in their order.
/// An empty pool is passed over.
pub(super) type Leaning = [u16; POOLS];

/// What a player knows when they ask.
pub(super) struct Mind<'a> {
    pub(super) sheet: &'a Sheet,
    /// Their hand and the face-up cards: those that nobody can show them.
    pub(super) own: CardSet,
    /// The cards that were shown to them.
    pub(super) shown: CardSet,
    /// The cards that a spectator takes to be possibly in the envelope.
    pub(super) open_to_all: CardSet,
    /// Their previous question.
    pub(super) previous: CardSet,
}

/// The sets from which a player may draw a card of one category.
pub(super) struct Pools {
    /// Any card; their own; those not shown to them; those whose holders they do not know; their candidates;
    /// those of these that the fewest could hold, and the most; a spectator's candidates; the one named last.
    sets: [CardSet; POOLS],
    /// Whether they know this category's card in the envelope.
    solved: bool,
}

impl Mind<'_> {
    pub(super) fn pools(&self, category: CardSet) -> Pools {
        let candidates = category & self.sheet.candidates;
        let unseen = category - self.shown - self.own;
        let sets = [
            category,
            category & self.own,
            unseen,
            unseen - self.sheet.placed,
            candidates,
            self.sheet.nearest(candidates),
            self.sheet.widest(candidates),
            category & self.open_to_all,
            category & self.previous,
        ];
        Pools { sets, solved: !candidates.has_several() }
    }
}

/// A way of playing.
pub(super) struct Kind {
    /// The share of players who are like this.
    pub(super) prior: f64,
    /// How they choose while they are still looking for a category's card.
    searching: Leaning,
    /// How they choose once they know it.
    solved: Leaning,
    /// The chance that they accuse when the envelope follows from what they have seen.
    pub(super) alert: f64,
}

// The leanings are a mixture fitted to recorded and simulated games, then rounded and blurred,
// so that no choice is ever impossible.
#[rustfmt::skip]
pub(super) static KINDS: [Kind; 9] = [
    //                any   own unseen unpl. cand. fewest most  open again
    // Closes in on the candidates that others have already passed on.
    Kind { prior: 0.13, alert: 0.97,
        searching: [   3,    0,    2,    0,   10,  985,    0,    0,    0],
        solved:    [   3,    0,    2,    0,  995,    0,    0,    0,    0] },
    // Deduces well, and asks about any candidate.
    Kind { prior: 0.13, alert: 0.97,
        searching: [   3,    0,    7,    0,  990,    0,    0,    0,    0],
        solved:    [   3,    0,    7,    0,  990,    0,    0,    0,    0] },
    // Closes in, and bluffs as well.
    Kind { prior: 0.08, alert: 0.97,
        searching: [   5,  320,    0,    0,   25,  650,    0,    0,    0],
        solved:    [   5,  320,    0,    0,  675,    0,    0,    0,    0] },
    // Blocks with their own cards, above all in a category that they have solved.
    Kind { prior: 0.1, alert: 0.97,
        searching: [  15,  280,   10,    0,  150,  520,    0,    0,   25],
        solved:    [  60,  560,    0,    0,  100,    0,    0,    0,  280] },
    // Names their own cards as readily as any candidate.
    Kind { prior: 0.14, alert: 0.97,
        searching: [  15,  430,   45,   85,  320,   25,   30,   25,   25],
        solved:    [ 110,  380,    0,    0,  380,    0,    0,  100,   30] },
    // Crosses off what they are shown, and deduces little.
    Kind { prior: 0.14, alert: 0.1,
        searching: [  20,    0,  700,   20,   70,    0,  150,   10,   30],
        solved:    [  30,    0,  840,   60,   30,    0,    0,    0,   40] },
    // Follows the table, asking about what is open to everyone.
    Kind { prior: 0.09, alert: 0.1,
        searching: [ 220,    0,  130,    0,   40,  200,    0,  360,   50],
        solved:    [ 260,    0,   80,    0,  440,    0,    0,  150,   70] },
    // Forgets what they have seen.
    Kind { prior: 0.1, alert: 0.1,
        searching: [ 620,    0,   40,    0,   40,  110,    0,   40,  150],
        solved:    [ 650,    0,   20,    0,  200,    0,    0,    0,  130] },
    // Wants every card placed, and keeps asking until it is.
    Kind { prior: 0.09, alert: 0.1,
        searching: [  45,    0,  160,    0,   65,    0,  430,    0,  300],
        solved:    [  35,    0,   40,  610,    0,    0,    0,    0,  315] },
];

/// How anyone comes by a room when they name whichever the dice allow.
pub(super) const WALKING: Leaning = [850, 0, 20, 0, 50, 0, 0, 0, 80];
/// How anyone chooses the cards of an accusation.
pub(super) const ACCUSING: Leaning = [30, 0, 120, 0, 850, 0, 0, 0, 0];

/// The naming of one card, as each pool explains it.
pub(super) struct Naming {
    /// How many times likelier the card is to be drawn from the pool than from the whole category.
    lifts: [f32; POOLS],
    /// 1 for each pool that has cards.
    usable: [f32; POOLS],
}

impl Pools {
    pub(super) fn naming(&self, card: Card) -> Naming {
        let size = self.sets[0].len() as f32;
        Naming {
            lifts: self.sets.map(|pool| if pool.contains(card) { size / pool.len() as f32 } else { 0.0 }),
            usable: self.sets.map(|pool| f32::from(!pool.is_empty())),
        }
    }
}

impl Naming {
    /// How many times likelier the card is with this `leaning` than by blind chance.
    #[inline]
    pub(super) fn lift(&self, leaning: &Leaning) -> f64 {
        let dot =
            |values: &[f32; POOLS]| values.iter().zip(leaning).map(|(a, &b)| a * f32::from(b)).sum::<f32>();
        f64::from(dot(&self.lifts) / dot(&self.usable))
    }
}

impl Kind {
    #[inline]
    pub(super) fn leaning(&self, pools: &Pools) -> &Leaning {
        if pools.solved { &self.solved } else { &self.searching }
    }

    /// A card that such a player might name.
    pub(super) fn name(&self, pools: &Pools, rng: &mut impl Rng) -> Option<Card> {
        let leaning = self.leaning(pools);
        let choices: [(CardSet, u16); POOLS] = std::array::from_fn(|pool| (pools.sets[pool], leaning[pool]));
        let weight = |&(pool, weight): &(CardSet, u16)| if pool.is_empty() { 0 } else { weight };
        pick(choices.choose_weighted(rng, weight).ok()?.0, rng)
    }
}
