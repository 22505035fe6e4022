//! The review of recorded games, the coach, and explaining the solution.

use serde_json::{Value, json};
use whodunit_api::table::{Role, Table};
use whodunit_api::{Budget, Operation};
use whodunit_format::{Code, Problem};
use whodunit_play::seeded;

use crate::read;

const SEAT: &str = "Players: Ana, Ben, Cy
    Me: Ana
    Hand: Scarlett, Mustard, Knife, Rope, Hall, Lounge
    Ana suggests White, Knife, Hall: Ben shows White
    Ben suggests Peacock, Knife, Hall: Cy shows
    Cy suggests Green, Wrench, Kitchen: Ben shows\n";
const SOLVED: &str = "Ana suggests Plum, Wrench, Study: nobody shows\n";

pub(crate) fn run(operation: Operation, request: Value) -> Result<Value, Problem> {
    let answer = operation.run(request.to_string().as_bytes(), "{}", &Budget::default())?;
    Ok(serde_json::from_str(&answer).unwrap())
}

fn review(game: impl Into<Value>) -> Value {
    run(Operation::Review, json!({"game": game.into()})).unwrap()["review"].take()
}

fn mark(holder: &str, card: &str, mark: &str) -> Value {
    json!({"holder": holder, "card": card, "mark": mark})
}

#[test]
fn a_seats_record_is_reviewed_and_rivals_hands_can_be_added() {
    let ben = "Ben suggests Plum, Wrench, Study: nobody shows\n";
    let log = format!("{SEAT}{SOLVED}{ben}Ben accuses Plum, Wrench, Study: right\n");
    let own = review(&*log);
    assert_eq!(own.as_array().unwrap().len(), 1);
    assert_eq!([&own[0]["could_have_known"], &own[0]["missed_turns"]], [4, 1]);
    let missed = own[0]["moments"].as_array().unwrap().last().unwrap();
    assert_eq!((&missed["after"], &missed["better"]["type"]), (&json!(4), &json!("accuse")));
    assert_eq!(review(format!("{SEAT}{SOLVED}"))[0]["missed_turns"], 0);

    let imported = Operation::Normalize.run(log.as_bytes(), "{}", &Budget::default()).unwrap();
    let mut game: Value = serde_json::from_str(&imported).unwrap();
    game["players"][1]["hand"] = json!(["White", "Green", "Revolver", "Kitchen", "Ballroom", "Library"]);
    let both = review(game.clone());
    assert_eq!(both[0], own[0]);
    assert_eq!([&both[1]["could_have_known"], &both[1]["missed_turns"]], [5, 0]);
    game["players"][1]["hand"][0] = json!("Peacock");
    assert!(run(Operation::Review, json!({"game": game})).unwrap_err().is(Code::Contradictory));
    assert_eq!(review("Players: Ana, Ben, Cy"), json!([]));
}

#[test]
fn a_counted_game_is_reviewed() {
    let review = review(
        "Category gang (2 hidden): A, B, C, D, E, F\nPlayers: Ana, Ben\nMe: Ana\nHand: A, B
         Ben has exactly 1 of C, D\nBen has exactly 0 of D, E\nAna accuses C, F: wrong",
    );
    assert_eq!([&review[0]["could_have_known"], &review[0]["missed_turns"]], [2, 1]);
    assert_eq!(review[0]["moments"][0]["better"], json!({"type": "accuse", "cards": ["D", "E"]}));
}

#[test]
fn a_tables_record_gets_the_tables_review_and_advice_is_never_faulted() {
    for seed in 0..3 {
        let (rng, budget) = (&mut seeded(seed, 0), Budget::default);
        let request = json!({"bots": ["reader", "paper", "reader"], "start": true});
        let mut table = Table::create(&read(request), rng).unwrap();
        while let Some(change) = table.bot_move(rng, &budget()) {
            table.apply(change).unwrap();
        }
        let analysis = table.analyse(None, Default::default(), &budget());
        let result = json!(table.view("id", 1, Role::SPECTATOR, Some(&analysis)).result);
        let recorded = review(result["record"].clone());
        for seat in 0..3 {
            for field in ["player", "could_have_known", "missed_turns", "summary"] {
                assert_eq!(recorded[seat][field], result["review"][seat][field], "{seed}");
            }
        }
        assert_eq!([&recorded[0]["moments"], &recorded[2]["moments"]], [&json!([]); 2], "{seed}");
    }
}

#[test]
fn the_coach_sorts_marks_and_knows_no_more_than_the_seat() {
    let (wrong, guessed) = (mark("Ben", "Mrs. White", "no"), mark("Ben", "Mr. Green", "yes"));
    let marks = json!([wrong, guessed, mark("Cy", "Peacock", "yes"), mark("Cy", "Study", "maybe")]);
    let coaching = run(Operation::Coach, json!({"game": SEAT, "marks": marks})).unwrap();
    assert_eq!([&coaching["wrong"], &coaching["unjustified"]], [&json!([wrong]), &json!([guessed])]);
    let hint = &coaching["hint"];
    assert_eq!(hint["look"]["text"], "Look at turn 1.");
    assert_eq!(hint["marks"], json!([mark("Ben", "Mrs. White", "yes")]));

    let imported = Operation::Normalize.run(SEAT.as_bytes(), "{}", &Budget::default()).unwrap();
    let mut game: Value = serde_json::from_str(&imported).unwrap();
    game["players"][1]["hand"] = json!(["White", "Green", "Revolver", "Kitchen", "Ballroom", "Library"]);
    assert_eq!(run(Operation::Coach, json!({"game": game, "marks": marks})).unwrap(), coaching);

    let refusal =
        run(Operation::Coach, json!({"game": SEAT, "marks": [mark("Ben", "Rop", "no")]})).unwrap_err();
    assert_eq!(refusal.pointer.as_deref(), Some("/marks/0/card"));
    let contradictory = format!("{SEAT}Cy has White");
    assert!(run(Operation::Coach, json!({"game": contradictory})).unwrap_err().is(Code::Contradictory));
}

#[test]
fn following_the_hints_fills_in_the_whole_sheet() {
    let puzzle = |request| run(Operation::Mystery, request).unwrap()["game"].take();
    let games = [
        json!(SEAT),
        puzzle(json!({"level": "cases"})),
        puzzle(json!({"level": "counting", "deck": "black-vienna"})),
    ];
    for (index, game) in games.iter().enumerate() {
        let (mut marks, mut missing) = (Vec::new(), u64::MAX);
        while missing > 0 {
            let coaching = run(Operation::Coach, json!({"game": game, "marks": marks})).unwrap();
            assert_eq!([&coaching["wrong"], &coaching["unjustified"]], [&json!([]); 2]);
            let before = std::mem::replace(&mut missing, coaching["missing"].as_u64().unwrap());
            assert!(missing < before && coaching["complete"] == true, "{coaching}");
            assert!(missing > 0 || coaching["solved"] == (index > 0));
            marks.extend(coaching["hint"]["marks"].as_array().into_iter().flatten().cloned());
        }
    }
}

#[test]
fn the_solution_is_explained_without_being_named() {
    let explain =
        |game: &str, claim: Value| run(Operation::Explain, json!({"game": game, "claim": claim})).unwrap();
    let solved = format!("{SEAT}{SOLVED}");
    let named = explain(&solved, json!("solution is Plum, Wrench, Study"));
    assert_eq!(named["verdict"], "proved");
    assert_eq!(explain(&solved, json!("solution")), named);
    assert_eq!(explain(&solved, json!({"type": "solution"})), named);
}

#[test]
fn an_unknown_solution_is_never_guessed() {
    let open = format!("{SEAT}envelope has Plum\nenvelope lacks Candlestick, Pipe\nenvelope has Study");
    let expected = "The solution is not known. The envelope holds Professor Plum and Study. \
        These weapon cards could still be in the envelope: Revolver, Wrench.";
    for operation in [Operation::Explain, Operation::Prove] {
        for (game, verdict, summary) in [
            (open.clone(), "undetermined", expected),
            (format!("{SEAT}Cy has White"), "contradictory", "The solution is not known."),
        ] {
            let mut finding = run(operation, json!({"game": game, "claim": "Solution"})).unwrap();
            assert!(finding.as_object_mut().unwrap().remove("message").is_some());
            assert_eq!(finding, json!({"verdict": verdict, "summary": summary, "complete": true}));
        }
    }
    let request = json!({"game": open, "claim": "solution"}).to_string();
    for work in (0..24).map(|power| 1 << power) {
        let finding = Operation::Explain.run(request.as_bytes(), "{}", &Budget::new(work)).unwrap();
        assert!(!finding.contains(r#""claim""#) && !finding.contains("example"), "{finding}");
    }
}

#[test]
fn the_coach_refuses_a_tick_and_a_cross_in_one_cell() {
    let coach = |marks: &[&str]| {
        let marks: Vec<_> = marks.iter().map(|it| mark("ben", "Green", it)).collect();
        run(Operation::Coach, json!({"game": SEAT, "marks": marks}))
    };
    for marks in [["yes", "maybe", "no"], ["no", "no", "yes"]] {
        let refusal = coach(&marks).unwrap_err();
        assert_eq!(
            refusal.detail,
            "Mr. Green is both ticked and crossed off for Ben. Keep one of the marks."
        );
        assert_eq!(refusal.pointer.as_deref(), Some("/marks/2"));
    }
    assert_eq!(coach(&["yes", "yes", "maybe"]).unwrap(), coach(&["yes"]).unwrap());
}
