//! A question in English, for a reader who has never heard of the game.
//!
//! Names are quoted as in a text log, so that none can be taken for a sentence or a line of the prompt.

use whodunit_core::{Answering, Card, CardSet, Event, Game, Holder, PlayerSet, Response, Setup};
use whodunit_format::text::name;
use whodunit_messages::english::{all_of, count, plural};

const TASK: &str = "\
Consider every arrangement of the cards that fits the rules and all the facts above. The claim is:
- proved, if it is true in all of them;
- refuted, if it is false in all of them;
- undetermined, if it is true in some and false in others.
Which is it? End your reply with a line that reads \"Answer:\" and then one of these three words.";

/// Asks whether `holder` has `card`, or with `is_denial` whether they do not.
pub(super) fn prompt(game: &Game, holder: Holder, card: Card, is_denial: bool) -> String {
    let setup = game.setup();
    let turns = game.entries().iter().zip(1..).map(|(entry, number)| turn(setup, number, &entry.event));
    let sections = [
        "This is a logic puzzle about a card game.".into(),
        format!("The cards\n{}", cards(setup)),
        format!("The rules\n{}", rules(setup)),
        format!("The facts\n{}\n{}", viewpoint(setup), turns.collect::<Vec<_>>().join("\n")),
        format!("The claim\n{}", claim(setup, holder, card, is_denial)),
        TASK.into(),
    ];
    sections.join("\n\n")
}

fn names(setup: &Setup, cards: CardSet) -> String {
    all_of(cards.iter().map(|card| name(setup.deck().name(card))))
}

fn cards(setup: &Setup) -> String {
    let deck = setup.deck();
    let kinds = deck
        .categories()
        .iter()
        .map(|kind| format!("\n- {}: {}.", name(&kind.name), names(setup, kind.cards)));
    let (cards, kinds) = (deck.cards().len(), kinds.collect::<Vec<_>>());
    format!("There are {cards} cards, one of each name, of {}:{}", count(kinds.len(), "kind"), kinds.concat())
}

fn rules(setup: &Setup) -> String {
    let (face_up, face_down) = (setup.face_up(), setup.size_of(Holder::FaceDown));
    let seats =
        setup.seats().iter().map(|seat| format!("{} ({})", name(&seat.name), count(seat.hand_size, "card")));
    let answering = if setup.answering() == Answering::First {
        "The other players are then asked in seating order, starting after that player. One who holds none of \
         the named cards passes. The first who holds at least one must show one of them to that player alone, \
         and then nobody else is asked."
    } else {
        "Every other player then answers. One who holds none of the named cards passes. One who holds at least \
         one must show one of them to that player alone."
    };
    let rules = [
        Some("Exactly one card of each kind is hidden in an envelope.".into()),
        (face_down > 0).then(|| {
            let lie = plural(face_down, "lies", "lie");
            format!("{} of any kind {lie} face down, unseen and in no hand.", count(face_down, "other card"))
        }),
        (!face_up.is_empty()).then(|| {
            let lie = plural(face_up.len(), "lies", "lie");
            format!("{} {lie} face up for all to see, and so nowhere else.", names(setup, face_up))
        }),
        Some(
            "All other cards are dealt to the players, in any mix of kinds. No card ever changes place."
                .into(),
        ),
        Some(format!("The players sit in a circle, in this order: {}.", all_of(seats))),
        Some(
            "On a turn, a player names one card of each kind. They may name any cards, even their own."
                .into(),
        ),
        Some(answering.into()),
        Some(
            "A player who holds several of the named cards may show any of them, even one shown before."
                .into(),
        ),
    ];
    rules.into_iter().flatten().map(|rule| format!("- {rule}")).collect::<Vec<_>>().join("\n")
}

fn viewpoint(setup: &Setup) -> String {
    let Some(me) = setup.me() else {
        return "You are watching. You hold no cards, and see none that are shown.".into();
    };
    match setup.seat(me).hand.filter(|hand| !hand.is_empty()) {
        Some(hand) => {
            format!("You are {}. Your whole hand is {}.", name(setup.name_of(me)), names(setup, hand))
        }
        None => format!("You are {}. You hold no cards.", name(setup.name_of(me))),
    }
}

/// Spells out every pass, so that the reader need not work out who was asked.
fn turn(setup: &Setup, number: usize, event: &Event) -> String {
    let Event::Suggestion { by, cards, ref answer } = *event else {
        unreachable!("the players of a sample only suggest")
    };
    let mut line = format!("Turn {number}: {} names {}.", name(setup.name_of(by)), names(setup, cards));
    answer.for_each_response(setup, by, PlayerSet::EMPTY, |player, response| {
        let player = name(setup.name_of(player));
        line += &match response {
            Response::Passed => format!(" {player} passes."),
            Response::Showed(Some(card)) => format!(" {player} shows {}.", name(setup.deck().name(card))),
            Response::Showed(None) => format!(" {player} shows a card that you do not see."),
        };
    });
    line
}

fn claim(setup: &Setup, holder: Holder, card: Card, is_denial: bool) -> String {
    let card = name(setup.deck().name(card));
    let (holds, is) = if is_denial { ("does not hold", "is not") } else { ("holds", "is") };
    match holder {
        Holder::Player(player) => format!("{} {holds} {card}.", name(setup.name_of(player))),
        Holder::Envelope => format!("{card} {is} in the envelope."),
        Holder::FaceDown => format!("{card} {is} face down."),
    }
}
