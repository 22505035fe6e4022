//! The count of a small position, in which what all parties still need fits one machine word.
//!
//! It keeps some states that the graph would drop or merge, but has nothing to prepare, and preparing is most of the
//! work on a small position.

use std::ops::Range;

use num_bigint::BigUint;
use smallvec::SmallVec;
use whodunit_core::{Card, CardSet};

use super::numbering::Numbering;
use super::party::{Party, parties};
use super::{Odds, Shares, order};
use crate::{Budget, Position};

/// With more open cells, the graph is usually quicker. So few give at most 3²⁸ paths, which an `f64` holds exactly.
const CELLS: usize = 84;
/// The most clauses of one party.
const CLAUSES: usize = 6;
/// About what an edge takes, with its share of the states and of their table.
const BYTES_PER_EDGE: usize = 48;
/// The most edges, which are more than the states.
const EDGES: usize = 20_000;
const _: () = assert!(EDGES < u16::MAX as usize);

/// The odds of a simplified position. `None` if it is not small, no deal fits, or `budget` is too short.
/// Giving up is quick, and is not charged: the graph loses nothing by it.
pub(super) fn odds(position: &Position, budget: &Budget) -> Option<Odds> {
    let parties = parties(position);
    if parties.iter().map(|party| party.cards.len()).sum::<usize>() > CELLS {
        return None;
    }
    let limit =
        EDGES.min(budget.memory() / BYTES_PER_EDGE).min(budget.remaining().try_into().unwrap_or(EDGES));
    let mut sweep = Sweep::start(&parties)?;
    for card in order::choose_quickly(&parties) {
        sweep.find_edges(card, limit)?;
        sweep.number_targets()?;
    }
    budget.spend(sweep.edges.len() as u64).ok()?;
    let paths = sweep.reach[sweep.layer.start];
    let deals = parties.iter().fold(BigUint::from(paths), |count, party| party.times_splits_exactly(count));
    Some(Odds::Exact { deals, shares: sweep.shares(position) })
}

/// One party's bits of a state: its free slots, a guard bit above them, and a bit for each unmet clause. With three
/// slots and two clauses it starts as `11 0 11`. No state that is kept has a guard set, so a borrow stays in its field.
struct Field<'a> {
    party: &'a Party,
    slots_at: usize,
    clauses_at: usize,
    unplaced: CardSet,
    cards_left: usize,
    /// For each set of unmet positive clauses, how many of them share no card. Each of those takes a slot.
    fewest: [u8; 1 << CLAUSES],
}

impl<'a> Field<'a> {
    /// `None` if it does not fit the word.
    fn new(party: &'a Party, slots_at: usize) -> Option<Self> {
        let clauses_at = slots_at + party.slots.max(1).ilog2() as usize + 2;
        if party.clauses.len() > CLAUSES || clauses_at + party.clauses.len() >= u64::BITS as usize {
            return None;
        }
        let mut fewest = [0; 1 << CLAUSES];
        for (last, &cards) in party.clauses[..party.positive].iter().enumerate() {
            let apart = bits(&party.clauses[..last], |other| !other.intersects(cards)) as usize;
            for earlier in 0..1 << last {
                fewest[1 << last | earlier] = fewest[earlier].max(1 + fewest[earlier & apart]);
            }
        }
        let (unplaced, cards_left) = (party.cards, party.cards.len());
        Some(Self { party, slots_at, clauses_at, unplaced, cards_left, fewest })
    }

    #[inline]
    fn clauses(&self, test: impl Fn(CardSet) -> bool) -> u64 {
        bits(&self.party.clauses, test) << self.clauses_at
    }

    fn guard(&self) -> u64 {
        1 << (self.clauses_at - 1)
    }

    /// Added to a state, it sets the guard if there are more free slots than cards left.
    fn bias(&self) -> u64 {
        let most = (self.guard() >> self.slots_at) - 1;
        most.saturating_sub(self.cards_left as u64) << self.slots_at
    }

    /// Tells whether a state has slots for the unmet clauses, as far as `fewest` knows.
    #[inline]
    fn room_test(&self) -> impl Fn(u64) -> bool {
        // The remainder changes nothing, and spares the table its bounds check.
        let (shift, positive) = (self.clauses_at, ((1 << self.party.positive) - 1) % self.fewest.len());
        let (slot, fewest) = (1 << self.slots_at, &self.fewest);
        let slots = self.guard() - slot;
        move |state| {
            positive == 0 || u64::from(fewest[(state >> shift) as usize & positive]) * slot <= state & slots
        }
    }
}

#[inline]
fn bits(clauses: &[CardSet], test: impl Fn(CardSet) -> bool) -> u64 {
    clauses.iter().rev().fold(0, |bits, &cards| bits << 1 | u64::from(test(cards)))
}

#[derive(Clone, Copy, Default)]
struct Edge {
    from: u16,
    to: u16,
}

/// The edges on which `party` takes `card`.
struct Take<'a> {
    card: Card,
    party: &'a Party,
    edges: Range<usize>,
}

struct Sweep<'a> {
    fields: Vec<Field<'a>>,
    /// Each layer is a run.
    states: Numbering<1>,
    /// The states after the cards so far. It is never empty, and after the last card has only the word 0.
    layer: Range<usize>,
    /// The ways from the root to each state.
    reach: Vec<u64>,
    edges: Vec<Edge>,
    /// How many of the edges have their `to`.
    numbered: usize,
    takes: Vec<Take<'a>>,
    /// Where the edges of the current card lead, until those states have numbers.
    targets: Vec<u64>,
}

// The three loops over edges are not inlined, so that each has the registers to itself.
impl<'a> Sweep<'a> {
    fn start(parties: &'a [Party]) -> Option<Self> {
        let (mut fields, mut root, mut end) = (Vec::with_capacity(parties.len()), 0, 0);
        for party in parties {
            let field = Field::new(party, end)?;
            root |= (party.slots as u64) << field.slots_at | field.clauses(|_| true);
            end = field.clauses_at + party.clauses.len();
            fields.push(field);
        }
        let (mut states, mut reach) = (Numbering::with_capacity(512), Vec::with_capacity(512));
        states.values.push([root]);
        reach.push(1);
        let (edges, targets) = (Vec::with_capacity(2048), Vec::with_capacity(512));
        Some(Self {
            fields,
            states,
            layer: 0..1,
            reach,
            edges,
            numbered: 0,
            takes: Vec::with_capacity(CELLS),
            targets,
        })
    }

    /// Adds an edge for each state of the layer and each party that may take `card` there. `None` if there
    /// could be `limit` edges in all.
    #[inline(never)]
    fn find_edges(&mut self, card: Card, limit: usize) -> Option<()> {
        let (mut forbidden, mut bias, mut met_by_leaving) = (0, 0, 0);
        let mut takers = SmallVec::<[(usize, u64); 8]>::new();
        for (index, field) in self.fields.iter_mut().enumerate() {
            if field.unplaced.contains(card) {
                (field.unplaced, field.cards_left) = (field.unplaced - card, field.cards_left - 1);
                let touched = field.clauses(|cards| cards.contains(card));
                met_by_leaving |= touched & u64::MAX << (field.clauses_at + field.party.positive);
                forbidden |= field.guard() | field.clauses(|cards| !cards.intersects(field.unplaced));
                bias |= field.bias();
                takers.push((index, touched));
            }
        }
        let (first, most) = (self.edges.len(), self.layer.len() * takers.len());
        if first + most >= limit {
            return None;
        }
        self.edges.resize(first + most, Edge::default());
        self.targets.resize(self.targets.len().max(most), 0);
        let (edges, targets, mut count) = (&mut self.edges[first..], &mut self.targets[..most], 0);
        for (index, touched) in takers {
            let (field, start) = (&self.fields[index], first + count);
            // Taking meets the party's own positive clauses, and the negative ones of the others.
            let (kept, slot, has_room) =
                (!(touched ^ met_by_leaving), 1 << field.slots_at, field.room_test());
            for (from, &[state]) in self.layer.clone().zip(&self.states.values[self.layer.clone()]) {
                // With no slot free, the subtraction sets the guard.
                let next = (state & kept).wrapping_sub(slot);
                (edges[count].from, targets[count]) = (from as u16, next);
                // No branch, since no processor could predict it.
                count += usize::from(((next | next.wrapping_add(bias)) & forbidden == 0) & has_room(next));
            }
            self.takes.push(Take { card, party: field.party, edges: start..first + count });
        }
        self.edges.truncate(first + count);
        Some(())
    }

    /// Makes the next layer of the states that the last card's edges lead to. `None` if there are none.
    #[inline(never)]
    fn number_targets(&mut self) -> Option<()> {
        let (first, edges) = (self.layer.end, &mut self.edges[self.numbered..]);
        self.numbered += edges.len();
        self.reach.resize(first + edges.len(), 0);
        let reach = &mut self.reach[..];
        self.states.number_run(self.targets.iter().map(|&target| [target]).zip(edges), |number, edge| {
            edge.to = number as u16;
            reach[number] += reach[usize::from(edge.from)];
        });
        self.layer = first..self.states.values.len();
        (!self.layer.is_empty()).then_some(())
    }

    /// An edge carries the ways to its source times the ways on from its target.
    #[inline(never)]
    fn shares(&self, position: &Position) -> Shares {
        let (mut shares, mut ways) = (Shares::certain(position), vec![0; self.layer.end]);
        ways[self.layer.start] = 1;
        let paths = self.reach[self.layer.start] as f64;
        for Take { card, party, edges } in self.takes.iter().rev() {
            let mut carried = 0;
            for edge in &self.edges[edges.clone()] {
                let onward = ways[usize::from(edge.to)];
                ways[usize::from(edge.from)] += onward;
                carried += self.reach[usize::from(edge.from)] * onward;
            }
            party.share_out(*card, carried as f64, paths, &mut shares);
        }
        shares
    }
}
