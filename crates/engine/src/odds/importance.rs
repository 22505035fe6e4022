//! Importance sampling from the counting graph, without replacement.
//!
//! The proposal distribution is the uniform one, exponentially tilted so that chosen holders get chosen
//! cards more or less often.

use rand::{Rng, RngExt};
use whodunit_core::CardSet;

use super::cases::{self, Case};
use super::graph::Graph;
use super::group::singleton_groups;
use super::layout::Edge;
use crate::matrix::Rows;
use crate::{Budget, Deduction, Marginals};

/// Makes a deal `factor` times as likely to be drawn for each of `cards` that `row` has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tilt {
    pub(crate) row: usize,
    pub(crate) cards: CardSet,
    pub(crate) factor: f64,
}

/// The deals of a position, counted so that each row is a group of its own and each path is one deal.
pub(crate) struct ImportanceSampler<'a> {
    /// One for each way to give out the hand sizes. There is at least one.
    cases: Vec<Case<'a>>,
}

impl<'a> ImportanceSampler<'a> {
    /// `None` if no deal fits, a joint answer is still open, or the count does not fit `budget`.
    pub(crate) fn new(deduction: &Deduction<'a>, budget: &Budget) -> Option<Self> {
        let mut position = deduction.position.clone();
        position.simplify().ok()?;
        if !position.constraints.joint_answers.is_empty() {
            return None;
        }
        let cases = cases::count(position, &[], singleton_groups, budget).ok()?;
        (!cases.is_empty()).then_some(Self { cases })
    }

    /// The odds without any tilt.
    pub(crate) fn marginals(&self) -> Marginals {
        Marginals::of_cases(&self.cases)
    }

    /// Gives `visit` the hands of at most about `size` distinct deals, each with its expected count among
    /// `size` independent draws. That count, capped at 1, is the deal's inclusion probability.
    pub(crate) fn sample(
        &self,
        tilts: &[Tilt],
        size: f64,
        rng: &mut impl Rng,
        visit: &mut impl FnMut(&[CardSet], f64),
    ) {
        let descents: Vec<Descent> = self.cases.iter().map(|case| Descent::new(case, tilts)).collect();
        let total: f64 = descents.iter().map(Descent::weight).sum();
        let rows = self.cases[0].position.shape.rows;
        let visit = &mut |hands: &Rows, times| visit(&hands[..rows], times);
        // As among the edges of a node, the cases that get less than one draw are sampled systematically.
        let mut point = None;
        for mut descent in descents {
            let share = size * (descent.weight() / total);
            if share >= 1.0 {
                descent.branch(0, Edge::default(), share, rng, visit);
                continue;
            }
            let point = point.get_or_insert_with(|| rng.random::<f64>());
            *point -= share;
            if *point < 0.0 {
                *point += 1.0;
                descent.finish(0, Edge::default(), share, rng, visit);
            }
        }
    }
}

/// Draws deals from one case.
struct Descent<'a> {
    graph: &'a Graph,
    /// The row of each group.
    row_of: Vec<usize>,
    /// By layer and then by group.
    factors: Vec<Vec<f64>>,
    /// The tilted weight of the paths from each entry to the end.
    paths_to_end: Vec<f64>,
    /// The tilt of the cards that all the case's deals place alike.
    held_factor: f64,
    hands: Rows,
}

impl<'a> Descent<'a> {
    fn new(Case { position, graph, .. }: &'a Case, tilts: &[Tilt]) -> Self {
        let row_of: Vec<usize> = graph.groups.iter().map(|group| group.members[0].row.into()).collect();
        let factor = |card, row| -> f64 {
            let applying = tilts.iter().filter(|tilt| tilt.row == row && tilt.cards.contains(card));
            applying.map(|tilt| tilt.factor).product::<f64>().clamp(0.01, 100.0)
        };
        let of_layer = |&card| row_of.iter().map(|&row| factor(card, row)).collect();
        let factors: Vec<Vec<f64>> = graph.order.iter().map(of_layer).collect();
        let paths_to_end = graph.weighted_path_counts(|layer, group| factors[layer][group]);
        let hands = position.matrix.has;
        let held = (0..position.shape.rows).flat_map(|row| hands[row].iter().map(move |card| (card, row)));
        let held_factor = held.map(|(card, row)| factor(card, row)).product();
        Self { graph, row_of, factors, paths_to_end, held_factor, hands }
    }

    /// The tilted weight of all the case's deals.
    fn weight(&self) -> f64 {
        self.held_factor * self.paths_to_end[0]
    }

    /// Divides among the edges out of `last` the `times` that draws are expected to pass there, at least once.
    /// An edge that gets less than one draw is followed with that chance, by systematic sampling.
    fn branch(
        &mut self,
        layer: usize,
        last: Edge,
        times: f64,
        rng: &mut impl Rng,
        visit: &mut impl FnMut(&Rows, f64),
    ) {
        let Some(&card) = self.graph.order.get(layer) else { return visit(&self.hands, times) };
        let mut point = rng.random::<f64>();
        self.graph.layout.for_each_edge(layer, last.target, |edge| {
            let row = self.row_of[edge.group];
            let share = times * self.factors[layer][edge.group] * self.paths_to_end[edge.entry]
                / self.paths_to_end[last.entry];
            self.hands[row] |= card;
            if share >= 1.0 {
                self.branch(layer + 1, edge, share, rng, visit);
            } else if share > point {
                point += 1.0 - share;
                self.finish(layer + 1, edge, share, rng, visit);
            } else {
                point -= share;
            }
            self.hands[row] -= card;
        });
    }

    /// Follows one random path from the target of `last` to the end.
    fn finish(
        &self,
        first: usize,
        mut last: Edge,
        times: f64,
        rng: &mut impl Rng,
        visit: &mut impl FnMut(&Rows, f64),
    ) {
        let (mut hands, mut times) = (self.hands, times / self.paths_to_end[last.entry]);
        for (layer, (&card, factors)) in self.graph.order.iter().zip(&self.factors).enumerate().skip(first) {
            let point = rng.random::<f64>() * self.paths_to_end[last.entry];
            last = self.graph.edge_at(layer, last.target, point, |edge| {
                factors[edge.group] * self.paths_to_end[edge.entry]
            });
            hands[self.row_of[last.group]] |= card;
            times *= factors[last.group];
        }
        visit(&hands, times);
    }
}
