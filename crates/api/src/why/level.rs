//! How hard an argument is.

use whodunit_engine::explain::{ExplanationStep, Rule};
use whodunit_format::keywords;

keywords! {
    /// The hardest kind of reasoning in an argument.
    #[derive(PartialOrd, Ord)]
    pub enum Level {
        /// The basic rules, each about one answer, one card or one place.
        Basic = "basic",
        /// Counting several answers, cards or places against each other.
        Counting = "counting",
        /// Supposing something, and ruling it out.
        Cases = "cases",
    }
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 3] = [Self::Basic, Self::Counting, Self::Cases];

    /// The level of the hardest of `steps`.
    pub fn of(steps: &[ExplanationStep]) -> Self {
        let uses = |is_such: fn(&Rule) -> bool| steps.iter().any(|step| is_such(&step.rule));
        if uses(|rule| matches!(rule, Rule::Suppose | Rule::Solver)) {
            Self::Cases
        } else if uses(|rule| {
            matches!(
                rule,
                Rule::ForgottenCard(_) | Rule::AnswersFill(..) | Rule::CardsFill(..) | Rule::CardsTaken(..)
            )
        }) {
            Self::Counting
        } else {
            Self::Basic
        }
    }
}
