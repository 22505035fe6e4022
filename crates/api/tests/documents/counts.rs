//! Counts, groups, several hidden cards, and the editions that need them.

use serde_json::{Value, json};
use whodunit_core::Claim;
use whodunit_format::{ClaimInput, Code, GameDocument, parse_json};

use crate::{assert_refused, assert_same, read};

const TABLE: &str = "Players: Ana, Ben, Cy\n";
const SLEUTH: &str = "Deck: sleuth\nPlayers: Ana, Ben, Cy, Dee, Eve\n";
const VIENNA: &str = "Deck: Black Vienna\nPlayers: Ana, Ben, Cy\n";
const GEMS: &str = "\
Category gem (2 hidden): Red Opal, Ruby, Blue Opal, Sapphire, Jade, Onyx
Group red: Red Opal, Ruby
Group opal: Red Opal, Blue Opal
Players: Ana, Ben
";

/// The last event of `text`, as JSON.
fn last_event(text: &str) -> Value {
    json!(GameDocument::from(&read(text).unwrap()).events.last())
}

#[test]
fn a_count_has_many_wordings() {
    for (min, max, wordings) in [
        (Some(2), Some(2), &["exactly 2", "exactly two", "got exactly 2 cards", "between 2 and 2"][..]),
        (Some(2), None, &["at least 2", "two or more", "more than 1", "between 2 and 9"]),
        (None, Some(1), &["at most 1", "no more than one", "fewer than 2", "0 or 1"]),
        (Some(1), Some(2), &["between 1 and 2", "1 to 2", "one or two", "at least 1 and at most 2"]),
        (Some(0), Some(0), &["exactly zero", "0"]),
        (Some(3), Some(3), &["at least 3", "three"]),
    ] {
        for words in wordings {
            let event = last_event(&format!("{TABLE}Ben has {words} of Plum, Rope and Hall"));
            assert_eq!(
                [&event["type"], &event["min"], &event["max"]],
                [&json!("count"), &json!(min), &json!(max)],
                "{words}"
            );
        }
    }
    assert_eq!(
        last_event(&format!("{TABLE}Ben has none of Rope, Hall (asked by: Cy) (seen by: Ana) (ignored)")),
        json!({"type": "count", "by": "Cy", "player": "Ben", "cards": ["Rope", "Hall"], "min": 0, "max": 0,
            "seen_by": ["Ana"], "ignored": true})
    );
}

#[test]
fn a_count_that_is_unclear_or_impossible_is_refused() {
    assert_refused(
        TABLE,
        &["Ben has 2 of Plum, Rope, Hall", "Ben has 2 weapons"],
        &["exactly 2", "at least 2"],
    );
    assert_refused(TABLE, &["Ben has exactly 300 of Rope, Hall"], &["Only 2 cards"]);
    assert_refused(TABLE, &["Ben has between 2 and 1 of Rope, Hall"], &["smaller number"]);
    let unclear = [
        "Ben has 1 or 3 of Plum, Rope, Hall",
        "Ben has fewer than 0 of Rope, Hall",
        "Ben has exactly 2? of Plum, Rope, Hall",
        "Ben does not have exactly 2 of Plum, Rope, Hall",
        "Ben has exactly 1 of Rope, Rope",
        "Ben has Rope (asked by: Ana)",
        "Ben does not have the weapon",
        "Ben has Rope or weapon",
    ];
    assert_refused(TABLE, &unclear, &["Line 2"]);
}

#[test]
fn json_counts_are_checked() {
    let event = |fields: Value| {
        let mut event = json!({"type": "count", "player": "envelope", "cards": ["weapon", "Rope", "Hall"]});
        event.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        read(json!({"players": ["Ana", "Ben", "Cy"], "events": [event]}).to_string())
    };
    assert_eq!(
        event(json!({"min": "1", "max": 999})),
        read(format!("{TABLE}envelope has at least 1 of weapons, Hall"))
    );
    assert_eq!(event(json!({})).unwrap(), event(json!({"min": 0})).unwrap());
    for (fields, pointer) in [(json!({"min": 8}), "min"), (json!({"max": 1, "card": "Rope"}), "card")] {
        assert_eq!(event(fields).unwrap_err().pointer, Some(format!("/events/0/{pointer}")));
    }

    let game = read(TABLE).unwrap();
    let claim = |text: &str| parse_json::<ClaimInput>(text).unwrap().to_claim(&game).map(|it| it.claim);
    let written = claim(r#"{"type": "count", "player": "Ben", "cards": ["room"], "max": 2}"#);
    assert!(matches!(written, Ok(Claim::Count(count)) if count.cards.len() == 9));
    assert_eq!(written, claim(r#""Ben has at most two of the rooms""#));
    assert!(claim(r#""Ben has at least 2 of Rope""#).unwrap_err().is(Code::InvalidClaim));
}

#[test]
fn a_group_stands_for_its_cards_and_never_for_one() {
    assert_same(
        GEMS,
        "Ben lacks Red Opal, Ruby",
        &["Ben lacks red", "Ben has no red cards", "Ben has none of the reds"],
    );
    assert_same(
        GEMS,
        "Ben has one of Red Opal, Ruby, Blue Opal",
        &["Ben has one of red or opal", "Ben has one of Ruby, opals"],
    );
    assert_same(GEMS, "Ben lacks Red Opal, Jade", &["Ben lacks red opal and Jade"]);
    let as_card = ["Ben has red", "Ben has the red", "Ana suggests red: Ben shows", "Hand of Ben: red, Jade"];
    assert_refused(GEMS, &as_card, &["group"]);
    assert_refused(GEMS, &["Ben lacks red?", "Ben lacks red blue"], &["Line 5"]);
}

#[test]
fn a_bad_group_is_refused_on_its_line() {
    for (line, words) in [
        ("Group RUBY: Jade", "the card Ruby"),
        ("Group Gem: Jade", "already"),
        ("Group Red: Jade", "already"),
        ("Group red: Jade", "already"),
        ("Group a/b: Pearl", "Pearl"),
        ("Group dark:", "at least one"),
        ("Group dark: blue\nGroup blue: Blue Opal, Sapphire", "group"),
    ] {
        assert_refused(GEMS, &[line], &["Line 5", words]);
    }
    assert_refused(TABLE, &["Group sharp: Knife"], &["Line 2", "custom"]);
    let groups: serde_json::Map<_, _> = (0..65).map(|it| (format!("g{it}"), json!(["x"]))).collect();
    let deck = json!({"categories": [{"name": "c", "cards": ["x", "y"]}], "groups": groups});
    assert!(read(json!({"deck": deck, "players": ["Ana"]}).to_string()).unwrap_err().is(Code::TooLarge));
}

#[test]
fn sleuth_asks_about_one_or_two_properties() {
    assert_same(
        SLEUTH,
        "Ben has exactly 2 of Red Diamond Solitaire, Red Diamond Pair, Red Diamond Cluster",
        &[
            "Ben has exactly 2 of red diamonds",
            "Ben has exactly two Red Diamonds",
            "Ben has exactly 2 of the red diamond cards",
        ],
    );
    assert_same(
        SLEUTH,
        "Ben lacks Red Diamond Pair, Red Pearl Pair, Red Opal Pair",
        &["Ben lacks Red Pair", "Ben does not have any red pairs", "Ben has no red pairs"],
    );
    assert_eq!(
        last_event(&format!("{SLEUTH}Ben has at most 3 of opal"))["cards"].as_array().unwrap().len(),
        12
    );
    assert_refused(SLEUTH, &["Ben has red diamond", "Ben has red pairs", "Ben lacks red blue"], &["Line 3"]);
}

#[test]
fn sleuth_needs_its_face_up_cards() {
    let tables = [
        "Ana, Ben, Cy",
        "Ana (11), Ben, Cy",
        "Ana (11), Ben (11), Cy (11)",
        "Ana, Ben, Cy\nFace up: Red Opal Pair",
    ];
    assert_refused("Deck: sleuth\nPlayers: ", &tables, &["2 cards are left over"]);
    let game = read("Deck: sleuth\nPlayers: Ana, Ben, Cy\nFace up: Red Opal Pair\nFace down: 1").unwrap();
    assert!(game.setup().seats().iter().all(|seat| seat.hand_size == 11 && !seat.may_have_extra));
    assert_refused("Deck: sleuth\n", &["Players: Ana, Ben"], &["3 to 7"]);
    assert_refused("Deck: black-vienna\n", &["Players: a, b, c, d, e, f, g"], &["3 to 6"]);
}

#[test]
fn a_bare_letter_names_an_agent() {
    let start = &format!("{VIENNA}Me: Ana\nHand: A, I, O, Ö, E, Y, U, Z\n");
    assert_same(
        start,
        "Ben has exactly 1 of Agent A, Agent I, Agent O, Agent Ö",
        &[
            "Ben has exactly 1 of A, I, O, Ö",
            "Ben has exactly one of ö, o, i and a",
            "Ben has exactly 1 of A or I or O or Ö",
        ],
    );
    assert_same(start, "Ana has Agent I", &["I have I"]);
    assert_same(
        start,
        "Ben accuses Agent A, Agent I, ?: wrong",
        &["Ben accuses A, I: wrong", "Ben accuses I, ? and A: wrong"],
    );
    assert_refused(start, &["Ben accuses A, B, C, D: wrong"], &["only 3"]);
    assert_refused(start, &["Ben accuses A, B, ?, ?: wrong"], &["holds 3"]);
    assert_refused(start, &["Ben has a card", "Ben has exactly 1 of A B C"], &["Line 5"]);
    let claim = ClaimInput::from("solution is B, C, D").to_claim(&read(VIENNA).unwrap()).map(|it| it.claim);
    assert!(matches!(claim, Ok(Claim::Solution(cards)) if cards.len() == 3));
}

#[test]
fn a_category_hides_some_of_its_cards() {
    let lines = [
        "Category gang (0 hidden): a, b",
        "Category gang (3 hidden): a, b",
        "Category gang (1 hidden, 2 hidden): a, b",
    ];
    assert_refused("Players: Ana\n", &lines, &["Line 2", "hidden"]);
    assert_same(
        "Players: Ana\n",
        "Category gang (room, 2 hidden): a, b, c",
        &["Category gang (two hidden, room): a, b, c"],
    );
}

#[test]
fn the_card_a_is_never_dropped_as_the_start_of_agent() {
    for line in ["Ben lacks A-H", "Ben has exactly 1 of A B, C"] {
        assert!(read(format!("{VIENNA}{line}")).is_err(), "{line}");
    }
}
