//! Dynamic programming for small positions, with each state packed into one 64-bit word.
//!
//! Cards are placed one at a time, and a state holds each group's free slots and unmet clauses. This keeps
//! some states that [`super::graph`] would drop or merge, but it builds no automata, which are most of the
//! work on a small position.

use std::ops::Range;

use num_bigint::BigUint;
use smallvec::SmallVec;
use whodunit_core::{Card, CardSet};

use super::group::{Group, groups};
use super::interner::Interner;
use super::{Marginals, Odds, order};
use crate::{Budget, Position};

/// With more open cells, the graph is usually quicker. This many give at most 3²⁸ paths, which an `f64`
/// holds exactly.
const CELLS: usize = 84;
/// The most clauses of one group.
const CLAUSES: usize = 6;
/// About what an edge takes, with its share of the states and of their table.
const BYTES_PER_EDGE: usize = 48;
/// The most edges, which are more than the states.
const EDGES: usize = 20_000;
const _: () = assert!(EDGES < u16::MAX as usize);

/// The odds of a simplified position. `None` if it is not small or has joint answers, open hand sizes or
/// counts, if no deal fits, or if `budget` is too short.
///
/// Giving up is quick and is not charged, so the graph still gets the whole budget.
pub(super) fn odds(position: &Position, budget: &Budget) -> Option<Odds> {
    if !position.constraints.joint_answers.is_empty() || position.shape.open_bins().next().is_some() {
        return None;
    }
    let groups = groups(position);
    let open_cells: usize = groups.iter().map(|group| group.cards.len()).sum();
    if open_cells > CELLS || groups.iter().any(|group| !group.counts.is_empty()) {
        return None;
    }
    let limit =
        EDGES.min(budget.memory() / BYTES_PER_EDGE).min(budget.remaining().try_into().unwrap_or(EDGES));
    let mut counter = PackedCounter::start(&groups)?;
    for card in order::choose_quickly(&groups) {
        counter.find_edges(card, limit)?;
        counter.intern_targets()?;
    }
    budget.spend(counter.edges.len() as u64).ok()?;
    let paths = counter.paths_from_root[counter.layer.start];
    let deals = groups.iter().fold(BigUint::from(paths), |count, group| group.times_splits_exactly(count));
    Some(Odds::Exact { deals, marginals: counter.marginals(position) })
}

/// One group's bits of a state: its free slots, a guard bit above them, and a bit for each unmet clause.
/// With three slots and two clauses it starts as `11 0 11`. No state that is kept has a guard set, so a borrow
/// stays in its field.
struct Field<'a> {
    group: &'a Group,
    slots_at: usize,
    clauses_at: usize,
    unplaced: CardSet,
    cards_left: usize,
    /// For each set of unmet positive clauses, how many of them share no card. Each of those takes a slot.
    fewest: [u8; 1 << CLAUSES],
}

impl<'a> Field<'a> {
    /// `None` if it does not fit the word.
    fn new(group: &'a Group, slots_at: usize) -> Option<Self> {
        let clauses_at = slots_at + group.slots.max(1).ilog2() as usize + 2;
        if group.clauses.len() > CLAUSES || clauses_at + group.clauses.len() >= u64::BITS as usize {
            return None;
        }
        let mut fewest = [0; 1 << CLAUSES];
        for (last, &cards) in group.clauses[..group.positive].iter().enumerate() {
            let apart = bits(&group.clauses[..last], |other| !other.intersects(cards)) as usize;
            for earlier in 0..1 << last {
                fewest[1 << last | earlier] = fewest[earlier].max(1 + fewest[earlier & apart]);
            }
        }
        let (unplaced, cards_left) = (group.cards, group.cards.len());
        Some(Self { group, slots_at, clauses_at, unplaced, cards_left, fewest })
    }

    #[inline]
    fn clauses(&self, test: impl Fn(CardSet) -> bool) -> u64 {
        bits(&self.group.clauses, test) << self.clauses_at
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
        let (shift, positive) = (self.clauses_at, ((1 << self.group.positive) - 1) % self.fewest.len());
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

/// The edges on which `group` takes `card`.
struct Take<'a> {
    card: Card,
    group: &'a Group,
    edges: Range<usize>,
}

struct PackedCounter<'a> {
    fields: Vec<Field<'a>>,
    /// The states of all layers, with one batch for each layer.
    states: Interner<1>,
    /// The states after the cards so far. It is never empty, and after the last card has only the word 0.
    layer: Range<usize>,
    /// The number of paths from the root to each state.
    paths_from_root: Vec<u64>,
    edges: Vec<Edge>,
    /// How many edges have had their target interned.
    numbered: usize,
    takes: Vec<Take<'a>>,
    /// The target states of the current card's edges, before they are interned.
    targets: Vec<u64>,
}

// The three loops over edges are not inlined, so that each has the registers to itself.
impl<'a> PackedCounter<'a> {
    fn start(groups: &'a [Group]) -> Option<Self> {
        let (mut fields, mut root, mut end) = (Vec::with_capacity(groups.len()), 0, 0);
        for group in groups {
            let field = Field::new(group, end)?;
            root |= (group.slots as u64) << field.slots_at | field.clauses(|_| true);
            end = field.clauses_at + group.clauses.len();
            fields.push(field);
        }
        let (mut states, mut paths_from_root) = (Interner::with_capacity(512), Vec::with_capacity(512));
        states.values.push([root]);
        paths_from_root.push(1);
        let (edges, targets) = (Vec::with_capacity(2048), Vec::with_capacity(512));
        Some(Self {
            fields,
            states,
            layer: 0..1,
            paths_from_root,
            edges,
            numbered: 0,
            takes: Vec::with_capacity(CELLS),
            targets,
        })
    }

    /// Adds an edge for each state of the layer and each group that may take `card` there. `None` if there
    /// could be `limit` edges in all.
    #[inline(never)]
    fn find_edges(&mut self, card: Card, limit: usize) -> Option<()> {
        let (mut forbidden, mut bias, mut met_by_leaving) = (0, 0, 0);
        let mut takers = SmallVec::<[(usize, u64); 8]>::new();
        for (index, field) in self.fields.iter_mut().enumerate() {
            if field.unplaced.contains(card) {
                (field.unplaced, field.cards_left) = (field.unplaced - card, field.cards_left - 1);
                let touched = field.clauses(|cards| cards.contains(card));
                met_by_leaving |= touched & u64::MAX << (field.clauses_at + field.group.positive);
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
            // Taking meets the group's own positive clauses, and the negative ones of the others.
            let (kept, slot, has_room) =
                (!(touched ^ met_by_leaving), 1 << field.slots_at, field.room_test());
            for (from, &[state]) in self.layer.clone().zip(&self.states.values[self.layer.clone()]) {
                // With no slot free, the subtraction sets the guard.
                let next = (state & kept).wrapping_sub(slot);
                (edges[count].from, targets[count]) = (from as u16, next);
                // Branchless, because the outcome is unpredictable.
                count += usize::from(((next | next.wrapping_add(bias)) & forbidden == 0) & has_room(next));
            }
            self.takes.push(Take { card, group: field.group, edges: start..first + count });
        }
        self.edges.truncate(first + count);
        Some(())
    }

    /// Makes the next layer of the states that the last card's edges lead to. `None` if there are none.
    #[inline(never)]
    fn intern_targets(&mut self) -> Option<()> {
        let (first, edges) = (self.layer.end, &mut self.edges[self.numbered..]);
        self.numbered += edges.len();
        self.paths_from_root.resize(first + edges.len(), 0);
        let paths_from_root = &mut self.paths_from_root[..];
        self.states.intern_batch(self.targets.iter().map(|&target| [target]).zip(edges), |number, edge| {
            edge.to = number as u16;
            paths_from_root[number] += paths_from_root[usize::from(edge.from)];
        });
        self.layer = first..self.states.values.len();
        (!self.layer.is_empty()).then_some(())
    }

    /// The backward pass. The paths through an edge are those into its source times those out of its target.
    #[inline(never)]
    fn marginals(&self, position: &Position) -> Marginals {
        let (mut marginals, mut paths_to_end) = (Marginals::certain(position), vec![0; self.layer.end]);
        paths_to_end[self.layer.start] = 1;
        let paths = self.paths_from_root[self.layer.start] as f64;
        for Take { card, group, edges } in self.takes.iter().rev() {
            let mut carried = 0;
            for edge in &self.edges[edges.clone()] {
                let onward = paths_to_end[usize::from(edge.to)];
                paths_to_end[usize::from(edge.from)] += onward;
                carried += self.paths_from_root[usize::from(edge.from)] * onward;
            }
            group.set_marginals(*card, carried as f64, paths, &mut marginals);
        }
        marginals
    }
}
