//! The rules behind the form in which turns are entered.

use serde_json::{Value, json};

use crate::call;

const PLUM: [&str; 3] = ["Professor Plum", "Wrench", "Lounge"];

fn game(rules: &Value) -> Value {
    let hand = ["Mrs. White", "Knife", "Rope", "Kitchen", "Library"];
    json!({"players": ["Ada", "Bo", "Cleo", "Dev"], "me": "Ada", "hand": hand, "rules": rules})
}

/// The answers after `taps`, each an entry to add or `"rest"`.
fn after(game: &Value, by: &str, cards: [&str; 3], taps: &Value) -> Value {
    let suggestion = json!({"type": "suggestion", "by": by, "cards": cards, "responses": []});
    taps.as_array().unwrap().iter().fold(json!({"entered": []}), |answers, tap| {
        let request = json!({
            "game": game, "suggestion": suggestion, "entered": answers["entered"], "detailed": false,
            "add": tap.as_object(), "rest_passed": tap == "rest",
        });
        call("pad/answers", &request)
    })
}

fn showed(player: &str) -> Value {
    json!({"player": player, "showed": true})
}

#[test]
fn a_card_that_the_owner_saw_is_asked_for() {
    let game = game(&json!({}));
    let open =
        after(&game, "Ada", ["Professor Plum", "Rope", "Lounge"], &json!([showed("Bo"), showed("Cleo")]));
    assert_eq!(open["event"], Value::Null);
    assert_eq!(open["rows"][0]["said"], "passed");
    assert_eq!(open["rows"][1]["options"], json!(["Professor Plum", "Lounge"]));

    let unseen = after(&game, "Bo", PLUM, &json!([showed("Dev")]));
    assert_eq!(
        unseen["event"],
        json!({"type": "suggestion", "by": "Bo", "cards": PLUM, "refuted_by": "Dev"})
    );
    let only = after(&game, "Dev", ["Professor Plum", "Rope", "Lounge"], &json!([showed("Ada")]));
    assert_eq!(only["event"]["shown"], "Rope");
}

#[test]
fn passes_follow_from_the_rules() {
    let said = |answers: Value| {
        answers["rows"].as_array().unwrap().iter().map(|row| row["said"].clone()).collect::<Value>()
    };
    let taps = json!([showed("Dev")]);
    let under = |rules: Value| said(after(&game(&rules), "Bo", PLUM, &taps));
    assert_eq!(under(json!({})), json!(["passed", "showed", "unasked"]));
    assert_eq!(under(json!({"direction": "counterclockwise"})), json!(["passed", "showed", "unasked"]));
    assert_eq!(under(json!({"asking": "anyone"})), json!(["unasked", "showed", "unasked"]));
    assert_eq!(under(json!({"answering": "everyone"})), json!([null, "showed", "passed"]));
}

#[test]
fn an_unanswered_question_allows_a_look_at_a_face_down_card() {
    let two = json!({"players": ["Ada", "Bo"], "face_down": 4});
    assert_eq!(after(&two, "Bo", PLUM, &json!(["rest"]))["may_peek"], true);
    assert_eq!(after(&two, "Bo", PLUM, &json!([showed("Ada")]))["may_peek"], false);
    assert_eq!(after(&game(&json!({})), "Bo", PLUM, &json!(["rest"]))["may_peek"], false);
}

#[test]
fn games_of_counts_have_their_own_questions() {
    let vienna = call("pad", &json!({"deck": "black-vienna", "players": ["Ada", "Bo", "Cleo"]}));
    assert_eq!((&vienna["questions"], &vienna["accusation"][0]["size"]), (&json!(["count"]), &json!(3)));

    let table = json!({"deck": "sleuth", "players": ["Ada", "Bo", "Cleo", "Dev", "Eli"]});
    let rows = call("pad", &table)["attributes"].take();
    let widths: Vec<usize> =
        rows.as_array().unwrap().iter().map(|row| row.as_object().unwrap().len()).collect();
    assert_eq!(widths, [4, 3, 3]);
    let three = call("hand-sizes", &json!({"deck": "sleuth", "players": ["Ada", "Bo", "Cleo"]}));
    assert_eq!(three, json!({"dealt": 33, "sizes": [11, 11, 11], "leftovers": 2}));
}

#[test]
fn the_turn_passes_to_whoever_gave_a_count_once_the_record_shows_that_it_does() {
    let next = |turns: &[(&str, &str)]| {
        let count =
            |&(by, player)| json!({"type": "count", "by": by, "player": player, "cards": ["A"], "max": 1});
        let events: Vec<Value> = turns.iter().map(count).collect();
        let game = json!({"deck": "black-vienna", "players": ["Ada", "Bo", "Cleo", "Dev"], "events": events});
        call("notebook", &json!({"from": {"new": {"game": game}}}))["view"]["order"]["next"].take()
    };
    assert_eq!(next(&[("Ada", "Cleo"), ("Bo", "Ada")]), "Cleo");
    assert_eq!(next(&[("Ada", "Cleo"), ("Cleo", "Bo")]), "Bo");
}
