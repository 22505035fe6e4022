//! What every command does with its user's text: encodings, control characters and warnings.

use std::fs;

use serde_json::json;

use crate::SMALL;
use crate::binary::{Run, command, run};

/// Runs the command `line` in a folder with these `files`, with colours as on a terminal.
fn run_with(files: &[(&str, Vec<u8>)], line: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    command().current_dir(&folder).args(line.split(' ')).env("CLICOLOR_FORCE", "1").output().unwrap().into()
}

#[test]
fn every_file_is_decoded_as_the_flag_says_and_never_by_a_guess() {
    let windows_1250 = |text: &str| text.chars().map(|c| if c == 'Ł' { 0xa3 } else { c as u8 }).collect();
    let key = json!({"verdict": "proved", "level": "basic"});
    let files = [
        ("game.txt", "Players: Łucja, Ben, Cy\nMe: Ben\nHand: Plum, Green, Rope, Knife, Hall, Study".into()),
        ("plain.txt", "Players: Ana, Ben".into()),
        ("deck.txt", "Category who: Łoza, Fox, Owl\nCategory how: Net, Axe, Saw".into()),
        ("batch.jsonl", json!({"game": "Players: Łucja, Ben"}).to_string()),
        ("answers.jsonl", json!({"id": "Ł", "meta": key, "answer": "Answer: proved"}).to_string()),
        ("lock.json", json!({"length": 1, "symbols": "ŁA"}).to_string()),
    ];
    let files = files.map(|(name, text): (_, String)| (name, windows_1250(&text)));
    for (line, expected) in [
        ("deduce game.txt", "Łucja"),
        ("normalize game.txt", "Łucja"),
        ("cnf game.txt", "Łucja"),
        ("explain game.txt Łucja lacks Rope", "Łucja"),
        ("prove game.txt Łucja lacks Rope", "Łucja"),
        ("advise game.txt --among Plum,Rope,Hall", "Łucja"),
        ("deduce plain.txt --deck deck.txt", "Łoza"),
        ("simulate --games 1 --players 2 --deck deck.txt", "Łoza"),
        ("check batch.jsonl", "Łucja"),
        ("grade answers.jsonl", "100.0%"),
        ("puzzle lock --file lock.json", "Ł"),
    ] {
        let decoded = run_with(&files, &format!("{line} --encoding windows-1250"));
        assert!(decoded.status == 0 && decoded.stdout.contains(expected), "{line}: {decoded:?}");
        let refused = run_with(&files, line);
        assert!(refused.status == 2 && (refused.stdout + &refused.stderr).contains("UTF-8"), "{line}");
    }
    let unknown = run_with(&files, "deduce game.txt --encoding klingon");
    assert!(unknown.status == 2 && unknown.stderr.contains("klingon"), "{unknown:?}");
}

#[test]
fn no_command_prints_a_users_control_characters() {
    // The bell, an escape sequence, DEL, the one-byte form of that sequence, and a right-to-left override.
    const CONTROLS: &str = "\u{7}\u{1b}[2J\u{7f}\u{9b}\u{202e}";
    let name = |start: &str| format!("{start}{CONTROLS}");
    let [ana, ben, cat, fox, owl] = ["Ana", "Ben", "Cat", "Fox", "Owl"].map(name);
    let deck = json!({"categories": [
        {"name": name("who"), "cards": [cat, fox, owl, "Elk", "Yak"]},
        {"name": "how", "cards": ["Net", "Axe", "Saw", "Pin", "Oar", "Awl"]},
    ]});
    let game = json!({"deck": deck, "players": [ana, ben, "Cy"], "me": ana, "hand": [cat, "Net", "Pin"],
        "events": [{"type": "has", "player": ben, "card": fox}]});
    let mut clash = game.clone();
    clash["events"][0]["card"] = json!(cat);
    let files = [
        ("deck.json", deck),
        ("clash.json", clash),
        ("batch.jsonl", json!({"id": name("id"), "game": game, "claims": [name("Zed has Net")]})),
        ("game.json", game),
        ("answers.jsonl", json!({"id": name("id"), "answer": null})),
        ("questions.jsonl", json!({"id": 1, "meta": {"verdict": "proved", "level": "basic"}})),
    ];
    let files = files.map(|(name, document)| (name, document.to_string().into_bytes()));
    let claim = json!({"type": "has", "player": ben, "card": fox});
    let with_json = [
        "deduce game.json --odds --reading".into(),
        "deduce clash.json".into(),
        "normalize game.json".into(),
        format!("explain game.json {claim}"),
        format!("prove game.json {claim}"),
        "advise game.json".into(),
        format!("advise game.json --by {ben} --cards {cat},Net"),
        "grade questions.jsonl answers.jsonl".into(),
        "puzzle lock --length 2 --symbols ab\u{9b}".into(),
        format!("puzzle trick decode {}", name("card")),
        format!("reach --roll 2 --from {}", name("room")),
    ];
    let others = [
        "normalize game.json --csv".into(),
        "cnf game.json".into(),
        "check batch.jsonl --explain".into(),
        "simulate --games 1 --players 3 --deck deck.json".into(),
        format!("questions --count 1 --level basic --steps 1- --deck deck.json --names {ana},{ben},Cy"),
        format!("arena --bots {}", name("bot")),
        format!("deduce {}", name("file")),
        format!("deduce game.json --engine {}", name("engine")),
        format!("deduce game.json --{}", name("flag")),
    ];
    let with_json = with_json.into_iter().flat_map(|line: String| [format!("{line} --json"), line]);
    for line in with_json.chain(others) {
        let done = run_with(&files, &line);
        let shown = done.stdout + &done.stderr;
        assert!(
            shown.contains(r"\u009b") || shown.contains(r"\u{9b}"),
            "{line:?} does not show the name: {shown:?}"
        );
        let has_control =
            shown.contains(['\u{7}', '\u{7f}', '\u{9b}', '\u{202e}']) || shown.contains("\u{1b}[2J");
        assert!(!has_control, "{line:?}: {shown:?}");
    }
}

#[test]
fn escaped_json_keeps_its_value() {
    let meta = json!(["é\u{7f}\u{9b}\u{2028}\n", {"\u{202e}": 1}]);
    assert_eq!(run(&["check", "-"], json!({"meta": meta, "game": SMALL}).to_string()).json()["meta"], meta);
}

#[test]
fn every_command_that_reads_a_game_gives_its_warnings() {
    let game = "Star Wars\nPlayers: Ana, Ben, Cy\nMe: Ana\nHand: Plum, Green, Rope, Knife, Hall, Study";
    let run = |line: &str| run(&line.split(' ').collect::<Vec<_>>(), game);
    let warnings = run("deduce - --json").json()["warnings"].take();
    let printed = format!("warning: {}\n", warnings[0]["detail"].as_str().unwrap());
    for line in [
        "deduce -",
        "normalize -",
        "explain - Ben has Lounge",
        "prove - Ben has Lounge",
        "advise - --among Plum,Rope,Hall",
        "advise - --by Ben --cards Rope",
    ] {
        assert_eq!(run(line).stderr, printed, "{line}");
        assert_eq!(run(&format!("{line} --json")).json()["warnings"], warnings, "{line}");
    }
    for line in ["cnf -", "normalize - --csv"] {
        assert_eq!(run(line).stderr, printed, "{line}");
    }
}
