//! A position as a formula for a SAT solver.

use std::fmt::Write;

use whodunit_core::{Card, CardSet, Holder, JointAnswer, printable};
use whodunit_sat::{Formula, Lit, Model};

use crate::matrix::{Bound, Clause, Contradiction, Matrix, Rows, Shape};
use crate::{Budget, Exhausted, Position};

/// A totalizer that counts `n` literals up to `cap` has about this times `n * cap` literals.
const TOTALIZER_FACTOR: usize = 6;
/// The memory that a literal takes in the formula and in the solver together.
const BYTES_PER_LITERAL: usize = 24;

impl Position<'_> {
    /// Fails if the formula would not fit the memory of `budget`. That takes thousands of counts of many cards.
    pub fn check_formula_size(&self, budget: &Budget) -> Result<(), Exhausted> {
        let literals = |Bound { cards, min, max, .. }| {
            TOTALIZER_FACTOR * cards.len() * (max + 1).min((cards.len() + 1).saturating_sub(min))
        };
        let counts = self.constraints.merged_bounds().filter(|bound| !bound.is_not_all());
        let total = counts.map(literals).fold(0, usize::saturating_add);
        if total <= budget.memory() / BYTES_PER_LITERAL { Ok(()) } else { Err(Exhausted) }
    }
}

/// A formula whose models, read on the cells' variables, are exactly the deals that fit.
#[derive(Clone, Debug)]
pub struct Encoding {
    formula: Formula,
    /// By row, then in deck order.
    cells: Vec<(Holder, Card, Lit)>,
    /// The cells that have a variable, and where each row starts in `cells`.
    variables: Rows,
    row_starts: Vec<usize>,
    /// The cells that have none and are YES.
    fixed: Rows,
    /// For each hand whose size is open, its row and the literal that it has the card more.
    pub(crate) extras: Vec<(usize, Lit)>,
}

impl Encoding {
    /// The whole formula: a variable for every holder and hidden card, and nothing deduced beforehand.
    pub fn new(position: &Position) -> Self {
        let Position { shape, matrix, .. } = position;
        let mut encoding = Self::over(shape, [shape.cards; _], Rows::default());
        let blank = Matrix::new(shape);
        encoding.add_counts(shape, &blank);
        encoding.add_constraints(position, &blank);
        encoding.add_cells(shape, matrix);
        encoding
    }

    /// The whole formula in fewer clauses: the counts skip the cells that the facts state outright.
    pub(crate) fn compact(position: &Position) -> Self {
        let Position { shape, matrix, .. } = position;
        let mut stated = matrix.clone();
        for (holder, &hand) in matrix.has[..shape.rows].iter().enumerate() {
            (0..shape.rows).filter(|&row| row != holder).for_each(|row| stated.can[row] -= hand);
        }
        let mut encoding = Self::over(shape, [shape.cards; _], Rows::default());
        encoding.add_cells(shape, &stated);
        encoding.add_counts(shape, &stated);
        encoding.add_constraints(position, &stated);
        encoding
    }

    /// The formula of the cells that the rules have left open.
    pub(crate) fn residual(position: &Position) -> Self {
        let Position { shape, matrix, .. } = position;
        let mut encoding = Self::over(shape, std::array::from_fn(|row| matrix.open(row)), matrix.has);
        encoding.add_counts(shape, matrix);
        encoding.add_constraints(position, matrix);
        encoding
    }

    fn over(shape: &Shape, variables: Rows, fixed: Rows) -> Self {
        let mut encoding = Self {
            formula: Formula::new(),
            cells: Vec::new(),
            variables,
            row_starts: Vec::new(),
            fixed,
            extras: Vec::new(),
        };
        for (row, cards) in variables[..shape.rows].iter().enumerate() {
            encoding.row_starts.push(encoding.cells.len());
            for card in *cards {
                encoding.cells.push((shape.holder(row), card, encoding.formula.new_lit()));
            }
        }
        encoding
    }

    /// A unit clause for each YES and NO of `matrix`.
    fn add_cells(&mut self, shape: &Shape, matrix: &Matrix) {
        for row in 0..shape.rows {
            for card in matrix.has[row] {
                // A face-up card has no variable, so holding one is the empty clause.
                self.formula.add_clause(self.lit(row, card));
            }
            for lit in self.lits(row, shape.cards - matrix.can[row]) {
                self.formula.add_clause([!lit]);
            }
        }
    }

    /// One holder a card, and the size of each bin, over the open cells of `matrix`.
    fn add_counts(&mut self, shape: &Shape, matrix: &Matrix) {
        for card in shape.cards - matrix.has.into_iter().collect::<CardSet>() {
            let rows = (0..shape.rows).filter(|&row| matrix.can[row].contains(card));
            let holders: Vec<Lit> = rows.filter_map(|row| self.lit(row, card)).collect();
            self.formula.exactly(&holders, 1);
        }
        for &bin in &shape.bins {
            let (row, held) = (bin.row, matrix.has[bin.row].len());
            if bin.size == bin.max {
                self.add_bound(bin.into(), matrix);
            } else if let Some(free) = bin.size.checked_sub(held) {
                let extra = self.formula.exactly_or_one_more(&self.lits(row, matrix.open(row)), free);
                self.extras.push((row, extra));
            } else {
                self.add_bound(bin.into(), matrix);
                self.extras.push((row, self.formula.new_true_lit()));
            }
        }
        // This follows from the rest, but only by counting all cards, which is hard for a SAT solver.
        let extras: Vec<Lit> = self.extras.iter().map(|&(_, lit)| lit).collect();
        self.formula.exactly(&extras, shape.extra_cards);
    }

    /// Counts the open cells of `matrix`.
    fn add_bound(&mut self, bound: Bound, matrix: &Matrix) {
        match bound.on_open_cells(matrix) {
            Ok(Bound { row, cards, min, max }) => self.formula.between(&self.lits(row, cards), min, max),
            Err(Contradiction) => self.formula.add_clause([]),
        }
    }

    /// The clauses for unseen answers, other bounds and joint answers. The bounds count the open cells of `matrix`.
    fn add_constraints(&mut self, position: &Position, matrix: &Matrix) {
        let Position { shape, constraints, .. } = position;
        for clause in &constraints.clauses {
            if !clause.cards.intersects(self.fixed[clause.row]) {
                self.formula.add_clause(self.lits(clause.row, clause.cards));
            }
        }
        constraints.merged_bounds().for_each(|bound| self.add_bound(bound, matrix));
        constraints.joint_answers.iter().for_each(|answer| self.add_joint_answer(shape, answer));
    }

    /// A variable for each player and forgotten card says that the player, having no named card, showed
    /// that one. At most one is true for each forgotten card.
    fn add_joint_answer(&mut self, shape: &Shape, answer: &JointAnswer) {
        let forgotten = answer.forgotten_choices(shape.setup.deck());
        let mut showers: Vec<(CardSet, Vec<Lit>)> = forgotten.map(|cards| (cards, Vec::new())).collect();
        for row in answer.players.iter().map(|player| player.index()) {
            if answer.named.intersects(self.fixed[row]) {
                continue;
            }
            let named = self.lits(row, answer.named);
            let mut ways = named.clone();
            for (cards, showers) in &mut showers {
                let showed = self.formula.new_lit();
                if !cards.intersects(self.fixed[row]) {
                    self.formula.add_clause(self.lits(row, *cards).into_iter().chain([!showed]));
                }
                named.iter().for_each(|&held| self.formula.add_clause([!showed, !held]));
                showers.push(showed);
                ways.push(showed);
            }
            self.formula.add_clause(ways);
        }
        showers.iter().for_each(|(_, showers)| self.formula.at_most_one(showers));
    }

    /// Requires that at most `limit` of `clauses` are true. Each gets a selector, which its cells imply.
    pub(crate) fn limit_true_clauses(&mut self, clauses: impl Iterator<Item = Clause>, limit: usize) {
        let mut selectors = Vec::new();
        for Clause { row, cards } in clauses {
            let is_true = cards.intersects(self.fixed[row]);
            let selector = if is_true { self.formula.new_true_lit() } else { self.formula.new_lit() };
            self.lits(row, cards).into_iter().for_each(|lit| self.formula.add_clause([!lit, selector]));
            selectors.push(selector);
        }
        if let Some(&too_many) = self.formula.totalizer(&selectors, limit + 1).get(limit) {
            self.formula.add_clause([!too_many]);
        }
    }

    pub(crate) fn lit(&self, row: usize, card: Card) -> Option<Lit> {
        let cards = self.variables[row];
        cards.contains(card).then(|| self.cells[self.row_starts[row] + cards.rank(card)].2)
    }

    pub(crate) fn lits(&self, row: usize, cards: CardSet) -> Vec<Lit> {
        cards.iter().filter_map(|card| self.lit(row, card)).collect()
    }

    pub(crate) fn hands(&self, shape: &Shape, model: &Model) -> Rows {
        let mut hands = self.fixed;
        for (holder, card, _) in self.cells().filter(|&(_, _, lit)| model.holds(lit)) {
            hands[shape.row(holder)] |= card;
        }
        hands
    }

    /// The formula.
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// Each cell's literal, which is true when the holder has the card.
    pub fn cells(&self) -> impl Iterator<Item = (Holder, Card, Lit)> {
        self.cells.iter().copied()
    }
}

/// The whole formula as DIMACS, with a comment that names each cell's variable.
pub fn dimacs(position: &Position) -> String {
    let (setup, encoding) = (position.setup(), Encoding::new(position));
    let mut text = String::from(
        "c Read on the named variables, the models are the deals that fit. The others are auxiliary.\n",
    );
    // Writing to a string cannot fail.
    for (holder, card, lit) in encoding.cells() {
        let _ = writeln!(
            text,
            "c {lit} {} has {}",
            printable(setup.name_of(holder)),
            printable(setup.deck().name(card))
        );
    }
    let _ = write!(text, "{}", encoding.formula);
    text
}
