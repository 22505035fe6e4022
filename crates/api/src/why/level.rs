//! How hard an argument is.

use whodunit_engine::explain::{ExplanationStep, Rule};
use whodunit_format::keywords;

keywords! {
    /// The hardest kind of reasoning in an argument.
    #[derive(PartialOrd, Ord)]
    pub enum Level {
        /// The basic rules, each about one answer, one count, one card or one place.
        Basic = "basic",
        /// Counting several answers, counts, cards or places against each other.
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
        steps.iter().map(|step| Self::of_rule(&step.rule)).max().unwrap_or(Self::Basic)
    }

    fn of_rule(rule: &Rule) -> Self {
        match rule {
            Rule::Suppose | Rule::Solver => Self::Cases,
            Rule::CountsAdded(sum) if sum.counts().count() > 1 => Self::Counting,
            Rule::ForgottenCard(_)
            | Rule::AnswersFill(..)
            | Rule::CardsFill(..)
            | Rule::CardsTaken(..)
            | Rule::CountsCompared(_)
            | Rule::CountsShared { .. }
            | Rule::ExtraCards { .. } => Self::Counting,
            Rule::Hand
            | Rule::FaceUp
            | Rule::Event
            | Rule::HeldElsewhere(_)
            | Rule::LastCandidate(_)
            | Rule::LastHolder(_)
            | Rule::Full(_)
            | Rule::JustEnough(_)
            | Rule::WrongAccusation(_)
            | Rule::CountMet(_)
            | Rule::CountJustEnough(_)
            | Rule::CountsAdded(_)
            | Rule::Clash(..)
            | Rule::RuledOut
            | Rule::Together => Self::Basic,
        }
    }
}
