//! The exact count, by dynamic programming over a layered graph (a decision diagram).
//!
//! Each layer gives one card to a group, so each path from the root to the end is a deal. A backward pass
//! counts the paths, and a forward pass gives the marginals, as in the forward-backward algorithm.

use num_bigint::BigUint;
use rand::{Rng, RngExt};
use whodunit_core::{Card, CardSet};

use super::automaton::Automata;
use super::group::Group;
use super::layout::{Edge, Layout, Node};
use super::{Marginals, order};
use crate::matrix::{MAX_ROWS, Rows};
use crate::{Budget, Exhausted, Position};

/// For a graph of more bytes, it pays to look for a better order.
const SMALL: usize = 16 << 20;
/// A digit of a large count. The sum over a node's edges leaves room for the carry in 64 bits.
const DIGIT_BITS: u32 = 56;

/// If some group has no legal hand, there are no layers and no paths.
#[derive(Debug)]
pub(super) struct Graph {
    pub(super) groups: Vec<Group>,
    pub(super) order: Vec<Card>,
    pub(super) layout: Layout,
    /// The number of paths from each entry to the end.
    paths_to_end: Vec<f64>,
}

impl Graph {
    /// Counts the ways to deal to `groups`. Fails when the work or the memory of `budget` is used up.
    pub(super) fn build(groups: Vec<Group>, budget: &Budget) -> Result<Self, Exhausted> {
        if groups.is_empty() {
            return Ok(Self {
                groups,
                order: Vec::new(),
                layout: Layout::trivial(),
                paths_to_end: vec![1.0],
            });
        }
        let lay_out = |order: &[Card], memory| match Automata::build(&groups, order, budget)? {
            Some(automata) => Layout::new(&groups, order, &automata, memory, budget).map(Some),
            None => Ok(None),
        };
        let mut order = order::choose(&groups);
        let layout = lay_out(&order, budget.memory().min(SMALL)).or_else(|Exhausted| {
            order::improve(&groups, &mut order, budget)?;
            lay_out(&order, budget.memory())
        })?;
        let fits = layout.is_some();
        let mut graph = Self { groups, order, layout: layout.unwrap_or_default(), paths_to_end: Vec::new() };
        if fits {
            graph.paths_to_end = graph.weighted_path_counts(|_, _| 1.0);
            // The later passes keep two layers each.
            let widest =
                (0..graph.order.len()).map(|layer| graph.layout.entries(layer).len()).max().unwrap_or(0);
            if (graph.paths_to_end.len() + 2 * widest * graph.digits()).saturating_mul(size_of::<f64>())
                > budget.memory()
            {
                return Err(Exhausted);
            }
        }
        Ok(graph)
    }

    /// The backward pass: the paths from each entry to the end, each weighted by the product of
    /// `weight(layer, group)` over its edges.
    #[inline]
    pub(super) fn weighted_path_counts(&self, weight: impl Fn(usize, usize) -> f64) -> Vec<f64> {
        let end = self.layout.entries(self.order.len());
        let mut paths_to_end = vec![0.0; end.end];
        paths_to_end[end].fill(1.0);
        for layer in (0..self.order.len()).rev() {
            let entries = self.layout.entries(layer);
            let (here, next) = paths_to_end[entries.start..].split_at_mut(entries.len());
            self.layout.for_each_take(layer, |take, leaves| {
                let weight = weight(layer, take.group as usize);
                for leave in leaves {
                    let (from, to) = take.offsets.with(*leave);
                    here[from] += weight * next[to];
                }
            });
        }
        paths_to_end
    }

    /// The memory that its tables take.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.paths_to_end[..]) + self.layout.bytes()
    }

    /// The number of deals: the paths, times the ways in which each group can split its cards.
    pub(super) fn total(&self) -> f64 {
        let paths = self.paths_to_end.first().copied().unwrap_or(0.0);
        self.groups.iter().fold(paths, |count, group| group.times_splits(count))
    }

    pub(super) fn exact_total(&self) -> BigUint {
        // No reachable node has more paths than the root, so below 2⁵³ no relevant sum was rounded.
        let unrounded = self.paths_to_end[0] < (1u64 << f64::MANTISSA_DIGITS) as f64;
        let paths =
            if unrounded { BigUint::from(self.paths_to_end[0] as u64) } else { self.count_in_digits() };
        self.groups.iter().fold(paths, |count, group| group.times_splits_exactly(count))
    }

    /// How many digits hold the number of paths, with a bit to spare for rounding.
    fn digits(&self) -> usize {
        let smaller = |&paths: &f64| Some(paths / (1u64 << DIGIT_BITS) as f64).filter(|&rest| rest >= 1.0);
        std::iter::successors(Some(2.0 * self.paths_to_end[0]), smaller).count()
    }

    /// Counts the paths again with multi-word integers, lowest digit first.
    fn count_in_digits(&self) -> BigUint {
        let digits = self.digits();
        let (mut here, mut next) = (Vec::new(), vec![0u64; digits]);
        next[0] = 1;
        for layer in (0..self.order.len()).rev() {
            here.clear();
            here.resize(self.layout.entries(layer).len() * digits, 0);
            self.layout.for_each_take(layer, |take, leaves| {
                for leave in leaves {
                    let (from, to) = take.offsets.with(*leave);
                    (0..digits).for_each(|digit| here[from * digits + digit] += next[to * digits + digit]);
                }
            });
            for number in here.chunks_exact_mut(digits) {
                let mut carry = 0;
                for digit in number {
                    (*digit, carry) = ((*digit + carry) % (1 << DIGIT_BITS), (*digit + carry) >> DIGIT_BITS);
                }
            }
            std::mem::swap(&mut here, &mut next);
        }
        next.iter().rev().fold(BigUint::ZERO, |number, &digit| (number << DIGIT_BITS) + digit)
    }

    /// The forward pass. The paths through an edge are those into its source times those out of its target.
    pub(super) fn marginals(&self, position: &Position) -> Marginals {
        let mut marginals = Marginals::certain(position);
        // The paths from the root to each entry of this layer, and of the next.
        let (mut here, mut next) = (Vec::with_capacity(120), Vec::with_capacity(120));
        here.push(1.0);
        for (layer, &card) in self.order.iter().enumerate() {
            let onward = &self.paths_to_end[self.layout.entries(layer + 1)];
            next.resize(onward.len(), 0.0);
            let (reaching, reached) = (&here[..], &mut next[..onward.len()]);
            let mut carried = [0.0; MAX_ROWS];
            self.layout.for_each_take(layer, |take, leaves| {
                let mut sum = 0.0;
                for leave in leaves {
                    let (from, to) = take.offsets.with(*leave);
                    reached[to] += reaching[from];
                    sum += reaching[from] * onward[to];
                }
                carried[take.group as usize] += sum;
            });
            for (group, carried) in self.groups.iter().zip(carried).filter(|&(_, carried)| carried > 0.0) {
                group.set_marginals(card, carried, self.paths_to_end[0], &mut marginals);
            }
            std::mem::swap(&mut here, &mut next);
            next.clear();
        }
        marginals
    }

    /// Roulette-wheel selection: the edge of `node` on which `point` falls, when each is as long as its `weight`.
    #[inline]
    pub(super) fn edge_at(
        &self,
        layer: usize,
        node: Node,
        mut point: f64,
        weight: impl Fn(Edge) -> f64,
    ) -> Edge {
        // Rounding may carry the point past the end, and then the last live edge stays chosen.
        let mut chosen = Edge::default();
        self.layout.for_each_edge(layer, node, |edge| {
            let weight = weight(edge);
            chosen = if point >= 0.0 && weight > 0.0 { edge } else { chosen };
            point -= weight;
        });
        chosen
    }

    /// A uniformly random deal: each edge is taken in proportion to the paths out of its target.
    pub(super) fn draw(&self, position: &Position, rng: &mut impl Rng) -> Rows {
        let mut taken = [CardSet::EMPTY; MAX_ROWS];
        let mut last = Edge::default();
        for (layer, &card) in self.order.iter().enumerate() {
            let point = rng.random::<f64>() * self.paths_to_end[last.entry];
            last = self.edge_at(layer, last.target, point, |edge| self.paths_to_end[edge.entry]);
            taken[last.group] |= card;
        }
        let mut hands = position.matrix.has;
        self.groups.iter().zip(taken).for_each(|(group, cards)| group.split(cards, &mut hands, rng));
        hands
    }

    /// Gives `visit` every deal.
    pub(super) fn for_each(&self, position: &Position, visit: &mut impl FnMut(&Rows)) {
        self.descend(position, 0, Node::default(), &mut position.matrix.has.clone(), visit);
    }

    fn descend(
        &self,
        position: &Position,
        layer: usize,
        node: Node,
        hands: &mut Rows,
        visit: &mut impl FnMut(&Rows),
    ) {
        let Some(&card) = self.order.get(layer) else { return visit(hands) };
        self.layout.for_each_edge(layer, node, |edge| {
            for row in self.groups[edge.group].members.iter().map(|member| usize::from(member.row)) {
                if self.paths_to_end[edge.entry] > 0.0 && hands[row].len() < position.shape.size(row) {
                    hands[row] |= card;
                    self.descend(position, layer + 1, edge.target, hands, visit);
                    hands[row] -= card;
                }
            }
        });
    }
}
