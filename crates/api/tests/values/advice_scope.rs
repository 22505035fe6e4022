//! Advice under the rules for asking, and for games that are not Clue.

use serde_json::{Value, json};
use whodunit_api::Budget;
use whodunit_api::advice::{Advice, advise, show};
use whodunit_format::Problem;

use crate::read;

fn classic(rules: Value, events: Value) -> Value {
    let hand = ["Plum", "White", "Rope", "Knife", "Hall"];
    json!({"players": ["Ana", "Ben", "Cy", "Dee"], "me": "Ana", "hand": hand, "rules": rules, "events": events})
}

fn advice(game: &Value) -> Result<Advice, Problem> {
    advise(read(json!({"game": game, "limit": 5})), &Budget::default())
}

#[test]
fn a_count_decides_the_accusation() {
    let count = json!({"type": "count", "player": "envelope", "cards": ["Green", "Wrench", "Study", "Hall"], "min": 3});
    let next = json!(advice(&classic(json!({}), json!([count]))).unwrap().next);
    assert_eq!((&next["type"], &next["chance"]), (&json!("accuse"), &json!(1.0)));
}

#[test]
fn advice_says_whom_to_ask_and_for_which_two_cards() {
    let count =
        json!({"type": "count", "player": "Cy", "cards": ["Green", "Wrench", "Study"], "min": 2, "max": 2});
    let advice =
        advice(&classic(json!({"asking": "anyone", "question": "any_two"}), json!([count]))).unwrap();
    assert!(advice.next.why.starts_with(&format!("Ask {}.", advice.next.ask.unwrap())));
    assert_eq!(advice.next.cards.unwrap().len(), 2);
    for suggestion in advice.suggestions {
        assert_eq!(suggestion.cards.len(), 2);
        assert!(suggestion.answers.iter().all(|answer| Some(&answer.player) == suggestion.ask.as_ref()));
    }
}

#[test]
fn games_that_are_not_clue_get_no_advice() {
    let count = json!({"type": "count", "player": "Ben", "cards": ["A", "B"], "max": 1});
    for (hidden, hand, events) in
        [(3, json!(["E", "F"]), json!([])), (1, json!(["E", "F", "G"]), json!([count]))]
    {
        let category =
            json!({"name": "gang", "cards": ["A", "B", "C", "D", "E", "F", "G"], "hidden": hidden});
        let deck = json!({"categories": [category]});
        let game =
            json!({"deck": deck, "players": ["Ana", "Ben"], "me": "Ana", "hand": hand, "events": events});
        assert_eq!(advice(&game).unwrap_err().code, "unsupported_game");
        let request = read(json!({"game": game, "by": "Ben", "cards": ["E"]}));
        assert_eq!(show(request, &Budget::default()).unwrap_err().code, "unsupported_game");
    }
}
