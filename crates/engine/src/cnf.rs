//! A position as a formula for a SAT solver.

use std::fmt::Write;

use whodunit_core::{Card, CardSet, Holder, printable};
use whodunit_sat::{Formula, Lit, Model};

use crate::Position;
use crate::matrix::{Rows, Shape};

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
}

impl Encoding {
    /// The whole formula: a variable for every holder and hidden card, and nothing deduced beforehand.
    pub fn new(position: &Position) -> Self {
        let Position { shape, matrix, .. } = position;
        let mut encoding = Self::over(position, [shape.cards; _], Rows::default());
        for row in 0..shape.rows {
            for card in matrix.has[row] {
                // A face-up card has no variable, so holding one is the empty clause.
                encoding.formula.add_clause(encoding.lits(row, card.into()));
            }
            for lit in encoding.lits(row, shape.cards - matrix.can[row]) {
                encoding.formula.add_clause([!lit]);
            }
        }
        encoding
    }

    /// The formula of the cells that the rules have left open.
    pub(crate) fn leftover(position: &Position) -> Self {
        Self::over(position, std::array::from_fn(|row| position.matrix.open(row)), position.matrix.has)
    }

    fn over(position: &Position, variables: Rows, fixed: Rows) -> Self {
        let Position { shape, constraints, .. } = position;
        let mut encoding =
            Self { formula: Formula::new(), cells: Vec::new(), variables, row_starts: Vec::new(), fixed };
        for (row, cards) in variables[..shape.rows].iter().enumerate() {
            encoding.row_starts.push(encoding.cells.len());
            for card in *cards {
                encoding.cells.push((shape.holder(row), card, encoding.formula.new_lit()));
            }
        }
        for card in shape.cards - fixed.into_iter().collect::<CardSet>() {
            let holders: Vec<Lit> = (0..shape.rows).filter_map(|row| encoding.lit(row, card)).collect();
            encoding.formula.exactly(&holders, 1);
        }
        for bin in &shape.bins {
            let free = bin.size - (fixed[bin.row] & bin.cards).len();
            encoding.formula.exactly(&encoding.lits(bin.row, bin.cards), free);
        }
        for clause in constraints.clauses.iter().filter(|clause| !clause.cards.intersects(fixed[clause.row]))
        {
            encoding.formula.add_clause(encoding.lits(clause.row, clause.cards));
        }
        let envelope = shape.envelope;
        for &cards in &constraints.accusations {
            if cards.is_subset(variables[envelope] | fixed[envelope]) {
                encoding.formula.add_clause(encoding.lits(envelope, cards).into_iter().map(|lit| !lit));
            }
        }
        encoding
    }

    pub(crate) fn lit(&self, row: usize, card: Card) -> Option<Lit> {
        let cards = self.variables[row];
        cards.contains(card).then(|| self.cells[self.row_starts[row] + cards.rank(card)].2)
    }

    fn lits(&self, row: usize, cards: CardSet) -> Vec<Lit> {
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
    let mut text =
        String::from("c The models are the deals that fit. Unnamed variables count cards in hands.\n");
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
