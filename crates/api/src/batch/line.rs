//! Answering one line of a batch.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use whodunit_format::{Code, Exit, GameInput, Label, Problem, decode, lenient, parse_json};

use super::write;
use crate::check::check_then;
use crate::why::{Finding, Verdict};
use crate::{Budget, Checked, Line, Options, Report, Status};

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
    // They are read one by one later, so that a bad one costs only itself.
    #[serde(borrow)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<whodunit_format::ClaimInput>>))]
    pub claims: Option<Vec<&'a RawValue>>,
    /// Use only what this player saw.
    #[serde(rename = "as")]
    pub viewer: Option<Label>,
    /// Use only the first so many events.
    #[serde(default, deserialize_with = "lenient::number")]
    pub after: Option<usize>,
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

/// Appends the answer to `line`, and a line break, to `out`. A line's own `as` and `after` come before
/// those of `options`.
pub fn check_line(line: &Line, options: &Options, budget: &Budget, out: &mut Vec<u8>) -> Outcome {
    let text = match line.bytes().and_then(decode) {
        Ok(text) => text,
        Err(problem) => {
            return refuse(line, CheckAnswer { error: Some(problem), ..CheckAnswer::default() }, out);
        }
    };
    let request: CheckRequest<'_> = match parse_json(&text) {
        Ok(request) => request,
        Err(problem) => return refuse(line, no_request(&text, problem), out),
    };
    let marked = || CheckAnswer { id: request.id, meta: request.meta, ..CheckAnswer::default() };
    let mut options = options.clone();
    (options.viewer, options.after) = (request.viewer.or(options.viewer), request.after.or(options.after));
    let claims = request.claims.as_deref().unwrap_or_default().iter().map(|claim| parse_json(claim.get()));
    let written = check_then(&request.game, claims, &options, budget, |checked, cells| {
        let Checked { report, claims } = checked;
        let verdicts = claims.iter().map(|finding| finding.verdict).collect();
        let outcome = Outcome { status: Some(report.status), verdicts };
        let answer = CheckAnswer {
            report: Some(report),
            claims: request.claims.is_some().then_some(claims),
            ..marked()
        };
        write::answer_with_cells(out, &answer, cells);
        out.push(b'\n');
        outcome
    });
    written.unwrap_or_else(|problem| refuse(line, CheckAnswer { error: Some(problem), ..marked() }, out))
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

#[cold]
fn refuse(line: &Line, answer: CheckAnswer<'_>, out: &mut Vec<u8>) -> Outcome {
    write::value(out, &CheckAnswer { line: Some(line.number()), ..answer });
    out.push(b'\n');
    Outcome::default()
}

/// The answer to a line that is no request, with whatever identifies it.
#[cold]
fn no_request(text: &str, problem: Problem) -> CheckAnswer<'_> {
    #[derive(Default, Deserialize)]
    struct Marks<'a> {
        #[serde(borrow)]
        id: Option<&'a RawValue>,
        #[serde(borrow)]
        meta: Option<&'a RawValue>,
        players: Option<serde::de::IgnoredAny>,
    }

    let is_object = text.trim_start().starts_with('{');
    let Marks { id, meta, players } =
        serde_json::from_str(text).ok().filter(|_| is_object).unwrap_or_default();
    let mut problem = match players {
        Some(_) => Problem::new(Code::MissingField, "A line holds its game in `game`: {\"game\": {...}}."),
        None => problem,
    };
    // The answer gives the line in the batch; within that line, JSON is always on the first.
    problem.line = None;
    problem.detail = problem.detail.replace(" at line 1 column ", " at column ");
    CheckAnswer { id, meta, error: Some(problem), ..CheckAnswer::default() }
}
