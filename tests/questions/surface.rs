//! Nothing that can be seen without reasoning tells a question's verdict. `bench/guessing.py` measures the same.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::binary::run;
use crate::{cell, list, questions};

/// All that a question says, but for which of a player's unseen answers name which cards.
fn surface(question: &Value) -> Value {
    let (holder, card) = cell(question);
    let (mut game, mut mentions) = (question["game"].clone(), BTreeMap::new());
    for event in game["events"].as_array_mut().unwrap() {
        for named in list(&event["cards"]) {
            *mentions.entry(format!("{} {named}", event["refuted_by"])).or_insert(0) += 1;
        }
        event["cards"] = list(&event["cards"]).contains(card).into();
    }
    json!([holder, question["claims"], game, mentions])
}

#[test]
fn the_three_verdicts_share_their_tallies_and_their_sheet() {
    for flags in ["--level basic", "--level counting", "--level cases", "--level cases --view spectator"] {
        let asked = questions(&format!("--count 12 {flags}")).json_lines();
        assert_eq!(asked.len(), 12);
        for three in asked.chunks(3) {
            assert!(three.iter().all(|it| surface(it) == surface(&three[0])), "{flags}: {}", three[0]["id"]);
            let turns = |index: usize| list(&three[index]["game"]["events"]);
            let changed =
                (0..turns(0).len()).filter(|&turn| (1..3).any(|it| turns(it)[turn] != turns(0)[turn]));
            assert!((2..turns(0).len() / 2).contains(&changed.count()), "{flags}: {}", three[0]["id"]);
        }
    }
}

#[test]
fn reasoning_of_the_level_gets_somewhere_in_an_undetermined_record_too() {
    let asked = questions("--count 12 --level cases").json_lines();
    let open = asked.iter().filter(|it| it["meta"]["verdict"] == "undetermined");
    let batch: String = open.map(|it| format!("{it}\n")).collect();
    let [rules, all] =
        ["matrix", "auto"].map(|it| run(&["check", "-", "--engine", it], batch.clone()).json_lines());
    assert_eq!(all.len(), 4);
    let sheet = |answer: &Value| json!([answer["report"]["players"], answer["report"]["envelope"]]);
    assert!(rules.iter().zip(&all).all(|(rules, all)| sheet(rules) != sheet(all)));
}
