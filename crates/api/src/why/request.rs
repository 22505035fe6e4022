//! A game and a claim about it, as the body of a request.

use serde::{Deserialize, Serialize};
use whodunit_core::{CitedClaim, Game};
use whodunit_engine::Budget;
use whodunit_format::{ClaimInput, GameInput, Label, Problem, lenient};

use super::{Certificate, Finding, certify, judge};
use crate::{View, WithWarnings};

/// A game, and one claim about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ExplainRequest {
    /// The game.
    pub game: GameInput,
    /// The claim.
    pub claim: ClaimInput,
    /// Use only what this player saw.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub viewer: Option<Label>,
    /// Use only the first so many events.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
}

impl ExplainRequest {
    /// A claim about the whole of a game.
    pub fn new(game: impl Into<GameInput>, claim: impl Into<ClaimInput>) -> Self {
        Self { game: game.into(), claim: claim.into(), viewer: None, after: None }
    }

    fn answer<A: WithWarnings>(self, operation: impl FnOnce(&Game, &CitedClaim) -> A) -> Result<A, Problem> {
        let imported = self.game.import(None).map_err(|problem| problem.at("/game"))?;
        View { after: self.after, viewer: self.viewer }.answer(imported, |game| {
            let claim = self.claim.to_claim(game).map_err(|problem| problem.at("/claim"))?;
            Ok(operation(game, &claim))
        })
    }
}

/// Judges the claim, and gives the reasoning.
pub fn explain(request: ExplainRequest, budget: &Budget) -> Result<Finding, Problem> {
    request.answer(|game, claim| judge(game, claim, true, budget))
}

/// Judges the claim, and gives a proof for another program to check if it is proved.
pub fn prove(request: ExplainRequest, budget: &Budget) -> Result<Certificate, Problem> {
    request.answer(|game, claim| certify(game, claim, budget))
}
