//! The inferences made on a sheet, and how those that a conclusion needs become steps.
//!
//! An inference lists the marks that it needs, and not their sources. The source of a mark is the earliest
//! inference that gives it, and is looked up only for the few inferences that are kept.

use whodunit_core::{CardSet, Fact};

use super::sheet::{Marks, Sheet};
use super::step::{Conclusion, ExplanationStep, Rule};

#[derive(Clone)]
pub(super) struct Inference {
    pub(super) rule: Rule,
    pub(super) conclusion: Conclusion,
    pub(super) events: Vec<usize>,
    pub(super) needs: Vec<Marks>,
    /// With [`Rule::RuledOut`]: the case, from its supposition to its contradiction.
    pub(super) case: Vec<Inference>,
}

impl Inference {
    /// An inference of `marks`, or of a contradiction if there are none.
    pub(super) fn new(rule: Rule, marks: Option<Marks>, needs: Vec<Marks>) -> Self {
        let conclusion = marks.map_or(Conclusion::Contradiction, |marks| Conclusion::Fact(marks.fact()));
        Self { rule, conclusion, events: Vec::new(), needs, case: Vec::new() }
    }

    pub(super) fn supposing(marks: Marks) -> Self {
        Self::new(Rule::Suppose, Some(marks), Vec::new())
    }

    pub(super) fn citing(self, events: impl IntoIterator<Item = usize>) -> Self {
        Self { events: events.into_iter().collect(), ..self }
    }
}

fn marks_of(conclusion: Conclusion) -> Option<Marks> {
    conclusion.fact().and_then(Marks::of)
}

/// Gives `credit` the earliest of `sources` for each mark of `need`, with the cards that it supplies.
fn trace(
    mut need: Marks,
    sources: impl Iterator<Item = (usize, Conclusion)>,
    mut credit: impl FnMut(usize, CardSet),
) {
    for (index, conclusion) in sources {
        if need.cards.is_empty() {
            return;
        }
        let supplied = marks_of(conclusion).map_or(CardSet::EMPTY, |marks| marks.supply(need));
        if !supplied.is_empty() {
            credit(index, supplied);
            need.cards -= supplied;
        }
    }
}

/// A line of reasoning: the main one, or one case.
pub(super) struct Derivation<'a> {
    start: Sheet<'a>,
    pub(super) sheet: Sheet<'a>,
    inferences: Vec<Inference>,
}

impl<'a> Derivation<'a> {
    pub(super) fn new(start: Sheet<'a>) -> Self {
        Self { sheet: start.clone(), start, inferences: Vec::new() }
    }

    /// A case that starts from this derivation's sheet.
    pub(super) fn suppose(&self, marks: Marks) -> Self {
        let mut case = Self::new(self.sheet.clone());
        case.add(Inference::supposing(marks));
        case
    }

    /// Whether it has ended in a contradiction.
    pub(super) fn is_closed(&self) -> bool {
        self.inferences.last().is_some_and(|last| last.conclusion == Conclusion::Contradiction)
    }

    /// Adds `inference`, unless it tells nothing new.
    pub(super) fn add(&mut self, inference: Inference) {
        let marks = marks_of(inference.conclusion);
        if self.is_closed() || marks.is_some_and(|marks| self.sheet.shown(marks) == marks.cards) {
            return;
        }
        self.inferences.push(inference);
        let Some(marks) = marks else { return };
        match self.sheet.shown(marks.flipped()).first() {
            Some(card) => {
                let both = vec![marks.on(card), marks.on(card).flipped()];
                self.inferences.push(Inference::new(Rule::Clash(marks.holder, card), None, both));
            }
            None => self.sheet.mark(marks),
        }
    }

    /// The last inference and those that it rests on, each cut down to the cards that are used,
    /// and the marks that they need from the starting sheet.
    pub(super) fn trim(mut self) -> (Vec<Inference>, Vec<Marks>) {
        let mut used = vec![CardSet::EMPTY; self.inferences.len()];
        let (mut kept, mut inherited) = (Vec::new(), Vec::new());
        while let Some(mut inference) = self.inferences.pop() {
            if !kept.is_empty() {
                let cards = used[self.inferences.len()];
                let Some(marks) = marks_of(inference.conclusion).filter(|_| !cards.is_empty()) else {
                    continue;
                };
                if inference.rule != Rule::Suppose {
                    inference.conclusion = Conclusion::Fact(marks.on(cards).fact());
                }
            }
            for &need in &inference.needs {
                let old = need.on(self.start.shown(need));
                if !old.cards.is_empty() && !inherited.contains(&old) {
                    inherited.push(old);
                }
                let sources = self.inferences.iter().map(|earlier| earlier.conclusion).enumerate();
                trace(need.on(need.cards - old.cards), sources, |index, cards| used[index] |= cards);
            }
            kept.push(inference);
        }
        kept.reverse();
        (kept, inherited)
    }

    /// Adds `opposite`, which is proved by the contradiction in `case`.
    pub(super) fn rule_out(&mut self, case: Self, opposite: Fact) {
        let (case, needs) = case.trim();
        if case.first().is_some_and(|first| first.rule == Rule::Suppose) {
            let conclusion = Conclusion::Fact(opposite);
            self.add(Inference { rule: Rule::RuledOut, conclusion, events: Vec::new(), needs, case });
        } else {
            // The supposition played no part, so the contradiction is this derivation's own.
            case.into_iter().for_each(|inference| self.add(inference));
        }
    }

    /// The steps that lead to the last inference.
    pub(super) fn into_steps(self) -> Vec<ExplanationStep> {
        let mut steps = Vec::new();
        flatten(self.trim().0, 0, &mut Vec::new(), &mut steps);
        steps
    }

    /// The steps that lead to `goal`, which follows from the marks `shown` on the sheet.
    pub(super) fn into_steps_for(mut self, goal: Fact, shown: Marks) -> Vec<ExplanationStep> {
        let conclusion = Conclusion::Fact(goal);
        self.inferences.push(Inference { conclusion, ..Inference::new(Rule::Together, None, vec![shown]) });
        let mut steps = self.into_steps();
        let Some(mut last) = steps.pop() else { return steps };
        if steps.last().is_none_or(|before| before.conclusion != conclusion) {
            if let (Fact::Lacks(..), &[used]) = (goal, last.uses.as_slice())
                && let Conclusion::Fact(Fact::Has(owner, _)) = steps[used].conclusion
            {
                last.rule = Rule::HeldElsewhere(owner);
            }
            steps.push(last);
        }
        steps
    }
}

/// Appends `inferences` to `steps`. `in_force` are the steps that are not inside a closed case.
fn flatten(
    inferences: Vec<Inference>,
    depth: usize,
    in_force: &mut Vec<usize>,
    steps: &mut Vec<ExplanationStep>,
) {
    for Inference { rule, conclusion, mut events, needs, case } in inferences {
        let mut uses = Vec::new();
        if case.is_empty() {
            for need in needs {
                let sources = in_force.iter().map(|&index| (index, steps[index].conclusion));
                trace(need, sources, |index, _| uses.push(index));
            }
        } else {
            let (supposition, outside) = (steps.len(), in_force.len());
            flatten(case, depth + 1, in_force, steps);
            in_force.truncate(outside);
            uses = vec![supposition, steps.len() - 1];
        }
        for list in [&mut uses, &mut events] {
            list.sort_unstable();
            list.dedup();
        }
        in_force.push(steps.len());
        steps.push(ExplanationStep { rule, conclusion, events, uses, depth });
    }
}
