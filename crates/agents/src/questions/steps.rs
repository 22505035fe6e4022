//! Checking the steps of a model's reasoning.

use std::collections::HashSet;

use serde::Serialize;
use whodunit_api::Budget;
use whodunit_core::{CitedClaim, Game};
use whodunit_engine::Exhausted;
use whodunit_engine::explain::{Verdict, judge};
use whodunit_format::json::quote;
use whodunit_format::{ClaimInput, keywords};

use super::surface::hash;
use crate::reply::Reply;

/// What it costs to read a step, and each of its bytes.
const WORK_PER_STEP: u64 = 500;
const WORK_PER_BYTE: u64 = 20;

keywords! {
    /// Why a step fails.
    pub enum StepFault {
        /// It is not a claim about the game.
        Unreadable = "unreadable",
        /// The whole record proves the opposite.
        Refuted = "refuted",
        /// The whole record leaves it open.
        Undetermined = "undetermined",
        /// It is true, but does not follow from the turns that it cites.
        Unsupported = "unsupported",
    }
}

/// A step that does not follow from the turns that it cites.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct FailedStep {
    /// Its place among the answer's steps, from 1.
    pub number: usize,
    /// What it says, cut short if that is long.
    pub step: String,
    /// Why it fails.
    pub fault: StepFault,
}

/// How sound some steps are. A step that an answer repeats counts once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct StepScore {
    /// How many there are.
    pub count: usize,
    /// The share that the whole record proves, or 0 if there are none.
    pub true_share: f64,
    /// The share that follow from the set-up and the turns that they cite.
    pub follow_share: f64,
    /// How many turns a step cites on average. One that cites them all follows whenever it is true.
    pub mean_turns: f64,
}

/// One step of an answer.
pub(super) struct CheckedStep {
    pub(super) failure: Option<FailedStep>,
    turns: usize,
}

impl StepScore {
    pub(super) fn of<'a>(steps: impl Iterator<Item = &'a CheckedStep> + Clone) -> Self {
        let count = steps.clone().count();
        let mean =
            |of: fn(&CheckedStep) -> usize| steps.clone().map(of).sum::<usize>() as f64 / count.max(1) as f64;
        Self {
            count,
            true_share: mean(|it| {
                it.failure.as_ref().is_none_or(|it| it.fault == StepFault::Unsupported).into()
            }),
            follow_share: mean(|it| it.failure.is_none().into()),
            mean_turns: mean(|it| it.turns),
        }
    }
}

/// Judges each step of `reply`. One that cites nothing is judged on the set-up alone.
pub(super) fn check_steps(
    reply: &Reply,
    game: &Game,
    budget: &Budget,
) -> Result<Vec<CheckedStep>, Exhausted> {
    let (mut checked, mut seen) = (Vec::new(), HashSet::new());
    for (number, line) in (1..).zip(reply.steps()) {
        budget.spend(WORK_PER_STEP + WORK_PER_BYTE * line.len() as u64 + game.entries().len() as u64)?;
        let (fault, turns) = match ClaimInput::from(line).to_claim(game) {
            Ok(CitedClaim { claim, given }) => {
                let given = given.unwrap_or_default();
                if !seen.insert(hash((claim, &given))) {
                    continue;
                }
                let verdict = |game: &Game| match judge(game, claim, budget).verdict {
                    Verdict::Unknown => Err(Exhausted),
                    verdict => Ok(verdict),
                };
                let fault = match verdict(game)? {
                    Verdict::Proved if verdict(&game.only(&given))? == Verdict::Proved => None,
                    Verdict::Proved => Some(StepFault::Unsupported),
                    Verdict::Undetermined => Some(StepFault::Undetermined),
                    _ => Some(StepFault::Refuted),
                };
                (fault, given.len())
            }
            Err(_) => (Some(StepFault::Unreadable), 0),
        };
        let failure = fault.map(|fault| FailedStep { number, step: quote(line), fault });
        checked.push(CheckedStep { failure, turns });
    }
    Ok(checked)
}
