//! The probability of each card being with each holder, when all deals that fit are equally likely.
//!
//! The deals are counted exactly by dynamic programming over the cards: [`packed`] for small positions, and
//! [`graph`] for the rest. If the count does not fit the budget, [`mcmc`] estimates the odds by sampling.
//! Constraints that span several hands are handled in [`cases`].

mod automaton;
mod cases;
mod graph;
mod group;
mod importance;
mod interner;
mod layout;
mod mcmc;
mod order;
mod packed;
mod product;
mod violations;
mod worm;

use num_bigint::BigUint;
use rand::{Rng, RngExt};
use whodunit_core::{Card, Deal, Holder};
use whodunit_messages::{Message, message};

use crate::deduce::Halt;
use crate::matrix::Shape;
use crate::{Budget, Deduction, Exhausted, Position, Status};
use cases::{Case, SharedClause};
pub(crate) use importance::{ImportanceSampler, Tilt};
use mcmc::Chains;

/// An estimate of the odds is refined until it has this error.
const ERROR_OF_ODDS: f64 = 0.02;
/// The same for deals to draw from. No caller draws enough of them to gain from a smaller error.
const ERROR_OF_DRAWS: f64 = 0.05;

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
        /// Why not.
        reason: Message,
    },
}

/// A number of deals in decimal. `BigUint`'s own `Display` would add 7 kB to the app's engine, for a long division
/// that pays only with thousands of digits.
pub fn decimal(deals: &BigUint) -> String {
    const NINE_DIGITS: u32 = 1_000_000_000;
    let lowest = |number: &BigUint| number.iter_u64_digits().next().unwrap_or(0);
    match deals.bits() {
        ..=64 => lowest(deals).to_string(),
        _ => format!("{}{:09}", decimal(&(deals / NINE_DIGITS)), lowest(&(deals % NINE_DIGITS))),
    }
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

    /// The average of the marginals of `cases`, weighted by their numbers of deals. There must be at least one.
    fn of_cases(cases: &[Case]) -> Self {
        let of_case = |case: &Case| case.graph.marginals(&case.position);
        let mut mixture = of_case(&cases[0]);
        let mut total = cases[0].graph.total();
        for case in &cases[1..] {
            let deals = case.graph.total();
            for (mixed, own) in mixture.cells.iter_mut().zip(of_case(case).cells) {
                *mixed = (*mixed * total + own * deals) / (total + deals);
            }
            total += deals;
        }
        mixture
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
pub struct Deals<'a>(Source<'a>);

#[derive(Debug)]
enum Source<'a> {
    /// There is at least one case.
    Counted(Vec<Case<'a>>),
    Sampled {
        odds: Odds,
        sample: Vec<Deal>,
    },
}

impl<'a> Deduction<'a> {
    /// Counts the deals, or samples them if the count does not fit `budget`.
    pub fn odds(&self, budget: &Budget) -> Odds {
        if self.status == Status::Solved && self.position.matrix.can == self.position.matrix.has {
            return Odds::Exact { deals: 1u8.into(), marginals: Marginals::certain(&self.position) };
        }
        let count = |position| {
            let quick = packed::odds(&position, budget);
            quick.map_or_else(
                || self.find_deals(position, ERROR_OF_ODDS, budget).map(|deals| deals.odds()),
                Ok,
            )
        };
        match self.simplified().and_then(count) {
            Ok(odds) => odds,
            Err(Halt::Contradiction) => Odds::Unavailable { reason: message!("odds-no-deal") },
            Err(Halt::Exhausted) => Odds::Unavailable { reason: message!("odds-out-of-budget") },
        }
    }

    /// The deals that fit. `None` if there are none, or `budget` allows neither a count nor a sample.
    pub fn deals(&self, budget: &Budget) -> Option<Deals<'a>> {
        self.simplified().and_then(|position| self.find_deals(position, ERROR_OF_DRAWS, budget)).ok()
    }

    fn simplified(&self) -> Result<Position<'a>, Halt> {
        if self.status == Status::Contradictory {
            return Err(Halt::Contradiction);
        }
        let mut position = self.position.clone();
        position.simplify()?;
        Ok(position)
    }

    fn find_deals(&self, position: Position<'a>, error: f64, budget: &Budget) -> Result<Deals<'a>, Halt> {
        let clauses = SharedClause::all(&position, budget)?;
        // Whatever happens to the count, a third of the work is left for sampling.
        match budget
            .portion(budget.remaining() / 3 * 2, |part| cases::count(position, &clauses, group::groups, part))
        {
            Ok(cases) if cases.is_empty() => Err(Halt::Contradiction),
            Ok(cases) => Ok(Deals(Source::Counted(cases))),
            Err(Exhausted) => self.sample_deals(&clauses, error, budget),
        }
    }

    fn sample_deals(&self, clauses: &[SharedClause], error: f64, budget: &Budget) -> Result<Deals<'a>, Halt> {
        let position = self.simplified()?;
        let hands = match self.hands {
            Some(hands) => hands,
            None => position.find_hands(budget)?.ok_or(Halt::Contradiction)?,
        };
        let chains = Chains::start(&position, clauses, &hands, budget);
        let (odds, sample) = chains.and_then(|chains| chains.estimate(error, budget)).ok_or(Exhausted)?;
        Ok(Deals(Source::Sampled { odds, sample }))
    }
}

impl Deals<'_> {
    /// The number of deals, rounded if it is above 2⁵³. `None` if they were only sampled.
    pub fn count(&self) -> Option<f64> {
        match &self.0 {
            Source::Counted(cases) => Some(cases.iter().map(|case| case.graph.total()).sum()),
            Source::Sampled { .. } => None,
        }
    }

    /// The odds over these deals.
    pub fn odds(&self) -> Odds {
        match &self.0 {
            Source::Counted(cases) => Odds::Exact {
                deals: cases.iter().map(|case| case.graph.exact_total()).sum(),
                marginals: Marginals::of_cases(cases),
            },
            Source::Sampled { odds, .. } => odds.clone(),
        }
    }

    /// A deal that fits. All are equally likely if they were counted, and about so if they were sampled.
    pub fn draw(&self, rng: &mut impl Rng) -> Deal {
        match &self.0 {
            Source::Counted(cases) => {
                let Case { position, graph, .. } = cases::choose(cases, rng);
                position.shape.deal(&graph.draw(position, rng))
            }
            Source::Sampled { sample, .. } => sample[rng.random_range(..sample.len())].clone(),
        }
    }

    /// Every deal, if they were counted and number at most `limit`.
    pub fn list(&self, limit: usize) -> Option<Vec<Deal>> {
        let Source::Counted(cases) = &self.0 else { return None };
        let count = self.count().filter(|&count| count <= limit as f64)?;
        let mut deals = Vec::with_capacity(count as usize);
        for Case { position, graph, .. } in cases {
            graph.for_each(position, &mut |hands| deals.push(position.shape.deal(hands)));
        }
        Some(deals)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_any_size_are_written_in_decimal() {
        for (base, exponent) in
            [0u8, 2, 7, 10].into_iter().flat_map(|base| (1..200).map(move |it| (base, it)))
        {
            let number = BigUint::from(base).pow(exponent);
            assert_eq!(decimal(&number), number.to_string());
        }
    }
}
