//! Proofs that another program can check.

use whodunit_core::{CardSet, Claim, Count, Game, Holder, Setup, printable};
use whodunit_sat::{Formula, Lit, Refutation, refute};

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
    position.check_formula_size(budget)?;
    let encoding = Encoding::new(&position);
    let mut formula = encoding.formula().clone();
    let first_denial = formula.clause_count() + 1;
    deny(claim, &encoding, &mut formula);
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
    let counted;
    let (holder, verb, cards) = match claim {
        Claim::Has(holder, card) => (holder, "has", card.into()),
        Claim::Lacks(holder, cards) => (holder, "lacks", cards),
        Claim::HasOneOf(holder, cards) => (holder, "has one of", cards),
        Claim::Solution(cards) => (Holder::Envelope, "has", cards),
        Claim::Count(Count { holder, cards, min, max }) => {
            counted =
                if min == max { format!("has exactly {min} of") } else { format!("has {min} to {max} of") };
            (holder, counted.as_str(), cards)
        }
    };
    let names: Vec<&str> = cards.iter().map(|card| setup.deck().name(card).as_str()).collect();
    format!("{} {verb} {}", setup.name_of(holder), names.join(", "))
}

/// Adds the clauses that deny `claim`. A face-up card has no variables: it is false that anyone holds it.
fn deny(claim: Claim, encoding: &Encoding, formula: &mut Formula) {
    let held = |holder: Holder, cards: CardSet| -> Vec<Lit> {
        let cells = encoding.cells().filter(|&(owner, card, _)| owner == holder && cards.contains(card));
        cells.map(|(_, _, lit)| lit).collect()
    };
    let mut not_all = |holder, cards: CardSet| {
        let lits = held(holder, cards);
        if lits.len() == cards.len() {
            formula.add_clause(lits.into_iter().map(|lit| !lit));
        }
    };
    match claim {
        Claim::Has(holder, card) => not_all(holder, card.into()),
        Claim::Solution(cards) => not_all(Holder::Envelope, cards),
        Claim::Lacks(holder, cards) => formula.add_clause(held(holder, cards)),
        Claim::HasOneOf(holder, cards) => {
            held(holder, cards).into_iter().for_each(|lit| formula.add_clause([!lit]))
        }
        Claim::Count(Count { holder, cards, min, max }) => {
            let (lits, min, max) = (held(holder, cards), usize::from(min), usize::from(max));
            if min <= max.min(lits.len()) {
                let more_than = formula.totalizer(&lits, max + 1);
                let too_few = min.checked_sub(1).map(|fewer| !more_than[fewer]);
                formula.add_clause(too_few.into_iter().chain(more_than.get(max).copied()));
            }
        }
    }
}
