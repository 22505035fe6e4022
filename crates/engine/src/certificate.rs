//! Proofs that another program can check.

use whodunit_core::{Claim, Game};
use whodunit_sat::{Refutation, refute};

use crate::explain::record::position_of;
use crate::{Budget, Encoding, Exhausted, dimacs};

/// A formula that says "the game went so, and the claim is false", and the proof that it cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Certificate {
    /// The formula as DIMACS, with comments that name the card variables.
    pub cnf: String,
    /// The proof as DRAT, in text form.
    pub drat: String,
}

/// The certificate that `claim` holds in every deal that fits `game`. `None` if some deal breaks it.
pub fn certify(game: &Game, claim: Claim, budget: &Budget) -> Result<Option<Certificate>, Exhausted> {
    let mut position = position_of(game, budget)?;
    position.add(claim.denial());
    match refute(Encoding::new(&position).formula(), budget) {
        Refutation::Drat(drat) => Ok(Some(Certificate { cnf: dimacs(&position), drat })),
        Refutation::Satisfiable => Ok(None),
        Refutation::Unknown => Err(Exhausted),
    }
}
