//! The board is the same in every interface.

use serde_json::{Value, json};

use crate::binary::run;
use crate::client::Client;
use crate::json_mapping::canonical;

fn square(column: u8, row: u8) -> Value {
    json!({"column": column, "row": row})
}

/// A message's answer with its squares and places written as in a document.
fn as_document(value: &Value) -> Value {
    match value {
        Value::Object(fields) if fields.contains_key("column") => json!([value["column"], value["row"]]),
        // The arguments of a sentence can have a `room` too.
        Value::Object(fields) if fields.contains_key("args") => value.clone(),
        Value::Object(fields) => match fields.get("square").or(fields.get("room")) {
            Some(place) => as_document(place),
            None => fields.iter().map(|(name, field)| (name.clone(), as_document(field))).collect(),
        },
        Value::Array(items) => items.iter().map(as_document).collect(),
        _ => value.clone(),
    }
}

#[tokio::test]
async fn reach_is_the_same_in_every_interface() {
    let client = Client::start(|_| {}).await;
    let expected =
        run(&["reach", "--from", "Study", "--roll", "9", "--occupied", "17,20", "--dice", "2", "--json"], "")
            .json();
    let request = json!({"from": "Study", "roll": 9, "occupied": [[17, 20]], "dice": 2});
    assert_eq!(client.rest("/v1/boards/reach", &request).await, expected);

    let plan = client.unary("Boards", &json!({})).await.unwrap()["boards"][0].take();
    let message = json!({"board": {"plan": plan}, "from": {"room": "Study"}, "roll": 9, "occupied": [{"square": square(17, 20)}], "dice": 2});
    assert_eq!(as_document(&client.unary("Reach", &message).await.unwrap()), expected);

    let off_board =
        client.unary("Reach", &json!({"from": {"square": {"column": 264, "row": 18}}, "roll": 9})).await;
    assert_eq!(client.problem(&off_board.unwrap_err())["pointer"], "/from");
}

#[tokio::test]
async fn advice_on_the_board_is_the_same_in_every_interface() {
    let client = Client::start(|_| {}).await;
    let log = "Players: Ana, Ben, Cy\nMe: Ana\nHand: Plum, White, Rope, Knife, Hall, Study\n";
    let flags = ["--from", "8,25", "--roll", "9", "--pawn", "Ben:Green:Hall"];
    let expected = run(&[&["advise", "-", "--json", "--limit", "1"][..], &flags].concat(), log).json();
    assert_eq!(expected["next"]["to"], "Lounge");
    let printed = run(&[&["advise", "-"][..], &flags].concat(), log).stdout;
    assert!(printed.starts_with("Move to: Lounge\n") && printed.contains("\nSuggest: "), "{printed}");

    let at =
        json!({"from": [8, 25], "roll": 9, "pawns": [{"suspect": "Green", "player": "Ben", "at": "Hall"}]});
    assert_eq!(client.rest("/v1/advise", &json!({"game": log, "at": at, "limit": 1})).await, expected);
    let at = json!({"from": {"square": square(8, 25)}, "roll": 9, "pawns": [{"suspect": "Green", "player": "Ben", "at": {"room": "Hall"}}]});
    let answer = client.unary("Advise", &json!({"text_log": log, "at": at, "limit": 1})).await.unwrap();
    assert_eq!(canonical(&as_document(&answer)), canonical(&expected));
}
