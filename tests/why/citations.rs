//! Claims that are judged on the turns that they cite.

use serde_json::{Value, json};

use crate::binary::run;
use crate::game;

const TURNS: [&str; 3] = [
    "Ana suggests Green, Wrench, Hall: nobody shows",
    "Ben suggests Peacock, Rope, Study: Cy shows",
    "Ben suggests Green, Revolver, Hall: Cy shows",
];

fn verdicts(log: &str, claims: Value, flags: &[&str]) -> Vec<String> {
    let answer =
        run(&[&["check", "-"], flags].concat(), json!({"game": log, "claims": claims}).to_string()).json();
    answer["claims"].as_array().unwrap().iter().map(|it| it["verdict"].as_str().unwrap().into()).collect()
}

#[test]
fn a_claim_is_judged_on_the_turns_that_it_cites() {
    let claims = json!([
        "Cy has Revolver (turns 3 and 1).",
        "Cy has Revolver (turns 1-3)",
        {"type": "has", "player": "Cy", "card": "Revolver", "given": [3]},
        "Ben has Revolver (turn 1, turn 3)",
        "Ben lacks Rope (set-up)",
        {"type": "has", "player": "Cy", "card": "Peacock", "given": []},
        "Cy has Revolver (turn 4)",
        "Cy has Revolver (turn 0)",
        "Cy has Revolver (turns 1 or 3)",
        "Cy has Revolver (turns)",
    ]);
    let judged = ["proved", "proved", "undetermined", "refuted", "proved", "undetermined"];
    assert_eq!(verdicts(&game(&TURNS), claims, &[]), [&judged[..], &["invalid"; 4]].concat());

    let claims =
        json!(["Cy has Peacock (turn 2)", "Cy has Peacock (turn 1)", "Cy has Revolver (turns 1, 3)"]);
    assert_eq!(
        verdicts(&game(&TURNS), claims.clone(), &["--engine=matrix"]),
        ["proved", "unknown", "proved"]
    );
    assert_eq!(verdicts(&game(&TURNS), claims, &["--slips=1"]), ["proved", "undetermined", "undetermined"]);
}

#[test]
fn a_finding_repeats_the_citation_and_keeps_the_numbers() {
    let finding = run(&["explain", "-", "Cy has Revolver (turns 3, 1, 3)", "--json"], game(&TURNS)).json();
    assert_eq!((&finding["claim"]["given"], &finding["events"]), (&json!([1, 3]), &json!([1, 3])));
    for (claim, has_proof) in [("Cy has Revolver (turns 1, 3)", true), ("Cy has Revolver (turn 3)", false)] {
        assert_eq!(run(&["prove", "-", claim, "--json"], game(&TURNS)).json()["drat"].is_string(), has_proof);
    }
}

#[test]
fn a_player_who_had_left_did_not_pass_on_a_cited_turn() {
    let log = game(&[
        "Ben leaves with Green, White, Wrench, Kitchen, Lounge, Library",
        "Ana suggests Green, Revolver, Hall: Cy shows Revolver",
    ]);
    assert_eq!(verdicts(&log, json!(["Ben lacks Green (turn 2)"]), &[]), ["undetermined"]);
}
