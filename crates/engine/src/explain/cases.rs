//! Case analysis: reaching a goal by the rules if they suffice, and otherwise by proofs by contradiction.

use whodunit_core::{CardSet, Count, Fact};

use super::derivation::{Derivation, Inference};
use super::reasoner::{Reasoner, is_clause};
use super::sheet::{Marks, Sheet};
use super::step::{Conclusion, ExplanationStep, Rule};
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
        self.derive(goal, false)
    }

    /// The steps to `goal`, which must follow from the events.
    pub(super) fn derive_steps(&self, goal: Conclusion) -> Result<Vec<ExplanationStep>, Exhausted> {
        self.derive(goal, true)?.ok_or(Exhausted)
    }

    fn derive(&self, goal: Conclusion, by_cases: bool) -> Result<Option<Vec<ExplanationStep>>, Exhausted> {
        let mut derivation = self.start_derivation()?;
        let facts = match goal {
            Conclusion::Fact(fact) => vec![fact],
            Conclusion::Within(count) => count.facts().collect(),
            Conclusion::Outside(count) if by_cases => {
                self.advance(&mut derivation, |_| false)?;
                let case = self.close(derivation.suppose(Conclusion::Within(count)))?;
                derivation.rule_out(case, goal);
                return Ok(Some(derivation.into_steps()));
            }
            Conclusion::Contradiction if by_cases => return Ok(Some(self.close(derivation)?.into_steps())),
            Conclusion::Outside(_) | Conclusion::Contradiction => {
                self.advance(&mut derivation, |_| false)?;
                return Ok(derivation.is_closed().then(|| derivation.into_steps()));
            }
        };
        let mut last = Inference::bare(Rule::Together, goal);
        for fact in facts {
            if !self.reach(&mut derivation, fact, by_cases)? {
                return Ok(None);
            }
            if derivation.sheet.has_note(fact) {
                last.notes.push(Conclusion::Fact(fact));
            } else {
                last.needs.extend(showing(&derivation.sheet, fact));
            }
        }
        Ok(Some(derivation.into_steps_for(last)))
    }

    /// Goes on until the sheet shows `goal`, and tells whether it does.
    fn reach(&self, derivation: &mut Derivation<'a>, goal: Fact, by_cases: bool) -> Result<bool, Exhausted> {
        loop {
            self.count_towards(derivation, goal)?;
            self.advance(derivation, |sheet| shows(sheet, goal))?;
            self.count_towards(derivation, goal)?;
            if shows(&derivation.sheet, goal) || !by_cases || derivation.is_closed() {
                return Ok(shows(&derivation.sheet, goal));
            }
            let (supposition, answer) = next_supposition(&derivation.sheet, goal);
            let case = self.close(derivation.suppose(Conclusion::Fact(supposition)))?;
            derivation.rule_out(case, Conclusion::Fact(answer));
        }
    }

    /// Adds the inferences that give a bound, `goal`, straight from the known counts.
    fn count_towards(&self, derivation: &mut Derivation<'a>, goal: Fact) -> Result<(), Exhausted> {
        if Marks::of(goal).is_some() || is_clause(goal) && !self.uses_counts(&derivation.sheet) {
            return Ok(());
        }
        while !shows(&derivation.sheet, goal) && !derivation.is_closed() {
            let Some(inference) = self.counts(&derivation.sheet)?.towards(goal, self.budget)? else { break };
            derivation.add(inference);
        }
        Ok(())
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
            derivation.rule_out(case, supposition.flipped().into());
        }
    }

    /// The supposition that promises the shortest argument, by looking one case ahead on both sides.
    fn best_split(&self, derivation: &Derivation<'a>) -> Result<Option<Marks>, Exhausted> {
        let mut splits = Vec::new();
        for tick in self.tight_cells(&derivation.sheet)? {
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

    /// Open cells, as ticks: those of the narrowest answers and counts, then those of the tightest places.
    fn tight_cells(&self, sheet: &Sheet) -> Result<Vec<Marks>, Exhausted> {
        let mut narrow: Vec<_> = if self.uses_counts(sheet) {
            self.counts(sheet)?.candidates().collect()
        } else {
            self.open_answers(sheet).iter().map(|answer| (answer.holder, answer.candidates)).collect()
        };
        narrow.sort_by_key(|(_, candidates)| candidates.len());
        let mut places = sheet.places(true);
        places.sort_by_key(|place| place.candidates.len());
        let rows = narrow.into_iter().chain(places.iter().map(|place| (place.holder, place.candidates)));
        let mut cells = Vec::new();
        for cell in rows.flat_map(|(holder, cards)| cards.iter().map(move |card| Marks::has(holder, card))) {
            if cells.len() == SPLITS_TRIED {
                break;
            }
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        Ok(cells)
    }
}

fn shows(sheet: &Sheet, goal: Fact) -> bool {
    sheet.has_note(goal) || showing(sheet, goal).is_some()
}

/// Marks on `sheet` from which `goal` follows directly.
fn showing(sheet: &Sheet, goal: Fact) -> Option<Marks> {
    let Count { holder, cards, min, max } = goal.count();
    let (marks, wanted) = match goal {
        Fact::Has(..) | Fact::AtLeast(..) => (Marks::has(holder, cards), min.into()),
        Fact::Lacks(..) | Fact::FewerThan(..) => {
            (Marks::lacks(holder, cards), cards.len() - usize::from(max))
        }
    };
    let shown = sheet.shown(marks);
    (shown.len() >= wanted).then(|| marks.on(shown.iter().take(wanted).collect::<CardSet>()))
}

/// What to suppose against `goal` next, and what is proved by ruling that out.
fn next_supposition(sheet: &Sheet, goal: Fact) -> (Fact, Fact) {
    let Some(marks) = Marks::of(goal) else { return (goal.denial(), goal) };
    let missing = marks.on((marks.cards - sheet.shown(marks)).iter().take(1).collect::<CardSet>());
    (missing.flipped().fact(), missing.fact())
}
