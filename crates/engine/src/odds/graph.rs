//! The exact count: a layered graph in which each layer places one card and each path is a deal.

use num_bigint::BigUint;
use rand::{Rng, RngExt};
use whodunit_core::{Card, CardSet};

use super::automaton::Automata;
use super::layout::{Edge, Layout, Node};
use super::party::{Party, parties};
use super::{Shares, order};
use crate::matrix::{MAX_ROWS, Rows};
use crate::{Budget, Exhausted, Position};

/// For a graph of more bytes, it pays to look for a better order.
const SMALL: usize = 16 << 20;
/// A digit of a large count. The sum over a node's edges leaves room for the carry in 64 bits.
const DIGIT_BITS: u32 = 56;

/// If some party has no legal hand, there are no layers and no ways.
#[derive(Debug)]
pub(super) struct Graph {
    pub(super) parties: Vec<Party>,
    pub(super) order: Vec<Card>,
    pub(super) layout: Layout,
    /// The number of ways from each cell to the end.
    ways: Vec<f64>,
}

impl Graph {
    /// Counts a simplified position, or fails when the work or the memory of `budget` is used up.
    pub(super) fn build(position: &Position, budget: &Budget) -> Result<Self, Exhausted> {
        Self::of_parties(parties(position), budget)
    }

    pub(super) fn of_parties(parties: Vec<Party>, budget: &Budget) -> Result<Self, Exhausted> {
        if parties.is_empty() {
            return Ok(Self { parties, order: Vec::new(), layout: Layout::settled(), ways: vec![1.0] });
        }
        let lay_out = |order: &[Card], memory| match Automata::build(&parties, order, budget)? {
            Some(automata) => Layout::new(&parties, order, &automata, memory, budget).map(Some),
            None => Ok(None),
        };
        let mut order = order::choose(&parties);
        let layout = lay_out(&order, budget.memory().min(SMALL)).or_else(|Exhausted| {
            order::improve(&parties, &mut order, budget)?;
            lay_out(&order, budget.memory())
        })?;
        let fits = layout.is_some();
        let mut graph = Self { parties, order, layout: layout.unwrap_or_default(), ways: Vec::new() };
        if fits {
            graph.ways = graph.weighted_ways(|_, _| 1.0);
            // The later passes keep two layers each.
            let widest =
                (0..graph.order.len()).map(|layer| graph.layout.cells(layer).len()).max().unwrap_or(0);
            if (graph.ways.len() + 2 * widest * graph.digits()).saturating_mul(size_of::<f64>())
                > budget.memory()
            {
                return Err(Exhausted);
            }
        }
        Ok(graph)
    }

    /// The ways from each cell to the end, each counted with the product of its edges' `weight`s, which
    /// go by layer and party.
    #[inline]
    pub(super) fn weighted_ways(&self, weight: impl Fn(usize, usize) -> f64) -> Vec<f64> {
        let end = self.layout.cells(self.order.len());
        let mut ways = vec![0.0; end.end];
        ways[end].fill(1.0);
        for layer in (0..self.order.len()).rev() {
            let cells = self.layout.cells(layer);
            let (here, next) = ways[cells.start..].split_at_mut(cells.len());
            self.layout.for_each_take(layer, |take, leaves| {
                let weight = weight(layer, take.party as usize);
                for leave in leaves {
                    let (from, to) = take.shift.with(*leave);
                    here[from] += weight * next[to];
                }
            });
        }
        ways
    }

    /// The number of deals: the paths, times the ways in which each party shares out its cards.
    pub(super) fn total(&self) -> f64 {
        let paths = self.ways.first().copied().unwrap_or(0.0);
        self.parties.iter().fold(paths, |count, party| party.times_splits(count))
    }

    pub(super) fn exact_total(&self) -> BigUint {
        // No node within reach has more ways than the root, so below 2⁵³ no sum that counts was rounded.
        let unrounded = self.ways[0] < (1u64 << f64::MANTISSA_DIGITS) as f64;
        let paths = if unrounded { BigUint::from(self.ways[0] as u64) } else { self.count_in_digits() };
        self.parties.iter().fold(paths, |count, party| party.times_splits_exactly(count))
    }

    /// How many digits hold the number of paths, with a bit to spare for rounding.
    fn digits(&self) -> usize {
        let smaller = |&paths: &f64| Some(paths / (1u64 << DIGIT_BITS) as f64).filter(|&rest| rest >= 1.0);
        std::iter::successors(Some(2.0 * self.ways[0]), smaller).count()
    }

    /// The paths once more, in whole numbers with the lowest digit first.
    fn count_in_digits(&self) -> BigUint {
        let digits = self.digits();
        let (mut here, mut next) = (Vec::new(), vec![0u64; digits]);
        next[0] = 1;
        for layer in (0..self.order.len()).rev() {
            here.clear();
            here.resize(self.layout.cells(layer).len() * digits, 0);
            self.layout.for_each_take(layer, |take, leaves| {
                for leave in leaves {
                    let (from, to) = take.shift.with(*leave);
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

    /// An edge carries the ways to its source times the ways on from its target.
    pub(super) fn shares(&self, position: &Position) -> Shares {
        let mut shares = Shares::certain(position);
        // The ways from the root to each cell of this layer, and of the next.
        let (mut here, mut next) = (Vec::with_capacity(120), Vec::with_capacity(120));
        here.push(1.0);
        for (layer, &card) in self.order.iter().enumerate() {
            let onward = &self.ways[self.layout.cells(layer + 1)];
            next.resize(onward.len(), 0.0);
            let (reaching, reached) = (&here[..], &mut next[..onward.len()]);
            let mut carried = [0.0; MAX_ROWS];
            self.layout.for_each_take(layer, |take, leaves| {
                let mut sum = 0.0;
                for leave in leaves {
                    let (from, to) = take.shift.with(*leave);
                    reached[to] += reaching[from];
                    sum += reaching[from] * onward[to];
                }
                carried[take.party as usize] += sum;
            });
            for (party, carried) in self.parties.iter().zip(carried).filter(|&(_, carried)| carried > 0.0) {
                party.share_out(card, carried, self.ways[0], &mut shares);
            }
            std::mem::swap(&mut here, &mut next);
            next.clear();
        }
        shares
    }

    /// The edge of `node` on which `point` falls, when each has the length that `ways` gives it.
    #[inline]
    pub(super) fn edge_at(
        &self,
        layer: usize,
        node: Node,
        mut point: f64,
        ways: impl Fn(Edge) -> f64,
    ) -> Edge {
        // Rounding may carry the point past the end, and then the last live edge stays chosen.
        let mut chosen = Edge::default();
        self.layout.for_each_edge(layer, node, |edge| {
            let ways = ways(edge);
            chosen = if point >= 0.0 && ways > 0.0 { edge } else { chosen };
            point -= ways;
        });
        chosen
    }

    /// A uniform deal: each edge is taken in proportion to the ways on from its target.
    pub(super) fn draw(&self, position: &Position, rng: &mut impl Rng) -> Rows {
        let mut taken = [CardSet::EMPTY; MAX_ROWS];
        let mut last = Edge::default();
        for (layer, &card) in self.order.iter().enumerate() {
            let point = rng.random::<f64>() * self.ways[last.cell];
            last = self.edge_at(layer, last.target, point, |edge| self.ways[edge.cell]);
            taken[last.party] |= card;
        }
        let mut hands = position.matrix.has;
        self.parties.iter().zip(taken).for_each(|(party, cards)| party.split(cards, &mut hands, rng));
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
            for row in self.parties[edge.party].members.iter().map(|member| usize::from(member.row)) {
                if self.ways[edge.cell] > 0.0 && hands[row].len() < position.shape.size(row) {
                    hands[row] |= card;
                    self.descend(position, layer + 1, edge.target, hands, visit);
                    hands[row] -= card;
                }
            }
        });
    }
}
