//! The memory layout of the counting graph, which is known before anything is counted.
//!
//! The groups are split into two halves, each run as one [`Product`] automaton. A node is a pair of their
//! states that have together taken every card so far. So a layer is a few *blocks*, one for each number of
//! cards in the first half, and a block is a dense table with a row for each state of the first half and a
//! column for each state of the second. Each node has one *entry* in these tables. Only the halves' edges
//! are stored, which are about the square root of the graph's.

use std::ops::Range;

use whodunit_core::Card;

use super::automaton::Automata;
use super::group::Group;
use super::interner::DEAD;
use super::product::{Builder, Component, Offsets, Product, Take};
use crate::{Budget, Exhausted};

/// The passes over the graph take about one budget step for this many edges.
const EDGES_PER_STEP: u64 = 2;
/// Up to this weight of components, two halves would have more states than the whole has nodes.
const MOST_UNSPLIT_WEIGHT: u32 = 17;
/// An edge of a half, with its share of the states and of the tables for building them.
const BYTES_PER_HALF_EDGE: usize = 40;

/// A set of edges: every pair of one of these takes in one half and one of these leaves in the other.
#[derive(Debug)]
struct EdgeSet {
    taking_half: usize,
    takes: Range<usize>,
    leaves: Range<usize>,
}

/// Where a layer starts among all entries, and among all edge sets.
#[derive(Clone, Copy, Debug)]
struct Start {
    entry: usize,
    edge_set: usize,
}

/// A state of each half.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node([u32; 2]);

/// Gives the card to `group`, and leads to `target`, whose index among all entries is `entry`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edge {
    pub(super) group: usize,
    pub(super) target: Node,
    pub(super) entry: usize,
}

/// Layer `i` places card `i` of the order. After the last comes the end, which has one entry, or none if
/// no deal fits. The root is the default [`Node`], in entry 0. A node may be a dead end, or unreachable.
#[derive(Debug, Default)]
pub(super) struct Layout {
    halves: [Product; 2],
    edge_sets: Vec<EdgeSet>,
    /// The start of each layer and of the end, and then one more that closes the last range.
    starts: Vec<Start>,
}

#[derive(Clone)]
struct Block {
    /// The cards that the first half has taken.
    taken: usize,
    states: [Range<usize>; 2],
}

/// The blocks of all layers so far, and the one whose states are being reached.
struct Blocks {
    closed: Vec<Block>,
    /// The `taken` of the open block, and the entries before it in its layer.
    open: usize,
    entries: u64,
}

impl Blocks {
    #[inline(always)]
    fn close(&mut self, [first, second]: &mut [Builder; 2]) {
        let states = [first.unplaced(), second.unplaced()];
        let (rows, columns) = (states[0].len(), states[1].len());
        first.place(self.entries as u32, columns as u32);
        second.place(0, 1);
        self.entries += rows as u64 * columns as u64;
        if rows > 0 && columns > 0 {
            self.closed.push(Block { taken: self.open, states });
        }
    }
}

impl Layout {
    /// The layout for no open cards, in which the root is also the end.
    pub(super) fn trivial() -> Self {
        Self {
            starts: vec![Start { entry: 0, edge_set: 0 }, Start { entry: 1, edge_set: 0 }],
            ..Self::default()
        }
    }

    /// Fails if the halves and a number for each entry would take more than `memory` bytes. `budget` is also
    /// charged for the passes to come.
    pub(super) fn new(
        groups: &[Group],
        order: &[Card],
        automata: &Automata,
        memory: usize,
        budget: &Budget,
    ) -> Result<Self, Exhausted> {
        let mut components = Component::all(groups, automata);
        let middle = middle(&components);
        let (first, second) = components.split_at_mut(middle);
        let mut builders = [Builder::new(first), Builder::new(second)];
        let (mut edge_sets, mut starts) =
            (Vec::with_capacity(3 * order.len()), Vec::with_capacity(order.len() + 2));
        starts.push(Start { entry: 0, edge_set: 0 });
        let mut blocks = Blocks { closed: Vec::with_capacity(2 * order.len() + 1), open: 0, entries: 0 };
        blocks.closed.push(Block { taken: 0, states: [0..1, 0..1] });
        let (mut layer, mut entries, mut edges) = (0..1, 1, 0);
        // The limit keeps entries, codes and states within 32 bits.
        let mut room = memory.min(1 << 30).saturating_sub(automata.bytes());
        for &card in order {
            for builder in &mut builders {
                let work = builder.start_layer(card, automata, room / BYTES_PER_HALF_EDGE)?;
                budget.spend(work as u64)?;
                room -= work * BYTES_PER_HALF_EDGE;
            }
            (blocks.open, blocks.entries) =
                (blocks.closed.get(layer.start).map_or(0, |block| block.taken), 0);
            for block in layer.clone() {
                let Block { taken, states } = blocks.closed[block].clone();
                let mut cross = |taking_half: usize, [one, other]: &mut [Builder; 2]| {
                    let (taking, leaving) = if taking_half == 0 { (one, other) } else { (other, one) };
                    if taking.can_take() {
                        let takes = taking.take(states[taking_half].clone());
                        let leaves = leaving.leave(states[1 - taking_half].clone());
                        edges += takes.len() as u64 * leaves.len() as u64;
                        edge_sets.push(EdgeSet { taking_half, takes, leaves });
                    }
                };
                // The second half first, so that the next layer's blocks are reached one after the other.
                for (taking_half, taken) in [(1, taken), (0, taken + 1)] {
                    if blocks.open != taken {
                        blocks.close(&mut builders);
                        blocks.open = taken;
                    }
                    cross(taking_half, &mut builders);
                }
            }
            blocks.close(&mut builders);
            room = (room as u64).checked_sub(blocks.entries * size_of::<f64>() as u64).ok_or(Exhausted)?
                as usize;
            builders.iter_mut().for_each(Builder::finish_layer);
            starts.push(Start { entry: entries, edge_set: edge_sets.len() });
            (layer, entries) = (layer.end..blocks.closed.len(), entries + blocks.entries as usize);
        }
        starts.push(Start { entry: entries, edge_set: edge_sets.len() });
        budget.spend(edges / EDGES_PER_STEP)?;
        let [first, second] = builders;
        Ok(Self { halves: [first.product, second.product], edge_sets, starts })
    }

    pub(super) fn bytes(&self) -> usize {
        self.halves.iter().map(Product::bytes).sum::<usize>() + size_of_val(&self.edge_sets[..])
    }

    #[inline]
    pub(super) fn entries(&self, layer: usize) -> Range<usize> {
        self.starts[layer].entry..self.starts[layer + 1].entry
    }

    /// Gives `visit` all edges of `layer`: a take, and the leaves that each make an edge with it.
    #[inline]
    pub(super) fn for_each_take(&self, layer: usize, mut visit: impl FnMut(&Take, &[Offsets])) {
        for edge_set in &self.edge_sets[self.starts[layer].edge_set..self.starts[layer + 1].edge_set] {
            let leaves = &self.halves[1 - edge_set.taking_half].leaves[edge_set.leaves.clone()];
            self.halves[edge_set.taking_half].takes[edge_set.takes.clone()]
                .iter()
                .for_each(|take| visit(take, leaves));
        }
    }

    /// Gives `visit` the edges of `node`, which is in `layer`, in the order of their groups.
    #[inline]
    pub(super) fn for_each_edge(&self, layer: usize, Node(node): Node, mut visit: impl FnMut(Edge)) {
        for (taking, leaving) in [(0, 1), (1, 0)] {
            let left = self.halves[leaving].states[node[leaving] as usize].leave;
            if left == DEAD {
                continue;
            }
            let entry =
                self.starts[layer + 1].entry + self.halves[leaving].states[left as usize].offset as usize;
            let Range { start, end } = self.halves[taking].states[node[taking] as usize].takes;
            for take in &self.halves[taking].takes[start as usize..end as usize] {
                let mut target = [left; 2];
                target[taking] = take.target;
                visit(Edge {
                    group: take.group as usize,
                    target: Node(target),
                    entry: entry + take.offsets.to as usize,
                });
            }
        }
    }
}

/// How many components go into the first half, so that both have about as many states.
fn middle(components: &[Component]) -> usize {
    let total: u32 = components.iter().map(|component| component.weight).sum();
    if total <= MOST_UNSPLIT_WEIGHT {
        return components.len();
    }
    let mut before = 0;
    let centred_early = |component: &&Component| {
        before += component.weight;
        2 * before - component.weight < total
    };
    components.iter().take_while(centred_early).count()
}
