//! The calls that generate questions for language models and grade their answers.

use std::collections::BTreeMap;

use prost::Message;
use whodunit_agents::questions::{
    self as api, Answered, Ask, GradeRequest, Mark, Question, QuestionsRequest, Score, StepScore, Viewpoint,
};
use whodunit_api::Budget;
use whodunit_api::why::{Level, Verdict};
use whodunit_format::{GameInput, Problem};

use super::calls::unreadable;
use super::from_proto::{answering, deck, size, unknown};
use super::pb;
use super::to_proto::{each, hands, level, map, verdict};

pub(super) fn questions(bytes: &[u8], budget: &Budget) -> Result<Vec<u8>, Problem> {
    let message = pb::QuestionsRequest::decode(bytes).map_err(unreadable)?;
    let request = QuestionsRequest {
        count: size(message.count),
        seed: message.seed,
        level: (message.level != 0).then(|| read_level(message.level)).transpose()?,
        ask: match message.ask.try_into().map_err(|_| unknown("ask"))? {
            pb::Ask::Unspecified | pb::Ask::Verdict => Ask::Verdict,
            pb::Ask::Solution => Ask::Solution,
        },
        cite: message.cite,
        counts: message.counts,
        min_steps: size(message.min_steps),
        max_steps: size(message.max_steps),
        view: match message.view.try_into().map_err(|_| unknown("view"))? {
            pb::Viewpoint::Unspecified | pb::Viewpoint::Seat => Viewpoint::Seat,
            pb::Viewpoint::Spectator => Viewpoint::Spectator,
        },
        deck: deck(message.edition, message.categories, BTreeMap::new())?,
        players: size(message.players),
        names: message.names.into_iter().collect(),
        answering: answering(message.answering)?,
        face_up: message.face_up,
        face_down: Some(message.face_down as usize),
        rename: message.rename,
    };
    Ok(pb::QuestionList { questions: each(api::questions(request, budget)?.questions) }.encode_to_vec())
}

pub(super) fn grade(bytes: &[u8], budget: &Budget) -> Result<Vec<u8>, Problem> {
    let answered = |it: pb::Answered| {
        let verdict = it.verdict().as_str_name().strip_prefix("VERDICT_").and_then(Verdict::find);
        Ok(Answered {
            verdict: verdict.ok_or_else(|| unknown("verdict"))?,
            level: read_level(it.level)?,
            answer: Some(it.answer),
            solution: it.solution,
            cite: it.cite,
            game: it.game.map(|log| Box::new(GameInput::Text(log))),
        })
    };
    let answers = pb::GradeRequest::decode(bytes).map_err(unreadable)?.answers.into_iter().map(answered);
    let grades = api::grade(GradeRequest::new(answers.collect::<Result<_, Problem>>()?), budget)?;
    let grades = pb::Grades {
        all: score(&grades.all),
        levels: map(Some(&grades.levels), score),
        verdicts: map(Some(&grades.verdicts), score),
        read: grades.read.into_iter().map(|read| read.map_or(0, verdict)).collect(),
        steps: grades.steps.map(Into::into),
        marks: each(grades.marks),
    };
    Ok(grades.encode_to_vec())
}

pub(super) fn read_level(number: i32) -> Result<Level, Problem> {
    match number.try_into() {
        Ok(pb::Level::Basic) => Ok(Level::Basic),
        Ok(pb::Level::Counting) => Ok(Level::Counting),
        Ok(pb::Level::Cases) => Ok(Level::Cases),
        Ok(pb::Level::Unspecified) | Err(_) => Err(unknown("level")),
    }
}

fn score(score: &Score) -> Option<pb::Score> {
    Some(pb::Score {
        questions: score.questions as u32,
        right: score.right as u32,
        wrong: score.wrong as u32,
        unreadable: score.unreadable as u32,
        accuracy: score.accuracy,
        interval: score.interval.into(),
    })
}

impl From<StepScore> for pb::StepScore {
    fn from(StepScore { count, true_share, follow_share, mean_turns }: StepScore) -> Self {
        Self { count: count as u32, true_share, follow_share, mean_turns }
    }
}

impl From<Mark> for pb::Mark {
    fn from(mark: Mark) -> Self {
        Self {
            right: mark.right,
            reward: mark.reward,
            solution: mark
                .solution
                .iter()
                .flat_map(|cards| cards.iter())
                .map(|card| card.as_str().into())
                .collect(),
            steps: mark.steps.map(Into::into),
            first_failure: mark.first_failure.map(|failure| pb::FailedStep {
                number: failure.number as u32,
                step: failure.step,
                fault: failure.fault.as_str().into(),
            }),
        }
    }
}

impl From<Question> for pb::Question {
    fn from(Question { id, game, claims, meta, .. }: Question) -> Self {
        let meta = pb::QuestionMeta {
            verdict: verdict(meta.verdict),
            level: level(meta.level),
            steps: meta.steps as u32,
            prompt: meta.prompt,
            deal: hands(Some(&meta.deal)),
            proof: meta.proof.unwrap_or_default(),
            cited_proof: meta.cited_proof.unwrap_or_default(),
            solution: meta.solution,
            cite: meta.cite,
            game: meta.game,
            counterexample: hands(meta.counterexample.as_ref()),
            example: hands(meta.example.as_ref()),
        };
        Self { id, game: Some(game.into()), claims: each(claims), meta: Some(meta) }
    }
}
