//! The reasons for the next move, and for read odds.

use whodunit_core::{Holder, Setup};
use whodunit_messages::english::percent;

use super::names::Names;
use crate::advise::{Appraisal, Guess, Next, Planner, Purpose, Wait};
use crate::read::{Hunch, Sign};

/// Why to make the move that `planner` chose.
pub fn why_next(planner: &Planner, next: &Next) -> String {
    let names = Names(planner.deduction().position.setup());
    match *next {
        Next::Suggest(question) => why_suggest(planner, names, &question),
        Next::Solve(cards) => format!("The envelope must hold {}.", names.all(cards)),
        Next::Risk(Guess { chance, .. }, Wait { stuck: true, .. }) => {
            format!("This guess has a chance of {}, and no question is likely to tell more.", percent(chance))
        }
        Next::Risk(Guess { chance, .. }, wait) => format!(
            "This guess has a chance of {}. Waiting has {}, as a rival may win before your next turn ({}).",
            percent(chance),
            percent(wait.chance),
            percent(1.0 - wait.another_turn)
        ),
        Next::Pass(Guess { cards, chance }) => format!(
            "It is better to wait: your best guess, {}, has a chance of {}.",
            names.all(cards),
            percent(chance)
        ),
        Next::Watch => "You have no more turns in this game.".into(),
    }
}

fn why_suggest(planner: &Planner, names: Names, question: &Appraisal) -> String {
    let Purpose { tests, blockers } = Purpose::of(question.cards, planner.deduction());
    let (tested, silence) = (names.all(tests), percent(question.unanswered));
    let purpose = match (tests.is_empty(), blockers.is_empty()) {
        (true, _) if question.worth > 0.0 => "Tests no candidate, but shows where other cards lie.".into(),
        (true, _) => "Nothing within reach tells more about the envelope.".into(),
        (false, true) => format!("Puts {tested} to the test. The chance that nobody answers is {silence}."),
        (false, false) => format!(
            "Puts {tested} to the test, behind your own {}. The chance that nobody answers is {silence}.",
            names.all(blockers)
        ),
    };
    let hunches = planner.reading().map(|reading| reading.hunches).unwrap_or_default();
    match hunches.iter().find(|hunch| hunch.holder == Holder::Envelope && tests.contains(hunch.card)) {
        Some(hunch) => format!("{purpose} {}", why_hunch(names.0, hunch)),
        None => purpose,
    }
}

/// What a rival did, and what that hints at.
pub fn why_hunch(setup: &Setup, hunch: &Hunch) -> String {
    let names = Names(setup);
    let (card, holder) = (names.all(hunch.card), names.holder(hunch.holder));
    match hunch.sign {
        Sign::Asked { by, times } if hunch.holder != Holder::Envelope => format!(
            "{} has asked about {card} {}, and so seems not to have it; {holder} may.",
            names.holder(by),
            how_often(times)
        ),
        Sign::Asked { by, times } => format!(
            "{} has asked about {card} {}, which hints that {holder} has it.",
            names.holder(by),
            how_often(times)
        ),
        Sign::Bluffed { times } => {
            format!("{holder} has asked about {card} {}, and may be bluffing with it.", how_often(times))
        }
        Sign::Dropped { by } => format!(
            "{} stopped asking about {card} once {holder} had answered, which hints that {holder} has it.",
            names.holder(by)
        ),
        Sign::Avoided => format!("{holder} has never asked about {card}, and so may well have it."),
    }
}

fn how_often(times: usize) -> String {
    match times {
        1 => "once".into(),
        2 => "twice".into(),
        3 => "three times".into(),
        _ => format!("{times} times"),
    }
}
