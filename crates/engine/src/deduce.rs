//! The three stages of a deduction: rules, witnesses, and varisat for what they leave.

use whodunit_core::{CardSet, Deal, Holder, PlayerSet};
use whodunit_sat::{Outcome, Solver};

use crate::matrix::{Constraints, Contradiction, Matrix, Rows, Rules};
use crate::witness::{FEW_DEAD_ENDS, Failure};
use crate::{Budget, Encoding, Exhausted, Position, witness};

/// The budget for searching further on the cells that quick searches leave undecided. It is about what varisat would
/// cost instead.
const LONG_SEARCH_STEPS: u64 = 1_000_000;

/// Which stages a deduction runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// The rules, then witnesses, then varisat.
    #[default]
    Auto,
    /// varisat alone, on the whole formula.
    Sat,
    /// The rules alone.
    Matrix,
    /// The rules alone, without hitting sets and matching.
    BasicRules,
}

/// How far a game is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A deal fits, and the envelope is not known to be forced.
    Open,
    /// A deal fits, and the whole envelope is forced.
    Solved,
    /// No deal fits.
    Contradictory,
    /// Neither a deal nor a contradiction was found.
    Unknown,
}

/// How many cells each stage settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DecidedBy {
    /// Cells that the rules made YES or NO, if need be in each branch of a search.
    pub matrix: usize,
    /// Cells that a witness showed to be MAYBE.
    pub witness: usize,
    /// Cells that were left to varisat.
    pub sat: usize,
}

/// What follows from a position. The cards of a contradictory one mean nothing.
#[derive(Clone, Debug)]
pub struct Deduction<'a> {
    /// How far the game is decided.
    pub status: Status,
    /// Whether every MAYBE cell is known to be true in one deal and false in another, and the hand
    /// sizes are exact.
    pub complete: bool,
    /// How many cells each stage settled.
    pub decided_by: DecidedBy,
    pub(crate) position: Position<'a>,
    /// The last deal found.
    pub(crate) hands: Option<Rows>,
    /// The cells that are true in some deal found.
    pub(crate) seen: Rows,
    /// The players with an open hand size who are known to have the smaller one, and the larger one.
    pub(crate) short_hands: PlayerSet,
    pub(crate) long_hands: PlayerSet,
}

/// Why a deduction ended before its last cell.
pub(crate) enum Halt {
    Contradiction,
    Exhausted,
}

impl From<Contradiction> for Halt {
    fn from(_: Contradiction) -> Self {
        Self::Contradiction
    }
}

impl From<Exhausted> for Halt {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

impl<'a> Position<'a> {
    /// Decides every cell, as far as `method` and `budget` allow.
    pub fn deduce(&self, method: Method, budget: &Budget) -> Deduction<'a> {
        let mut deduction = Deduction::begin(self.clone());
        let outcome = match method {
            Method::Auto => deduction.run_all_stages(budget),
            Method::Sat => deduction.run_sat_solver(Encoding::new, method, budget),
            Method::Matrix | Method::BasicRules => deduction.run_rules_alone(method),
        };
        deduction.finish(&outcome, method, |supposed| {
            if method == Method::Sat {
                supposed.find_hands_by_sat(budget)
            } else {
                supposed.find_hands(budget)
            }
        });
        deduction
    }

    /// Decides every cell, but no hand size. The witnesses of `later`, which has these facts and more, fit here too.
    pub(crate) fn deduce_cells_before(self, later: &Deduction, budget: &Budget) -> Deduction<'a> {
        let mut deduction = Deduction { hands: later.hands, seen: later.seen, ..Deduction::begin(self) };
        let outcome = deduction.run_all_stages(budget);
        deduction.conclude(matches!(outcome, Err(Halt::Contradiction)));
        deduction
    }

    /// A deal that fits, or `None` if there is none.
    pub fn find_deal(&self, budget: &Budget) -> Result<Option<Deal>, Exhausted> {
        Ok(self.find_hands(budget)?.map(|hands| self.shape.deal(&hands)))
    }

    pub(crate) fn find_hands(&self, budget: &Budget) -> Result<Option<Rows>, Exhausted> {
        let mut position = self.clone();
        budget.spend(4 * position.rules().cost())?;
        match position.simplify_with_implied_bounds().and_then(|_| position.first_witness(budget)) {
            Ok(Some(hands)) => Ok(Some(hands)),
            Ok(None) => position.solve(Encoding::residual, budget),
            Err(Contradiction) => Ok(None),
        }
    }

    pub(crate) fn find_hands_by_sat(&self, budget: &Budget) -> Result<Option<Rows>, Exhausted> {
        self.solve(Encoding::compact, budget)
    }

    pub(crate) fn solve(
        &self,
        encode: impl Fn(&Position) -> Encoding,
        budget: &Budget,
    ) -> Result<Option<Rows>, Exhausted> {
        self.check_formula_size(budget)?;
        let encoding = &encode(self);
        first_model(&mut Solver::new(encoding.formula(), budget), encoding, self)
    }

    pub(crate) fn rules(&self) -> Rules<'_> {
        Rules { shape: &self.shape, constraints: &self.constraints }
    }

    fn split(&mut self) -> (Rules<'_>, &mut Matrix) {
        (Rules { shape: &self.shape, constraints: &self.constraints }, &mut self.matrix)
    }

    /// Runs the basic rules and drops the constraints that they have met.
    pub(crate) fn simplify(&mut self) -> Result<(), Contradiction> {
        let (rules, matrix) = self.split();
        rules.basic(matrix)?;
        self.constraints.reduce(&self.shape, &self.matrix)
    }

    /// Simplifies, and adds the bounds that counts imply. If there are any, returns the constraints without them.
    fn simplify_with_implied_bounds(&mut self) -> Result<Option<Constraints>, Contradiction> {
        self.simplify()?;
        if !self.constraints.has_counts() {
            return Ok(None);
        }
        let stated = self.constraints.clone();
        self.constraints.bounds.extend(stated.implied_bounds(&self.shape, &self.matrix)?);
        self.simplify().map(|()| Some(stated))
    }

    /// Runs the rules that `method` allows.
    pub(crate) fn apply_rules(&mut self, method: Method) -> Result<(), Contradiction> {
        self.simplify()?;
        let (rules, matrix) = self.split();
        if method == Method::BasicRules { Ok(()) } else { rules.all(matrix, &Rows::default()) }
    }

    /// Searches for a deal, turning to the costlier rules only if that fails. The position must be simplified.
    fn first_witness(&mut self, budget: &Budget) -> Result<Option<Rows>, Contradiction> {
        let (rules, matrix) = self.split();
        let nothing = Rows::default();
        if let Ok(hands) = witness::search(rules, matrix, &nothing, FEW_DEAD_ENDS, budget) {
            return Ok(Some(hands));
        }
        rules.all(matrix, &nothing)?;
        match witness::search(rules, matrix, &nothing, FEW_DEAD_ENDS, budget) {
            Err(Failure::NoDeal) => Err(Contradiction),
            found => Ok(found.ok()),
        }
    }
}

fn first_model(
    solver: &mut Solver,
    encoding: &Encoding,
    position: &Position,
) -> Result<Option<Rows>, Exhausted> {
    match solver.solve(&[]) {
        Outcome::Satisfied(model) => Ok(Some(encoding.hands(&position.shape, &model))),
        Outcome::Unsatisfiable => Ok(None),
        Outcome::Unknown => Err(Exhausted),
    }
}

impl<'a> Deduction<'a> {
    /// The cards that `holder` has in every deal that fits.
    #[inline]
    pub fn has(&self, holder: Holder) -> CardSet {
        self.position.matrix.has[self.position.shape.row(holder)]
    }

    /// The cards that `holder` has in some deals but not all. An incomplete deduction may list more.
    #[inline]
    pub fn maybe(&self, holder: Holder) -> CardSet {
        self.position.matrix.open(self.position.shape.row(holder))
    }

    pub(crate) fn begin(position: Position<'a>) -> Self {
        Self {
            status: Status::Unknown,
            complete: false,
            decided_by: DecidedBy::default(),
            position,
            hands: None,
            seen: Rows::default(),
            short_hands: PlayerSet::EMPTY,
            long_hands: PlayerSet::EMPTY,
        }
    }

    /// The cells of `row` that are neither ruled out nor seen in a deal.
    #[inline]
    fn undecided(&self, row: usize) -> CardSet {
        self.position.matrix.open(row) - self.seen[row]
    }

    fn undecided_count(&self) -> usize {
        (0..self.position.shape.rows).map(|row| self.undecided(row).len()).sum()
    }

    fn has_undecided(&self) -> bool {
        (0..self.position.shape.rows).any(|row| !self.undecided(row).is_empty())
    }

    fn record(&mut self, hands: Rows, method: Method) {
        let Position { shape, matrix, .. } = &self.position;
        let cells = match method {
            Method::Auto => witness::neighbourhood(self.position.rules(), matrix, &hands),
            Method::Sat | Method::Matrix | Method::BasicRules => hands,
        };
        self.seen[..shape.rows].iter_mut().zip(cells).for_each(|(seen, cells)| *seen |= cells);
        self.hands = Some(hands);
    }

    fn run_rules_alone(&mut self, method: Method) -> Result<(), Halt> {
        self.position.apply_rules(method)?;
        self.accept_if_decided();
        Ok(())
    }

    /// A sheet that the rules have filled in is itself a deal.
    pub(crate) fn accept_if_decided(&mut self) {
        if !self.has_undecided() {
            self.hands = Some(self.position.matrix.has);
        }
    }

    fn run_all_stages(&mut self, budget: &Budget) -> Result<(), Halt> {
        let stated = self.position.simplify_with_implied_bounds()?;
        let outcome = self.decide_cells(budget);
        // Implied bounds would only slow down whatever builds on the deduction, such as the odds.
        if let Some(stated) = stated {
            self.position.constraints = stated;
        }
        outcome
    }

    fn decide_cells(&mut self, budget: &Budget) -> Result<(), Halt> {
        let witness = match self.hands {
            Some(_) if !self.has_undecided() => return Ok(()),
            Some(hands) => Some(hands),
            None => self.position.first_witness(budget)?,
        };
        if let Some(hands) = witness {
            self.record(hands, Method::Auto);
            self.probe_cells(FEW_DEAD_ENDS, budget)?;
            if self.has_undecided() {
                let steps = LONG_SEARCH_STEPS.min(budget.remaining() / 4);
                let outcome = budget.portion(steps, |part| self.probe_cells(usize::MAX, part));
                outcome.or_else(|halt| if let Halt::Exhausted = halt { Ok(()) } else { Err(halt) })?;
            }
        }
        if self.hands.is_none() || self.has_undecided() {
            self.position.simplify()?;
            self.run_sat_solver(Encoding::residual, Method::Auto, budget)?;
        }
        Ok(())
    }

    /// Failed-literal probing: assumes each undecided cell. It is NO if the rules or a search then find a
    /// contradiction, and MAYBE if a deal is found.
    fn probe_cells(&mut self, dead_ends: usize, budget: &Budget) -> Result<(), Halt> {
        let mut strengthened = false;
        for row in 0..self.position.shape.rows {
            let mut tried = CardSet::EMPTY;
            while let Some(card) = (self.undecided(row) - tried).first() {
                tried |= card;
                let start = self.hands.as_ref().unwrap_or(&self.seen);
                let (rules, matrix) = self.position.split();
                budget.spend(4 * rules.cost())?;
                let mut supposed = matrix.supposing(row, card);
                if rules.basic(&mut supposed).is_ok() {
                    match witness::search(rules, &supposed, start, dead_ends, budget) {
                        Ok(hands) => {
                            self.record(hands, Method::Auto);
                            continue;
                        }
                        Err(Failure::NoDeal) => {}
                        Err(Failure::GaveUp) => {
                            budget.spend(40 * rules.cost())?;
                            if rules.all(&mut supposed, start).is_ok() {
                                continue;
                            }
                        }
                    }
                }
                matrix.can[row] -= card;
                // One impossible cell suggests more, which the stronger rules find together.
                if std::mem::replace(&mut strengthened, true) {
                    rules.basic(matrix)?;
                } else {
                    rules.all(matrix, start)?;
                }
            }
        }
        Ok(())
    }

    /// One incremental solver, and one assumption for each undecided cell.
    pub(crate) fn run_sat_solver(
        &mut self,
        encode: impl Fn(&Position) -> Encoding,
        method: Method,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let undecided = self.count_decided();
        self.decided_by.sat = undecided;
        self.position.check_formula_size(budget)?;
        let encoding = &encode(&self.position);
        let mut solver = Solver::new(encoding.formula(), budget);
        if self.hands.is_none() {
            self.record(first_model(&mut solver, encoding, &self.position)?.ok_or(Contradiction)?, method);
        }
        for (holder, card, lit) in encoding.cells() {
            let row = self.position.shape.row(holder);
            if !self.undecided(row).contains(card) {
                continue;
            }
            match solver.solve(&[lit]) {
                Outcome::Satisfied(model) => {
                    self.record(encoding.hands(&self.position.shape, &model), method)
                }
                Outcome::Unsatisfiable => {
                    solver.add_clause([!lit]);
                    self.position.matrix.can[row] -= card;
                }
                Outcome::Unknown => return Err(Halt::Exhausted),
            }
        }
        Ok(())
    }

    /// Sets the status once the cells are decided, and settles open hand sizes by looking for deals with `find`.
    #[inline]
    pub(crate) fn finish(
        &mut self,
        outcome: &Result<(), Halt>,
        method: Method,
        find: impl Fn(&Position) -> Result<Option<Rows>, Exhausted>,
    ) {
        self.conclude(matches!(outcome, Err(Halt::Contradiction)));
        if self.position.shape.extra_cards > 0 && self.status != Status::Contradictory {
            self.complete &= self.settle_hand_sizes(method, find).is_ok();
        }
    }

    fn conclude(&mut self, is_contradictory: bool) {
        let Position { shape, matrix, .. } = &mut self.position;
        let Some(forced) = matrix.with_one_holder(shape).ok().filter(|_| !is_contradictory) else {
            (self.status, self.complete) = (Status::Contradictory, true);
            return;
        };
        (0..shape.rows).for_each(|row| matrix.has[row] |= matrix.can[row] & forced);
        if self.hands.is_some() {
            let solved = matrix.has[shape.envelope].len() == shape.size(shape.envelope);
            self.status = if solved { Status::Solved } else { Status::Open };
        }
        let undecided = if self.decided_by.sat == 0 { self.count_decided() } else { self.undecided_count() };
        self.decided_by.sat = self.decided_by.sat.saturating_sub(undecided);
        self.complete = self.hands.is_some() && undecided == 0;
    }

    /// Notes what the rules and the witnesses have settled, and returns the number of other cells.
    fn count_decided(&mut self) -> usize {
        let Position { shape, matrix, .. } = &self.position;
        let open = matrix.open_count(shape);
        let undecided = if self.has_undecided() { self.undecided_count() } else { 0 };
        self.decided_by.matrix = shape.rows * shape.cards.len() - open;
        self.decided_by.witness = open - undecided;
        undecided
    }
}
