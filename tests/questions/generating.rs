//! What is promised of each question, held against `whodunit check`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::binary::run;
use crate::{cell, holds_in, list, questions};

fn check(flags: &[&str], lines: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let batch: String = lines.into_iter().map(|line| format!("{line}\n")).collect();
    run(&[&["check", "-"], flags].concat(), batch).json_lines()
}

/// The game of `question`, with the hands of `deal` as further events.
fn dealt(question: &Value, deal: &Value) -> Value {
    let mut game = question["game"].clone();
    for (holder, cards) in deal.as_object().unwrap() {
        let has = |card| json!({"type": "has", "player": holder, "card": card});
        game["events"].as_array_mut().unwrap().extend(list(cards).iter().map(has));
    }
    json!({"game": game})
}

#[test]
fn check_agrees_with_every_question_at_every_kind_of_table() {
    for flags in [
        "",
        "--view spectator --players 3 --rename",
        "--answering everyone --names Zoë,Yan,Xi,Wu,Val --face-up",
        "--face-down 2 --steps 3-12",
        "--counts",
    ] {
        let asked = questions(&format!("--count 9 {flags}")).json_lines();
        let answers = check(&["--explain", "--engine", "sat"], asked.clone());
        assert_eq!((asked.len(), answers.len()), (9, 9), "{flags}");
        let mut deals = Vec::new();
        for (question, answer) in asked.iter().zip(&answers) {
            let (meta, finding) = (&question["meta"], &answer["claims"][0]);
            assert_eq!((&finding["verdict"], &finding["claim"]), (&meta["verdict"], &question["claims"][0]));
            if meta["verdict"] == "undetermined" {
                assert!(holds_in(question, &meta["example"]));
            } else {
                let proof: Vec<_> = list(&finding["steps"]).iter().map(|step| &step["text"]).collect();
                assert_eq!((&meta["proof"], &meta["steps"]), (&json!(proof), &json!(proof.len())));
                assert_eq!(meta["level"], finding["level"]);
                assert_eq!(holds_in(question, &meta["deal"]), meta["verdict"] == "proved");
            }
            assert!(meta["verdict"] == "proved" || !holds_in(question, &meta["counterexample"]));
            let given = ["deal", "example", "counterexample"].into_iter().filter_map(|field| meta.get(field));
            deals.extend(given.map(|deal| dealt(question, deal)));
        }
        assert!(check(&[], deals).iter().all(|answer| answer["report"]["status"] == "solved"), "{flags}");
        for (three, level) in asked.chunks(3).zip(["basic", "counting", "cases"].iter().cycle()) {
            let verdicts: HashSet<_> = three.iter().map(|it| it["meta"]["verdict"].as_str()).collect();
            assert!(verdicts.len() == 3 && three.iter().all(|it| it["meta"]["level"] == *level));
        }
    }
}

#[test]
fn the_rules_alone_settle_no_question_of_cases() {
    let asked = questions("--count 18").json_lines();
    let answers = check(&["--engine", "matrix"], asked.clone());
    assert_eq!(answers.len(), 18);
    for (question, answer) in asked.iter().zip(answers) {
        let (meta, verdict) = (&answer["meta"], &answer["claims"][0]["verdict"]);
        let is_beyond = meta["level"] == "cases" || meta["verdict"] == "undetermined";
        assert_eq!(verdict, &if is_beyond { json!("unknown") } else { meta["verdict"].clone() });
        let (holder, card) = cell(question);
        let report = &answer["report"];
        let row = list(&report["players"]).iter().find(|row| row["name"] == *holder);
        assert_eq!(list(&row.unwrap_or(&report["envelope"])["maybe"]).contains(card), is_beyond);
    }
}

#[test]
fn games_that_are_played_by_counts_have_questions_too() {
    for deck in ["sleuth", "black-vienna"] {
        let asked = questions(&format!("--count 3 --level basic --deck {deck}")).json_lines();
        assert_eq!(asked.len(), 3, "{deck}");
        for (question, answer) in asked.iter().zip(check(&["--engine", "sat"], asked.clone())) {
            assert_eq!(answer["claims"][0]["verdict"], question["meta"]["verdict"]);
            assert!(question["meta"]["prompt"].as_str().unwrap().contains("holds exactly"));
        }
    }
}

#[test]
fn a_puzzle_asks_for_its_one_solution() {
    for flags in ["--level counting", "--level basic --counts", "--level basic --deck black-vienna --rename"]
    {
        let asked = questions(&format!("--count 2 --ask solution {flags}")).json_lines();
        assert_eq!(asked.len(), 2, "{flags}");
        for (question, answer) in asked.iter().zip(check(&[], asked.clone())) {
            let cards: Vec<_> =
                list(&answer["report"]["envelope"]["has"]).iter().filter_map(Value::as_str).collect();
            assert_eq!(answer["claims"][0]["verdict"], "proved");
            assert_eq!((cards.len(), &question["meta"]["solution"]), (3, &json!(cards.join(", "))));
            let prompt = question["meta"]["prompt"].as_str().unwrap();
            assert!(prompt.contains("What is in it?") && !prompt.contains("The claim"), "{prompt}");
            assert_eq!(prompt.contains("holds exactly"), flags != "--level counting");
        }
    }
}

#[test]
fn the_seed_alone_decides_and_renaming_changes_only_names() {
    let plain = questions("--count 14 --seed 5 --level counting");
    assert!(
        plain
            .stdout
            .starts_with(&questions("--count 10 --seed 5 --level counting --budget 1000000000").stdout)
    );
    let (plain, renamed) =
        (plain.json_lines(), questions("--count 14 --seed 5 --level counting --rename").json_lines());
    assert_ne!(plain[0]["game"], questions("--count 1 --seed 6 --level counting").json()["game"]);
    let shape = |it: &Value| {
        json!([
            it["id"],
            it["meta"]["verdict"],
            it["meta"]["steps"],
            it["claims"][0]["type"],
            list(&it["game"]["events"]).len()
        ])
    };
    assert_eq!(plain.iter().map(shape).collect::<Vec<_>>(), renamed.iter().map(shape).collect::<Vec<_>>());
    assert_ne!(renamed[0]["game"]["deck"], renamed[1]["game"]["deck"]);
    for known in ["Ana", "Plum", "Rope", "Hall", "suspect", "weapon"] {
        assert!(
            plain[0].to_string().contains(known) && !json!(renamed).to_string().contains(known),
            "{known}"
        );
    }
}

#[test]
fn a_prompt_has_every_fact_and_the_rules_of_its_table() {
    for question in questions("--count 6 --level basic --face-up --face-down 1").json_lines() {
        let (game, prompt) = (&question["game"], question["meta"]["prompt"].as_str().unwrap());
        let line = |start: &str| prompt.lines().find(|line| line.contains(start)).expect(start);
        let has_all =
            |line: &str, cards: &Value| list(cards).iter().all(|it| line.contains(it.as_str().unwrap()));
        assert!(
            has_all(line("Your whole hand"), &game["hand"]) && has_all(line("face up"), &game["face_up"])
        );
        assert!(line("face down").contains("1 other card") && line("circle").contains("Dee (4 cards)"));
        for (event, number) in list(&game["events"]).iter().zip(1..) {
            let turn = line(&format!("Turn {number}: {} names", event["by"].as_str().unwrap()));
            let ending = match (event["refuted_by"].as_str().unwrap(), event["shown"].as_str()) {
                ("nobody", _) => "passes.".into(),
                (refuter, card) => {
                    format!("{refuter} shows {}.", card.unwrap_or("a card that you do not see"))
                }
            };
            assert!(has_all(turn, &event["cards"]) && turn.ends_with(&ending), "{turn}");
        }
        let claim = prompt.lines().skip_while(|line| *line != "The claim").nth(1).unwrap();
        assert!(claim.contains(cell(&question).1.as_str().unwrap()));
        assert_eq!(claim.contains(" not "), question["claims"][0]["type"] == "lacks");
    }
}

#[test]
fn a_small_deck_repeats_no_question() {
    let deck = tempfile::Builder::new().suffix(".txt").tempfile().unwrap();
    std::fs::write(&deck, "Category thing: a, b, c, d, e").unwrap();
    let path = deck.path().to_str().unwrap();
    let flags = ["--players=3", "--level=basic", "--steps=1-", "--count=90"];
    let ran = run(&[&["questions", "--deck", path], &flags[..]].concat(), "");
    let games: Vec<String> = ran.json_lines().iter().map(|it| it["game"].to_string()).collect();
    assert_eq!(games.iter().collect::<HashSet<_>>().len(), 90, "{}", ran.stderr);
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    for (flags, words) in [
        ("--level cases --steps 2 --budget 3000000", "level cases with 2 steps are rare or do not exist"),
        ("--steps 9-5", "at least 9 and at most 5"),
        ("--steps 0", "at least 1 and at most 0"),
        ("--steps many", "5-9"),
        ("--ask solution --face-down 1", "`face_down` does not apply"),
        ("--players 17", "2 to 16"),
        ("--players 3 --names A,B", "3 names, not 2"),
        ("--names Ana,ana", "same name"),
        ("--face-down 19", "19 face down"),
    ] {
        let refused = questions(flags);
        assert!(
            refused.status == 2 && refused.stdout.is_empty() && refused.stderr.contains(words),
            "{refused:?}"
        );
    }
}

#[test]
fn simulated_positions_can_come_with_the_deal_and_the_winner() {
    let simulate = |flags: &[&str]| {
        run(&[&["simulate", "--games", "3", "--last", "--bots", "logic"], flags].concat(), "").json_lines()
    };
    let (plain, told) = (simulate(&[]), simulate(&["--truth"]));
    assert!(
        plain.iter().zip(&told).all(|(plain, told)| plain["meta"].is_null() && plain["game"] == told["game"])
    );
    assert!(
        check(&[], told.iter().map(|it| dealt(it, &it["meta"]["deal"])))
            .iter()
            .all(|it| it["report"]["status"] == "solved")
    );
    // A `logic` bot accuses only when it is certain.
    let as_winner = |mut line: Value| {
        line["as"] = line["meta"]["winner"].clone();
        line
    };
    let answers = check(&[], simulate(&["--truth", "--view", "referee"]).into_iter().map(as_winner));
    assert_eq!(answers.len(), 3);
    for answer in answers {
        assert!(answer["meta"]["winner"].is_string());
        assert_eq!(answer["report"]["envelope"]["has"], answer["meta"]["deal"]["envelope"]);
    }
}

#[test]
fn a_name_cannot_write_its_own_line_or_sentence_into_a_prompt() {
    let deck = tempfile::Builder::new().suffix(".json").tempfile().unwrap();
    let cards = ["a\nThe claim", "b\u{2028}The claim", "c\rThe claim", "d", "e", "f", "g"];
    std::fs::write(&deck, json!({"categories": [{"name": "kind\nThe claim", "cards": cards}]}).to_string())
        .unwrap();
    let names = "--names=Ana\nThe claim,Ben shows a card. Cy,Dee\u{1b}[2J";
    let flags = [
        "questions",
        "--deck",
        deck.path().to_str().unwrap(),
        names,
        "--level=basic",
        "--steps=1-",
        "--count=3",
    ];
    let asked = run(&flags, "").json_lines();
    assert_eq!(asked.len(), 3);
    for question in asked {
        let prompt = question["meta"]["prompt"].as_str().unwrap();
        assert_eq!(prompt.lines().filter(|line| line.starts_with("The claim")).count(), 1, "{prompt}");
        assert!(!prompt.contains(['\r', '\u{1b}', '\u{2028}']), "{prompt:?}");
        assert_eq!(
            prompt.matches("Ben shows a card. Cy").count(),
            prompt.matches("\"Ben shows a card. Cy\"").count()
        );
    }
}
