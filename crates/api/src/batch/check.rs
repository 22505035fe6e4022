//! Answering one line of a batch.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;
use whodunit_core::Game;
use whodunit_engine::Position;

use super::write;
use crate::why::{self, Finding, Verdict};
use crate::{
    Budget, ClaimInput, Code, GameInput, Label, Line, Options, Problem, Report, Status, View, decode,
    lenient, parse_json,
};

/// The most claims on one line.
pub const MAX_CLAIMS: usize = 10_000;

/// What a byte of a finding's deals costs, so that the budget bounds the size of an answer too.
const STEPS_PER_BYTE: u64 = 20;

/// One line of a batch.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckRequest<'a> {
    /// Any value, which the answer repeats.
    #[serde(borrow)]
    #[schema(value_type = Option<Value>)]
    pub id: Option<&'a RawValue>,
    /// Any value, which the answer repeats.
    #[serde(borrow)]
    #[schema(value_type = Option<Value>)]
    pub meta: Option<&'a RawValue>,
    /// The game.
    pub game: GameInput,
    /// The claims to judge.
    // They are read one by one later, so that a bad one costs only itself.
    #[serde(borrow)]
    #[schema(value_type = Option<Vec<ClaimInput>>)]
    pub claims: Option<Vec<&'a RawValue>>,
    /// Use only what this player saw.
    #[serde(rename = "as")]
    pub viewer: Option<Label>,
    /// Use only the first so many events.
    #[serde(default, deserialize_with = "lenient::number")]
    pub after: Option<usize>,
}

/// The answer to one line of a batch: a `report`, or else `line` and `error`.
#[derive(Debug, Default, Serialize, ToSchema)]
#[non_exhaustive]
pub struct CheckAnswer<'a> {
    /// The line's `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Value>)]
    pub id: Option<&'a RawValue>,
    /// The line's `meta`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Value>)]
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
#[non_exhaustive]
pub struct Outcome {
    /// The game's status, unless the line was refused.
    pub status: Option<Status>,
    /// The verdict on each claim.
    pub verdicts: Vec<Verdict>,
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
    let mut answer = CheckAnswer { id: request.id, meta: request.meta, ..CheckAnswer::default() };
    let game = match request.viewed_game(options) {
        Ok(game) => game,
        Err(problem) => return refuse(line, CheckAnswer { error: Some(problem), ..answer }, out),
    };
    let deduction = Position::of(&game).deduce(options.engine.into(), budget);
    // Verdicts come before odds and repairs, which can use up the budget.
    answer.claims = request.claims.map(|claims| judge_all(&game, &claims, options.explain, budget));
    answer.report = Some(Report::without_holdings(&game, &deduction, options, budget));
    write::answer_with_holdings(out, &answer, game.setup(), &deduction);
    out.push(b'\n');
    Outcome {
        status: answer.report.map(|report| report.status),
        verdicts: answer.claims.iter().flatten().map(|finding| finding.verdict).collect(),
    }
}

fn judge_all(game: &Game, claims: &[&RawValue], explain: bool, budget: &Budget) -> Vec<Finding> {
    let judge = |(index, claim): (usize, &&RawValue)| match parse_json::<ClaimInput>(claim.get())
        .and_then(|claim| claim.to_claim(game.setup()))
    {
        Ok(claim) => why::judge(game, claim, explain, budget),
        Err(problem) => Finding::invalid(problem.at(format_args!("/claims/{index}"))),
    };
    let deck = game.setup().deck();
    let deal_bytes: usize = deck.cards().iter().map(|card| size_of::<Label>() + deck.name(card).len()).sum();
    let charge = |finding: &Finding| {
        let deals = finding.counterexample.iter().chain(&finding.example).count();
        // Once the budget is spent, the remaining claims come out as unknown.
        let _ = budget.spend((deals * deal_bytes) as u64 * STEPS_PER_BYTE);
    };
    claims.iter().enumerate().map(judge).inspect(charge).collect()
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
        Some(_) => Problem::of(Code::MissingField, "A line holds its game in `game`: {\"game\": {...}}."),
        None => problem,
    };
    // The answer gives the line in the batch; within that line, JSON is always on the first.
    problem.line = None;
    problem.detail = problem.detail.replace(" at line 1 column ", " at column ");
    CheckAnswer { id, meta, error: Some(problem), ..CheckAnswer::default() }
}

impl CheckRequest<'_> {
    fn viewed_game(&self, options: &Options) -> Result<Game, Problem> {
        if let Some(count) = self.claims.as_ref().map(Vec::len).filter(|&count| count > MAX_CLAIMS) {
            let detail = format!("There are {count} claims; the limit is {MAX_CLAIMS}.");
            return Err(Problem::of(Code::TooLarge, detail).at("/claims"));
        }
        let viewer = self.viewer.as_ref().or(options.viewer.as_ref()).cloned();
        let game = self.game.to_game().map_err(|problem| problem.at("/game"))?;
        View { after: self.after.or(options.after), viewer }.apply(game)
    }
}
