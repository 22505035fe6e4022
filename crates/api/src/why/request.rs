//! A game and a claim about it, as the body of a request.

use serde::{Deserialize, Serialize};
use whodunit_core::Game;
use whodunit_engine::Budget;
use whodunit_format::{ClaimInput, GameInput, Label, Problem, lenient};

use super::{Certificate, Finding, certify, judge, solution};
use crate::{View, WithWarnings};

/// A game, and one claim about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ExplainRequest {
    /// The game.
    pub game: GameInput,
    /// The claim. The word `solution` alone asks for the envelope, or for what is known of it.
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

    fn answer<A: WithWarnings>(
        self,
        budget: &Budget,
        operation: fn(&Game, &ClaimInput, &Budget) -> Result<A, Problem>,
    ) -> Result<A, Problem> {
        let imported = self.game.import(None).map_err(|problem| problem.at("/game"))?;
        let view = View { after: self.after, viewer: self.viewer };
        view.answer(imported, |game| {
            operation(game, &self.claim, budget).map_err(|problem| problem.at("/claim"))
        })
    }
}

/// Judges the claim, and gives the reasoning.
pub fn explain(request: ExplainRequest, budget: &Budget) -> Result<Finding, Problem> {
    request.answer(budget, explain_in_game)
}

/// Like [`explain`], for a game that is already checked.
pub fn explain_in_game(game: &Game, claim: &ClaimInput, budget: &Budget) -> Result<Finding, Problem> {
    let finding = judge(game, &solution::read_claim(claim, game, budget)?, true, budget);
    Ok(solution::without_guess(finding, claim, game, budget))
}

/// Judges the claim, and gives a proof for another program to check if it is proved.
pub fn prove(request: ExplainRequest, budget: &Budget) -> Result<Certificate, Problem> {
    request.answer(budget, prove_in_game)
}

/// Like [`prove`], for a game that is already checked.
pub fn prove_in_game(game: &Game, claim: &ClaimInput, budget: &Budget) -> Result<Certificate, Problem> {
    let certificate = certify(game, &solution::read_claim(claim, game, budget)?, budget);
    Ok(Certificate {
        finding: solution::without_guess(certificate.finding, claim, game, budget),
        ..certificate
    })
}
