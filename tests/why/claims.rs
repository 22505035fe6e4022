//! `whodunit explain`, and explained claims in a batch.

use serde_json::json;

use crate::binary::run;
use crate::game;

const TURNS: [&str; 3] = [
    "Ana suggests White, Wrench, Lounge: Ben shows Wrench",
    "Ana suggests Peacock, Revolver, Hall: Cy shows Peacock",
    "Ben suggests Green, Rope, Hall: Cy shows",
];

#[test]
fn a_proved_claim_is_told_in_the_games_own_names_and_numbers() {
    let told = run(&["explain", "-", "cy has green"], game(&TURNS));
    assert_eq!(told.status, 0);
    assert_eq!(
        told.stdout,
        "Proved: Cy has Mr. Green

The turns that decide it
  turn 3  Ben suggests Mr. Green, Rope, Hall: Cy shows

Step by step
  1. Ana has Rope and Hall from the deal.
  2. Cy answered turn 3, and has neither Rope nor Hall, so Cy has Mr. Green. [1]
"
    );
}

#[test]
fn a_refuted_claim_has_steps_and_a_counterexample() {
    let claim = r#"{"type": "has", "player": "Ben", "card": "Green"}"#;
    let told = run(&["explain", "-", claim, "--json"], game(&TURNS));
    let finding = told.json();
    assert_eq!((told.status, &finding["verdict"], &finding["events"]), (1, &json!("refuted"), &json!([3])));
    assert_eq!(
        finding["steps"][2],
        json!({
            "rule": "held_elsewhere",
            "text": "Cy has Mr. Green. So Ben does not have Mr. Green.",
            "message": {"id": "step-held-elsewhere", "args": {
                "holder": "Cy",
                "cards": ["Mr. Green"],
                "conclusion": {"id": "step-so-lacks", "args": {"holder": "Ben", "cards": ["Mr. Green"]}},
            }},
            "holder": "Cy",
            "cards": ["Mr. Green"],
            "places": [],
            "answers": [],
            "events": [],
            "uses": [2],
            "depth": 0,
            "concludes": [{"type": "lacks", "player": "Ben", "cards": ["Mr. Green"]}],
        })
    );
    assert!(finding["counterexample"]["Cy"].as_array().unwrap().contains(&json!("Mr. Green")));
}

#[test]
fn a_step_carries_what_it_counts() {
    let log = game(&[
        "Ben has Green",
        "Ben has White",
        "Cy has Peacock",
        "Ben suggests Scarlet, Rope, Lounge: Cy shows",
    ]);
    let finding = run(&["explain", "-", "Cy has Lounge", "--json"], log).json();
    let step = |rule| finding["steps"].as_array().unwrap().iter().find(|step| step["rule"] == rule).unwrap();
    assert_eq!(
        step("just_enough")["places"],
        json!([{"holder": "envelope", "size": 1, "held": [], "candidates": ["Miss Scarlet"]}])
    );
    assert_eq!(
        step("last_candidate")["answers"],
        json!([{"event": 4, "holder": "Cy", "cards": ["Miss Scarlet", "Rope", "Lounge"], "candidates": ["Lounge"]}])
    );
}

#[test]
fn an_undetermined_claim_has_a_deal_each_way() {
    let told = run(&["explain", "-", "Cy", "has", "Green", "--after", "2", "--json"], game(&TURNS));
    let finding = told.json();
    let has_green = |deal: &str| finding[deal]["Cy"].as_array().unwrap().contains(&json!("Mr. Green"));
    assert_eq!((told.status, &finding["verdict"]), (1, &json!("undetermined")));
    assert!(has_green("example") && !has_green("counterexample") && finding.get("steps").is_none());
}

#[test]
fn cases_are_shown() {
    let log = game(&[
        "Ben has one of Green, Wrench",
        "Ben has one of Green, Revolver",
        "Cy has one of Wrench, Revolver",
    ]);
    let told = run(&["explain", "-", "Ben has Green"], log);
    let steps = told.stdout.split_once("Step by step\n").unwrap().1;
    assert!(steps.starts_with("  1. | Suppose that Ben does not have Mr. Green.\n"), "{steps}");
    assert!(steps.ends_with("  5. That case is impossible. So Ben has Mr. Green. [1, 4]\n"), "{steps}");
}

#[test]
fn a_lucky_guess_does_not_pass_for_a_deduction() {
    let record = json!({
        "deck": {"categories": [{"name": "who", "cards": ["Cat", "Fox", "Owl", "Elk"]}]},
        "players": [{"name": "Ana", "hand": ["Cat"]}, {"name": "Ben", "hand": ["Fox"]}, {"name": "Cy", "hand": ["Owl"]}],
        "events": [{"type": "suggestion", "by": "Ana", "cards": ["Elk"], "refuted_by": "nobody"}],
    });
    let line =
        |viewer, after| json!({"game": record, "as": viewer, "after": after, "claims": ["envelope has Elk"]});
    let batch = [line("Ana", 1), line("Ana", 0), line("Ben", 1)].map(|line| format!("{line}\n")).concat();
    let answers = run(&["check", "--explain", "-"], batch).json_lines();
    let verdicts: Vec<_> =
        answers.iter().map(|answer| answer["claims"][0]["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, ["proved", "undetermined", "undetermined"]);
    assert_eq!(answers[0]["claims"][0]["events"], json!([1]));
}

#[test]
fn what_cannot_be_judged_says_why() {
    let mistyped = run(&["explain", "-", "Cy has Gren"], game(&TURNS));
    assert!(mistyped.status == 2 && mistyped.stderr.contains("Did you mean \"Mr. Green\"?"), "{mistyped:?}");

    let clashing = run(&["explain", "-", "Cy has Green"], game(&["Ben has Rope"]));
    assert!(clashing.status == 1 && clashing.stdout.contains("No deal fits"), "{clashing:?}");

    let hurried = run(&["explain", "-", "Cy has Green", "--budget", "1", "--json"], game(&TURNS));
    let claim = json!({"type": "has", "player": "Cy", "card": "Mr. Green"});
    assert_eq!(
        (hurried.status, hurried.json()),
        (1, json!({"verdict": "unknown", "claim": claim, "complete": false}))
    );
}

#[test]
fn names_cannot_steer_the_terminal() {
    let record = json!({"players": ["Ana", "B\u{1b}[2J\nen", "Cy"], "events": [{"type": "has", "player": "B2Jen", "card": "Rope"}]});
    let told = run(&["explain", "-", "Cy has Rope"], record.to_string());
    assert!(told.stdout.contains("Turn 1 says that B\\u001b[2J\\u000aen has Rope."), "{told:?}");
    assert!(!told.stdout.contains("\nen"));
}
