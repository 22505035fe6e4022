//! Trial imports of files that leave something open.

use serde_json::{Value, json};

use crate::call;

fn preview(text: &str, answers: &Value) -> Value {
    call("import/preview", &json!({"text": text, "answers": answers}))
}

#[test]
fn turns_alone_are_imported_once_the_players_are_given() {
    let sheet = "Friday night\nPlayer,Suspect,Weapon,Room,Shown by\nAna,Plum,Rope,Hall,Cy\nBen,Green,Knife,Study,nobody";
    let log = "Friday night\nAna suggests Plum, Rope, Hall: Cy shows\nBen suggests Green, Knife, Study: nobody shows";
    for text in [sheet, log] {
        let first = preview(text, &json!({}));
        assert_eq!(
            (&first["game"], &first["survey"]["players"]),
            (&Value::Null, &json!(["Ana", "Ben", "Cy"]))
        );
        let second = preview(text, &json!({"players": first["survey"]["players"], "me": "Ben"}));
        assert_eq!(
            (&second["game"]["me"], &second["game"]["events"][0]["refuted_by"]),
            (&json!("Ben"), &json!("Cy"))
        );
        assert_eq!(second["warnings"][0]["line"], 1);
    }
}

#[test]
fn the_edition_is_proposed_from_the_cards_and_replaces_the_one_named() {
    let text =
        "Deck: classic\nPlayers: Ana, Ben, Cy\nAna suggests Peach, Poison, Gazebo: Ben passes, Cy shows";
    let first = preview(text, &json!({}));
    assert_eq!(
        (&first["problem"]["line"], &first["survey"]["edition"]),
        (&json!(3), &json!("master-detective"))
    );
    assert_eq!(preview(text, &json!({"deck": "master-detective"}))["game"]["deck"], "master-detective");
}

#[test]
fn columns_without_known_headings_take_their_roles_and_lose_no_row() {
    let rows = "Ana;Plum;Rope;Hall;Cy\nBen;Green;Knife;Study;Ana";
    let answers =
        json!({"players": ["Ana", "Ben", "Cy"], "columns": ["asker", "named", "named", "named", "shower"]});
    for text in [rows.to_owned(), format!("Sleuth;A;B;C;Helper\n{rows}")] {
        let column = preview(&text, &json!({}))["survey"]["columns"][4].take();
        assert_eq!((&column["role"], &column["examples"]), (&Value::Null, &json!(["Cy", "Ana"])));
        assert_eq!(preview(&text, &answers)["game"]["events"].as_array().map(Vec::len), Some(2));
    }
}

#[test]
fn the_listed_players_are_known_before_the_text_is_understood() {
    let text = "Players: Ana, Ben (6), and Cy\nI suggest Plum, Rope, Hall: Cy shows";
    let first = preview(text, &json!({}));
    assert_eq!((&first["game"], &first["survey"]["listed"]), (&Value::Null, &json!(["Ana", "Ben", "Cy"])));
    assert_eq!(preview(text, &json!({"me": "Ben"}))["game"]["events"][0]["by"], "Ben");
}

#[test]
fn a_bad_answer_is_refused_without_a_line() {
    let problem = preview("Ana has Rope", &json!({"players": ["Ana", "ana"]}))["problem"].take();
    assert_eq!((&problem["code"], &problem["line"]), (&json!("invalid_name"), &Value::Null));
}
