//! Hints: an explanation that starts from a player's own sheet, cut into single deductions.

use whodunit_core::{Fact, Game};

use super::event_facts::EventFacts;
use super::reasoner::Reasoner;
use super::sheet::Marks;
use super::{Conclusion, ExplanationStep, Rule, STEP_SEARCH_WORK};
use crate::{Budget, Exhausted};

/// One deduction that adds marks to a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The marks, as a [`Fact::Has`] or a [`Fact::Lacks`].
    pub marks: Fact,
    /// The step that gives them, after any case or count that it needs. `uses` refers to this list.
    pub steps: Vec<ExplanationStep>,
}

/// The deductions that lead from the set-up and the `marked` cells to `goal`, which is a [`Fact::Has`] or a
/// [`Fact::Lacks`]. The marks and the goal must follow from `game`.
pub fn hints(game: &Game, marked: &[Fact], goal: Fact, budget: &Budget) -> Result<Vec<Hint>, Exhausted> {
    let facts = EventFacts::of(game);
    let events = facts.informative_events();
    let derive = |part: &Budget| {
        Reasoner::new(&facts, &events, part).starting_from(marked).derive_steps(Conclusion::Fact(goal))
    };
    Ok(split(budget.portion(STEP_SEARCH_WORK, derive)?))
}

/// The marks that are easiest to find next, after the `marked` cells. `None` if any more would take cases.
pub fn easiest_marks(game: &Game, marked: &[Fact], budget: &Budget) -> Result<Option<Fact>, Exhausted> {
    let facts = EventFacts::of(game);
    let events = facts.informative_events();
    let reasoner = Reasoner::new(&facts, &events, budget).starting_from(marked);
    let mut derivation = reasoner.start_derivation()?;
    if derivation.first_marks().is_none() {
        let open = derivation.sheet.open_cells();
        reasoner.advance(&mut derivation, |sheet| sheet.open_cells() < open)?;
    }
    Ok(derivation.first_marks().map(Marks::fact))
}

fn split(steps: Vec<ExplanationStep>) -> Vec<Hint> {
    let (mut hints, mut pending, mut start) = (Vec::new(), Vec::new(), 0);
    for mut step in steps {
        step.uses = step.uses.iter().filter_map(|used| used.checked_sub(start)).collect();
        let is_new = step.depth == 0 && !matches!(step.rule, Rule::Together | Rule::HeldElsewhere(_));
        let conclusion = step.conclusion;
        pending.push(step);
        if let (true, Conclusion::Fact(marks @ (Fact::Has(..) | Fact::Lacks(..)))) = (is_new, conclusion) {
            start += pending.len();
            hints.push(Hint { marks, steps: std::mem::take(&mut pending) });
        }
    }
    hints
}
