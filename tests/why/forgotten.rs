//! A forgotten card is one card, in every kind of answer.

use serde_json::{Value, json};

use crate::binary::run;
use crate::game;

/// Ana holds the Rope, and only one of the others can have shown the suspect.
const TWO_SHOW: &str = "Ana suggests ?, Rope, Library: Ben shows, Cy shows";

fn report(events: &[&str], engine: &str) -> Value {
    run(&["deduce", "-", "--json", "--odds", "--engine", engine], game(events)).json()
}

#[test]
fn one_of_two_answers_was_the_named_card() {
    for engine in ["auto", "sat", "checked"] {
        let report = report(&[TWO_SHOW], engine);
        assert_eq!((&report["complete"], &report["odds"]["method"]), (&json!(true), &json!("exact")));
        assert_eq!(report["odds"]["cards"]["Library"], json!({"Ben": 0.5, "Cy": 0.5}), "{engine}");
        assert_eq!(report.get("checked"), (engine == "checked").then_some(&json!(true)));
    }
}

#[test]
fn a_shown_card_of_the_forgotten_category_is_the_forgotten_card() {
    let report = report(&["Ana suggests ?, Rope, Library: Ben shows Green, Cy shows"], "checked");
    assert_eq!(report["players"][2]["has"], json!(["Library"]));
}

#[test]
fn the_explanation_says_so() {
    let told = run(&["explain", "-", "envelope lacks Library"], game(&[TWO_SHOW]));
    let step = "Ben and Cy each showed a card on turn 1, yet none of them has Rope or Library.";
    assert!(told.status == 0 && told.stdout.contains(step), "{told:?}");
}

#[test]
fn two_cards_of_the_forgotten_category_are_a_conflict() {
    let report = report(&["Ana suggests ?, Rope, Library: Ben shows Green, Cy shows White"], "checked");
    assert_eq!((&report["status"], &report["conflict"]["events"]), (&json!("contradictory"), &json!([1])));
    assert_eq!(report["conflict"]["steps"][0]["rule"], "forgotten_card");
    let repairs = report["conflict"]["repairs"].as_array().unwrap();
    let mut shown = repairs.iter().filter(|repair| repair["change"] == "shown").peekable();
    assert!(shown.peek().is_some() && shown.all(|repair| repair["to"] == "Library"), "{repairs:?}");
}
