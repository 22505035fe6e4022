//! The calls for reviews, the coach and puzzles.

use prost::Message;
use whodunit_api::learn::{
    self, CoachRequest, Hint, Moment, MysteryRequest, PencilMark, Pencilled, Review, ReviewRequest, Sentence,
};
use whodunit_api::table::{MoveDocument, MoveKind};
use whodunit_api::{Budget, View};
use whodunit_format::Problem;

use super::calls::{decode, record, unreadable};
use super::questions::read_level;
use super::to_proto::{card_lists, each, level, names, number, numbers, single_cards};
use super::{from_proto, pb};

pub(super) fn review(bytes: &[u8], budget: &Budget) -> Result<Vec<u8>, Problem> {
    let request: pb::ReviewRequest = decode(bytes)?;
    let View { viewer, after } = from_proto::view(request.view);
    let answer = learn::review(ReviewRequest { game: record(request.record)?, viewer, after }, budget)?;
    Ok(pb::GameReview { review: each(answer.review), warnings: each(answer.warnings) }.encode_to_vec())
}

pub(super) fn coach(bytes: &[u8], budget: &Budget) -> Result<Vec<u8>, Problem> {
    // An empty mark takes two bytes on the wire and many more in memory, so they are counted before they are decoded.
    learn::check_mark_count(CoachOutline::decode(bytes).map_err(unreadable)?.marks.len())?;
    let request: pb::CoachRequest = decode(bytes)?;
    let View { viewer, after } = from_proto::view(request.view);
    let marks = request.marks.into_iter().map(mark).collect::<Result<_, _>>()?;
    let answer = learn::coach(CoachRequest { game: record(request.record)?, marks, viewer, after }, budget)?;
    let coaching = pb::Coaching {
        wrong: each(answer.wrong),
        unjustified: each(answer.unjustified),
        missing: answer.missing as u32,
        solved: answer.solved,
        complete: answer.complete,
        summary: answer.summary,
        message: Some(answer.message.into()),
        hint: answer.hint.map(Into::into),
        warnings: each(answer.warnings),
    };
    Ok(coaching.encode_to_vec())
}

#[derive(Message)]
struct CoachOutline {
    #[prost(message, repeated, tag = "4")]
    marks: Vec<()>,
}

pub(super) fn mystery(bytes: &[u8], budget: &Budget) -> Result<Vec<u8>, Problem> {
    let request = pb::MysteryRequest::decode(bytes).map_err(unreadable)?;
    let request = MysteryRequest {
        level: (request.level != 0).then(|| read_level(request.level)).transpose()?,
        seed: request.seed,
        deck: from_proto::deck(request.edition, request.categories, request.groups)?,
        players: from_proto::size(request.players),
    };
    let answer = learn::mystery(&request, budget)?;
    let puzzle = pb::MysteryPuzzle {
        game: Some(answer.game.into()),
        solution: single_cards(Some(&answer.solution)),
        solution_lists: card_lists(Some(&answer.solution)),
        level: level(answer.level),
        seed: answer.seed,
        hints: each(answer.hints),
    };
    Ok(puzzle.encode_to_vec())
}

fn mark(pb::PencilMark { holder, card, mark }: pb::PencilMark) -> Result<PencilMark, Problem> {
    let mark = match mark.try_into().map_err(|_| from_proto::unknown("mark"))? {
        pb::Pencilled::Unspecified => None,
        pb::Pencilled::Yes => Some(Pencilled::Yes),
        pb::Pencilled::No => Some(Pencilled::No),
        pb::Pencilled::Maybe => Some(Pencilled::Maybe),
    };
    Ok(PencilMark { holder: holder.into(), card: card.into(), mark })
}

impl From<PencilMark> for pb::PencilMark {
    fn from(PencilMark { holder, card, mark }: PencilMark) -> Self {
        let mark = match mark {
            None => pb::Pencilled::Unspecified,
            Some(Pencilled::Yes) => pb::Pencilled::Yes,
            Some(Pencilled::No) => pb::Pencilled::No,
            Some(Pencilled::Maybe) => pb::Pencilled::Maybe,
        };
        Self { holder: holder.into(), card: card.into(), mark: mark.into() }
    }
}

impl From<Review> for pb::SeatReview {
    fn from(review: Review) -> Self {
        Self {
            player: review.player.into(),
            could_have_known: number(review.could_have_known),
            complete: review.complete,
            missed_turns: review.missed_turns as u32,
            summary: review.summary,
            message: Some(review.message.into()),
            moments: each(review.moments),
        }
    }
}

impl From<Moment> for pb::Moment {
    fn from(Moment { after, played, better, why, message }: Moment) -> Self {
        let (played, better) = (Some(played.into()), Some(better.into()));
        Self { after: after as u32, played, better, why, message: Some(message.into()) }
    }
}

impl From<MoveDocument> for pb::Move {
    fn from(played: MoveDocument) -> Self {
        let kind = match played.kind {
            MoveKind::Suggest => pb::MoveType::Suggest,
            MoveKind::Show => pb::MoveType::Show,
            MoveKind::Accuse => pb::MoveType::Accuse,
            MoveKind::Pass => pb::MoveType::Pass,
            // A record has no board.
            MoveKind::Roll | MoveKind::Passage | MoveKind::Move => pb::MoveType::Unspecified,
        };
        Self {
            r#type: kind.into(),
            cards: names(&played.cards.unwrap_or_default()),
            card: played.card.map(Into::into),
        }
    }
}

impl From<Hint> for pb::Hint {
    fn from(hint: Hint) -> Self {
        Self {
            events: numbers(&hint.events),
            look: Some(hint.look.into()),
            rule: hint.rule.into(),
            level: level(hint.level),
            method: Some(hint.method.into()),
            text: hint.text,
            message: Some(hint.message.into()),
            steps: each(hint.steps),
            marks: each(hint.marks),
        }
    }
}

impl From<Sentence> for pb::Sentence {
    fn from(Sentence { text, message }: Sentence) -> Self {
        Self { text, message: Some(message.into()) }
    }
}
