use serde_json::json;

use crate::SMALL;
use crate::binary::{command, run};

#[test]
fn the_sheet_is_plain_in_a_pipe() {
    let done = run(&["deduce", "-"], format!("{SMALL}Ana suggests Fox, Net: Ben shows"));
    assert_eq!((done.status, &*done.stderr), (0, ""));
    assert_eq!(
        done.stdout,
        "             Ana   Ben   Envelope
who ─────────────────────────────
  Cat         ✓     ·       ·
  Fox         ·     ✓       ·
  Owl         ·     ·       ✓
how ─────────────────────────────
  Net         ✓     ·       ·
  Axe         ·     ?       ?
  Saw         ·     ?       ?
─────────────────────────────────
cards known  2/2   1/2     1/2

Not solved yet: who Owl, how open.
✓ has   · lacks   ? maybe
"
    );
}

#[test]
fn the_sheet_has_colour_when_asked() {
    let sheet =
        |force| command().args(["deduce", "examples/friday.txt"]).env("CLICOLOR_FORCE", force).output();
    assert!(sheet("1").unwrap().stdout.contains(&0x1b));
    assert!(!sheet("").unwrap().stdout.contains(&0x1b));
}

#[test]
fn odds_are_percentages() {
    let sheet = run(&["deduce", "-", "--odds"], format!("{SMALL}Ana suggests Fox, Axe: Ben shows")).stdout;
    let row =
        |card| sheet.lines().find(|line| line.contains(card)).unwrap().split_whitespace().collect::<Vec<_>>();
    assert_eq!([row("Fox"), row("Saw")], [["Fox", "·", "67%", "33%"], ["Saw", "·", "33%", "67%"]]);
    assert!(sheet.contains("3 deals fit"), "{sheet}");
}

#[test]
fn the_report_as_json() {
    let game = format!("{SMALL}Ben has Fox\nBen lacks Saw");
    let report = run(&["deduce", "-", "--json", "--odds"], &game).json();
    assert_eq!(report["status"], "solved");
    assert_eq!(report["solution"], json!({"who": "Owl", "how": "Saw"}));
    let ben =
        json!({"name": "Ben", "has": ["Fox", "Axe"], "lacks": ["Cat", "Owl", "Net", "Saw"], "maybe": []});
    assert_eq!(report["players"][1], ben);
    assert_eq!(
        (&report["odds"]["deals"], &report["odds"]["cards"]["Fox"]),
        (&json!("1"), &json!({"Ben": 1.0}))
    );
    let earlier = run(&["deduce", "-", "--json", "--after", "1", "--engine", "sat"], &game).json();
    assert_eq!(earlier["solution"], json!({"who": "Owl", "how": null}));
}

#[test]
fn a_checked_answer_is_that_of_auto_and_says_whether_it_was_confirmed() {
    let deduce = |flags: &[&str]| run(&[&["deduce", "examples/friday.txt"], flags].concat(), "");
    for (budget, confirmed, words) in [("9000000", true, "has confirmed"), ("9000", false, "Not checked")] {
        let mut expected = deduce(&["--json", "--odds", "--budget", budget]).json();
        assert_eq!((&expected["complete"], expected.get("checked")), (&json!(true), None));
        expected["checked"] = confirmed.into();
        assert_eq!(deduce(&["--json", "--odds", "--budget", budget, "--engine", "checked"]).json(), expected);
        assert!(deduce(&["--budget", budget, "--engine", "checked"]).stdout.contains(words));
    }
    let line = json!({"game": "Players: Ana, Ben, Cy\nBen has Rope\nCy has Rope"}).to_string();
    let report = &run(&["check", "-", "--engine", "checked"], &line).json()["report"];
    assert_eq!((&report["status"], &report["checked"]), (&json!("contradictory"), &json!(true)));
}

#[test]
fn a_spent_budget_is_reported() {
    let done = run(&["deduce", "examples/friday.txt", "--engine", "sat", "--budget", "1"], "");
    assert!(done.status == 0 && done.stdout.contains("budget ran out"), "{done:?}");
}

#[test]
fn a_contradiction_shows_its_events_and_repairs() {
    let game = format!("{SMALL}Ben has Axe\nBen has Fox\nAna suggests Fox, Net: nobody shows");
    let done = run(&["deduce", "-"], &game);
    assert_eq!(done.status, 1);
    for line in
        ["2. Ben has Fox\n", "3. Ana suggests Fox, Net: nobody shows\n", "Ana suggests Fox, Net: Ben shows\n"]
    {
        assert!(done.stdout.contains(line), "{} lacks {line}", done.stdout);
    }
    let report = run(&["deduce", "-", "--json"], &game).json();
    assert_eq!((&report["conflict"]["events"], report.get("players")), (&json!([2, 3]), None));
}

#[test]
fn control_characters_in_names_are_escaped() {
    let game = SMALL.replace("Ben", r#""B\u001b[2J\u0007""#).replace("Owl", r#""O\u001b[2J\u0007""#);
    let clash = format!(r#"{game}"B 2J" has "O 2J"{0}envelope has "O 2J""#, "\n");
    for (game, status) in
        [(format!("{game}envelope lacks Fox"), 0), (clash, 1), (format!("{game}B has Fox"), 2)]
    {
        let done = run(&["deduce", "-"], game);
        let shown = done.stdout + &done.stderr;
        assert!(done.status == status && shown.contains(r"\u001b[2J\u0007"), "{shown}");
        assert!(!shown.contains(['\u{1b}', '\u{7}']), "{shown}");
    }
}

#[test]
fn bad_input_ends_with_status_2_and_a_cause() {
    for (arguments, input, words) in [
        (&["deduce", "no-such-file"][..], "", "Cannot read no-such-file"),
        (&["deduce", "examples"], "", "Cannot read examples"),
        (&["check", "examples"], "", "Cannot read examples"),
        (&["deduce", "-"], "", "is empty"),
        (&["cnf", "-"], "{\"players\": [", "not valid JSON"),
        (&["normalize", "-"], r#"{"players": ["Ana"], "me": "Anna"}"#, "Did you mean \"Ana\"? (at /me)"),
        (&["deduce", "-", "--as", "Ben"], SMALL, "hand of Ben"),
        (&["deduce", "-", "--engine", "fast"], SMALL, "auto, sat, matrix"),
        (&["check", "-", "--jobs", "0"], "", "--jobs"),
    ] {
        let done = run(arguments, input);
        assert!(done.status == 2 && done.stdout.is_empty() && done.stderr.contains(words), "{done:?}");
    }
}

#[test]
fn the_examples_are_one_game_in_two_forms() {
    let log = run(&["normalize", "examples/friday.txt"], "").stdout;
    assert!(log.starts_with("Deck: classic\nPlayers: "), "{log}");
    assert_eq!(run(&["normalize", "examples/friday.json"], "").stdout, log);
    let json = run(&["normalize", "-", "--json"], &log).stdout;
    assert_eq!(run(&["normalize", "-"], json).stdout, log);
}

#[test]
fn the_formula_is_dimacs() {
    let dimacs = run(&["cnf", "-"], SMALL).stdout;
    let (comments, lines): (Vec<&str>, Vec<&str>) = dimacs.lines().partition(|line| line.starts_with('c'));
    assert!(comments.iter().any(|comment| comment.contains("Ben") && comment.contains("Owl")), "{dimacs}");
    assert!(
        lines[0].starts_with("p cnf ") && lines[0].ends_with(&format!(" {}", lines.len() - 1)),
        "{dimacs}"
    );
}

#[test]
fn a_sheet_goes_out_and_comes_back() {
    let log = run(&["normalize", "examples/friday.txt"], "").stdout;
    let sheet = run(&["normalize", "examples/friday.txt", "--csv"], "").stdout;
    assert!(
        sheet.contains("\r\nTurn,Player,Suspect,Weapon,Room,Shown by,Card\r\n1,Ada,Mrs. Peacock,"),
        "{sheet}"
    );
    assert_eq!(run(&["normalize", "-"], sheet).stdout, log);
}

#[test]
fn a_deck_may_be_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("zoo.txt");
    std::fs::write(&file, "Category who: Cat (Puss), Fox\nCategory where (room): Den, Sty").unwrap();
    let report =
        run(&["deduce", "-", "--json", "--deck", file.to_str().unwrap()], "Players: Ana, Ben\nBen has Puss");
    assert_eq!(report.json()["solution"]["who"], "Fox");
}

#[test]
fn warnings_and_all_bad_lines_go_to_standard_error() {
    let warned = run(&["deduce", "-", "--json"], "Master Detective\nPlayers: Ana, Ben, Cy");
    assert!(warned.status == 0 && warned.stderr.starts_with("warning: Line 1: "), "{warned:?}");
    assert_eq!(warned.json()["warnings"][0]["code"], "title_names_edition");
    let refused = run(&["deduce", "-"], "Players: Ana, Ben, Cy\nBen has Rpoe\nBen has Rope\nCy has !Hall");
    let starts: Vec<&str> = refused.stderr.lines().map(|line| &line[..14]).collect();
    assert_eq!((refused.status, starts), (2, vec!["error: Line 2:", "error: Line 4:"]));
}

#[test]
fn decks_and_completions() {
    let decks = run(&["decks", "--json"], "").json();
    assert_eq!(decks["decks"][4]["id"], "master-detective");
    assert_eq!(decks["decks"][4]["rules"]["answering"], "everyone");
    assert!(run(&["decks"], "").stdout.contains("Dr. Orchid"));
    assert!(run(&["completions", "bash"], "").stdout.contains("--odds"));
}

#[test]
fn categories_and_citations_are_in_the_language() {
    let sheet = run(&["deduce", "-", "--lang", "de"], "Players: Ana, Ben, Cy").stdout;
    assert!(sheet.contains("\nTatwaffe ─") && sheet.contains(", Raum ungeklärt."), "{sheet}");
    assert!(run(&["deduce", "-", "--lang", "de"], SMALL).stdout.contains("\nwho ─"));
    for (citation, worded) in
        [("(turns 3, 7)", "(Züge 3, 7)"), ("(turn 3)", "(Zug 3)"), ("(set-up)", "(Spielaufbau)")]
    {
        let told =
            run(&["explain", "examples/friday.txt", "Dev has Dining Room", citation, "--lang", "de"], "");
        assert!(
            told.stdout.lines().next().unwrap().ends_with(&format!("Dev hat Dining Room {worded}")),
            "{told:?}"
        );
    }
}
