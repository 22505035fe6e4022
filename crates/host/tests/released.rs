//! Types that `api` defines and that were released from this crate, used as a program for that release would.
//!
//! cargo-semver-checks cannot follow a re-export into another crate, so these are checked by compiling.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use utoipa::ToSchema;
use whodunit_api::Report;
use whodunit_format::{DeckDocument, EventInput, GameDocument, Keyed, Label, Labels, Rules};
use whodunit_host::{
    BotName, BotRequest, Ending, LeftoverRule, MoveDocument, MoveKind, NewTable, NotebookEdit, NotebookView,
    OpenSuggestion, PromptView, Review, SeatRequest, SeatView, Stage, TableAction, TableOptions, TableResult,
    TableView, WhatIf, You,
};

macro_rules! released {
    ($($name:ident: $($bound:path),+ { $($field:ident: $kind:ty),* })+) => {$(
        const _: fn($name) = |value| {
            fn has_traits<T: Clone + Debug + Send + Sync + Unpin $(+ $bound)+>(_: &T) {}
            has_traits(&value);
            $(let _: $kind = value.$field;)*
        };
    )+};
}

released! {
    NotebookEdit: Serialize {}
    NotebookView: Serialize, ToSchema {
        id: String, revision: i64, game: GameDocument, report: Option<Report>, can_undo: bool, can_redo: bool,
        read_only: bool
    }
    WhatIf: Default, DeserializeOwned, ToSchema { events: Vec<EventInput>, ignore: Vec<usize> }
    TableAction: Serialize {}
    NewTable: Default, DeserializeOwned, ToSchema {
        name: Option<Label>, bots: Vec<BotName>, start: bool, deck: DeckDocument, rules: Rules,
        leftovers: LeftoverRule, face_down: Option<usize>, assistance: Option<bool>, turn_seconds: Option<usize>,
        bot_pause_ms: Option<usize>
    }
    TableOptions: Serialize, DeserializeOwned, ToSchema {
        deck: DeckDocument, rules: Rules, leftovers: LeftoverRule, face_down: usize, assistance: bool,
        turn_seconds: Option<usize>, bot_pause_ms: usize
    }
    LeftoverRule: Copy, Default, Eq, Serialize, DeserializeOwned, ToSchema, Into<whodunit_play::Leftovers> {}
    BotName: Copy, Default, Eq, Serialize, DeserializeOwned, ToSchema, Into<whodunit_play::Bot> {}
    SeatRequest: Default, Serialize, DeserializeOwned, ToSchema { bot: BotName, name: Option<Label> }
    BotRequest: Default, DeserializeOwned, ToSchema { bot: BotName }
    MoveKind: Copy, Eq, Serialize, DeserializeOwned, ToSchema {}
    MoveDocument: Serialize, DeserializeOwned, ToSchema { kind: MoveKind, cards: Option<Labels>, card: Option<Label> }
    TableView: Serialize, ToSchema {
        id: String, revision: i64, code: Option<String>, status: Stage, options: TableOptions, you: You,
        seats: Vec<SeatView>, spectators: usize, turn: Option<Label>, suggestion: Option<OpenSuggestion>,
        waiting_for: Vec<Label>, deadline_ms: Option<i64>, prompt: Option<PromptView>, game: Option<GameDocument>,
        report: Option<Report>, result: Option<TableResult>
    }
    Stage: Copy, Eq, Serialize, ToSchema {}
    You: Serialize, ToSchema { seat: Option<u32>, name: Option<Label>, host: bool }
    SeatView: Serialize, ToSchema { id: u32, name: Label, person: bool, bot: Option<BotName>, host: bool, out: bool }
    OpenSuggestion: Serialize, ToSchema { by: Label, cards: Labels }
    PromptView: Serialize, ToSchema { moves: Vec<MoveKind>, cards: Option<Labels> }
    TableResult: Serialize, ToSchema {
        winner: Label, reason: Ending, solution: Labels, deal: Keyed<Labels>, record: GameDocument,
        review: Vec<Review>
    }
    Ending: Copy, Eq, Serialize, ToSchema {}
    Review: Serialize, ToSchema { player: Label, could_have_known: Option<usize>, complete: bool }
}

fn written(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap()
}

#[test]
fn variants_keep_their_words_and_numbers() {
    macro_rules! check {
        ($($variant:expr => $word:literal),+) => {
            let found = [$(($variant as usize, json!($variant))),+];
            assert_eq!(found.to_vec(), [$($word),+].map(Value::from).into_iter().enumerate().collect::<Vec<_>>());
        };
    }
    check!(BotName::Paper => "paper", BotName::Matrix => "matrix", BotName::Logic => "logic", BotName::Adviser => "adviser");
    check!(MoveKind::Suggest => "suggest", MoveKind::Show => "show", MoveKind::Accuse => "accuse", MoveKind::Pass => "pass");
    check!(LeftoverRule::Dealt => "dealt", LeftoverRule::FaceUp => "face_up");
    check!(Stage::Lobby => "lobby", Stage::Playing => "playing", Stage::Finished => "finished");
    check!(Ending::Accusation => "accusation", Ending::LastPlayer => "last_player");
}

/// Stored idempotency keys hold a hash of this text.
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
    ] {
        assert_eq!(written(action), text);
    }
}
