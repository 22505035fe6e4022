//! How likely each card is to be with each holder, when every deal that fits counts once.

mod automaton;
mod graph;
mod half;
mod layout;
mod numbering;
mod order;
mod party;
mod sweep;
mod tilted;
mod walk;

use num_bigint::BigUint;
use rand::{Rng, RngExt};
use whodunit_core::{Card, Deal, Holder};

use crate::deduce::Halt;
use crate::matrix::Shape;
use crate::{Budget, Deduction, Exhausted, Position, Status};
use graph::Graph;
pub(crate) use tilted::{Tilt, Tilted};
use walk::Walkers;

/// The odds of a position.
#[derive(Clone, Debug)]
pub enum Odds {
    /// All deals were counted.
    Exact {
        /// The number of deals that fit.
        deals: BigUint,
        /// Each cell's share of them.
        shares: Shares,
    },
    /// The count did not fit the budget, so deals were sampled.
    Estimated {
        /// Four standard errors of the least certain cell.
        error: f64,
        /// Each cell's share of the sample.
        shares: Shares,
    },
    /// There are no odds.
    Unavailable {
        /// Why, in a sentence.
        reason: String,
    },
}

/// A probability for every cell.
#[derive(Clone, Debug)]
pub struct Shares {
    players: usize,
    cards: usize,
    /// By row, then by card.
    cells: Vec<f64>,
}

impl Shares {
    /// Shares of 1 for the YES cells, and 0 for all others.
    pub(crate) fn certain(position: &Position) -> Self {
        let Position { shape, matrix, .. } = position;
        let cards = shape.setup.deck().cards().len();
        let mut shares = Self { players: shape.envelope, cards, cells: vec![0.0; shape.rows * cards] };
        for row in 0..shape.rows {
            matrix.has[row].iter().for_each(|card| *shares.cell(row, card) = 1.0);
        }
        shares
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
    Walked { odds: Odds, sample: Vec<Deal> },
}

impl<'a> Deduction<'a> {
    /// Counts the deals, or samples them if the count does not fit `budget`.
    pub fn odds(&self, budget: &Budget) -> Odds {
        if self.status == Status::Solved && self.position.matrix.can == self.position.matrix.has {
            return Odds::Exact { deals: 1u8.into(), shares: Shares::certain(&self.position) };
        }
        let count = |position| {
            let swept = sweep::odds(&position, budget);
            swept.map_or_else(|| self.find_deals(position, budget).map(|deals| deals.odds()), Ok)
        };
        match self.simplified().and_then(count) {
            Ok(odds) => odds,
            Err(Halt::Clash) => Odds::Unavailable { reason: "No deal fits the game.".into() },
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
            return Err(Halt::Clash);
        }
        let mut position = self.position.clone();
        position.simplify()?;
        Ok(position)
    }

    fn find_deals(&self, position: Position<'a>, budget: &Budget) -> Result<Deals<'a>, Halt> {
        // Whatever happens to the count, a third of the work is left for sampling.
        let source = match budget.portion(budget.remaining() / 3 * 2, |part| Graph::build(&position, part)) {
            Ok(graph) if graph.total() == 0.0 => return Err(Halt::Clash),
            Ok(graph) => Source::Counted(graph),
            Err(Exhausted) => {
                let hands = match self.hands {
                    Some(hands) => hands,
                    None => position.find_hands(budget)?.ok_or(Halt::Clash)?,
                };
                let walkers = Walkers::start(&position, &hands, budget);
                let (odds, sample) = walkers.estimate(budget).ok_or(Exhausted)?;
                Source::Walked { odds, sample }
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
            Source::Walked { .. } => None,
        }
    }

    /// Every cell's share of the deals.
    pub fn odds(&self) -> Odds {
        match &self.source {
            Source::Counted(graph) => {
                Odds::Exact { deals: graph.exact_total(), shares: graph.shares(&self.position) }
            }
            Source::Walked { odds, .. } => odds.clone(),
        }
    }

    /// A deal that fits. All are equally likely if they were counted, and about so if they were sampled.
    pub fn draw(&self, rng: &mut impl Rng) -> Deal {
        match &self.source {
            Source::Counted(graph) => self.position.shape.deal(&graph.draw(&self.position, rng)),
            Source::Walked { sample, .. } => sample[rng.random_range(..sample.len())].clone(),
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
