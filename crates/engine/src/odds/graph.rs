//! The exact count: a layered graph in which each layer places one card and each path is a deal.

use std::hash::Hash;
use std::ops::{BitXor, Range, Shl, Shr};

use foldhash::HashMap;
use num_bigint::BigUint;
use rand::{Rng, RngExt};
use smallvec::SmallVec;
use whodunit_core::{Card, CardSet};

use super::automaton::{Automaton, DEAD, Step};
use super::party::{Party, parties};
use super::{Shares, order};
use crate::matrix::{MAX_ROWS, Rows};
use crate::{Budget, Exhausted, Position};

/// Gives the card to a party, and leads to a state of the next layer.
#[derive(Clone, Copy, Debug)]
struct Edge(u32);

impl Edge {
    const TARGET_BITS: u32 = 27;

    #[inline]
    fn new(party: usize, target: usize) -> Self {
        Self((party as u32) << Self::TARGET_BITS | target as u32)
    }

    #[inline]
    fn party(self) -> usize {
        (self.0 >> Self::TARGET_BITS) as usize
    }

    #[inline]
    fn target(self) -> usize {
        (self.0 & ((1 << Self::TARGET_BITS) - 1)) as usize
    }
}

/// The states of all automata, packed into one integer.
trait Packed:
    Copy + Eq + Hash + From<u32> + BitXor<Output = Self> + Shl<u32, Output = Self> + Shr<u32, Output = Self>
{
    fn low_bits(self) -> u32;
}

impl Packed for u64 {
    #[inline]
    fn low_bits(self) -> u32 {
        self as u32
    }
}

impl Packed for u128 {
    #[inline]
    fn low_bits(self) -> u32 {
        self as u32
    }
}

/// A party that could take the card of the current layer.
struct Taker<'a> {
    party: usize,
    shift: u32,
    mask: u32,
    steps: &'a [Step],
}

/// States are numbered through all layers, from the root, 0.
#[derive(Debug)]
pub(super) struct Graph {
    parties: Vec<Party>,
    order: Vec<Card>,
    /// The first state of each layer and of the end, then the number of states.
    layer_starts: Vec<usize>,
    /// Each state's first edge, then the number of edges.
    edge_starts: Vec<u32>,
    edges: Vec<Edge>,
    /// The number of ways from each state to the end.
    ways: Vec<f64>,
}

impl Graph {
    /// Counts a simplified position, or fails when the work or the memory of `budget` is used up.
    pub(super) fn build(position: &Position, budget: &Budget) -> Result<Self, Exhausted> {
        let parties = parties(position);
        let order = order::choose(&parties);
        let mut graph = Self {
            layer_starts: Vec::with_capacity(order.len() + 2),
            edge_starts: Vec::with_capacity(256),
            edges: Vec::with_capacity(512),
            ways: Vec::new(),
            parties,
            order,
        };
        let mut memory = budget.memory();
        let mut automata = Vec::with_capacity(graph.parties.len());
        for party in &graph.parties {
            let Some(automaton) = Automaton::build(party, &graph.order, memory, budget)? else {
                return Ok(graph);
            };
            memory = memory.saturating_sub(automaton.bytes());
            automata.push(automaton);
        }
        match automata.iter().map(Automaton::state_bits).sum() {
            0..u64::BITS => graph.explore::<u64>(&automata, memory, budget)?,
            u64::BITS..u128::BITS => graph.explore::<u128>(&automata, memory, budget)?,
            _ => return Err(Exhausted),
        }
        graph.count_ways();
        Ok(graph)
    }

    fn explore<S: Packed>(
        &mut self,
        automata: &[Automaton],
        memory: usize,
        budget: &Budget,
    ) -> Result<(), Exhausted> {
        let mut fields: SmallVec<[(u32, u32, usize); 8]> = SmallVec::new();
        automata.iter().map(Automaton::state_bits).fold(0, |shift, bits| {
            fields.push((shift, (1 << bits) - 1, 0));
            shift + bits
        });
        let (mut states, mut next) = (Vec::with_capacity(64), Vec::with_capacity(64));
        states.push(S::from(0));
        let mut numbers: HashMap<S, u32> = HashMap::with_capacity_and_hasher(100, Default::default());
        let mut takers: SmallVec<[Taker; 8]> = SmallVec::new();
        for &card in &self.order {
            takers.clear();
            for (party, (shift, mask, level)) in fields.iter_mut().enumerate() {
                if self.parties[party].cards.contains(card) {
                    takers.push(Taker {
                        party,
                        shift: *shift,
                        mask: *mask,
                        steps: automata[party].level(*level),
                    });
                    *level += 1;
                }
            }
            self.layer_starts.push(self.edge_starts.len());
            let next_start = self.edge_starts.len() + states.len();
            for batch in states.chunks(4096) {
                // Large layers miss the cache, which makes each edge dearer.
                budget
                    .spend((batch.len() * takers.len()) as u64 * if next.len() < 100_000 { 1 } else { 3 })?;
                let stored = (next_start + next.len()) * (size_of::<u32>() + size_of::<f64>())
                    + size_of_val(&self.edges[..]);
                let passing = (states.len() + next.len()) * size_of::<S>()
                    + numbers.capacity() * 2 * size_of::<(S, u32)>();
                if stored + passing > memory || (next_start + next.len()) >> (Edge::TARGET_BITS - 1) > 0 {
                    return Err(Exhausted);
                }
                for &state in batch {
                    self.edge_starts.push(self.edges.len() as u32);
                    successors(state, &takers, |party, successor| {
                        let number = *numbers.entry(successor).or_insert_with(|| {
                            next.push(successor);
                            next.len() as u32 - 1
                        });
                        self.edges.push(Edge::new(party, next_start + number as usize));
                    });
                }
            }
            std::mem::swap(&mut states, &mut next);
            next.clear();
            numbers.clear();
        }
        self.layer_starts.extend([self.edge_starts.len(), self.edge_starts.len() + states.len()]);
        self.edge_starts.push(self.edges.len() as u32);
        Ok(())
    }

    fn layer(&self, layer: usize) -> Range<usize> {
        self.layer_starts[layer]..self.layer_starts[layer + 1]
    }

    #[inline]
    fn edges_of(&self, state: usize) -> &[Edge] {
        &self.edges[self.edge_starts[state] as usize..self.edge_starts[state + 1] as usize]
    }

    fn count_ways(&mut self) {
        let end = self.layer(self.order.len());
        let mut ways = vec![1.0; end.end];
        for state in (0..end.start).rev() {
            ways[state] = self.edges_of(state).iter().fold(0.0, |sum, edge| sum + ways[edge.target()]);
        }
        self.ways = ways;
    }

    pub(super) fn total(&self) -> f64 {
        let paths = self.ways.first().copied().unwrap_or(0.0);
        self.parties.iter().fold(paths, |count, party| party.times_splits(count))
    }

    pub(super) fn exact_total(&self) -> BigUint {
        // No state has more ways than the root, so below 2⁵³ no sum was rounded.
        let paths = if self.ways[0] < (1u64 << f64::MANTISSA_DIGITS) as f64 {
            BigUint::from(self.ways[0] as u64)
        } else {
            let mut ways = vec![BigUint::from(1u8)];
            for layer in (0..self.order.len()).rev() {
                let next_start = self.layer(layer).end;
                let sum =
                    |state| self.edges_of(state).iter().map(|edge| &ways[edge.target() - next_start]).sum();
                ways = self.layer(layer).map(sum).collect();
            }
            ways.swap_remove(0)
        };
        self.parties.iter().fold(paths, |count, party| party.times_splits_exactly(count))
    }

    /// An edge carries the ways to its source times the ways on from its target.
    pub(super) fn shares(&self, position: &Position) -> Shares {
        let mut shares = Shares::certain(position);
        let (mut reaching, mut next) = (Vec::with_capacity(64), Vec::with_capacity(64));
        reaching.push(1.0);
        for (layer, &card) in self.order.iter().enumerate() {
            let next_states = self.layer(layer + 1);
            next.resize(next_states.len(), 0.0);
            let mut carried = [0.0; 1 << (u32::BITS - Edge::TARGET_BITS)];
            for (state, &ways_here) in self.layer(layer).zip(&reaching) {
                for edge in self.edges_of(state) {
                    next[edge.target() - next_states.start] += ways_here;
                    carried[edge.party()] += ways_here * self.ways[edge.target()];
                }
            }
            for (party, carried) in self.parties.iter().zip(carried).filter(|&(_, carried)| carried > 0.0) {
                for member in &party.members {
                    let share = carried * f64::from(member.slots) / (self.ways[0] * party.slots as f64);
                    *shares.cell(member.row.into(), card) = share.min(1.0);
                }
            }
            std::mem::swap(&mut reaching, &mut next);
            next.clear();
        }
        shares
    }

    pub(super) fn draw(&self, position: &Position, rng: &mut impl Rng) -> Rows {
        let mut taken = [CardSet::EMPTY; MAX_ROWS];
        let mut state = 0;
        for &card in &self.order {
            let mut point = rng.random::<f64>() * self.ways[state];
            // Rounding may carry the point past the end, and then the last live edge stays chosen.
            let mut chosen = Edge(0);
            for &edge in self.edges_of(state) {
                let ways = self.ways[edge.target()];
                chosen = if point >= 0.0 && ways > 0.0 { edge } else { chosen };
                point -= ways;
            }
            taken[chosen.party()] |= card;
            state = chosen.target();
        }
        let mut hands = position.matrix.has;
        self.parties.iter().zip(taken).for_each(|(party, cards)| party.split(cards, &mut hands, rng));
        hands
    }

    /// Gives `visit` every deal.
    pub(super) fn for_each(&self, position: &Position, visit: &mut impl FnMut(&Rows)) {
        self.descend(position, 0, 0, &mut position.matrix.has.clone(), visit);
    }

    fn descend(
        &self,
        position: &Position,
        layer: usize,
        state: usize,
        hands: &mut Rows,
        visit: &mut impl FnMut(&Rows),
    ) {
        let Some(&card) = self.order.get(layer) else { return visit(hands) };
        for edge in self.edges_of(state).iter().filter(|edge| self.ways[edge.target()] > 0.0) {
            for row in self.parties[edge.party()].members.iter().map(|member| usize::from(member.row)) {
                if hands[row].len() < position.shape.size(row) {
                    hands[row] |= card;
                    self.descend(position, layer + 1, edge.target(), hands, visit);
                    hands[row] -= card;
                }
            }
        }
    }
}

/// Gives `visit` each party that can take the card while all others leave it, and the state that results.
#[inline]
fn successors<S: Packed>(state: S, takers: &[Taker], mut visit: impl FnMut(usize, S)) {
    let mut changes = [S::from(0); MAX_ROWS];
    let mut all_leave = state;
    let (mut able, mut obliged) = (0u32, 0u32);
    for (index, (taker, change)) in takers.iter().zip(&mut changes).enumerate() {
        let own = (state >> taker.shift).low_bits() & taker.mask;
        let Step { leave, take } = taker.steps[own as usize];
        able |= u32::from(take != DEAD) << index;
        obliged |= u32::from(leave == DEAD) << index;
        all_leave = all_leave ^ S::from((own ^ leave) & taker.mask) << taker.shift;
        *change = S::from((leave ^ take) & taker.mask) << taker.shift;
    }
    if obliged != 0 {
        able = if obliged.is_power_of_two() { obliged } else { 0 };
    }
    while able != 0 {
        let index = able.trailing_zeros() as usize;
        able &= able - 1;
        visit(takers[index].party, all_leave ^ changes[index]);
    }
}
