//! Explanations and repairs of games with counts and open hand sizes.

use std::collections::BTreeMap;
use std::ops::Range;

use whodunit_core::{Card, CardSet, Claim, Count, Event, Game, Holder, Player, Setup};
use whodunit_engine::explain::{Conclusion, Rule, explain};
use whodunit_engine::repair::conflict;
use whodunit_engine::{Budget, Method, Position};

use crate::checker::check;
use crate::explanations::checked;
use crate::games::{Dealt, Sizes, table_hiding};
use crate::tables::{cards, draft};

fn exactly(seat: usize, number: u8, of: impl IntoIterator<Item = usize>) -> Count {
    Count { holder: Player::new(seat).into(), cards: cards(of), min: number, max: number }
}

fn has(seat: usize, card: usize) -> Claim {
    Claim::Has(Player::new(seat).into(), Card::new(card))
}

/// A game of one category, whose players have these hand sizes, or open ones in place of 0.
fn game(deck: usize, hands: &[usize], counts: &[Count]) -> Game {
    let mut draft = draft(&[deck], hands);
    draft.seats.iter_mut().for_each(|seat| seat.hand_size = seat.hand_size.filter(|&size| size > 0));
    let mut game = Game::new(Setup::new(draft).unwrap());
    counts.iter().for_each(|&count| game.push(Event::Count { by: None, count }).unwrap());
    game
}

#[track_caller]
fn assert_says(game: &Game, claim: Claim, expected: &str) {
    let steps = checked(game, claim).unwrap().0.steps;
    let texts: Vec<String> = steps.iter().map(|step| step.message(game).to_string()).collect();
    assert!(texts.iter().any(|text| text == expected), "{texts:#?}");
}

#[test]
fn one_count_is_met_or_has_just_enough_candidates() {
    assert_says(
        &game(13, &[4; 3], &[exactly(0, 1, 0..3), exactly(0, 1, [0])]),
        has(0, 1),
        "Turn 1 says that P0 has exactly 1 of c0, c1 and c2. P0 has c0. So P0 does not have c1.",
    );
    assert_says(
        &game(13, &[4; 3], &[exactly(0, 2, 0..3), exactly(0, 0, [0])]),
        has(0, 1),
        "Turn 1 says that P0 has exactly 2 of c0, c1 and c2. P0 does not have c0. So P0 has c1.",
    );
}

#[test]
fn counts_of_one_holder_are_compared() {
    assert_says(
        &game(13, &[4; 3], &[exactly(0, 2, 0..3), exactly(0, 2, 3..6)]),
        has(0, 9),
        "P0 holds 4 cards. Turn 1 says that P0 has exactly 2 of c0, c1 and c2. \
         Turn 2 says that P0 has exactly 2 of c3, c4 and c5. \
         The cards that are needed leave no room for others. So P0 does not have c9.",
    );
    assert_says(
        &game(13, &[4; 3], &[exactly(0, 1, 0..2), exactly(0, 2, 0..3)]),
        has(0, 2),
        "Turn 1 says that P0 has exactly 1 of c0 and c1. Turn 2 says that P0 has exactly 2 of c0, c1 and c2. \
         Within those limits, there are only just enough cards. So P0 has c2.",
    );
}

#[test]
fn counts_of_several_holders_share_out_their_cards() {
    assert_says(
        &game(13, &[4; 3], &[exactly(0, 2, 0..3), exactly(1, 1, 0..3)]),
        has(2, 0),
        "Turn 1 says that P0 has exactly 2 of c0, c1 and c2. Turn 2 says that P1 has exactly 1 of c0, c1 and c2. \
         That accounts for at least 3 of the 3 among c0, c1 and c2. So P2 does not have c0.",
    );
}

#[test]
fn the_extra_cards_settle_the_other_hand_sizes() {
    assert_says(
        &game(15, &[0; 4], &[exactly(0, 4, 0..4), exactly(1, 4, 4..8), exactly(3, 3, 8..11)]),
        has(3, 11),
        "Only 2 of P0, P1, P2 and P3 have a hand of 4, and they are P0 and P1. So P3 has 3 cards.",
    );
}

#[test]
fn a_count_can_be_refuted_although_neither_bound_is() {
    let game = game(13, &[4; 3], &[exactly(0, 1, [0, 2]), exactly(0, 1, [1, 2])]);
    let count = exactly(0, 1, 0..2);
    let (explanation, ruled_out) = checked(&game, Claim::Count(count)).unwrap();
    assert_eq!((explanation.events, ruled_out.1), (vec![0, 1], true));
    assert_eq!(explanation.steps.last().unwrap().conclusion, Conclusion::Outside(count));
}

#[test]
fn a_miscount_by_one_is_the_likeliest_slip() {
    let counts = [exactly(0, 2, 0..6), exactly(1, 2, 0..6), exactly(2, 3, 0..6)];
    let game = game(13, &[4; 3], &counts);
    let found = conflict(&game, &Budget::default()).unwrap();
    let texts: Vec<String> = found.repairs.iter().map(|it| it.message(game.setup()).to_string()).collect();
    assert_eq!(texts[0], "Turn 3 fits if the number was 2, not 3.");
    assert!(texts.iter().any(|text| text == "The record fits without turn 3."));
}

#[test]
fn a_stated_hand_size_may_belong_to_a_player_whose_size_is_open() {
    let game = game(11, &[1, 0, 0], &[exactly(0, 3, 0..3), exactly(1, 3, 3..6)]);
    let found = conflict(&game, &Budget::default()).unwrap();
    let [repair] = &found.setup_repairs[..] else { panic!("{found:?}") };
    assert_eq!(
        repair.message().to_string(),
        "The record fits if the hand size of 1 card was meant for P2, not P0."
    );
}

/// Explains every card of the envelope and one of every hand that counts of `groups` decide, and checks the
/// steps. Fewer than one explanation in twenty may fall back on the solver.
fn assert_explained(deck: (usize, usize), groups: &[CardSet], players: Range<usize>, events: &[u64]) {
    let mut outcomes = BTreeMap::<&str, usize>::new();
    for (players, &events) in players.flat_map(|players| events.iter().map(move |events| (players, events))) {
        let seed = 1_000 * players as u64 + events;
        let dealt = Dealt::with_sizes(table_hiding(&[deck], players), 0, Sizes::Open, seed);
        let Dealt { game, .. } = dealt.with(seed..seed + events, |dealt| dealt.add_counted_answer(groups));
        let sheet = Position::of(&game).deduce(Method::Auto, &Budget::default());
        for holder in game.setup().holders() {
            let lacked = game.setup().deck().cards() - sheet.has(holder) - sheet.maybe(holder);
            let wanted = if holder == Holder::Envelope { 3 } else { 1 };
            for card in sheet.has(holder).iter().take(wanted).chain(lacked.iter().take(wanted)) {
                let found = explain(&game, Claim::Has(holder, card), &Budget::default()).explanation.unwrap();
                let last = found.steps.last().unwrap();
                let outcome = if last.rule == Rule::Solver {
                    "solver"
                } else {
                    check(&game, &found, last.conclusion).unwrap();
                    if found.steps.iter().any(|step| step.depth > 0) { "cases" } else { "rules" }
                };
                *outcomes.entry(outcome).or_default() += 1;
            }
        }
    }
    println!("{outcomes:?}");
    assert!(20 * outcomes.get("solver").unwrap_or(&0) < outcomes.values().sum(), "{outcomes:?}");
}

#[test]
fn counts_of_three_cards_rarely_need_the_last_resort() {
    let triple = |index: usize| cards((0..3).map(|step| (index * 5 + step * (1 + index % 8)) % 27));
    assert_explained((27, 3), &(0..36).map(triple).collect::<Vec<_>>(), 3..7, &[25, 45, 70]);
}

#[test]
fn counts_of_crossing_groups_rarely_need_the_last_resort() {
    // A card has one of four colours, three gems and three types. A group is given by one or two of those.
    let values = [(9, 4), (3, 3), (1, 3)].into_iter().flat_map(|(step, values)| {
        (0..values).map(move |value| cards((0..36).filter(|card| card / step % values == value)))
    });
    let traits: Vec<CardSet> = values.collect();
    let pairs = traits.iter().flat_map(|&one| traits.iter().map(move |&other| one & other));
    assert_explained(
        (36, 1),
        &pairs.filter(|cards| !cards.is_empty()).collect::<Vec<_>>(),
        3..8,
        &[30, 60, 90],
    );
}
