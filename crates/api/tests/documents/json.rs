use serde_json::{Value, json};
use whodunit_api::View;
use whodunit_format::{ClaimInput, GameDocument, GameInput, MAX_DOCUMENT_BYTES, read_json};

use crate::{document, encodings, read};

/// The sample game with `value` at `pointer`.
fn with(pointer: &str, value: Value) -> String {
    let mut game = document();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match game.pointer_mut(parent).unwrap() {
        Value::Array(list) => list[key.parse::<usize>().unwrap()] = value,
        object => object[key] = value,
    }
    game.to_string()
}

#[test]
fn encodings_change_nothing() {
    let clean = read(document().to_string()).unwrap();
    for bytes in encodings(&format!("\n {:#}\n", document())) {
        assert_eq!(read(&bytes).as_ref(), Ok(&clean), "{:?}", &bytes[..8]);
    }
}

#[test]
fn json_may_stand_in_a_markdown_fence() {
    let (json, clean) = (format!("{:#}", document()), read(document().to_string()).unwrap());
    for (opening, closing) in
        [("```json\n", "\n```\n"), ("\n```\r\n", "\r\n```"), ("~~~~ JSON\n", "\n~~~~"), ("```", "```")]
    {
        let fenced = format!("{opening}{json}{closing}");
        assert_eq!(read(&fenced).as_ref(), Ok(&clean), "{opening}");
        assert_eq!(GameInput::Text(fenced).to_game().as_ref(), Ok(&clean), "{opening}");
    }
    assert_eq!(read("\n```json\n{\"players\": [],\n oops}\n```").unwrap_err().line, Some(4));
    assert!(read(format!("```json\n{json}\n```\nBen has Rope")).is_err());
}

#[test]
fn a_long_list_is_refused_at_its_limit() {
    let players = format!("{{\"players\": [{}false]}}", "1,".repeat(100_000));
    let problem = read(players).unwrap_err();
    assert_eq!((problem.status, problem.pointer.as_deref()), (413, Some("/players")));
    assert!(problem.detail.contains("the limit is 16"), "{problem}");
}

#[test]
fn warnings_in_a_document_are_ignored() {
    let document: GameDocument =
        read_json(with("/warnings", json!([{"code": "unread"}])).as_bytes()).unwrap();
    assert_eq!(document.warnings, []);
}

#[test]
fn loose_writing_changes_nothing() {
    let clean = read(document().to_string()).unwrap();
    for (pointer, value) in [
        ("/deck", json!(null)),
        ("/deck", json!(" Classic ")),
        ("/rules", json!(null)),
        ("/rules", json!({"answering": null})),
        ("/rules", json!({"answering": "First"})),
        ("/face_up", json!(null)),
        ("/face_down", json!(null)),
        ("/face_down", json!("0")),
        ("/players/1", json!({"name": "Ben", "hand_size": " 6"})),
        ("/players/1", json!({"name": "Ben", "hand_size": 6.0, "hand": null})),
        ("/players/1", json!({"name": "Ben", "hand_size": null})),
        ("/events/0/type", json!("Suggestion")),
        ("/events/0/cards", json!(["STUDY", "mrs peacock", " rope"])),
        ("/events/0/refuted_by", json!("ZOE\u{301}")),
        ("/events/1/shown", json!(null)),
        ("/events/1/shown", json!("?")),
        ("/events/1/responses", json!(null)),
        ("/events/1/skipped", json!(null)),
        ("/events/1/correct", json!(null)),
        ("/events/1/ignored", json!(null)),
        ("/events/2/refuted_by", json!(" Nobody")),
        ("/events/3/correct", json!("FALSE")),
        ("/events/3/skipped", json!([])),
    ] {
        assert_eq!(read(with(pointer, value.clone())).as_ref(), Ok(&clean), "{pointer}: {value}");
    }
}

#[test]
fn an_event_needs_a_type_and_takes_each_field_once() {
    let game = |events: &str| read(format!(r#"{{"players": ["Ana", "Ben"], "events": {events}}}"#));
    assert_eq!(game("null").unwrap(), game("[]").unwrap());
    let in_order = r#"[["has", null, "Ben", null, "Rope", null, null, null, null, null, null]]"#;
    assert_eq!(
        game(in_order).unwrap(),
        game(r#"[{"card": "Rope", "player": "Ben", "type": "has"}]"#).unwrap()
    );
    for (events, code, words) in [
        (r#"[{"player": "Ben", "card": "Rope"}]"#, "missing_field", "`type` is missing"),
        (r#"[{"type": "has", "card": null, "card": "Rope"}]"#, "duplicate_field", "`card` is given twice"),
        (r#"[["has", null, "Ben", null, "Rope"]]"#, "invalid_value", "Expected an object"),
        ("{}", "invalid_value", "Expected a list, but found an object"),
    ] {
        let problem = game(events).unwrap_err();
        assert!(problem.code == code && problem.detail.contains(words), "{problem:?}");
    }
}

#[test]
fn numbers_are_names() {
    let game = read(r#"{"deck": 2016, "players": [1, 2], "me": 2}"#).unwrap();
    assert_eq!(game, read(r#"{"deck": "2016", "players": ["1", "2"], "me": "2"}"#).unwrap());
}

#[test]
fn an_error_names_its_place_and_cause() {
    let fact = |extra: Value| {
        let mut event = json!({"type": "lacks", "player": "Ben"});
        event.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        event
    };
    let has_pointer = |at: &'static str, value, code, words| (at, value, at, code, words);
    for (at, value, pointer, code, words) in [
        has_pointer("/deck", json!("clasic"), "unknown_name", "\"classic\"?"),
        has_pointer("/deck", json!(true), "invalid_value", "edition's id"),
        has_pointer("/evnets", json!([]), "unknown_field", "\"events\"?"),
        has_pointer("/me", json!("Anna"), "unknown_name", "\"Ana\"?"),
        has_pointer("/players", json!([]), "invalid_setup", "needs players"),
        has_pointer("/players/0", json!(""), "invalid_name", "needs a letter"),
        has_pointer("/players/1", json!("ANA"), "invalid_name", "the same name"),
        has_pointer("/players/1", json!("Envelope"), "invalid_name", "reserved"),
        has_pointer("/hand/2", json!("candle"), "duplicate_card", "Candlestick is listed twice"),
        has_pointer("/face_down", json!(-1), "invalid_value", "whole number"),
        has_pointer("/face_down", json!(1.5), "invalid_value", "whole number"),
        has_pointer("/events/1", json!([]), "invalid_value", "Event 2: Expected an object"),
        has_pointer("/events/1/type", json!("sugestion"), "unknown_value", "\"suggestion\"?"),
        has_pointer("/events/1/shwon", json!("Knife"), "unknown_field", "\"shown\"?"),
        has_pointer("/events/1/cards/2", json!("Hal"), "unknown_name", "Event 2: There is no card \"Hal\""),
        has_pointer("/events/1/cards", json!(["Plum", "Rope"]), "invalid_event", "No room is named"),
        has_pointer("/events/1/cards", json!(["Plum", "Rope", "Knife"]), "invalid_event", "weapon"),
        has_pointer("/events/1/cards", json!(["Plum", "Rope", "Hall", "?"]), "invalid_event", "4 cards"),
        has_pointer("/events/1/refuted_by", json!(null), "invalid_event", "\"nobody\""),
        has_pointer("/events/1/refuted_by", json!("nobdy"), "unknown_name", "\"nobody\"?"),
        has_pointer("/events/1/responses", json!([]), "invalid_event", "not both"),
        has_pointer("/events/1/correct", json!(true), "unknown_field", "does not belong"),
        has_pointer("/events/1/seen_by", json!(["Ana"]), "unknown_field", "does not belong"),
        has_pointer("/events/3/correct", json!(null), "missing_field", "`correct`"),
        ("/events/1", fact(json!({"cards": []})), "/events/1/cards", "invalid_value", "at least one"),
        ("/events/1", fact(json!({"cards": ["?"]})), "/events/1/cards/0", "unknown_name", "\"?\""),
        ("/events/1", fact(json!({"card": "Rope"})), "/events/1/card", "unknown_field", "\"cards\"?"),
        (
            "/players/1",
            json!({"name": "Ben", "size": 6}),
            "/players/1/size",
            "unknown_field",
            "\"hand_size\"?",
        ),
        ("/a~b", json!(1), "/a~0b", "unknown_field", "a~b"),
    ] {
        let problem = read(with(at, value)).unwrap_err();
        assert_eq!((problem.status, problem.code), (422, code), "{problem:?}");
        assert_eq!(problem.pointer.as_deref(), Some(pointer), "{problem:?}");
        assert!(problem.detail.contains(words), "{problem:?} lacks {words}");
    }
}

#[test]
fn a_value_of_the_wrong_shape_is_named_in_jsons_words() {
    for (text, code, detail) in [
        (r#"{"players": [], "players": []}"#, "duplicate_field", "The field `players` is given twice."),
        ("{}", "missing_field", "The field `players` is missing."),
        (r#"{"players": {}}"#, "invalid_value", "In `players`: Expected a list, but found an object."),
        (r#"{"players": null}"#, "invalid_value", "In `players`: Expected a list, but found null."),
        (r#"{"hand": 3}"#, "invalid_value", "In `hand`: Expected a list of names, but found 3."),
        (r#"{"rules": [7]}"#, "invalid_value", "In `rules`: Expected an object, but found a list."),
        (r#"{"face_down": 1e999}"#, "invalid_value", "In `face_down`: The number is too large."),
        (r#"{"me": "\ud800"}"#, "invalid_value", "In `me`: A \\u escape is half of a character."),
        (
            r#"{"rules": {"a`, expected `b": 1}}"#,
            "unknown_field",
            "There is no field \"a`, expected `b\" here (known: answering, direction, asking, question, peek).",
        ),
    ] {
        let problem = read(text).unwrap_err();
        assert_eq!((problem.code, problem.detail.as_str()), (code, detail));
    }
}

#[test]
fn broken_json_is_unreadable_even_after_a_wrong_field() {
    let problem = read("{\"playres\": [],\n oops}").unwrap_err();
    assert_eq!((problem.status, problem.code, problem.line), (400, "unreadable", Some(2)));
    let deep = format!("{{\"deck\": {}", "[".repeat(100_000));
    assert_eq!(read(deep).unwrap_err().status, 400);
}

#[test]
fn limits_are_reached_and_then_named() {
    let mut padded = document().to_string();
    padded += &" ".repeat(MAX_DOCUMENT_BYTES - padded.len());
    assert!(read(&padded).is_ok());
    assert!(read(padded + " ").unwrap_err().detail.contains("2 MiB"));
    let events = |count| with("/events", json!(vec![&document()["events"][1]; count]));
    assert_eq!(read(events(5000)).unwrap().entries().len(), 5000);
    let problem = read(events(5001)).unwrap_err();
    assert!(problem.status == 413 && problem.detail.contains("5000"), "{problem:?}");
}

#[test]
fn claims_read_the_same_in_both_forms() {
    let game = read(document().to_string()).unwrap();
    let claim = |value: &Value| read_json::<ClaimInput>(value.to_string().as_bytes())?.to_claim(&game);
    for (text, object) in [
        ("ben HAS rope.", json!({"type": "has", "player": "Ben", "card": "Rope"})),
        ("The envelope has Hall", json!({"type": "has", "player": "envelope", "card": "Hall"})),
        ("Ben does not have Rope", json!({"type": "lacks", "player": "Ben", "cards": ["Rope"]})),
        (
            "Ben has one of Rope; Hall",
            json!({"type": "has_one_of", "player": "Ben", "cards": ["Hall", "Rope"]}),
        ),
        ("Solution: Plum, ?, Hall", json!({"type": "solution", "cards": ["Plum", "?", "Hall"]})),
    ] {
        assert_eq!(claim(&json!(text)), Ok(claim(&object).unwrap()), "{text}");
    }
    for bad in [
        json!("Ben has Rope, Hall"),
        json!("Ben has Rope (ignored)"),
        json!("Ben has Rope # and\nBen has Hall"),
        json!("Ben accuses Plum, Rope, Hall: wrong"),
        json!("solution is ?, ?, ?"),
        json!("solution is Plum, Rope"),
        json!({"type": "solution", "player": "Ben", "cards": ["Plum", "Rope", "Hall"]}),
        json!({"type": "lacks", "player": "Ben", "cards": []}),
    ] {
        assert!(claim(&bad).is_err(), "{bad}");
    }
}

#[test]
fn a_view_keeps_what_one_player_had_seen() {
    let record = "Players: Ana, Ben, Cy
        Hand of Ben: Scarlet, White, Knife, Rope, Hall, Study
        Hand of Cy: Green, Plum, Pipe, Wrench, Kitchen, Lounge
        Ana suggests Plum, Gun, Library: Cy shows Plum
        Ana suggests Plum, Rope, Library: Ben shows Rope
        Cy has Green (seen by: Ana)
        Ana has Gun";
    let view =
        |viewer: &str, after| View { after, viewer: Some(viewer.into()) }.apply(read(record).unwrap().into());
    let seen = GameDocument::from(&view("ben", Some(3)).unwrap().game).to_text();
    assert_eq!(
        seen.lines().skip(2).collect::<Vec<_>>(),
        [
            "Me: Ben",
            "Hand: Miss Scarlet, Mrs. White, Knife, Rope, Study, Hall",
            "",
            "Ana suggests Professor Plum, Revolver, Library: Cy shows",
            "Ana suggests Professor Plum, Rope, Library: Ben shows Rope",
            "Ben suggests ?, ?, ?: nobody asked (ignored)",
        ]
    );
    assert!(view("Ana", None).unwrap_err().detail.contains("hand of Ana"));
    assert!(view("Ben", Some(5)).unwrap_err().detail.contains("end at 4"));
    assert_eq!(view("Bem", None).unwrap_err().suggestions, ["Ben"]);
}
