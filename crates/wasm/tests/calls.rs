//! The calls that the web app makes, on the native build of the same code.

use serde_json::{Value, json};

/// The first line is skipped, with a warning.
const LOG: &str = "Star Wars\nPlayers: Ana, Ben, Cy\nMe: Ana\nHand: Mustard, Green, Knife, Rope, Hall, Study";

fn call(operation: &str, body: impl AsRef<[u8]>) -> Value {
    let head = json!({"operation": operation, "options": {}}).to_string();
    serde_json::from_str(&whodunit_wasm::call(head.as_bytes(), body.as_ref())).unwrap()
}

#[test]
fn every_answer_about_a_game_has_its_warnings() {
    let warnings = call("import", LOG)["answer"]["warnings"].take();
    assert_eq!(warnings[0]["line"], 1);
    let with_game = |mut request: Value| {
        request["game"] = LOG.into();
        request.to_string()
    };
    for (operation, body, pointer) in [
        ("deduce", LOG.into(), "/answer/warnings"),
        ("normalize", LOG.into(), "/answer/warnings"),
        ("sheet", LOG.into(), "/answer/report/warnings"),
        ("without-clashes", LOG.into(), "/answer/report/warnings"),
        ("what-if", with_game(json!({"what_if": {}})), "/answer/report/warnings"),
        ("explain", with_game(json!({"claim": "Ben has Rope"})), "/answer/warnings"),
        ("prove", with_game(json!({"claim": "Ben lacks Rope"})), "/answer/warnings"),
        ("advise", with_game(json!({"among": ["Plum", "Rope", "Hall"]})), "/answer/warnings"),
        ("advise/show", with_game(json!({"by": "Ben", "cards": ["Rope"]})), "/answer/warnings"),
    ] {
        assert_eq!(call(operation, body).pointer(pointer), Some(&warnings), "{operation}");
    }
    for operation in ["export/text", "export/sheet", "cnf"] {
        assert!(call(operation, LOG)["answer"].as_str().unwrap().contains("Warning: Line 1"), "{operation}");
    }
}

#[test]
fn bytes_that_are_not_utf8_and_unknown_operations_are_refused() {
    assert_eq!(call("import", b"Players: Zo\xe9, Ben, Cy")["problem"]["code"], "unreadable");
    assert_eq!(call("deduct", LOG)["problem"]["suggestions"][0], "deduce");
}

#[test]
fn the_head_alone_names_the_language() {
    let export = |head: &str| whodunit_wasm::call(head.as_bytes(), LOG.as_bytes());
    assert!(export(r#"{"operation": "export/text", "lang": "de"}"#).contains("Spieler: "));
    assert!(export(r#"{"operation": "export/text", "options": {"lang": "de"}}"#).contains("unknown_field"));
}

#[test]
fn a_request_for_grades_may_be_larger_than_a_document() {
    let answer =
        json!({"verdict": "proved", "level": "basic", "answer": format!("{}\nproved", "Well. ".repeat(500))});
    assert_eq!(
        call("grade", json!({"answers": vec![answer; 1000]}).to_string())["answer"]["all"]["right"],
        1000
    );
    assert_eq!(call("grade", vec![b' '; 33 << 20])["problem"]["code"], "too_large");
}
