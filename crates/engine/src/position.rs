//! Facts about a deal, gathered for the engine.

use whodunit_core::{CardSet, Event, Fact, Game, Holder, PlayerSet, Setup};

use crate::matrix::{Bound, Clause, Constraints, Matrix, Shape};

/// A table and what is known about its deal. Adding a fact only records it.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    pub(crate) shape: Shape<'a>,
    pub(crate) matrix: Matrix,
    pub(crate) constraints: Constraints,
}

impl<'a> Position<'a> {
    /// What the set-up alone tells, its hands in view included.
    pub fn new(setup: &'a Setup) -> Self {
        let shape = Shape::new(setup);
        let mut position = Self { matrix: Matrix::new(&shape), shape, constraints: Constraints::default() };
        setup.facts().for_each(|fact| position.add(fact));
        position
    }

    /// What the set-up and all events of `game` tell.
    pub fn of(game: &'a Game) -> Self {
        let mut position = Self::new(game.setup());
        position.constraints.clauses.reserve(game.entries().len());
        for (entry, gone) in game.timeline().filter(|(entry, _)| !entry.ignored) {
            position.add_event(&entry.event, gone);
        }
        position
    }

    /// Records all that `event` tells, when the players in `gone` have left before it.
    #[inline]
    pub fn add_event(&mut self, event: &Event, gone: PlayerSet) {
        self.add_event_except(event, gone, |_| false);
    }

    /// Like [`Position::add_event`], without the facts that `is_left_out` picks.
    #[inline]
    pub(crate) fn add_event_except(
        &mut self,
        event: &Event,
        gone: PlayerSet,
        mut is_left_out: impl FnMut(Fact) -> bool,
    ) {
        let setup = self.setup();
        event.for_each_fact(setup, gone, |fact| {
            if !is_left_out(fact) {
                self.add(fact);
            }
        });
        if let Some(answer) = event.joint_answer(setup) {
            self.constraints.joint_answers.push(answer);
        }
    }

    /// Records `fact`, whose holder must be one of the set-up's.
    #[inline]
    pub fn add(&mut self, fact: Fact) {
        match fact {
            Fact::Has(holder, cards) => self.matrix.has[self.shape.row(holder)] |= cards,
            Fact::Lacks(holder, cards) => self.matrix.can[self.shape.row(holder)] -= cards,
            Fact::AtLeast(holder, cards, 1) => {
                self.constraints.clauses.push(Clause { row: self.shape.row(holder), cards });
            }
            Fact::AtLeast(holder, cards, min) => self.add_bound(holder, cards, min.into(), cards.len()),
            Fact::FewerThan(holder, cards, limit) => match limit.checked_sub(1) {
                Some(max) => self.add_bound(holder, cards, 0, max.into()),
                // Nobody has fewer than none, just as nobody has one of none.
                None => self.add_bound(holder, CardSet::EMPTY, 1, 0),
            },
        }
    }

    fn add_bound(&mut self, holder: Holder, cards: CardSet, min: usize, max: usize) {
        self.constraints.bounds.push(Bound { row: self.shape.row(holder), cards, min, max });
    }

    /// The set-up.
    pub fn setup(&self) -> &'a Setup {
        self.shape.setup
    }
}
