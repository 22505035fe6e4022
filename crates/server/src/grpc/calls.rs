//! The calls about games and boards. Each decodes a request and returns the encoded answer.

use prost::Message;
use whodunit_api::{self as api, Budget, Extras, MAX_CLAIMS, View, advice, why};
use whodunit_core::limits;
use whodunit_format::{ClaimInput, ClaimKind, Code, GameInput, Problem};
use whodunit_messages::message;

use super::{board, from_proto, language, pb};

/// The longest message that clients accept by default. A longer one would end their whole stream.
const ANSWER_BYTES: u32 = 4 << 20;

pub(super) fn deduce(bytes: &[u8], budget: &Budget) -> Result<Vec<u8>, Problem> {
    let request: pb::DeduceRequest = decode(bytes)?;
    let extras = Extras { odds: request.odds, reading: request.reading, timeline: request.timeline };
    let mut options = from_proto::options(request.view, extras, request.engine)?;
    (options.slips, options.overlooked) = (Some(request.slips as usize), request.overlooked);
    let imported = record(request.record)?.import(None)?;
    let report = options.view().answer(imported, |game| api::deduce(game, &options, budget))?;
    Ok(pb::Report::from(report).encode_to_vec())
}

pub(super) fn explain(bytes: &[u8], budget: &Budget) -> Result<Vec<u8>, Problem> {
    let request: pb::ExplainRequest = decode(bytes)?;
    let mut claim =
        from_proto::claim(request.claim.unwrap_or_default()).map_err(|problem| problem.at("/claim"))?;
    // A message cannot leave its list out, so a solution with no cards is the one that asks for the solution.
    claim.cards.take_if(|cards| cards.is_empty() && claim.kind == ClaimKind::Solution);
    let View { viewer, after } = from_proto::view(request.view);
    let question = why::ExplainRequest { game: record(request.record)?, claim: claim.into(), viewer, after };
    Ok(pb::Finding::from(why::explain(question, budget)?).encode_to_vec())
}

pub(super) fn advise(bytes: &[u8], budget: &Budget) -> Result<Vec<u8>, Problem> {
    let request: pb::AdviseRequest = decode(bytes)?;
    let View { viewer, after } = from_proto::view(request.view);
    let question = advice::AdviseRequest {
        game: record(request.record)?,
        among: request.among.into_iter().collect(),
        asked: request.asked,
        reading: request.reading,
        exclude: request.exclude.into_iter().map(|excluded| excluded.cards.into_iter().collect()).collect(),
        at: request.at.map(board::at).transpose().map_err(|problem| problem.at("/at"))?,
        limit: request.limit.map(|count| count as usize),
        distinct: request.distinct,
        viewer,
        after,
    };
    Ok(pb::Advice::from(advice::advise(question, budget)?).encode_to_vec())
}

pub(super) fn boards(bytes: &[u8], _: &Budget) -> Result<Vec<u8>, Problem> {
    let deck = pb::BoardsRequest::decode(bytes).map_err(unreadable)?.deck.map(Into::into);
    let request = api::board::BoardsRequest { deck };
    let boards = api::board::boards(&request)?.boards.into_iter().map(Into::into).collect();
    Ok(pb::BoardList { boards }.encode_to_vec())
}

pub(super) fn reach(bytes: &[u8], _: &Budget) -> Result<Vec<u8>, Problem> {
    let request = board::reach_request(pb::ReachRequest::decode(bytes).map_err(unreadable)?)?;
    Ok(pb::Destinations::from(api::board::reach(&request)?).encode_to_vec())
}

pub(super) fn check(bytes: &[u8], budget: &Budget) -> Vec<u8> {
    match language::of(bytes).and_then(|language| language.scope(|| answer(decode_check(bytes)?, budget))) {
        Ok(answer) => answer.encode_to_vec(),
        Err(problem) => error_answer(CheckOutline::decode(bytes).unwrap_or_default().id, problem),
    }
}

pub(super) fn error_answer(id: String, problem: Problem) -> Vec<u8> {
    pb::CheckAnswer { id, error: Some(problem.into()), ..Default::default() }.encode_to_vec()
}

fn answer(request: pb::CheckRequest, budget: &Budget) -> Result<pb::CheckAnswer, Problem> {
    let extras = Extras { odds: request.odds, reading: request.reading, timeline: request.timeline };
    let mut options = from_proto::options(request.view, extras, request.engine)?;
    options.explain = request.explain;
    (options.slips, options.overlooked) = (Some(request.slips as usize), request.overlooked);
    let claims = request.claims.into_iter().map(|claim| from_proto::claim(claim).map(ClaimInput::from));
    let checked = api::check(&record(request.record)?, claims, &options, budget)?;
    let claims = checked.claims.into_iter().map(Into::into).collect();
    let report = Some(checked.report.into());
    let answer = pb::CheckAnswer { id: request.id, report, claims, ..Default::default() };
    abridge(answer, request.max_answer_bytes.unwrap_or(ANSWER_BYTES) as usize)
}

/// Reduces findings to their verdicts, starting with the last, until `answer` is within `limit`.
fn abridge(mut answer: pb::CheckAnswer, limit: usize) -> Result<pb::CheckAnswer, Problem> {
    const ROOM_FOR_THE_COUNT: usize = 4;
    let mut size = answer.encoded_len() + ROOM_FOR_THE_COUNT;
    for finding in answer.claims.iter_mut().rev() {
        if size <= limit {
            break;
        }
        let whole = std::mem::take(finding);
        size -= whole.encoded_len();
        (finding.verdict, finding.error) = (whole.verdict, whole.error);
        size += finding.encoded_len();
        answer.abridged += 1;
    }
    if size > limit {
        return Err(Problem::new(Code::TooLarge, message!("grpc-answer-too-large", bytes = size, limit)));
    }
    Ok(answer)
}

pub(super) fn record(record: Option<impl TryInto<GameInput, Error = Problem>>) -> Result<GameInput, Problem> {
    record.ok_or_else(|| Problem::new(Code::MissingField, message!("grpc-no-game")))?.try_into()
}

/// Only the lengths of a request's long lists. An empty event takes two bytes on the wire and hundreds
/// in memory, so the events are counted before they are decoded.
#[derive(Message)]
struct Outline {
    #[prost(message, optional, tag = "1")]
    game: Option<GameOutline>,
}

#[derive(Message)]
struct ClaimsOutline {
    #[prost(message, repeated, tag = "7")]
    claims: Vec<()>,
}

#[derive(Message)]
struct GameOutline {
    #[prost(message, repeated, tag = "9")]
    events: Vec<()>,
}

#[derive(Message)]
struct CheckOutline {
    #[prost(string, tag = "6")]
    id: String,
}

pub(super) fn unreadable(error: prost::DecodeError) -> Problem {
    Problem::new(Code::Unreadable, message!("grpc-unreadable", cause = error.to_string()))
}

/// Decodes a request that has a game.
pub(super) fn decode<T: Message + Default>(bytes: &[u8]) -> Result<T, Problem> {
    let count = Outline::decode(bytes).map_err(unreadable)?.game.map_or(0, |game| game.events.len());
    if count > limits::EVENTS {
        return Err(Problem::new(
            Code::TooLarge,
            message!("grpc-too-many-events", count, limit = limits::EVENTS),
        ));
    }
    T::decode(bytes).map_err(unreadable)
}

fn decode_check(bytes: &[u8]) -> Result<pb::CheckRequest, Problem> {
    let count = ClaimsOutline::decode(bytes).map_err(unreadable)?.claims.len();
    if count > MAX_CLAIMS {
        return Err(Problem::new(
            Code::TooLarge,
            message!("grpc-too-many-claims", count, limit = MAX_CLAIMS),
        ));
    }
    decode(bytes)
}
