//! The reasons for advice.

use whodunit_core::{Player, Setup};
use whodunit_messages::english::{any_of, percent_or_certain};

use super::names::Names;
use crate::Deduction;
use crate::advise::{LikelyCard, Outcome, Purpose, Question, Reveal};

/// Less than this would be written as 0.00.
const NOTABLE_BITS: f64 = 0.005;

/// What `question` is for, and what it is likely to bring.
pub fn why_ask(setup: &Setup, deduction: &Deduction, question: &Question) -> String {
    let names = Names(setup);
    let purpose = match question.purpose(deduction) {
        Purpose { tests, .. } if tests.is_empty() && question.bits > 0.0 => {
            "Tests no candidate, but shows where other cards lie".into()
        }
        Purpose { tests, .. } if tests.is_empty() => "Tells nothing new about the envelope".into(),
        Purpose { tests, blockers } if blockers.is_empty() => format!("Tests {}", names.all(tests)),
        Purpose { tests, blockers } => {
            format!("Tests {} behind your own {}", names.all(tests), names.all(blockers))
        }
    };
    let outcome = |outcome| match outcome {
        Outcome::Shown(LikelyCard { player, card, probability }) => {
            format!(
                "{} to show {} ({})",
                names.holder(player),
                names.all(card),
                percent_or_certain(probability)
            )
        }
        Outcome::Unanswered(probability) => format!("no answer ({})", percent_or_certain(probability)),
    };
    if question.likely.is_empty() {
        format!("{purpose}; nobody is likely to answer.")
    } else {
        format!("{purpose}; expect {}.", any_of(question.notable_outcomes().into_iter().map(outcome)))
    }
}

/// What showing a card would tell `asker`.
pub fn why_show(setup: &Setup, asker: Player, reveal: &Reveal) -> String {
    let (asker, card) = (setup.name_of(asker), setup.deck().name(reveal.card));
    match (reveal.known, reveal.bits) {
        (true, _) => format!("{asker} already knows that you have {card}."),
        (false, Some(..NOTABLE_BITS)) => {
            format!("{card} would tell {asker} next to nothing about the envelope.")
        }
        (false, Some(bits)) => {
            format!("{card} would tell {asker} about {bits:.2} bits more about the envelope.")
        }
        (false, None) => format!("{asker} has not been shown {card} yet."),
    }
}
