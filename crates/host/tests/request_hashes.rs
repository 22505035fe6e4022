//! A stored idempotency key holds the hash of its serialised request, so these forms must never change.

use serde::Serialize;
use whodunit_api::notebook::NotebookEdit;
use whodunit_api::table::{BotName, SeatRequest, TableAction};
use whodunit_format::GameDocument;

fn written(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap()
}

#[test]
fn requests_keep_their_serialised_form() {
    let game = r#"{"deck":"classic","players":[],"rules":{},"events":[]}"#;
    for (edit, text) in [
        (NotebookEdit::Append("x".into()), r#"{"Append":"x"}"#),
        (NotebookEdit::Insert(1, "x".into()), r#"{"Insert":[1,"x"]}"#),
        (NotebookEdit::Correct(1, "x".into()), r#"{"Correct":[1,"x"]}"#),
        (NotebookEdit::Remove(1), r#"{"Remove":1}"#),
        (NotebookEdit::SetUp(GameDocument::default()), &format!(r#"{{"SetUp":{game}}}"#)),
        (NotebookEdit::Replace(GameDocument::default()), &format!(r#"{{"Replace":{game}}}"#)),
        (NotebookEdit::Undo, r#""Undo""#),
        (NotebookEdit::Redo, r#""Redo""#),
    ] {
        assert_eq!(written(edit), text);
    }
    let show = r#"{"type":"show","card":"Rope"}"#;
    for (action, text) in [
        (TableAction::SeatBot(SeatRequest::default()), r#"{"SeatBot":{"bot":"logic","name":null}}"#),
        (TableAction::Unseat(2), r#"{"Unseat":2}"#),
        (TableAction::Start, r#""Start""#),
        (TableAction::Play(serde_json::from_str(show).unwrap()), &format!(r#"{{"Play":{show}}}"#)),
        (TableAction::PutBotIn(2, BotName::Paper), r#"{"PutBotIn":[2,"paper"]}"#),
        (TableAction::TakeBotOut(2), r#"{"TakeBotOut":2}"#),
        (TableAction::WithdrawKey(2), r#"{"WithdrawKey":2}"#),
    ] {
        assert_eq!(written(action), text);
    }
}
