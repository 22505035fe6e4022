//! The exact count: a layered graph in which each layer places one card and each path is a deal.

use std::ops::Range;

use foldhash::HashMap;
use num_bigint::BigUint;
use rand::{Rng, RngExt};
use whodunit_core::{Card, CardSet};

use super::automaton::Automaton;
use super::party::{Party, parties};
use super::product::{Packed, Product};
use super::{Shares, order};
use crate::matrix::{MAX_ROWS, Rows};
use crate::{Budget, Exhausted, Position};

/// The budget and the memory are looked at after this many states.
const STATES_PER_CHECK: usize = 4096;
/// A larger layer misses the cache, which makes each edge dearer.
const CACHED_STATES: usize = 100_000;
/// A state's entries in `edge_starts` and `ways`.
const BYTES_PER_STATE: usize = size_of::<u32>() + size_of::<f64>();
/// Half of what an edge can name, which leaves room for the states that are added between two checks.
const MOST_STATES: usize = 1 << (Edge::TARGET_BITS - 1);

/// Gives the card to a party (the high bits), and leads to a state of the next layer (the low bits).
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge(u32);

impl Edge {
    const TARGET_BITS: u32 = 27;
    /// How many parties an edge can name.
    const PARTIES: usize = 1 << (u32::BITS - Self::TARGET_BITS);

    #[inline]
    fn new(party: usize, target: usize) -> Self {
        Self((party as u32) << Self::TARGET_BITS | target as u32)
    }

    #[inline]
    pub(super) fn party(self) -> usize {
        (self.0 >> Self::TARGET_BITS) as usize
    }

    #[inline]
    pub(super) fn target(self) -> usize {
        (self.0 & ((1 << Self::TARGET_BITS) - 1)) as usize
    }
}

/// The states of one layer while the graph is built, each once, numbered from 0 as they are reached.
struct Frontier<S> {
    states: Vec<S>,
    numbers: HashMap<S, u32>,
}

impl<S: Packed> Frontier<S> {
    #[inline]
    fn number(&mut self, state: S) -> usize {
        let number = self.numbers.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.states.len() as u32 - 1
        });
        *number as usize
    }

    /// Hands its states over to `layer`, and starts empty in that vector's memory.
    fn finish_into(&mut self, layer: &mut Vec<S>) {
        std::mem::swap(layer, &mut self.states);
        self.states.clear();
        self.numbers.clear();
    }

    /// Its size, with room for the hash table to double.
    fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + self.numbers.capacity() * 2 * size_of::<(S, u32)>()
    }
}

/// Layer `i` places `order[i]`. After the last comes the end, which has one state, or none if no deal fits.
///
/// States are numbered through all layers from the root, 0, so every edge leads to a higher number.
/// A state may be a dead end, with no ways. If some party has no legal hand, there are no layers at all.
#[derive(Debug)]
pub(super) struct Graph {
    pub(super) parties: Vec<Party>,
    pub(super) order: Vec<Card>,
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
        Self::of_parties(parties(position), budget)
    }

    pub(super) fn of_parties(parties: Vec<Party>, budget: &Budget) -> Result<Self, Exhausted> {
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

    /// Adds the layers, breadth first. Only two layers of packed states exist at a time: the graph
    /// keeps nothing of a state but its number.
    fn explore<S: Packed>(
        &mut self,
        automata: &[Automaton],
        memory: usize,
        budget: &Budget,
    ) -> Result<(), Exhausted> {
        let mut product = Product::new(&self.parties, automata);
        let mut states = Vec::with_capacity(64);
        states.push(S::from(0));
        let numbers = HashMap::with_capacity_and_hasher(100, Default::default());
        let mut next = Frontier { states: Vec::with_capacity(64), numbers };
        for &card in &self.order {
            let transitions = product.read(card);
            // Each state of the earlier layers has its entry in `edge_starts`, and no other has yet.
            let layer_start = self.edge_starts.len();
            let next_start = layer_start + states.len();
            self.layer_starts.push(layer_start);
            for batch in states.chunks(STATES_PER_CHECK) {
                let work_per_edge = if next.states.len() < CACHED_STATES { 1 } else { 3 };
                budget.spend((batch.len() * transitions.width()) as u64 * work_per_edge)?;
                let numbered = next_start + next.states.len();
                let kept = numbered * BYTES_PER_STATE + size_of_val(&self.edges[..]);
                if kept + size_of_val(&states[..]) + next.bytes() > memory || numbered >= MOST_STATES {
                    return Err(Exhausted);
                }
                for &state in batch {
                    self.edge_starts.push(self.edges.len() as u32);
                    transitions.for_each(state, |party, successor| {
                        self.edges.push(Edge::new(party, next_start + next.number(successor)));
                    });
                }
            }
            next.finish_into(&mut states);
        }
        let end_start = self.edge_starts.len();
        self.layer_starts.extend([end_start, end_start + states.len()]);
        self.edge_starts.push(self.edges.len() as u32);
        Ok(())
    }

    pub(super) fn layer(&self, layer: usize) -> Range<usize> {
        self.layer_starts[layer]..self.layer_starts[layer + 1]
    }

    #[inline]
    pub(super) fn edges_of(&self, state: usize) -> &[Edge] {
        &self.edges[self.edge_starts[state] as usize..self.edge_starts[state + 1] as usize]
    }

    /// Backwards, so that the targets of a state's edges are counted before it.
    fn count_ways(&mut self) {
        let end = self.layer(self.order.len());
        let mut ways = vec![1.0; end.end];
        for state in (0..end.start).rev() {
            ways[state] = self.edges_of(state).iter().fold(0.0, |sum, edge| sum + ways[edge.target()]);
        }
        self.ways = ways;
    }

    /// The number of deals: the paths, times the ways in which each party shares out its cards.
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
        // The ways from the root to each state of this layer, and of the next.
        reaching.push(1.0);
        for (layer, &card) in self.order.iter().enumerate() {
            let next_states = self.layer(layer + 1);
            next.resize(next_states.len(), 0.0);
            let mut carried = [0.0; Edge::PARTIES];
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

    /// A uniform deal: each edge is taken in proportion to the ways on from its target.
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
