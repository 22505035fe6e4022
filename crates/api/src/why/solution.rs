//! The claim `solution`, which names no cards.

use whodunit_core::{CardSet, CitedClaim, Claim, Game, Holder, same_name};
use whodunit_engine::{Budget, Method, Position};
use whodunit_format::{ClaimDocument, ClaimInput, ClaimKind, Problem};
use whodunit_messages::{Arg, message};

use super::{Finding, Verdict};
use crate::wording::paragraph;

fn asks_for_solution(claim: &ClaimInput) -> bool {
    match claim {
        ClaimInput::Text(text) => ["solution", "the solution"].iter().any(|word| same_name(text, word)),
        ClaimInput::Document(document) => *document == ClaimDocument::new(ClaimKind::Solution),
    }
}

/// Checks a claim about `game`. For `solution` it guesses the envelope of some deal that fits, which is proved
/// exactly if the game is solved.
pub(super) fn read_claim(claim: &ClaimInput, game: &Game, budget: &Budget) -> Result<CitedClaim, Problem> {
    if !asks_for_solution(claim) {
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

/// `finding`, unless it is about a guess that was not proved. What is known of the envelope then takes its place.
pub(super) fn without_guess(finding: Finding, claim: &ClaimInput, game: &Game, budget: &Budget) -> Finding {
    if finding.verdict == Verdict::Proved || !asks_for_solution(claim) {
        return finding;
    }
    // A guess is refuted only if there was no budget to find a deal.
    let mut plain =
        Finding::bare(if finding.verdict == Verdict::Refuted { Verdict::Unknown } else { finding.verdict });
    let mut sentences = vec![message!("solution-not-known")];
    if plain.verdict == Verdict::Undetermined {
        let (deck, sheet) = (game.setup().deck(), Position::of(game).deduce(Method::Auto, budget));
        let names = |cards: CardSet| Arg::list(cards.iter().map(|card| deck.name(card)));
        let (known, open) = (sheet.has(Holder::Envelope), sheet.maybe(Holder::Envelope));
        if !known.is_empty() {
            sentences.push(message!("solution-known-part", cards = names(known)));
        }
        for kind in deck.categories().iter().filter(|it| open.intersects(it.cards)) {
            sentences.push(message!(
                "solution-open-part",
                category = &kind.name,
                cards = names(open & kind.cards)
            ));
        }
        plain.complete = sheet.complete;
    }
    let message = paragraph(sentences);
    Finding { summary: Some(message.to_string()), message: Some(message), ..plain }
}
