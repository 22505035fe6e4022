//! A question in English, for a reader who has never heard of the game.
//!
//! Names are quoted as in a text log, so that none can be taken for a sentence or a line of the prompt.

use whodunit_core::{Answering, CardSet, Claim, Deck, Event, Game, Holder, PlayerSet, Response, Setup};
use whodunit_format::text::name;
use whodunit_messages::english::{all_of, any_of, count, plural};

const FIND_VERDICT: &str = "\
Consider every arrangement of the cards that fits the rules and all the facts above. The claim is:
- proved, if it is true in all of them;
- refuted, if it is false in all of them;
- undetermined, if it is true in some and false in others.
Which is it? End your reply with a line that reads \"Answer:\" and then one of these three words.";

const FIND_SOLUTION: &str = "\
The rules and the facts above leave only one possibility for the envelope. What is in it? End your reply with a line \
that reads \"Answer:\" and then the names of all its cards, with commas between them.";

/// Asks for the verdict on `claim`, or for the envelope's cards if it is a solution.
pub(super) fn prompt(game: &Game, claim: Claim, cite: bool) -> String {
    let setup = game.setup();
    let turns = game.entries().iter().zip(1..).map(|(entry, number)| turn(setup, number, &entry.event));
    let mut sections = vec![
        "This is a logic puzzle about a card game.".into(),
        format!("The cards\n{}", cards(setup)),
        format!("The rules\n{}", rules(game)),
        format!("The facts\n{}\n{}", viewpoint(setup), turns.collect::<Vec<_>>().join("\n")),
    ];
    match claim {
        Claim::Solution(_) => sections.push(FIND_SOLUTION.into()),
        _ => sections.extend([format!("The claim\n{}", sentence(setup, claim)), FIND_VERDICT.into()]),
    }
    sections.extend(cite.then(|| request_for_steps(setup)));
    sections.join("\n\n")
}

fn request_for_steps(setup: &Setup) -> String {
    let holders = any_of(setup.holders().map(|holder| match holder {
        Holder::Player(player) => name(setup.name_of(player)),
        _ => setup.name_of(holder).into(),
    }));
    format!(
        "Before that line, give the steps of your proof, each on a line of its own and in one of these forms:
Step: HOLDER has CARD (turns 3, 7)
Step: HOLDER lacks CARD, CARD (turn 2)
Step: HOLDER has at least 1 of CARD, CARD (turn 5)
HOLDER is {holders}. In place of \"at least\" you may write \"at most\" or \"exactly\". A step must be certain, so do \
not give a supposition as a step. In the brackets, cite every turn that the step rests on, also through earlier steps, \
and no other turn. Write \"(set-up)\" if it needs none. Each step is checked against the rules, any cards that you \
were dealt, and the turns that it cites."
    )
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

fn rules(game: &Game) -> String {
    let setup = game.setup();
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
        Some(envelope(setup.deck())),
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
    ];
    let turns: &[&str] = if game.entries().iter().any(|entry| matches!(entry.event, Event::Count { .. })) {
        &[
            "On a turn, a player names some cards and asks another player, who must say how many of them they hold.",
        ]
    } else {
        &[
            "On a turn, a player names one card of each kind. They may name any cards, even their own.",
            answering,
            "A player who holds several of the named cards may show any of them, even one shown before.",
        ]
    };
    let rules = rules.iter().flatten().map(String::as_str).chain(turns.iter().copied());
    rules.map(|rule| format!("- {rule}")).collect::<Vec<_>>().join("\n")
}

fn envelope(deck: &Deck) -> String {
    if deck.hidden() == deck.categories().len() {
        return "Exactly one card of each kind is hidden in an envelope.".into();
    }
    let kinds = deck
        .categories()
        .iter()
        .map(|it| format!("{} of the kind {}", count(it.hidden, "card"), name(&it.name)));
    format!("Exactly {} are hidden in an envelope.", all_of(kinds))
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
    let (by, cards, answer) = match *event {
        Event::Suggestion { by, cards, ref answer } => (by, cards, answer),
        Event::Count { by: Some(by), count } => {
            let (by, asked) = (name(setup.name_of(by)), name(setup.name_of(count.holder)));
            let (cards, held) = (names(setup, count.cards), count.min);
            return format!(
                "Turn {number}: {by} asks {asked} about {cards}. {asked} holds exactly {held} of them."
            );
        }
        _ => unreachable!("each turn of a question is a suggestion or an exact count"),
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

/// A claim about one card.
fn sentence(setup: &Setup, claim: Claim) -> String {
    let (holder, cards, holds, is) = match claim {
        Claim::Has(holder, card) => (holder, card.into(), "holds", "is"),
        Claim::Lacks(holder, cards) => (holder, cards, "does not hold", "is not"),
        _ => unreachable!("a verdict is asked about one cell"),
    };
    let card = names(setup, cards);
    match holder {
        Holder::Player(player) => format!("{} {holds} {card}.", name(setup.name_of(player))),
        Holder::Envelope => format!("{card} {is} in the envelope."),
        Holder::FaceDown => format!("{card} {is} face down."),
    }
}
