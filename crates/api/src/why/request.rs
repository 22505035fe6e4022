//! A game and a claim about it, as the body of a request.

use serde::{Deserialize, Serialize};
use whodunit_core::Claim;
use whodunit_engine::Budget;
use whodunit_format::{ClaimInput, GameInput, Imported, Label, Problem, lenient};

use super::{Certificate, Finding, certify, judge};
use crate::View;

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

    fn resolve(self) -> Result<(Imported, Claim), Problem> {
        let imported = self.game.import(None).map_err(|problem| problem.at("/game"))?;
        let imported = View { after: self.after, viewer: self.viewer }.apply(imported)?;
        let claim = self.claim.to_claim(imported.game.setup()).map_err(|problem| problem.at("/claim"))?;
        Ok((imported, claim))
    }
}

/// Judges the claim, and gives the reasoning.
pub fn explain(request: ExplainRequest, budget: &Budget) -> Result<Finding, Problem> {
    let (Imported { game, warnings }, claim) = request.resolve()?;
    Ok(Finding { warnings, ..judge(&game, claim, true, budget) })
}

/// Judges the claim, and gives a proof for another program to check if it is proved.
pub fn prove(request: ExplainRequest, budget: &Budget) -> Result<Certificate, Problem> {
    let (Imported { game, warnings }, claim) = request.resolve()?;
    let mut certificate = certify(&game, claim, budget);
    certificate.finding.warnings = warnings;
    Ok(certificate)
}
