//! The option `as`, on records that give the hands.

use serde_json::{Value, json};

use crate::binary::run;

const HANDS: &str = "\
Players: Ana, Ben, Cy
Hand of Ana: Mustard, Plum, Knife, Rope, Hall, Study
Hand of Ben: Scarlet, White, Pipe, Wrench, Kitchen, Lounge
Hand of Cy: Green, Revolver, Ballroom, Conservatory, Dining Room, Billiard Room
";

fn record(events: &[&str]) -> String {
    format!("{HANDS}{}\n", events.join("\n"))
}

fn report(events: &[&str], flags: &[&str]) -> Value {
    run(&[&["deduce", "-", "--json"], flags].concat(), record(events)).json()
}

/// The cards that Ben and Cy are known to hold.
fn known(report: &Value) -> Value {
    json!([report["players"][1]["has"], report["players"][2]["has"]])
}

#[test]
fn the_asker_saw_the_only_card_that_fits() {
    let seen = report(&["Ana suggests Scarlet, Revolver, Library: Ben shows"], &["--as", "Ana"]);
    assert_eq!(known(&seen), json!([["Miss Scarlet"], []]));
    assert_eq!(seen.get("warnings"), None);
}

#[test]
fn whoever_showed_the_card_saw_it_too_and_nobody_else_did() {
    let events = ["Ana suggests Scarlet, Revolver, Library: Ben shows"];
    let shown = |viewer| {
        run(&["normalize", "-", "--json", "--as", viewer], record(&events)).json()["events"][0]["shown"]
            .take()
    };
    assert_eq!(["Ana", "Ben", "Cy"].map(shown), [json!("Miss Scarlet"), json!("Miss Scarlet"), Value::Null]);
}

#[test]
fn several_fitting_cards_are_a_warning_for_the_asker_alone() {
    let events =
        ["Ana suggests Green, Rope, Hall: Cy shows", "Ana suggests Scarlet, Pipe, Library: Ben shows"];
    let seen = report(&events, &["--as", "Ana"]);
    assert_eq!(known(&seen), json!([[], ["Mr. Green"]]));
    let [warning] = &seen["warnings"].as_array().unwrap()[..] else { panic!("{seen}") };
    assert_eq!(
        (&warning["code"], &warning["event"], warning.get("line")),
        (&json!("unknown_shown_card"), &json!(2), None)
    );
    let detail = warning["detail"].as_str().unwrap();
    assert!(
        detail.contains("Ben showed") && !detail.contains("Scarlet") && !detail.contains("Pipe"),
        "{detail}"
    );

    for flags in [&["--as", "Ben"][..], &["--as", "Cy"], &["--as", "Ana", "--after", "1"], &[]] {
        assert_eq!(report(&events, flags).get("warnings"), None, "{flags:?}");
    }
    let ignored = ["Ana suggests Scarlet, Pipe, Library: Ben shows (ignored)"];
    assert_eq!(report(&ignored, &["--as", "Ana"]).get("warnings"), None);
}

#[test]
fn a_forgotten_card_fits_only_if_no_other_player_must_have_shown_it() {
    // Ben can only have shown a suspect, so Cy showed the Revolver and not Mr. Green.
    let seen = report(&["Ana suggests ?, Revolver, Library: Ben shows, Cy shows"], &["--as", "Ana"]);
    assert_eq!(known(&seen), json!([[], ["Revolver"]]));
    assert_eq!(seen["warnings"][0]["message"]["args"]["problem"]["args"]["players"], json!(["Ben"]));
}
