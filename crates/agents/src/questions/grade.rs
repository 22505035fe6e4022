//! How well a model answered.

use std::fmt;

use serde::{Deserialize, Serialize};
use whodunit_api::Budget;
use whodunit_api::why::{Level, Verdict};
use whodunit_core::Game;
use whodunit_format::{Code, GameInput, Keyed, Labels, Problem, lenient};
use whodunit_messages::message;

use super::steps::{CheckedStep, FailedStep, StepScore, check_steps};
use crate::reply::{Reply, VERDICTS, read_solution};
use crate::simulation::wilson_interval;

/// The most that a request to a server may take: room for 1,000 questions with long replies.
pub const MAX_GRADE_BYTES: usize = 32 << 20;
/// How many failed steps the table shows.
const FAILURES_SHOWN: usize = 5;

/// A question's `meta`, or its flat form, with a model's answer added. Other fields are ignored.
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
    /// The envelope's cards, if the question asks for them in place of a verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// Whether the question asks for steps, which are then checked.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub cite: bool,
    /// The record, which is needed with `solution` or `cite`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Box<GameInput>>,
}

impl Answered {
    /// A model's `answer` to a question of this verdict and level.
    pub fn new(verdict: Verdict, level: Level, answer: Option<String>) -> Self {
        Self { verdict, level, answer, solution: None, cite: false, game: None }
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

    /// A default budget for each answer, for callers that serve nobody else.
    pub fn ample_budget(&self) -> Budget {
        Budget::new(Budget::DEFAULT_WORK.saturating_mul(self.answers.len() as u64))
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
    /// On those of each right verdict that occurs.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Score>))]
    pub verdicts: Keyed<Score>,
    /// The verdict that was read in each answer, in order, or null.
    pub read: Vec<Option<Verdict>>,
    /// On the steps of all answers that were asked for steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<StepScore>,
    /// How each answer did, in order.
    pub marks: Vec<Mark>,
}

/// How one answer did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Mark {
    /// Whether it is right, or null if it is unreadable.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub right: Option<bool>,
    /// 1 if it is right, and otherwise 0. With `cite`, half of that goes by the share of its steps that follow.
    pub reward: f64,
    /// The cards that were read in it, if it was asked for a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Labels>,
    /// With `cite`: on its steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<StepScore>,
    /// The first of them that fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_failure: Option<FailedStep>,
}

/// How some questions were answered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Score {
    /// How many there were.
    pub questions: usize,
    /// Answers that are right.
    pub right: usize,
    /// Answers that are not.
    pub wrong: usize,
    /// Answers in which no verdict or solution could be read.
    pub unreadable: usize,
    /// The right answers' share of all the questions.
    pub accuracy: f64,
    /// Wilson's 95% interval for that share.
    pub interval: [f64; 2],
}

/// Reads each answer, counts the right ones, and checks the steps of those that were asked for steps.
pub fn grade(request: GradeRequest, budget: &Budget) -> Result<Grades, Problem> {
    let answers = request.answers;
    let read = |(index, it): (usize, &Answered)| {
        it.read(budget).map_err(|it| it.at(format_args!("/answers/{index}")))
    };
    let readings = answers.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
    let score = |counts: &dyn Fn(&Answered) -> bool| {
        Score::of(
            answers.iter().zip(&readings).filter(|(it, _)| counts(it)).map(|(_, it)| it.mark.right).collect(),
        )
    };
    let none = || Problem::new(Code::InvalidValue, message!("grade-no-answers")).at("/answers");
    let of_level = |level: Level| Some((level.as_str(), score(&|it| it.level == level)?));
    let of_verdict = |verdict: Verdict| {
        Some((verdict.as_str(), score(&|it| it.verdict == verdict && it.solution().is_none())?))
    };
    Ok(Grades {
        all: score(&|_| true).ok_or_else(none)?,
        levels: Level::ALL.into_iter().filter_map(of_level).collect(),
        verdicts: VERDICTS.into_iter().filter_map(of_verdict).collect(),
        steps: answers
            .iter()
            .any(|it| it.cite)
            .then(|| StepScore::of(readings.iter().flat_map(|it| &it.steps))),
        read: readings.iter().map(|it| it.verdict).collect(),
        marks: readings.into_iter().map(|it| it.mark).collect(),
    })
}

/// What was found in one answer.
struct Reading {
    mark: Mark,
    verdict: Option<Verdict>,
    steps: Vec<CheckedStep>,
}

impl Answered {
    fn solution(&self) -> Option<&str> {
        self.solution.as_deref().filter(|cards| !cards.is_empty())
    }

    fn game(&self) -> Result<Game, Problem> {
        let game =
            self.game.as_ref().ok_or_else(|| Problem::new(Code::MissingField, message!("grade-no-game")))?;
        game.to_game().map_err(|problem| problem.at("/game"))
    }

    fn read(&self, budget: &Budget) -> Result<Reading, Problem> {
        if !VERDICTS.contains(&self.verdict) {
            let message = message!("grade-unknown-verdict", verdict = self.verdict.as_str());
            return Err(Problem::new(Code::InvalidValue, message).at("/verdict"));
        }
        let reply = Reply::new(self.answer.as_deref().unwrap_or_default());
        let game = (self.cite || self.solution().is_some()).then(|| self.game()).transpose()?;
        let (right, verdict, solution) = if let Some((cards, game)) = self.solution().zip(game.as_ref()) {
            let expected = read_solution(cards, game.setup()).map_err(|problem| problem.at("/solution"))?;
            let given = reply.solution(game.setup());
            (given.map(|it| it == expected), None, given.map(|it| Labels::of(game.setup().deck(), it)))
        } else {
            let given = reply.verdict();
            (given.map(|it| it == self.verdict), given, None)
        };
        let steps =
            game.filter(|_| self.cite).map_or(Ok(Vec::new()), |game| check_steps(&reply, &game, budget));
        let steps =
            steps.map_err(|_| Problem::new(Code::BudgetExhausted, message!("grade-out-of-budget")))?;
        let score = self.cite.then(|| StepScore::of(steps.iter()));
        let reward = match score {
            _ if right != Some(true) => 0.0,
            // An undetermined claim has no proof to give.
            Some(score) if score.count > 0 || self.verdict != Verdict::Undetermined => {
                (1.0 + score.follow_share) / 2.0
            }
            _ => 1.0,
        };
        let first_failure = steps.iter().find_map(|step| step.failure.clone());
        Ok(Reading { mark: Mark { right, reward, solution, steps: score, first_failure }, verdict, steps })
    }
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
        let Some(StepScore { count, true_share, follow_share, mean_turns }) = self.steps else {
            return Ok(());
        };
        let [true_share, follow_share] = [true_share, follow_share].map(|share| 100.0 * share);
        write!(f, "\nSteps: {count}, of which {true_share:.1}% are true and {follow_share:.1}% follow ")?;
        writeln!(f, "from the turns that they cite ({mean_turns:.1} on average).")?;
        let failures =
            (1..).zip(&self.marks).filter_map(|(answer, it)| Some((answer, it.first_failure.as_ref()?)));
        for (answer, FailedStep { number, step, fault }) in failures.take(FAILURES_SHOWN) {
            writeln!(f, "Answer {answer} first fails at step {number} ({}): {step}", fault.as_str())?;
        }
        Ok(())
    }
}
