use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};
use whodunit_api::notebook::{HandSizes, Notebook, NotebookEdit, SetupChange, TurnOrder, without_clashes};
use whodunit_api::{Budget, Options, Status};
use whodunit_core::Game;
use whodunit_format::{GameInput, parse_json};

use crate::{read, reopened};

fn game(log: &str) -> Game {
    GameInput::from(log).to_game().unwrap()
}

fn view(notebook: &Notebook) -> Value {
    json!(notebook.view("id", 1, None))
}

fn set_up(change: Value) -> NotebookEdit {
    read::<SetupChange>(change).into_edit().unwrap()
}

#[test]
fn undo_and_redo_retrace_any_edits_across_saves() {
    for seed in 0..20 {
        let mut rng = whodunit_play::seeded(seed, 0);
        let mut notebook = Notebook::new(game("Players: Ana, Ben, Cy"));
        // The model: every game so far, and which of them is the present.
        let (mut games, mut present, mut refused) = (vec![notebook.game().clone()], 0, 0);
        for _ in 0..60 {
            let mut names = ["Ana", "Ben", "Cy"];
            names.shuffle(&mut rng);
            let [one, other, third] = names;
            let lines = [
                format!("{one} suggests Plum, ?, Hall: {other} shows (skipped: {third})"),
                format!("{one} lacks Rope, Hall (seen by: {other})"),
                format!("{one} leaves with Plum, Green, Rope, Knife, Hall, Study"),
                format!("{one} accuses Plum, Rope, Hall: wrong (ignored)"),
            ];
            let event = lines.choose(&mut rng).unwrap().as_str().into();
            let number = rng.random_range(0..=notebook.game().entries().len() + 1);
            let edit = match rng.random_range(0..10) {
                0 => NotebookEdit::Insert(number, event),
                1 => NotebookEdit::Correct(number, event),
                2 => NotebookEdit::Remove(number),
                3 => set_up(json!({"players": names, "renamed": {"players": {one: other, other: one}}})),
                4 | 5 => NotebookEdit::Undo,
                6 => NotebookEdit::Redo,
                _ => NotebookEdit::Append(event),
            };
            let before = view(&notebook);
            match (notebook.edit(&edit), edit) {
                (Err(_), _) => {
                    refused += 1;
                    assert_eq!(view(&notebook), before);
                }
                (Ok(()), NotebookEdit::Undo) => present -= 1,
                (Ok(()), NotebookEdit::Redo) => present += 1,
                (Ok(()), _) => {
                    present += 1;
                    games.splice(present.., [notebook.game().clone()]);
                }
            }
            let after = view(&notebook);
            notebook = reopened(&notebook);
            assert_eq!((notebook.game(), &view(&notebook)), (&games[present], &after), "seed {seed}");
            assert_eq!(after["undo"].is_null(), present == 0);
            assert_eq!(after["redo"].is_null(), present + 1 == games.len());
        }
        assert!((1..50).contains(&refused), "seed {seed}: {refused}");
    }
}

#[test]
fn the_view_says_what_undo_and_redo_would_do() {
    let rename = set_up(json!({"players": ["Ana", "Bo", "Cy"]}));
    let replace = NotebookEdit::Replace(read(json!({"players": ["Di", "Ed"]})));
    let correct = NotebookEdit::Correct(1, "Cy has Rope".into());
    for (edit, undo, redo) in [
        (
            NotebookEdit::Append("Cy has Hall".into()),
            "Remove turn 2: Cy has Hall",
            "Put back turn 2: Cy has Hall",
        ),
        (correct, "Change turn 1 to: Ben has Rope", "Change turn 1 to: Cy has Rope"),
        (rename.clone(), "Go back to the earlier set-up", "Return to the later set-up"),
        (replace, "Go back to the earlier game, with 1 turn", "Return to the later game, with 0 turns"),
    ] {
        let mut notebook = Notebook::new(game("Players: Ana, Ben, Cy\nBen has Rope"));
        notebook.edit(&edit).unwrap();
        assert_eq!(view(&notebook)["undo"]["text"], undo);
        notebook.edit(&NotebookEdit::Undo).unwrap();
        assert_eq!(view(&notebook)["redo"]["text"], redo);
    }

    let mut notebook = Notebook::new(game("Players: Ana, Ben, Cy\nBen has Rope"));
    notebook.edit(&rename).unwrap();
    assert_eq!(view(&notebook)["undo"]["renamed"], json!({"players": {"Bo": "Ben"}, "cards": {}}));
    notebook.edit(&NotebookEdit::Remove(1)).unwrap();
    let event = json!({"type": "has", "player": "Bo", "card": "Rope"});
    let text = "Put back turn 1: Bo has Rope";
    let message = json!({"id": "notebook-step-insert", "args": {"number": 1, "event": "Bo has Rope"}});
    assert_eq!(
        view(&notebook)["undo"],
        json!({"type": "insert", "number": 1, "event": event, "renamed": null, "text": text, "message": message})
    );
}

#[test]
fn the_first_saved_format_opens_and_a_newer_one_is_refused() {
    let saved = r#"{"format": 1,
        "game": {"players": ["Ana", "Bo"], "events": [{"type": "has", "player": "Bo", "card": "Rope"}]},
        "undo": [{"replace": [{"players": ["Ana", "Ben"]}, {"players": {"Bo": "Ben"}, "cards": {}}]}, {"remove": 1},
            {"correct": [1, {"type": "has", "player": "Bo", "card": "Hall"}]}],
        "redo": [{"insert": [2, {"type": "has", "player": "Ana", "card": "Study"}]}]}"#;
    let mut notebook: Notebook = parse_json(saved).unwrap();
    notebook.edit(&NotebookEdit::Redo).unwrap();
    assert_eq!(notebook.game(), &game("Players: Ana, Bo\nBo has Rope\nAna has Study"));
    (0..4).for_each(|_| notebook.edit(&NotebookEdit::Undo).unwrap());
    assert_eq!(notebook.game(), &game("Players: Ana, Ben"));

    let refusal = parse_json::<Notebook>(r#"{"format": 3, "game": 7}"#).unwrap_err();
    assert!(refusal.detail.contains("newer version"), "{refusal}");
}

#[test]
fn turns_pass_over_those_who_are_out_or_gone() {
    let game = game(
        "Players: Ana (5), Ben (5), Cy (4), Di (4)
         Ana suggests Plum, Rope, Hall: Ben shows
         Ben accuses Plum, Rope, Study: wrong
         Cy leaves with Green, White, Knife, Lounge
         Di accuses Plum, Rope, Hall: wrong (ignored)
         Ana suggests Plum, Rope, Hall: Ben shows
         Di accuses Plum, Rope, Kitchen: right",
    );
    let orders: Vec<_> = (0..=6).map(|count| TurnOrder::of(&game.after(count))).collect();
    let next: Vec<_> = orders.iter().map(|order| order.next.as_deref().unwrap()).collect();
    assert_eq!(next, ["Ana", "Ben", "Cy", "Di", "Ana", "Di", "Ana"]);
    assert_eq!(json!(orders[2].answering.get("Ben")), json!(["Cy", "Di", "Ana"]));
    let answering = json!({"Ana": ["Ben", "Di"], "Ben": ["Di", "Ana"], "Di": ["Ana", "Ben"]});
    assert_eq!(
        json!(orders[5]),
        json!({"next": "Di", "answering": answering, "out": ["Ben"], "over": false})
    );
    assert!(orders[6].over);
}

#[test]
fn every_clash_is_set_aside() {
    let record =
        game("Players: Ana, Ben, Cy\nBen has Rope\nAna has Plum\nAna has Hall\nCy has Hall\nCy has Rope");
    let provisional = without_clashes(&record, &Options::default(), &Budget::default()).unwrap();
    assert_eq!((provisional.without, provisional.report.status), (vec![1, 3, 4, 5], Status::Open));
    assert_eq!(provisional.report.players[0].cards.has, ["Professor Plum"]);
    let ignored: Vec<bool> = provisional.game.events.iter().map(|event| event.ignored).collect();
    assert_eq!(ignored, [true, false, true, true, true]);

    let sound = without_clashes(&record.after(3), &Options::default(), &Budget::default()).unwrap();
    assert!(sound.without.is_empty());
}

#[test]
fn a_provisional_sheet_keeps_what_holds_under_every_repair() {
    let record = game("Players: Ana, Ben, Cy\nBen has Rope\nCy has Rope\nAna has Plum");
    let provisional = without_clashes(&record, &Options::default(), &Budget::default()).unwrap();
    assert_eq!((provisional.without, provisional.added), (vec![1, 2], vec![4, 5]));
    // Whichever turn is wrong, the other one puts Rope in the hand of Ben or Cy.
    let report = provisional.report;
    let may_have_rope = |holding: &whodunit_api::Holding| holding.maybe.iter().any(|card| card == "Rope");
    let players: Vec<bool> = report.players.iter().map(|player| may_have_rope(&player.cards)).collect();
    assert_eq!((players, may_have_rope(&report.envelope.unwrap())), (vec![false, true, true], false));
}

#[test]
fn hands_share_what_is_not_stated() {
    let stating = |size: usize| json!({"name": "", "hand_size": size});
    for (setup, dealt, sizes) in [
        (json!({"players": ["", "", "", ""]}), 18, vec![5, 5, 4, 4]),
        (json!({"players": [stating(4), "", "", ""]}), 18, vec![4, 5, 5, 4]),
        (json!({"players": ["", "", ""], "face_up": ["Rope"], "face_down": 4}), 13, vec![5, 4, 4]),
        (json!({"players": [stating(20), ""]}), 18, vec![20, 0]),
        (json!({"players": []}), 18, vec![]),
    ] {
        let found = HandSizes::of(&read(setup)).unwrap();
        assert_eq!((found.dealt, found.sizes), (dealt, sizes));
    }
}
