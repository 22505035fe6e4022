//! `questions` and `grade`, through the real binary.

#[path = "../support/binary.rs"]
mod binary;
mod generating;
mod grading;
mod surface;

use serde_json::Value;

/// The output of `whodunit questions FLAGS`.
fn questions(flags: &str) -> binary::Run {
    let arguments: Vec<&str> = ["questions"].into_iter().chain(flags.split_whitespace()).collect();
    binary::run(&arguments, "")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The holder and the card of a question's claim.
fn cell(question: &Value) -> (&Value, &Value) {
    let claim = &question["claims"][0];
    (&claim["player"], claim.get("card").unwrap_or(&claim["cards"][0]))
}

/// Whether a question's claim is true of `deal`.
fn holds_in(question: &Value, deal: &Value) -> bool {
    let (holder, card) = cell(question);
    list(&deal[holder.as_str().unwrap()]).contains(card) == (question["claims"][0]["type"] == "has")
}
