//! How well a model answered.

use std::fmt;

use serde::{Deserialize, Serialize};
use whodunit_api::Budget;
use whodunit_api::why::{Level, Verdict};
use whodunit_format::{Code, Keyed, Problem};
use whodunit_messages::message;

use super::answer::{VERDICTS, read_verdict};
use crate::simulation::wilson_interval;

/// A question's `meta`, with a model's answer added. Other fields are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Answered {
    /// The right answer.
    pub verdict: Verdict,
    /// The question's level.
    pub level: Level,
    /// The model's whole reply, or null if it gave none.
    // The field must be there, or a misspelt one would pass as an unreadable answer.
    #[serde(deserialize_with = "Option::deserialize")]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub answer: Option<String>,
}

impl Answered {
    /// A model's `answer` to a question of this verdict and level.
    pub fn new(verdict: Verdict, level: Level, answer: Option<String>) -> Self {
        Self { verdict, level, answer }
    }
}

/// Answers to grade.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct GradeRequest {
    /// At least one.
    pub answers: Vec<Answered>,
}

impl GradeRequest {
    /// A request to grade these.
    pub fn new(answers: Vec<Answered>) -> Self {
        Self { answers }
    }
}

/// How well a model answered. It displays as a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Grades {
    /// On all questions.
    pub all: Score,
    /// On those of each level that occurs.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Score>))]
    pub levels: Keyed<Score>,
    /// On those of each right answer that occurs.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Score>))]
    pub verdicts: Keyed<Score>,
    /// The verdict that was read in each answer, in order, or null.
    pub read: Vec<Option<Verdict>>,
}

/// How some questions were answered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Score {
    /// How many there were.
    pub questions: usize,
    /// Answers with the right verdict.
    pub right: usize,
    /// Answers with another.
    pub wrong: usize,
    /// Answers in which no verdict could be read.
    pub unreadable: usize,
    /// The right answers' share of all the questions.
    pub accuracy: f64,
    /// Wilson's 95% interval for that share.
    pub interval: [f64; 2],
}

/// Reads the verdict in each answer, and counts the right ones.
pub fn grade(request: GradeRequest, _: &Budget) -> Result<Grades, Problem> {
    let answers = request.answers;
    if let Some(index) = answers.iter().position(|it| !VERDICTS.contains(&it.verdict)) {
        let message = message!("grade-unknown-verdict", verdict = answers[index].verdict.as_str());
        return Err(Problem::new(Code::InvalidValue, message).at(format_args!("/answers/{index}/verdict")));
    }
    let read: Vec<_> = answers.iter().map(|it| it.answer.as_deref().and_then(read_verdict)).collect();
    let score = |counts: &dyn Fn(&Answered) -> bool| {
        let counted = answers.iter().zip(&read).filter(|(answered, _)| counts(answered));
        Score::of(counted.map(|(answered, read)| read.map(|verdict| verdict == answered.verdict)).collect())
    };
    let none = || Problem::new(Code::InvalidValue, message!("grade-no-answers")).at("/answers");
    let of_level = |level: Level| Some((level.as_str(), score(&|it| it.level == level)?));
    let of_verdict = |verdict: Verdict| Some((verdict.as_str(), score(&|it| it.verdict == verdict)?));
    Ok(Grades {
        all: score(&|_| true).ok_or_else(none)?,
        levels: Level::ALL.into_iter().filter_map(of_level).collect(),
        verdicts: VERDICTS.into_iter().filter_map(of_verdict).collect(),
        read,
    })
}

impl Score {
    /// From whether each answer was right, if it could be read. `None` if there are no answers.
    fn of(marks: Vec<Option<bool>>) -> Option<Self> {
        let [right, wrong, unreadable] =
            [Some(true), Some(false), None].map(|mark| marks.iter().filter(|&&it| it == mark).count());
        let questions = Some(marks.len()).filter(|&count| count > 0)?;
        let accuracy = right as f64 / questions as f64;
        let interval = wilson_interval(accuracy, questions as f64);
        Some(Self { questions, right, wrong, unreadable, accuracy, interval })
    }
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<12} questions   right   wrong  unreadable  accuracy  95% interval", "")?;
        for (name, score) in self.levels.iter().chain(self.verdicts.iter()).chain([("all", &self.all)]) {
            let Score { questions, right, wrong, unreadable, accuracy, interval: [low, high] } = *score;
            let [accuracy, low, high] = [accuracy, low, high].map(|share| 100.0 * share);
            write!(f, "{name:<12} {questions:>9} {right:>7} {wrong:>7} {unreadable:>11} ")?;
            writeln!(f, "{accuracy:>8.1}%  {low:.1}% to {high:.1}%")?;
        }
        Ok(())
    }
}
