//! Answering one line of a batch.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use whodunit_format::{Code, Exit, GameInput, Label, Problem, lenient, parse_json};
use whodunit_messages::{Language, message};

use crate::why::{Finding, Verdict};
use crate::{Budget, Checked, Line, Options, Report, Status, check};

/// One line of a batch.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct CheckRequest<'a> {
    /// Any value, which the answer repeats.
    #[serde(borrow)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Value>))]
    pub id: Option<&'a RawValue>,
    /// Any value, which the answer repeats.
    #[serde(borrow)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Value>))]
    pub meta: Option<&'a RawValue>,
    /// The game.
    pub game: GameInput,
    /// The claims to judge.
    // They are parsed one by one later, so that a bad one does not fail the others.
    #[serde(borrow)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<whodunit_format::ClaimInput>>))]
    pub claims: Option<Vec<&'a RawValue>>,
    /// Use only what this player saw.
    #[serde(rename = "as")]
    pub viewer: Option<Label>,
    /// Use only the first so many events.
    #[serde(default, deserialize_with = "lenient::number")]
    pub after: Option<usize>,
    /// Allow that up to so many passes, by players other than `me`, were false: from 0 to 3.
    #[serde(default, deserialize_with = "lenient::number")]
    pub slips: Option<usize>,
    /// If the game is solved, also name each single overlooked card that would change the solution.
    pub overlooked: Option<bool>,
    /// The language of the answer's sentences.
    pub lang: Option<Language>,
}

/// The answer to one line of a batch: a `report`, or else `line` and `error`.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CheckAnswer<'a> {
    /// The line's `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Value>))]
    pub id: Option<&'a RawValue>,
    /// The line's `meta`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Value>))]
    pub meta: Option<&'a RawValue>,
    /// What follows from the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<Report>,
    /// A finding for each claim, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claims: Option<Vec<Finding>>,
    /// The number of a line that was refused, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    /// Why the line was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Problem>,
}

/// How a line fared, for summaries and exit statuses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The game's status, unless the line was refused.
    pub status: Option<Status>,
    /// The verdict on each claim.
    pub verdicts: Vec<Verdict>,
}

impl Outcome {
    /// The exit status of a command that checked this line alone.
    pub fn exit(&self) -> Exit {
        let of_game = self.status.map_or(Exit::BadInput, Exit::from);
        self.verdicts.iter().copied().map(Exit::from).fold(of_game, Exit::max)
    }
}

/// Appends the answer to `line`, and a line break, to `out`. A line's own options override
/// those in `options`.
pub fn check_line(line: &Line, options: &Options, budget: &Budget, out: &mut Vec<u8>) -> Outcome {
    let answer = answer(line, options, budget);
    serde_json::to_writer(&mut *out, &answer).expect("an answer is plain JSON, and memory takes any write");
    out.push(b'\n');
    Outcome {
        status: answer.report.as_ref().map(|report| report.status),
        verdicts: answer.claims.iter().flatten().map(|finding| finding.verdict).collect(),
    }
}

/// A line that is no valid request.
pub(super) struct Refusal<'a> {
    pub(super) id: Option<&'a RawValue>,
    meta: Option<&'a RawValue>,
    pub(super) problem: Problem,
}

pub(super) fn read(line: &Line) -> Result<CheckRequest<'_>, Refusal<'_>> {
    let text = line.text().map_err(|problem| Refusal { id: None, meta: None, problem })?;
    parse_json(text).map_err(|problem| {
        let outline = Outline::of(text);
        Refusal { id: outline.id, meta: outline.meta, problem: outline.explain(problem) }
    })
}

impl CheckRequest<'_> {
    /// The line's own options, and otherwise those of its `batch`.
    pub(super) fn options(&self, batch: &Options) -> Options {
        Options {
            viewer: self.viewer.as_ref().or(batch.viewer.as_ref()).cloned(),
            after: self.after.or(batch.after),
            slips: self.slips.or(batch.slips),
            overlooked: self.overlooked.unwrap_or(batch.overlooked),
            ..batch.clone()
        }
    }
}

fn answer<'a>(line: &'a Line, options: &Options, budget: &Budget) -> CheckAnswer<'a> {
    let refusal =
        |problem| CheckAnswer { line: Some(line.number()), error: Some(problem), ..CheckAnswer::default() };
    let request = match read(line) {
        Ok(request) => request,
        Err(Refusal { id, meta, problem }) => return CheckAnswer { id, meta, ..refusal(problem) },
    };
    let options = request.options(options);
    let CheckRequest { id, meta, game, lang, claims, .. } = request;
    let parsed_claims = claims.as_deref().unwrap_or_default().iter().map(|claim| parse_json(claim.get()));
    match lang.unwrap_or_else(Language::current).scope(|| check(&game, parsed_claims, &options, budget)) {
        Ok(Checked { report, claims: findings }) => {
            let claims = claims.map(|_| findings);
            CheckAnswer { id, meta, report: Some(report), claims, ..CheckAnswer::default() }
        }
        Err(problem) => CheckAnswer { id, meta, ..refusal(problem) },
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Open | Status::Solved | Status::Unknown => Self::Success,
            Status::Contradictory => Self::Negative,
        }
    }
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Proved => Self::Success,
            Verdict::Refuted | Verdict::Undetermined | Verdict::Contradictory | Verdict::Unknown => {
                Self::Negative
            }
            Verdict::Invalid => Self::BadInput,
        }
    }
}

/// What can still be read of a line that is no valid request.
#[derive(Default, Deserialize)]
struct Outline<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    meta: Option<&'a RawValue>,
    players: Option<IgnoredAny>,
}

impl<'a> Outline<'a> {
    #[cold]
    fn of(text: &'a str) -> Self {
        let is_object = text.trim_start().starts_with('{');
        serde_json::from_str(text).ok().filter(|_| is_object).unwrap_or_default()
    }

    fn explain(&self, mut problem: Problem) -> Problem {
        if self.players.is_some() {
            return Problem::new(Code::MissingField, message!("batch-bare-game"));
        }
        // The answer gives the line in the batch, which a line within the JSON would contradict.
        problem.line = None;
        problem
    }
}
