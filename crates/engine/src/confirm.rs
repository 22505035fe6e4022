//! An independent check: varisat confirms a finished deduction on the whole formula.
//!
//! The witness search only proposes deals, which spares varisat the search. Nothing counts until varisat has
//! found it true, so a bad proposal costs time but cannot hide a fault.

use whodunit_core::{Card, CardSet, Holder, Player, Setup};
use whodunit_messages::{Message, message};
use whodunit_sat::{Lit, Outcome, Solver};

use crate::matrix::Rows;
use crate::{Budget, Deduction, Encoding, Exhausted, Position, Status, witness};

/// Where varisat contradicts a deduction. It means a fault in this program, never one in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disagreement {
    /// The status is wrong.
    Status,
    /// This cell is wrong.
    Cell(Holder, Card),
    /// The sizes that this hand can have are wrong.
    HandSize(Player),
}

impl Disagreement {
    /// What is in dispute, in a sentence.
    pub fn message(self, setup: &Setup) -> Message {
        match self {
            Self::Status => message!("engines-disagree-on-status"),
            Self::HandSize(player) => {
                message!("engines-disagree-on-hand-size", player = setup.name_of(player))
            }
            Self::Cell(holder, card) => {
                message!(
                    "engines-disagree-on-cell",
                    holder = setup.name_of(holder),
                    card = setup.deck().name(card).as_str()
                )
            }
        }
    }
}

/// Why a deduction was not confirmed.
enum Unconfirmed {
    Exhausted,
    Disagreement(Disagreement),
}

impl From<Exhausted> for Unconfirmed {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

fn agree(agreed: bool, matter: Disagreement) -> Result<(), Unconfirmed> {
    if agreed { Ok(()) } else { Err(Unconfirmed::Disagreement(matter)) }
}

impl Position<'_> {
    /// Whether varisat confirms the status, the cells and the hand sizes of `deduction`, which was made from this position.
    /// It is `false` if the deduction is not complete, or `budget` runs out.
    pub fn confirm(&self, deduction: &Deduction, budget: &Budget) -> Result<bool, Disagreement> {
        if !deduction.complete || self.check_formula_size(budget).is_err() {
            return Ok(false);
        }
        let encoding = Encoding::compact(self);
        let solver = Solver::new(encoding.formula(), budget);
        let (held, lacked) = Default::default();
        match (Verifier { deduction, encoding: &encoding, solver, budget, held, lacked }).run() {
            Ok(()) => Ok(true),
            Err(Unconfirmed::Exhausted) => Ok(false),
            Err(Unconfirmed::Disagreement(disagreement)) => Err(disagreement),
        }
    }
}

struct Verifier<'a> {
    deduction: &'a Deduction<'a>,
    encoding: &'a Encoding,
    solver: Solver<'a>,
    budget: &'a Budget,
    /// The cells that were true in one of varisat's models, and those that were false in one.
    held: Rows,
    lacked: Rows,
}

impl Verifier<'_> {
    fn run(&mut self) -> Result<(), Unconfirmed> {
        let Deduction { status, position: Position { shape, matrix, .. }, hands, .. } = self.deduction;
        let fits = self.accepts(*hands)? || self.has_model(&[])?;
        let solved = matrix.has[shape.envelope].len() == shape.size(shape.envelope);
        let found = match (fits, solved) {
            (false, _) => Status::Contradictory,
            (true, false) => Status::Open,
            (true, true) => Status::Solved,
        };
        agree(found == *status, Disagreement::Status)?;
        if fits {
            self.confirm_open_cells()?;
            self.confirm_hand_sizes()?;
            self.confirm_decided_cells()?;
        }
        Ok(())
    }

    /// A MAYBE cell needs a model in which it is true, and one in which it is false.
    fn confirm_open_cells(&mut self) -> Result<(), Unconfirmed> {
        let Position { shape, matrix, .. } = &self.deduction.position;
        for wanted in [true, false] {
            for row in (0..shape.rows).rev() {
                let shown = |verifier: &Self| if wanted { verifier.held[row] } else { verifier.lacked[row] };
                while let Some(card) = (matrix.open(row) - shown(self)).first() {
                    if wanted {
                        self.accepts(self.propose(row, card))?;
                    }
                    if let Some(lit) = self.encoding.lit(row, card).filter(|_| !shown(self).contains(card)) {
                        self.has_model(&[if wanted { lit } else { !lit }])?;
                    }
                    agree(shown(self).contains(card), Disagreement::Cell(shape.holder(row), card))?;
                }
            }
        }
        Ok(())
    }

    /// An open hand has a model with each of its two sizes exactly if the deduction allows that size.
    fn confirm_hand_sizes(&mut self) -> Result<(), Unconfirmed> {
        for &(row, extra) in &self.encoding.extras {
            let (player, fewest) = (Player::new(row), self.deduction.position.shape.size(row));
            for (size, lit) in [(fewest, !extra), (fewest + 1, extra)] {
                let allowed = self.deduction.hand_sizes(player).contains(&size);
                agree(self.has_model(&[lit])? == allowed, Disagreement::HandSize(player))?;
            }
        }
        Ok(())
    }

    /// One refutation serves all YES and NO cells: no model differs from the sheet in any of them.
    fn confirm_decided_cells(&mut self) -> Result<(), Unconfirmed> {
        let Position { shape, matrix, .. } = &self.deduction.position;
        let denials = self.encoding.cells().filter_map(|(holder, card, lit)| {
            let row = shape.row(holder);
            let denial = if matrix.has[row].contains(card) { !lit } else { lit };
            (!matrix.open(row).contains(card)).then_some(denial)
        });
        self.solver.add_clause(denials);
        self.has_model(&[])?;
        // A model of that clause shows up in `held` or `lacked`. A YES on a face-up card is never in `held`.
        for row in 0..shape.rows {
            let (can, has) = (matrix.can[row], matrix.has[row]);
            let wrong = (self.held[row] - can - has) | (has & self.lacked[row]) | (has - self.held[row]);
            if let Some(card) = wrong.first() {
                return agree(false, Disagreement::Cell(shape.holder(row), card));
            }
        }
        Ok(())
    }

    /// A deal in which `row` has `card`, and which has many other cells that no model has shown yet.
    fn propose(&self, row: usize, card: Card) -> Option<Rows> {
        let position = &self.deduction.position;
        let mut supposed = position.matrix.supposing(row, card);
        position.rules().basic(&mut supposed).ok()?;
        let (mut start, mut left) = (supposed.has, position.shape.cards);
        for bin in position.shape.bins.iter().rev() {
            let free = bin.size.saturating_sub((supposed.has[bin.row] & bin.cards).len());
            let unshown = (supposed.open(bin.row) & bin.cards & left) - self.held[bin.row];
            let taken: CardSet = unshown.iter().take(free).collect();
            start[bin.row] |= taken;
            left -= taken;
        }
        witness::search(position.rules(), &supposed, &start, witness::FEW_DEAD_ENDS, self.budget).ok()
    }

    /// Whether there are `hands`, and the formula holds with them.
    fn accepts(&mut self, hands: Option<Rows>) -> Result<bool, Exhausted> {
        let Some(hands) = hands else { return Ok(false) };
        let rows = 0..self.deduction.position.shape.rows;
        self.has_model(&rows.flat_map(|row| self.encoding.lits(row, hands[row])).collect::<Vec<_>>())
    }

    /// Whether the formula holds under `assumptions`. The cells of the model are noted.
    fn has_model(&mut self, assumptions: &[Lit]) -> Result<bool, Exhausted> {
        let shape = &self.deduction.position.shape;
        let hands = match self.solver.solve(assumptions) {
            Outcome::Satisfied(model) => self.encoding.hands(shape, &model),
            Outcome::Unsatisfiable => return Ok(false),
            Outcome::Unknown => return Err(Exhausted),
        };
        for (row, &hand) in hands[..shape.rows].iter().enumerate() {
            self.held[row] |= hand;
            self.lacked[row] |= shape.cards - hand;
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use whodunit_core::{Edition, Event, Game, Player, SetupDraft};

    use super::*;
    use crate::Method;

    /// Ben shows one of three cards and lacks two of them, and Cy shows one of three others.
    fn game() -> Game {
        let deck = Edition::default().deck();
        let cards = |names: &[&str]| names.iter().map(|name| deck.find(name).unwrap()).collect();
        let [ana, ben, cy] = [0, 1, 2].map(Player::new);
        let mut table = SetupDraft::new(deck.clone(), ["Ana", "Ben", "Cy", "Dev"]);
        table.face_up = cards(&["Green", "Study"]);
        let mut game = Game::new(Setup::new(table).unwrap());
        game.push(Event::refuted(ana, cards(&["Plum", "Rope", "Hall"]), Some(ben), None)).unwrap();
        game.push(Event::refuted(ana, cards(&["Plum", "Rope", "Kitchen"]), Some(cy), None)).unwrap();
        game
    }

    #[test]
    fn every_wrong_value_of_every_cell_is_caught() {
        let (game, budget) = (game(), Budget::default());
        let position = Position::of(&game);
        let truth = position.deduce(Method::Auto, &budget);
        assert_eq!(position.confirm(&truth, &budget), Ok(true));
        let mut planted = std::collections::HashSet::new();
        for (row, holder) in game.setup().holders().enumerate() {
            for card in game.setup().deck().cards() {
                let matrix = &truth.position.matrix;
                let right = (matrix.can[row].contains(card), matrix.has[row].contains(card));
                let [no, maybe, yes] = [(false, false), (true, false), (true, true)];
                for wrong in [no, maybe, yes].into_iter().filter(|&value| value != right) {
                    let mut faulty = truth.clone();
                    let set = |cards: CardSet, wanted| if wanted { cards | card } else { cards - card };
                    faulty.position.matrix.can[row] = set(matrix.can[row], wrong.0);
                    faulty.position.matrix.has[row] = set(matrix.has[row], wrong.1);
                    assert_eq!(
                        position.confirm(&faulty, &Budget::default()),
                        Err(Disagreement::Cell(holder, card))
                    );
                    planted.insert((right, wrong));
                }
            }
        }
        assert_eq!(planted.len(), 6);
    }

    #[test]
    fn every_wrong_status_is_caught() {
        let (game, budget) = (game(), Budget::default());
        let open = Position::of(&game);
        let mut clashing = open.clone();
        let hall = game.setup().deck().find("Hall").unwrap();
        clashing.add(whodunit_core::Fact::Lacks(Player::new(1).into(), hall.into()));
        for (position, right) in [(open, Status::Open), (clashing, Status::Contradictory)] {
            let mut deduction = position.deduce(Method::Auto, &budget);
            assert_eq!(deduction.status, right);
            for status in [Status::Open, Status::Solved, Status::Contradictory, Status::Unknown] {
                deduction.status = status;
                let expected = if status == right { Ok(true) } else { Err(Disagreement::Status) };
                assert_eq!(position.confirm(&deduction, &budget), expected);
            }
        }
    }

    #[test]
    fn every_wrong_hand_size_is_caught() {
        let deck = Edition::default().deck();
        let mut game =
            Game::new(Setup::new(SetupDraft::new(deck.clone(), ["Ana", "Ben", "Cy", "Dev"])).unwrap());
        let [ana, ben] = [0, 1].map(Player::new);
        game.push(Event::Leaves { player: ana, cards: deck.cards().iter().take(5).collect() }).unwrap();
        let (position, budget) = (Position::of(&game), Budget::default());
        let truth = position.deduce(Method::Auto, &budget);
        assert_eq!([ana, ben].map(|player| truth.hand_sizes(player)), [5..=5, 4..=5]);
        assert_eq!(position.confirm(&truth, &budget), Ok(true));
        let (mut too_wide, mut too_narrow) = (truth.clone(), truth.clone());
        too_wide.long_hands = truth.long_hands.without(ana);
        too_narrow.short_hands = truth.short_hands.with(ben);
        assert_eq!(position.confirm(&too_wide, &budget), Err(Disagreement::HandSize(ana)));
        assert_eq!(position.confirm(&too_narrow, &budget), Err(Disagreement::HandSize(ben)));
    }

    #[test]
    fn a_fault_is_not_confirmed_on_any_budget() {
        let game = game();
        let position = Position::of(&game);
        let mut faulty = position.deduce(Method::Auto, &Budget::default());
        let card = faulty.position.matrix.open(0).first().unwrap();
        faulty.position.matrix.can[0] -= card;
        let mut outcomes: Vec<_> =
            (0..24).map(|power| position.confirm(&faulty, &Budget::new(1 << power))).collect();
        outcomes.dedup();
        assert_eq!(outcomes, [Ok(false), Err(Disagreement::Cell(Player::new(0).into(), card))]);
    }
}
