//! Decks of one's own, with aliases and roles.

use serde_json::{Value, json};
use whodunit_api::decks;
use whodunit_format::{DeckDocument, GameDocument, GameInput};

use crate::read;

const LINES: &str =
    "Category Wer (suspect): Oberst von Gatow (Chef, OvG), Gloria\nCategory Wo (room): Küche, Salon\n";

fn deck() -> Value {
    json!({"categories": [
        {"name": "Wer", "role": "suspect", "cards": [{"name": "Oberst von Gatow", "aliases": ["Chef", "OvG"]}, "Gloria"]},
        {"name": "Wo", "role": "room", "cards": ["Küche", "Salon"]},
    ]})
}

#[test]
fn aliases_and_roles_are_the_same_in_text_in_json_and_in_a_file() {
    let log = "Players: Ana, Ben\nBen has ovg";
    let game = read(format!("{LINES}{log}")).unwrap();
    assert_eq!(json!(GameDocument::from(&game).deck), deck());
    let events = json!([{"type": "has", "player": "Ben", "card": "der Chef"}]);
    let document = json!({"players": ["Ana", "Ben"], "events": events}).to_string();
    for file in [LINES.to_owned(), deck().to_string()] {
        let deck = DeckDocument::read(file.as_bytes()).unwrap();
        for input in [log, &document] {
            assert_eq!(GameInput::read(input.as_bytes()).unwrap().import(Some(&deck)).unwrap().game, game);
        }
    }
    assert!(DeckDocument::read(b"Gloria, Salon").is_err());
}

#[test]
fn a_clash_is_refused_at_its_place() {
    for (from, to, pointer) in [
        ("OvG", "gloria", "/deck/categories/0/cards/0/aliases"),
        ("suspect", "room", "/deck/categories/1/role"),
        ("suspect", "suspekt", "/deck/categories/0/role"),
    ] {
        let game = json!({"deck": deck(), "players": ["Ana", "Ben"]}).to_string();
        assert_eq!(read(game.replace(from, to)).unwrap_err().pointer.as_deref(), Some(pointer));
        assert!(read(format!("{LINES}Players: Ana, Ben").replace(from, to)).unwrap_err().line.is_some());
    }
}

#[test]
fn the_list_of_editions_keeps_cards_as_names_and_says_more_beside_them() {
    let listed = json!(decks());
    let german = listed["decks"].as_array().unwrap().iter().find(|deck| deck["id"] == "classic-de").unwrap();
    assert_eq!((&german["language"], &german["categories"][2]["role"]), (&json!("de"), &json!("room")));
    assert_eq!(german["categories"][0]["cards"][1], "Oberst von Gatow");
    let gatow = json!({"id": "mustard", "name": "Oberst von Gatow", "short": "Gatow", "aliases": ["Gatow"], "art": "mustard"});
    assert_eq!(german["cards"][1], gatow);
}
