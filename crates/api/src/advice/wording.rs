//! Advice in sentences.

use whodunit_core::{CardSet, Holder, Player, Setup};
use whodunit_engine::Deduction;
use whodunit_engine::advise::{Question, Reveal};

/// A smaller chance that nobody answers is not worth a mention.
const NOTABLE_SILENCE: f64 = 0.1;

pub(super) fn why_ask(setup: &Setup, deduction: &Deduction, question: &Question) -> String {
    let names = |cards: CardSet| list(cards.iter().map(|card| setup.deck().name(card).to_string()), "and");
    let tested = question.cards & deduction.maybe(Holder::Envelope);
    let own = question.cards & setup.me().and_then(|me| setup.seat(me).hand).unwrap_or_default();
    let mut purpose = match (tested.is_empty(), question.bits > 0.0) {
        (false, _) => format!("Tests {}", names(tested)),
        (true, true) => "Tests no candidate, but shows where other cards lie".into(),
        (true, false) => "Tells nothing new about the envelope".into(),
    };
    if !own.is_empty() && !tested.is_empty() {
        purpose += &format!(" behind your own {}", names(own));
    }
    let Some((first, others)) = question.likely.split_first() else {
        return format!("{purpose}; nobody is likely to answer.");
    };
    let (player, card) = (setup.name_of(first.player), setup.deck().name(first.card));
    let mut outcomes = vec![format!("{player} to show {card} ({})", percent(first.probability))];
    if let Some(second) = others.first() {
        let (player, card) = (setup.name_of(second.player), setup.deck().name(second.card));
        outcomes.push(format!("{player} to show {card} ({})", percent(second.probability)));
    }
    if question.unanswered >= NOTABLE_SILENCE {
        let place = if question.unanswered > first.probability { 0 } else { outcomes.len() };
        outcomes.insert(place, format!("no answer ({})", percent(question.unanswered)));
    }
    format!("{purpose}; expect {}.", list(outcomes.into_iter(), "or"))
}

pub(super) fn why_show(setup: &Setup, asker: Player, reveal: &Reveal) -> String {
    let (asker, card) = (setup.name_of(asker), setup.deck().name(reveal.card));
    match reveal.bits {
        _ if reveal.known => format!("{asker} already knows that you have {card}."),
        Some(bits) => format!("{card} would tell {asker} about {bits:.2} bits more about the envelope."),
        None => format!("{asker} has not been shown {card} yet."),
    }
}

/// Never rounds a doubt to a certainty.
fn percent(chance: f64) -> String {
    let rounded = (chance * 100.0).round();
    format!("{}%", if chance > 1.0 - 1e-9 { rounded } else { rounded.clamp(1.0, 99.0) })
}

fn list(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [before @ .., last] if !before.is_empty() => format!("{} {conjunction} {last}", before.join(", ")),
        few => few.concat(),
    }
}
