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
    /// The sheet's notes that it needs.
    pub(super) notes: Vec<Conclusion>,
    /// With [`Rule::RuledOut`]: the case, from its supposition to its contradiction.
    pub(super) case: Vec<Inference>,
}

impl Inference {
    /// An inference of `marks`, or of a contradiction if there are none.
    pub(super) fn new(rule: Rule, marks: Option<Marks>, needs: Vec<Marks>) -> Self {
        Self { needs, ..Self::bare(rule, marks.map_or(Conclusion::Contradiction, Conclusion::from)) }
    }

    /// An inference that needs nothing yet.
    pub(super) fn bare(rule: Rule, conclusion: Conclusion) -> Self {
        Self { rule, conclusion, events: Vec::new(), needs: Vec::new(), notes: Vec::new(), case: Vec::new() }
    }

    pub(super) fn noting(self, notes: impl IntoIterator<Item = Conclusion>) -> Self {
        Self { notes: notes.into_iter().collect(), ..self }
    }

    pub(super) fn citing(self, events: impl IntoIterator<Item = usize>) -> Self {
        Self { events: events.into_iter().collect(), ..self }
    }
}

fn marks_of(conclusion: Conclusion) -> Option<Marks> {
    if let Conclusion::Fact(fact) = conclusion { Marks::of(fact) } else { None }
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
    pub(super) fn suppose(&self, supposition: impl Into<Conclusion>) -> Self {
        let mut case = Self::new(self.sheet.clone());
        case.add(Inference::bare(Rule::Suppose, supposition.into()));
        case
    }

    /// Whether it has ended in a contradiction.
    pub(super) fn is_closed(&self) -> bool {
        self.inferences.last().is_some_and(|last| last.conclusion == Conclusion::Contradiction)
    }

    /// The new marks of the first inference that gives any.
    pub(super) fn first_marks(&self) -> Option<Marks> {
        let marks = self.inferences.iter().find_map(|inference| marks_of(inference.conclusion))?;
        Some(marks.on(marks.cards - self.start.shown(marks)))
    }

    /// Adds `inference`, unless it tells nothing new.
    pub(super) fn add(&mut self, inference: Inference) {
        let (conclusion, marks) = (inference.conclusion, marks_of(inference.conclusion));
        if self.is_closed() || marks.is_some_and(|marks| self.sheet.shown(marks) == marks.cards) {
            return;
        }
        self.inferences.push(inference);
        let Some(marks) = marks else {
            return self.sheet.notes.extend((conclusion != Conclusion::Contradiction).then_some(conclusion));
        };
        match self.sheet.shown(marks.flipped()).first() {
            Some(card) => {
                let both = vec![marks.on(card), marks.on(card).flipped()];
                self.inferences.push(Inference::new(Rule::Clash(marks.holder, card), None, both));
            }
            None => self.sheet.mark(marks),
        }
    }

    /// The last inference and those that it rests on, each cut down to the cards that are used,
    /// and the marks and notes that they need from the starting sheet.
    pub(super) fn trim(mut self) -> (Vec<Inference>, Vec<Marks>, Vec<Conclusion>) {
        let mut used = vec![CardSet::EMPTY; self.inferences.len()];
        let (mut kept, mut inherited, mut inherited_notes) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(mut inference) = self.inferences.pop() {
            if !kept.is_empty() {
                let cards = used[self.inferences.len()];
                if cards.is_empty() {
                    continue;
                }
                if let Some(marks) =
                    marks_of(inference.conclusion).filter(|_| inference.rule != Rule::Suppose)
                {
                    inference.conclusion = marks.on(cards).into();
                }
            }
            for &note in &inference.notes {
                if self.start.notes.contains(&note) {
                    inherited_notes.push(note);
                } else if let Some(index) = self.inferences.iter().position(|it| it.conclusion == note) {
                    used[index] = note.cards();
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
        (kept, inherited, inherited_notes)
    }

    /// Adds `opposite`, which is proved by the contradiction in `case`.
    pub(super) fn rule_out(&mut self, case: Self, opposite: Conclusion) {
        let (case, needs, notes) = case.trim();
        if case.first().is_some_and(|first| first.rule == Rule::Suppose) {
            self.add(Inference { needs, notes, case, ..Inference::bare(Rule::RuledOut, opposite) });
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

    /// The steps that lead to `last`, which only gathers what the sheet shows.
    pub(super) fn into_steps_for(mut self, last: Inference) -> Vec<ExplanationStep> {
        let conclusion = last.conclusion;
        self.inferences.push(last);
        let mut steps = self.into_steps();
        let Some(mut last) = steps.pop() else { return steps };
        if steps.last().is_none_or(|before| before.conclusion != conclusion) {
            if let (Conclusion::Fact(Fact::Lacks(..)), &[used]) = (conclusion, last.uses.as_slice())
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
    for Inference { rule, conclusion, mut events, needs, notes, case } in inferences {
        let mut uses = Vec::new();
        if case.is_empty() {
            for need in needs {
                let sources = in_force.iter().map(|&index| (index, steps[index].conclusion));
                trace(need, sources, |index, _| uses.push(index));
            }
            let source = |note| in_force.iter().copied().find(|&index| steps[index].conclusion == note);
            uses.extend(notes.into_iter().filter_map(source));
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
