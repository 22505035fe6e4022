//! False passes: the option `slips`, overlooked cards, and the hint of a conflict.

use serde_json::{Value, json};

use crate::binary::run;
use crate::game;

/// Ana holds the other cards that she names, so each turn puts one card in the envelope.
const SOLVING: [&str; 3] = [
    "Ana suggests Green, Knife, Hall: nobody shows",
    "Ana suggests Plum, Wrench, Hall: nobody shows",
    "Ana suggests Plum, Knife, Lounge: nobody shows",
];

const TWO_SLIPS: [&str; 4] = [
    "Ana suggests Plum, Wrench, Hall: Cy shows Wrench",
    "Ana suggests Plum, Knife, Lounge: Cy shows Lounge",
    "Ben suggests Plum, Wrench, Hall: Ana shows Plum",
    "Ben suggests Plum, Knife, Lounge: Ana shows Plum",
];

fn deduce(events: &[&str], flags: &[&str]) -> Value {
    run(&[&["deduce", "-", "--json"], flags].concat(), game(events)).json()
}

#[test]
fn a_solution_that_rests_on_single_passes_is_open_with_one_slip() {
    assert_eq!(deduce(&SOLVING, &["--slips", "0"])["status"], "solved");
    for engine in ["auto", "sat", "checked"] {
        let report = deduce(&SOLVING, &["--slips", "1", "--engine", engine]);
        assert_eq!((&report["status"], &report["complete"]), (&json!("open"), &json!(true)), "{engine}");
        assert_eq!(report["checked"], json!((engine == "checked").then_some(true)));
    }
    let twice = [SOLVING, SOLVING].concat();
    assert_eq!(deduce(&twice, &["--slips", "1"])["status"], "solved");
    assert_eq!(deduce(&twice, &["--slips", "2"])["status"], "open");
    assert_eq!(deduce(&twice, &["--slips", "1", "--after", "3"])["status"], "open");
}

#[test]
fn a_solved_report_names_the_overlooked_cards_on_request() {
    assert_eq!(deduce(&SOLVING, &[])["overlooked"], Value::Null);
    let report = deduce(&SOLVING, &["--overlooked"]);
    let cards = report["overlooked"].as_array().unwrap();
    assert_eq!(cards.len(), 6);
    let text = "If Cy overlooked Wrench on turn 2, the weapon could be Candlestick, Lead Pipe or Revolver.";
    let found = cards.iter().find(|it| it["player"] == "Cy" && it["card"] == "Wrench").unwrap();
    assert_eq!((&found["event"], &found["text"]), (&json!(2), &json!(text)));
    assert_eq!(found["alternatives"], json!(["Candlestick", "Lead Pipe", "Revolver"]));
    assert!(run(&["deduce", "-", "--overlooked"], game(&SOLVING)).stdout.contains(text));
    assert_eq!(deduce(&[SOLVING, SOLVING].concat(), &["--overlooked"])["overlooked"], json!([]));
}

#[test]
fn two_slips_by_one_rival_give_a_hint_and_then_a_sheet() {
    for flags in [&[][..], &["--slips", "1"]] {
        let hint = &deduce(&TWO_SLIPS, flags)["conflict"]["hint"];
        assert_eq!((&hint["slips"], &hint["players"]), (&json!(2), &json!(["Cy"])));
    }
    let printed = run(&["deduce", "-"], game(&TWO_SLIPS)).stdout;
    assert!(printed.contains("2 passes by Cy") && printed.contains("--slips 2"), "{printed}");
    assert_eq!(deduce(&TWO_SLIPS, &["--slips", "2"])["players"][2]["has"], json!(["Wrench", "Lounge"]));
}

#[test]
fn a_clash_that_no_pass_explains_hints_at_its_events() {
    let hint = &deduce(&["Ben has Wrench", "Cy has Wrench"], &[])["conflict"]["hint"];
    assert_eq!(
        (&hint["slips"], &hint["text"]),
        (&Value::Null, &json!("Correct or ignore turn 1 or 2, and try again."))
    );
}

#[test]
fn a_line_of_a_batch_sets_its_own_slips_for_its_verdicts() {
    let line = |slips: Value| json!({"game": game(&SOLVING), "claims": ["Cy lacks Wrench"], "slips": slips});
    let batch = [json!(0), Value::Null, json!(4)].map(|slips| format!("{}\n", line(slips))).concat();
    let answers = run(&["check", "--slips", "1", "-"], batch).json_lines();
    assert_eq!(answers[0]["claims"][0]["verdict"], "proved");
    let finding = &answers[1]["claims"][0];
    assert_eq!(finding["verdict"], "undetermined");
    assert!(finding["counterexample"]["Cy"].as_array().unwrap().contains(&json!("Wrench")));
    assert_eq!(answers[2]["error"]["code"], "invalid_option");
}

#[test]
fn slips_do_not_go_with_odds() {
    for flag in ["--odds", "--reading"] {
        let refusal = run(&["deduce", "-", "--slips", "1", flag], game(&SOLVING));
        assert!(refusal.status == 2 && refusal.stderr.contains("cannot be combined"), "{refusal:?}");
    }
}

#[test]
fn a_spent_budget_leaves_the_sheet_incomplete() {
    let report = deduce(&SOLVING.repeat(300), &["--slips", "3", "--budget", "1000"]);
    assert_eq!((&report["status"], &report["complete"]), (&json!("unknown"), &json!(false)));
}
