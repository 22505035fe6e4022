//! The probability of each card being with each holder, when all deals that fit are equally likely.
//!
//! The deals are counted exactly by dynamic programming over the cards: [`packed`] for small positions, and
//! [`graph`] for the rest. If the count does not fit the budget, [`mcmc`] estimates the odds by sampling.

mod automaton;
mod graph;
mod group;
mod importance;
mod interner;
mod layout;
mod mcmc;
mod order;
mod packed;
mod product;

use num_bigint::BigUint;
use rand::{Rng, RngExt};
use whodunit_core::{Card, Deal, Holder};

use crate::deduce::Halt;
use crate::matrix::Shape;
use crate::{Budget, Deduction, Exhausted, Position, Status};
use graph::Graph;
pub(crate) use importance::{ImportanceSampler, Tilt};
use mcmc::Chains;

/// The odds of a position.
#[derive(Clone, Debug)]
pub enum Odds {
    /// All deals were counted.
    Exact {
        /// The number of deals that fit.
        deals: BigUint,
        /// The fraction of them in which each cell is true.
        marginals: Marginals,
    },
    /// The count did not fit the budget, so deals were sampled.
    Estimated {
        /// Four standard errors of the least certain cell.
        error: f64,
        /// The fraction of the sample in which each cell is true.
        marginals: Marginals,
    },
    /// There are no odds.
    Unavailable {
        /// Why, in a sentence.
        reason: String,
    },
}

/// The marginal probabilities: for each holder and card, the chance that the holder has the card.
#[derive(Clone, Debug)]
pub struct Marginals {
    players: usize,
    cards: usize,
    /// By row, then by card.
    cells: Vec<f64>,
}

impl Marginals {
    /// Probability 1 for the YES cells, and 0 for all others.
    pub(crate) fn certain(position: &Position) -> Self {
        let Position { shape, matrix, .. } = position;
        let cards = shape.setup.deck().cards().len();
        let mut marginals = Self { players: shape.envelope, cards, cells: vec![0.0; shape.rows * cards] };
        for row in 0..shape.rows {
            matrix.has[row].iter().for_each(|card| *marginals.cell(row, card) = 1.0);
        }
        marginals
    }

    #[inline]
    pub(crate) fn cell(&mut self, row: usize, card: Card) -> &mut f64 {
        &mut self.cells[row * self.cards + card.index()]
    }

    /// The chance that `holder` has `card`.
    #[inline]
    pub fn of(&self, holder: Holder, card: Card) -> f64 {
        let row = Shape::row_among(self.players, holder);
        self.cells.get(row * self.cards + card.index()).copied().unwrap_or(0.0)
    }
}

/// The deals that fit a position, to count, list or draw from.
#[derive(Debug)]
pub struct Deals<'a> {
    position: Position<'a>,
    source: Source,
}

#[derive(Debug)]
enum Source {
    Counted(Graph),
    Sampled { odds: Odds, sample: Vec<Deal> },
}

impl<'a> Deduction<'a> {
    /// Counts the deals, or samples them if the count does not fit `budget`.
    pub fn odds(&self, budget: &Budget) -> Odds {
        if self.status == Status::Solved && self.position.matrix.can == self.position.matrix.has {
            return Odds::Exact { deals: 1u8.into(), marginals: Marginals::certain(&self.position) };
        }
        let count = |position| {
            let quick = packed::odds(&position, budget);
            quick.map_or_else(|| self.find_deals(position, budget).map(|deals| deals.odds()), Ok)
        };
        match self.simplified().and_then(count) {
            Ok(odds) => odds,
            Err(Halt::Contradiction) => Odds::Unavailable { reason: "No deal fits the game.".into() },
            Err(Halt::Exhausted) => Odds::Unavailable {
                reason: "The work budget ran out before the deals were counted or sampled.".into(),
            },
        }
    }

    /// The deals that fit. `None` if there are none, or `budget` allows neither a count nor a sample.
    pub fn deals(&self, budget: &Budget) -> Option<Deals<'a>> {
        self.simplified().and_then(|position| self.find_deals(position, budget)).ok()
    }

    fn simplified(&self) -> Result<Position<'a>, Halt> {
        if self.status == Status::Contradictory {
            return Err(Halt::Contradiction);
        }
        let mut position = self.position.clone();
        position.simplify()?;
        Ok(position)
    }

    fn find_deals(&self, position: Position<'a>, budget: &Budget) -> Result<Deals<'a>, Halt> {
        // Whatever happens to the count, a third of the work is left for sampling.
        let source = match budget.portion(budget.remaining() / 3 * 2, |part| Graph::build(&position, part)) {
            Ok(graph) if graph.total() == 0.0 => return Err(Halt::Contradiction),
            Ok(graph) => Source::Counted(graph),
            Err(Exhausted) => {
                let hands = match self.hands {
                    Some(hands) => hands,
                    None => position.find_hands(budget)?.ok_or(Halt::Contradiction)?,
                };
                let chains = Chains::start(&position, &hands, budget);
                let (odds, sample) = chains.estimate(budget).ok_or(Exhausted)?;
                Source::Sampled { odds, sample }
            }
        };
        Ok(Deals { position, source })
    }
}

impl Deals<'_> {
    /// The number of deals, rounded if it is above 2⁵³. `None` if they were only sampled.
    pub fn count(&self) -> Option<f64> {
        match &self.source {
            Source::Counted(graph) => Some(graph.total()),
            Source::Sampled { .. } => None,
        }
    }

    /// The odds over these deals.
    pub fn odds(&self) -> Odds {
        match &self.source {
            Source::Counted(graph) => {
                Odds::Exact { deals: graph.exact_total(), marginals: graph.marginals(&self.position) }
            }
            Source::Sampled { odds, .. } => odds.clone(),
        }
    }

    /// A deal that fits. All are equally likely if they were counted, and about so if they were sampled.
    pub fn draw(&self, rng: &mut impl Rng) -> Deal {
        match &self.source {
            Source::Counted(graph) => self.position.shape.deal(&graph.draw(&self.position, rng)),
            Source::Sampled { sample, .. } => sample[rng.random_range(..sample.len())].clone(),
        }
    }

    /// Every deal, if they were counted and number at most `limit`.
    pub fn list(&self, limit: usize) -> Option<Vec<Deal>> {
        let Source::Counted(graph) = &self.source else { return None };
        (graph.total() <= limit as f64).then(|| {
            let mut deals = Vec::with_capacity(graph.total() as usize);
            graph.for_each(&self.position, &mut |hands| deals.push(self.position.shape.deal(hands)));
            deals
        })
    }
}
