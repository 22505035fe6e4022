//! A game and a claim about it, as the body of a request.

use serde::{Deserialize, Serialize};
use whodunit_core::{CitedClaim, Claim, Game, Holder, same_name};
use whodunit_engine::{Budget, Position};
use whodunit_format::{ClaimDocument, ClaimInput, ClaimKind, GameInput, Label, Problem, lenient};

use super::{Certificate, Finding, certify, judge};
use crate::{View, WithWarnings};

/// A game, and one claim about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ExplainRequest {
    /// The game.
    pub game: GameInput,
    /// The claim. The word `solution` alone claims the envelope that the game leaves.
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
        operation: impl FnOnce(&Game, &CitedClaim) -> A,
    ) -> Result<A, Problem> {
        let imported = self.game.import(None).map_err(|problem| problem.at("/game"))?;
        View { after: self.after, viewer: self.viewer }.answer(imported, |game| {
            let claim = read_claim(&self.claim, game, budget).map_err(|problem| problem.at("/claim"))?;
            Ok(operation(game, &claim))
        })
    }
}

/// Checks a claim about `game`. A solution that names no cards stands for the envelope of some deal that fits, so it
/// is proved exactly if the game is solved.
pub fn read_claim(claim: &ClaimInput, game: &Game, budget: &Budget) -> Result<CitedClaim, Problem> {
    let asks_for_solution = match claim {
        ClaimInput::Text(text) => ["solution", "the solution"].iter().any(|word| same_name(text, word)),
        ClaimInput::Document(document) => *document == ClaimDocument::new(ClaimKind::Solution),
    };
    if !asks_for_solution {
        return claim.to_claim(game);
    }
    let cards = match Position::of(game).find_deal(budget) {
        Ok(Some(deal)) => deal[Holder::Envelope],
        // No deal fits, or the budget is spent, and then every claim gets the same verdict.
        Ok(None) | Err(_) => {
            game.setup().deck().categories().iter().flat_map(|it| it.cards.iter().take(it.hidden)).collect()
        }
    };
    Ok(Claim::Solution(cards).into())
}

/// Judges the claim, and gives the reasoning.
pub fn explain(request: ExplainRequest, budget: &Budget) -> Result<Finding, Problem> {
    request.answer(budget, |game, claim| judge(game, claim, true, budget))
}

/// Judges the claim, and gives a proof for another program to check if it is proved.
pub fn prove(request: ExplainRequest, budget: &Budget) -> Result<Certificate, Problem> {
    request.answer(budget, |game, claim| certify(game, claim, budget))
}
