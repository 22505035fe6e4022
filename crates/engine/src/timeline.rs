//! When each cell of the sheet was decided.
//!
//! Knowledge only grows, so the events are bisected. The sheet of an earlier turn is carried forward, and the
//! witnesses of a later turn are carried back, since a deal that fits a record fits every beginning of it. Only the
//! cells that changed between the two turns are left to decide.

use std::ops::Range;

use whodunit_core::{Card, CardSet, Entry, Game, Holder, PlayerSet};

use crate::explain::event_facts::charge;
use crate::matrix::{Rows, Shape};
use crate::slips::Slips;
use crate::{Budget, Deduction, Exhausted, Method, Position};

/// For each decided cell, the fewest events from the start of a game that decide it.
#[derive(Clone, Debug)]
pub struct Timeline {
    /// If false, the budget ran out: each cell is still decided by its number of events, but fewer may do.
    pub complete: bool,
    players: usize,
    cards: usize,
    /// By row, and then by card.
    events: Vec<Option<u32>>,
}

impl Timeline {
    /// The timeline of the cells that `deduction` decides. It must be that of `game` with so many
    /// [slips](Slips) allowed, and not contradictory.
    pub fn new<'a>(game: &'a Game, slips: usize, deduction: &Deduction<'a>, budget: &Budget) -> Self {
        let (setup, rows) = (game.setup(), deduction.position.shape.rows);
        let cards = setup.deck().cards().len();
        let timeline =
            Self { complete: true, players: setup.seats().len(), cards, events: vec![None; rows * cards] };
        let mut search = Search { game, entries: game.timeline().collect(), slips, budget, timeline };
        let mut cells = Rows::default();
        (0..rows).for_each(|row| cells[row] = setup.deck().cards() - deduction.position.matrix.open(row));
        search.locate(&cells, 0..game.entries().len(), (0, &Position::new(setup)), deduction);
        search.timeline
    }

    /// How many events it takes to decide whether `holder` has `card`. `None` if all of them do not.
    #[inline]
    pub fn decided_after(&self, holder: Holder, card: Card) -> Option<usize> {
        let cell = Shape::row_among(self.players, holder) * self.cards + card.index();
        self.events[cell].map(|events| events as usize)
    }
}

struct Search<'a, 'b> {
    game: &'a Game,
    entries: Vec<(&'a Entry, PlayerSet)>,
    slips: usize,
    budget: &'b Budget,
    timeline: Timeline,
}

/// A number of events, and a position that has all that they tell.
type Earlier<'a, 'b> = (usize, &'b Position<'a>);

impl<'a> Search<'a, '_> {
    /// Finds the number of events for each of `cells`, which is in `range` or else is its end. `earlier` is from
    /// before the range, and `later` from its end.
    fn locate(&mut self, cells: &Rows, range: Range<usize>, earlier: Earlier<'a, '_>, later: &Deduction<'a>) {
        let rows = later.position.shape.rows;
        if cells[..rows].iter().all(|cards| cards.is_empty()) {
            return;
        }
        if range.is_empty() {
            return self.settle(&cells[..rows], range.end);
        }
        let middle = range.start + range.len() / 2;
        let Ok(deduction) = self.deduce(middle, earlier, later) else {
            self.timeline.complete = false;
            return self.settle(&cells[..rows], range.end);
        };
        self.timeline.complete &= deduction.complete;
        let (mut decided, mut open) = (*cells, *cells);
        for row in 0..rows {
            open[row] &= deduction.position.matrix.open(row);
            decided[row] -= open[row];
        }
        self.locate(&decided, range.start..middle, earlier, &deduction);
        self.locate(&open, middle + 1..range.end, (middle, &deduction.position), later);
    }

    /// What follows from the first `count` events.
    fn deduce(
        &self,
        count: usize,
        (known, earlier): Earlier<'a, '_>,
        later: &Deduction<'a>,
    ) -> Result<Deduction<'a>, Exhausted> {
        if self.slips > 0 {
            charge(count, self.budget)?;
            return Ok(Slips::after(self.game, count, self.slips).deduce(Method::Auto, self.budget));
        }
        charge(count - known + earlier.constraints.len(), self.budget)?;
        let mut position = earlier.clone();
        for (entry, gone) in self.entries[known..count].iter().filter(|(entry, _)| !entry.ignored) {
            position.add_event(&entry.event, *gone);
        }
        Ok(position.deduce_cells_before(later, self.budget))
    }

    fn settle(&mut self, cells: &[CardSet], events: usize) {
        for (row, cards) in self.timeline.events.chunks_mut(self.timeline.cards).zip(cells) {
            cards.iter().for_each(|card| row[card.index()] = Some(events as u32));
        }
    }
}
