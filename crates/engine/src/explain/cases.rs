//! Case analysis: reaching a goal by the rules if they suffice, and otherwise by proofs by contradiction.

use whodunit_core::{CardSet, Fact, Holder};

use super::derivation::Derivation;
use super::reasoner::Reasoner;
use super::sheet::{Marks, Sheet};
use super::step::{Conclusion, ExplanationStep};
use crate::Exhausted;

/// How many cells are tried out before one is chosen to split on.
const SPLITS_TRIED: usize = 48;

/// Where the rules get to after a supposition.
struct Lookahead {
    /// The cells that they leave open: none after a contradiction.
    open_cells: usize,
    /// The steps to that contradiction.
    steps: usize,
}

impl<'a> Reasoner<'a> {
    /// The steps to `goal`, if it takes no cases.
    pub(super) fn derive_without_cases(
        &self,
        goal: Conclusion,
    ) -> Result<Option<Vec<ExplanationStep>>, Exhausted> {
        let mut derivation = self.start_derivation()?;
        let Conclusion::Fact(goal) = goal else {
            self.advance(&mut derivation, |_| false)?;
            return Ok(derivation.is_closed().then(|| derivation.into_steps()));
        };
        self.advance(&mut derivation, |sheet| showing(sheet, goal).is_some())?;
        Ok(showing(&derivation.sheet, goal).map(|shown| derivation.into_steps_for(goal, shown)))
    }

    /// The steps to `goal`, which must follow from the events.
    pub(super) fn derive_steps(&self, goal: Conclusion) -> Result<Vec<ExplanationStep>, Exhausted> {
        let mut derivation = self.start_derivation()?;
        let Conclusion::Fact(goal) = goal else {
            return Ok(self.close(derivation)?.into_steps());
        };
        loop {
            self.advance(&mut derivation, |sheet| showing(sheet, goal).is_some())?;
            if let Some(shown) = showing(&derivation.sheet, goal) {
                return Ok(derivation.into_steps_for(goal, shown));
            }
            let (supposition, answer) = next_supposition(&derivation.sheet, goal);
            let case = self.close(derivation.suppose(supposition))?;
            derivation.rule_out(case, answer);
            if derivation.is_closed() || Marks::of(goal).is_none() {
                return Ok(derivation.into_steps());
            }
        }
    }

    /// Takes `derivation`, which no deal fits, to a contradiction.
    fn close(&self, mut derivation: Derivation<'a>) -> Result<Derivation<'a>, Exhausted> {
        loop {
            self.advance(&mut derivation, |_| false)?;
            if derivation.is_closed() {
                return Ok(derivation);
            }
            // A full sheet on which no rule objects would be a deal, so some cell is still open.
            let supposition = self.best_split(&derivation)?.ok_or(Exhausted)?;
            let case = self.close(derivation.suppose(supposition))?;
            derivation.rule_out(case, supposition.flipped().fact());
        }
    }

    /// The supposition that promises the shortest argument, by looking one case ahead on both sides.
    fn best_split(&self, derivation: &Derivation<'a>) -> Result<Option<Marks>, Exhausted> {
        let mut splits = Vec::new();
        for tick in self.tight_cells(&derivation.sheet) {
            let (held, lacked) =
                (self.look_ahead(derivation, tick)?, self.look_ahead(derivation, tick.flipped())?);
            // A side that fails at once goes first, so that the other needs no case of its own.
            let supposition =
                if held.open_cells > 0 && lacked.open_cells == 0 { tick.flipped() } else { tick };
            let must_nest = held.open_cells > 0 && lacked.open_cells > 0;
            splits.push((
                (must_nest, held.open_cells + lacked.open_cells, held.steps + lacked.steps),
                supposition,
            ));
        }
        Ok(splits.into_iter().min_by_key(|&(cost, _)| cost).map(|(_, supposition)| supposition))
    }

    fn look_ahead(&self, derivation: &Derivation<'a>, supposition: Marks) -> Result<Lookahead, Exhausted> {
        let mut case = derivation.suppose(supposition);
        self.advance(&mut case, |_| false)?;
        Ok(if case.is_closed() {
            Lookahead { open_cells: 0, steps: case.trim().0.len() }
        } else {
            Lookahead { open_cells: case.sheet.open_cells(), steps: 0 }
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
        Fact::AtLeast(holder, cards, 1) => any(Marks::has(holder, cards)),
        Fact::FewerThan(Holder::Envelope, cards, _ /* TODO(25) */) => {
            any(Marks::lacks(Holder::Envelope, cards))
        }
        _ => todo!("25"),
    }
}

/// What to suppose against `goal` next, and what is proved by ruling that out.
fn next_supposition(sheet: &Sheet, goal: Fact) -> (Marks, Fact) {
    let one_card_of = |marks: Marks| {
        let missing = marks.on((marks.cards - sheet.shown(marks)).iter().take(1).collect::<CardSet>());
        (missing.flipped(), missing.fact())
    };
    match goal {
        Fact::Has(holder, cards) => one_card_of(Marks::has(holder, cards)),
        Fact::Lacks(holder, cards) => one_card_of(Marks::lacks(holder, cards)),
        Fact::AtLeast(holder, cards, 1) => (Marks::lacks(holder, cards), goal),
        Fact::FewerThan(Holder::Envelope, cards, _ /* TODO(25) */) => {
            (Marks::has(Holder::Envelope, cards), goal)
        }
        _ => todo!("25"),
    }
}
