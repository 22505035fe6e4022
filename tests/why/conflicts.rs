//! The conflict in a contradictory report.

use serde_json::{Value, json};

use crate::binary::run;
use crate::game;

const TURNS: [&str; 3] = [
    "Ana suggests White, Wrench, Lounge: Ben shows Wrench",
    "Ben suggests Green, Revolver, Library: Cy shows",
    "Ben suggests Plum, Wrench, Hall: Cy shows",
];

fn conflict() -> Value {
    let report = run(&["deduce", "-", "--json"], game(&TURNS));
    assert_eq!(report.status, 1);
    report.json()["conflict"].take()
}

#[test]
fn the_clash_is_told_and_the_likeliest_repair_comes_first() {
    let conflict = conflict();
    assert_eq!((&conflict["events"], &conflict["complete"]), (&json!([1, 3]), &json!(true)));
    assert_eq!(
        conflict["summary"],
        "Turns 1 and 3 cannot both be true. Ana has Professor Plum and Hall from the deal. \
         Ben showed Wrench on turn 1. \
         Cy answered turn 3, yet has none of Professor Plum, Wrench and Hall, which is impossible."
    );
    assert_eq!(conflict["repairs"][0]["text"], "Turn 3 fits if Ana answered, not Cy.");
    assert_eq!(conflict["repairs"][0]["replace_with"]["refuted_by"], "Ana");
    let first = ["rank", "change", "from", "to"].map(|field| &conflict["repairs"][0][field]);
    assert_eq!(json!(first), json!([1, "refuter", "Cy", "Ana"]));
}

#[test]
fn a_card_that_i_showed_is_put_into_my_hand_first() {
    let log = game(&["Cy suggests Green, Wrench, Hall: Ana shows Wrench"]);
    let report = run(&["deduce", "-", "--json"], &log).json();
    let first =
        ["rank", "change", "player", "to"].map(|field| &report["conflict"]["setup_repairs"][0][field]);
    assert_eq!(json!(first), json!([1, "hand", "Ana", "Wrench"]));
    let told = run(&["deduce", "-"], &log).stdout;
    assert!(told.contains("likeliest first:\n  - The record fits if Ana was dealt Wrench, not "), "{told}");
}

#[test]
fn every_repair_can_be_applied_as_it_is() {
    let (conflict, record) = (conflict(), run(&["normalize", "-", "--json"], game(&TURNS)).json());
    let of_events = conflict["repairs"].as_array().unwrap().iter().map(|repair| {
        let (mut mended, index) = (record.clone(), repair["event"].as_u64().unwrap() as usize - 1);
        let replacement = Some(repair["replace_with"].clone()).filter(|event| !event.is_null());
        mended["events"].as_array_mut().unwrap().splice(index..=index, replacement);
        mended
    });
    let of_setup = conflict["setup_repairs"].as_array().unwrap().iter().map(|repair| {
        let mut mended = repair["replace_with"].clone();
        mended["events"] = record["events"].clone();
        mended
    });
    assert!(of_events.len() > 10 && of_setup.len() > 0);
    let batch: String =
        of_events.chain(of_setup).map(|game| format!("{}\n", json!({"game": game}))).collect();
    let checked = run(&["check", "-"], &batch);
    assert_eq!((checked.status, checked.json_lines().len()), (0, batch.lines().count()));
}
