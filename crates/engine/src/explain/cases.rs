//! Reaching a goal: by the rules alone if they can, and otherwise by ruling out cases.

use whodunit_core::{CardSet, Fact, Holder};

use super::rules::Reasoner;
use super::sheet::{Marks, Sheet};
use super::step::{Conclusion, Step};
use super::trail::Trail;
use crate::Exhausted;

/// How many cells are tried out before one is chosen to split on.
const SPLITS_TRIED: usize = 48;

/// Where the rules get to after a supposition.
struct Outlook {
    /// The cells that they leave open: none after a contradiction.
    open_cells: usize,
    /// The steps to that contradiction.
    steps: usize,
}

impl<'a> Reasoner<'a> {
    /// The steps to `goal`, if it takes no cases.
    pub(super) fn argue_directly(&self, goal: Conclusion) -> Result<Option<Vec<Step>>, Exhausted> {
        let mut trail = self.copy_out()?;
        let Conclusion::Fact(goal) = goal else {
            self.advance(&mut trail, |_| false)?;
            return Ok(trail.is_closed().then(|| trail.into_steps()));
        };
        self.advance(&mut trail, |sheet| showing(sheet, goal).is_some())?;
        Ok(showing(&trail.sheet, goal).map(|shown| trail.into_steps_for(goal, shown)))
    }

    /// The steps to `goal`, which must follow from the events.
    pub(super) fn argue(&self, goal: Conclusion) -> Result<Vec<Step>, Exhausted> {
        let mut trail = self.copy_out()?;
        let Conclusion::Fact(goal) = goal else {
            return Ok(self.close(trail)?.into_steps());
        };
        loop {
            self.advance(&mut trail, |sheet| showing(sheet, goal).is_some())?;
            if let Some(shown) = showing(&trail.sheet, goal) {
                return Ok(trail.into_steps_for(goal, shown));
            }
            let (doubt, answer) = next_doubt(&trail.sheet, goal);
            let case = self.close(trail.suppose(doubt))?;
            trail.rule_out(case, answer);
            if trail.is_closed() || Marks::of(goal).is_none() {
                return Ok(trail.into_steps());
            }
        }
    }

    /// Takes `trail`, which no deal fits, to a contradiction.
    fn close(&self, mut trail: Trail<'a>) -> Result<Trail<'a>, Exhausted> {
        loop {
            self.advance(&mut trail, |_| false)?;
            if trail.is_closed() {
                return Ok(trail);
            }
            // A full sheet on which no rule objects would be a deal, so some cell is still open.
            let doubt = self.best_split(&trail)?.ok_or(Exhausted)?;
            let case = self.close(trail.suppose(doubt))?;
            trail.rule_out(case, doubt.flipped().fact());
        }
    }

    /// The supposition that promises the shortest argument, by looking one case ahead on both sides.
    fn best_split(&self, trail: &Trail<'a>) -> Result<Option<Marks>, Exhausted> {
        let mut splits = Vec::new();
        for tick in self.tight_cells(&trail.sheet) {
            let (held, lacked) = (self.outlook(trail, tick)?, self.outlook(trail, tick.flipped())?);
            // A side that fails at once goes first, so that the other needs no case of its own.
            let doubt = if held.open_cells > 0 && lacked.open_cells == 0 { tick.flipped() } else { tick };
            let must_nest = held.open_cells > 0 && lacked.open_cells > 0;
            splits.push(((must_nest, held.open_cells + lacked.open_cells, held.steps + lacked.steps), doubt));
        }
        Ok(splits.into_iter().min_by_key(|&(cost, _)| cost).map(|(_, doubt)| doubt))
    }

    fn outlook(&self, trail: &Trail<'a>, doubt: Marks) -> Result<Outlook, Exhausted> {
        let mut case = trail.suppose(doubt);
        self.advance(&mut case, |_| false)?;
        Ok(if case.is_closed() {
            Outlook { open_cells: 0, steps: case.trim().0.len() }
        } else {
            Outlook { open_cells: case.sheet.open_cells(), steps: 0 }
        })
    }

    /// Open cells, as ticks: those of the narrowest answers, then those of the tightest places.
    fn tight_cells(&self, sheet: &Sheet) -> Vec<Marks> {
        let mut answers = self.open_answers(sheet);
        answers.sort_by_key(|answer| answer.candidates.len());
        let mut places = sheet.places();
        places.sort_by_key(|place| place.candidates.len());
        let rows = (answers.iter().map(|answer| (answer.holder, answer.candidates)))
            .chain(places.iter().map(|place| (place.holder, place.candidates)));
        let mut cells = Vec::new();
        for cell in rows.flat_map(|(holder, cards)| cards.iter().map(move |card| Marks::has(holder, card))) {
            if cells.len() == SPLITS_TRIED {
                break;
            }
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }
}

/// Marks on `sheet` from which `goal` follows directly.
fn showing(sheet: &Sheet, goal: Fact) -> Option<Marks> {
    let all = |marks: Marks| (sheet.shown(marks) == marks.cards).then_some(marks);
    let any = |marks: Marks| sheet.shown(marks).first().map(|card| marks.on(card));
    match goal {
        Fact::Has(holder, cards) => all(Marks::has(holder, cards)),
        Fact::Lacks(holder, cards) => all(Marks::lacks(holder, cards)),
        Fact::OneOf(holder, cards) => any(Marks::has(holder, cards)),
        Fact::NotAllInEnvelope(cards) => any(Marks::lacks(Holder::Envelope, cards)),
    }
}

/// What to suppose against `goal` next, and what is proved by ruling that out.
fn next_doubt(sheet: &Sheet, goal: Fact) -> (Marks, Fact) {
    let one_card_of = |marks: Marks| {
        let missing = marks.on((marks.cards - sheet.shown(marks)).iter().take(1).collect::<CardSet>());
        (missing.flipped(), missing.fact())
    };
    match goal {
        Fact::Has(holder, cards) => one_card_of(Marks::has(holder, cards)),
        Fact::Lacks(holder, cards) => one_card_of(Marks::lacks(holder, cards)),
        Fact::OneOf(holder, cards) => (Marks::lacks(holder, cards), goal),
        Fact::NotAllInEnvelope(cards) => (Marks::has(Holder::Envelope, cards), goal),
    }
}
