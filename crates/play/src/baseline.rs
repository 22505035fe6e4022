//! The three plain bots, which differ only in how they narrow the envelope.

use rand::Rng;
use rand::seq::IteratorRandom;
use whodunit_core::{CardSet, Event, Game, Holder, PlayerSet, Response};
use whodunit_engine::{Budget, Method, Position};

use crate::referee::has_room_to_suggest;
use crate::{Bot, Move, Prompt};

/// Asks about random candidates, shows a random card, and accuses when certain.
pub(crate) fn choose(bot: Bot, view: &Game, prompt: Prompt, rng: &mut impl Rng, budget: &Budget) -> Move {
    if let Prompt::Show { matching, .. } = prompt {
        return matching.iter().choose(rng).map_or(Move::Pass, Move::Show);
    }
    let candidates = match bot {
        Bot::Paper => crossing_off(view),
        Bot::Matrix => deducing(view, Method::BasicRules, budget),
        _ => deducing(view, Method::Auto, budget),
    };
    let mut draw = || -> CardSet {
        let categories = view.setup().deck().categories().iter().map(|category| category.cards);
        categories.filter_map(|cards| (cards & candidates).iter().choose(rng).or(cards.first())).collect()
    };
    if candidates.len() == view.setup().size_of(Holder::Envelope) || must_guess(view) {
        Move::Accuse(draw())
    } else if prompt == Prompt::Suggest {
        Move::Suggest(draw())
    } else {
        Move::Pass
    }
}

/// No question tells a face-down card from the envelope's, so certainty may never come. A bot that has
/// asked as many questions as there are cards guesses; without face-down cards it is certain before then.
pub(crate) fn must_guess(view: &Game) -> bool {
    let me = view.setup().me();
    let mine = |event: &Event| matches!(event, Event::Suggestion { by, .. } if Some(*by) == me);
    let asked = view.entries().iter().filter(|entry| mine(&entry.event)).count();
    asked >= view.setup().deck().cards().len() || !has_room_to_suggest(view)
}

fn deducing(view: &Game, method: Method, budget: &Budget) -> CardSet {
    let deduction = Position::of(view).deduce(method, budget);
    deduction.has(Holder::Envelope) | deduction.maybe(Holder::Envelope)
}

fn crossing_off(view: &Game) -> CardSet {
    let setup = view.setup();
    let hand = setup.me().and_then(|me| setup.seat(me).hand).unwrap_or_default();
    let unseen = setup.hidden_cards() - hand;
    let mut candidates = unseen;
    for entry in view.entries() {
        let Event::Suggestion { by, cards, ref answer } = entry.event else { continue };
        if Some(by) != setup.me() {
            continue;
        }
        let mut answered = false;
        answer.for_each_response(setup, by, PlayerSet::EMPTY, |_, response| {
            if let Response::Showed(card) = response {
                answered = true;
                candidates -= card.into_iter().collect::<CardSet>();
            }
        });
        if !answered && setup.size_of(Holder::FaceDown) == 0 {
            (cards & unseen)
                .iter()
                .for_each(|card| candidates -= setup.deck().category_of(card).cards - card);
        }
    }
    candidates
}
