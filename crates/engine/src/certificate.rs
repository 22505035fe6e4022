//! Proofs that another program can check.

use whodunit_core::{CardSet, Claim, Fact, Game, Holder, Setup, printable};
use whodunit_sat::{Lit, Refutation, refute};

use crate::explain::event_facts::position_of;
use crate::{Budget, Encoding, Exhausted, dimacs};

/// A formula that says "the game went so, and the claim is false", and the proof that it cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    /// DIMACS: the clauses of [`dimacs`] as they are, then those that deny the claim.
    pub cnf: String,
    /// The proof as DRAT, in text form.
    pub drat: String,
}

/// The certificate that `claim` holds in every deal that fits `game`. `None` if some deal breaks it.
pub fn certify(game: &Game, claim: Claim, budget: &Budget) -> Result<Option<Certificate>, Exhausted> {
    let position = position_of(game, budget)?;
    let encoding = Encoding::new(&position);
    let mut formula = encoding.formula().clone();
    let first_denial = formula.clause_count() + 1;
    clauses(&encoding, claim.denial()).into_iter().for_each(|clause| formula.add_clause(clause));
    let drat = match refute(&formula, budget) {
        Refutation::Drat(drat) => drat,
        Refutation::Satisfiable => return Ok(None),
        Refutation::Unknown => return Err(Exhausted),
    };
    let of_game = dimacs(&position);
    let legend: String = of_game.split_inclusive('\n').take_while(|line| line.starts_with('c')).collect();
    let claim = describe(game.setup(), claim);
    let cnf = format!(
        "c The clauses from number {first_denial} on deny that {}.\n{legend}{formula}",
        printable(&claim)
    );
    Ok(Some(Certificate { cnf, drat }))
}

/// `claim` in the words of a text log, for a comment.
fn describe(setup: &Setup, claim: Claim) -> String {
    let (holder, verb, cards) = match claim {
        Claim::Has(holder, card) => (holder, "has", card.into()),
        Claim::Lacks(holder, cards) => (holder, "lacks", cards),
        Claim::HasOneOf(holder, cards) => (holder, "has one of", cards),
        Claim::Solution(cards) => (Holder::Envelope, "has", cards),
        Claim::Count(_) => todo!("25"),
    };
    let names: Vec<&str> = cards.iter().map(|card| setup.deck().name(card).as_str()).collect();
    format!("{} {verb} {}", setup.name_of(holder), names.join(", "))
}

/// `fact` as clauses. A face-up card has no variables: it is false that anyone holds it.
fn clauses(encoding: &Encoding, fact: Fact) -> Vec<Vec<Lit>> {
    let held = |holder: Holder, cards: CardSet| {
        let cells = encoding.cells().filter(move |&(owner, card, _)| owner == holder && cards.contains(card));
        cells.map(|(_, _, lit)| lit)
    };
    match fact {
        Fact::Has(holder, cards) => cards.iter().map(|card| held(holder, card.into()).collect()).collect(),
        Fact::Lacks(holder, cards) => held(holder, cards).map(|lit| vec![!lit]).collect(),
        Fact::AtLeast(holder, cards, 1) => vec![held(holder, cards).collect()],
        Fact::FewerThan(Holder::Envelope, cards, _ /* TODO(25) */) => {
            let clause: Vec<Lit> = held(Holder::Envelope, cards).map(|lit| !lit).collect();
            if clause.len() == cards.len() { vec![clause] } else { Vec::new() }
        }
        _ => todo!("25"),
    }
}
