//! The certificate document.

use serde::Serialize;
use whodunit_core::{CitedClaim, Game};
use whodunit_engine::{Budget, certificate};

use super::{Finding, Verdict, judge};

/// A finding and, if the claim is proved, a proof that any DRAT checker can verify.
/// A proved claim has `complete: false` and no proof when the budget did not reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Certificate {
    /// The verdict, with a counterexample if there is one.
    #[serde(flatten)]
    pub finding: Finding,
    /// The game and the denial of the claim, as DIMACS.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cnf: Option<String>,
    /// The proof that `cnf` cannot be satisfied, as DRAT in text form.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drat: Option<String>,
}

/// Judges a claim against `game`, and writes out a proof if it is proved.
pub fn certify(game: &Game, cited: &CitedClaim, budget: &Budget) -> Certificate {
    let mut finding = judge(game, cited, false, budget);
    let is_proved = finding.verdict == Verdict::Proved;
    let prove = || certificate::certify(&cited.evidence(game), cited.claim, budget).ok().flatten();
    let proof = is_proved.then(prove).flatten();
    finding.complete &= proof.is_some() || !is_proved;
    let (cnf, drat) = proof.map(|proof| (proof.cnf, proof.drat)).unzip();
    Certificate { finding, cnf, drat }
}
