use serde_json::json;

use crate::binary::{self, Run};

fn puzzle(arguments: &str, input: &str) -> Run {
    binary::run(&["puzzle"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), input)
}

#[track_caller]
fn assert_prints(arguments: &str, status: i32, words: &str) {
    let run = puzzle(arguments, "");
    let text = if status == 2 { &run.stderr } else { &run.stdout };
    assert!(run.status == status && text.contains(words), "{arguments}: {run:?}");
}

#[test]
fn locks_are_described() {
    let example = "lock 7068:1,0 0378:0,2 1453:2,0 6792:1,1";
    assert_prints(example, 0, "The only code is 7493.\n");
    assert_prints(&format!("{example} --method enumerate"), 0, "The only code is 7493.\n");
    assert_prints(&format!("{example} --method hill-climb"), 0, "there may be others.\n  7493\n");
    assert_prints(&format!("{example} --budget 10"), 0, "The budget ran out");
    assert_prints("lock 012:0,3", 0, "2 codes fit.\n  120  201\n");
    assert_prints(
        "lock --length 2 --symbols RGB --repeats --limit 2",
        0,
        "9 codes fit.\n  RR  RG\n  (2 listed",
    );
    assert_prints("lock 12:2,0 56:0,0 13:0,0", 1, "clash:\n  1: 12  2 right, 0 misplaced\n  3: 13");
}

#[test]
fn a_lock_comes_from_a_file_with_more_clues_after_it() {
    let file = json!({"length": 2, "clues": [{"guess": "01", "right": 1, "misplaced": 0}]});
    assert_eq!(puzzle("lock --file - 70:0,2 --json", &file.to_string()).json()["codes"], json!(["07"]));
}

#[test]
fn the_trick_is_explained() {
    assert_prints("trick decode 10♥ Q♠ J♦ 9♦", 0, "Hidden: 3H\n");
    assert_prints("trick decode 10♥ Q♠ J♦ 9♦", 0, "Q♠ J♦ 9♦ lie high-mid-low, which means 6.");
    assert_prints("trick encode 9c,TC,2_s,3S,KH --order suit", 0, "Shown:  9C KH 2S 3S\nHidden: 10C\n");
}

#[test]
fn practice_marks_answers() {
    let dealt = puzzle("trick practice --seed 3", "").stdout;
    let shown = dealt.lines().find_map(|line| line.strip_prefix("Shown: ")).unwrap();
    let decoded = puzzle(&format!("trick decode {shown} --json"), "").json();
    let (hidden, wrong) = (decoded["hidden"].as_str().unwrap(), decoded["shown"][0].as_str().unwrap());

    let marked = puzzle("trick practice --seed 3 --rounds 1", &format!("oops\n{wrong}\n")).stdout;
    assert!(
        marked.contains("is not a card") && marked.contains("Wrong.") && marked.ends_with("0 of 1 right.\n")
    );
    let marks = puzzle("trick practice --seed 3 --json", &format!("{hidden}\r\nq\n")).json();
    assert_eq!(marks, json!({"seed": 3, "answered": 1, "right": 1}));
}

#[test]
fn the_race_has_a_winner_and_a_table() {
    assert_prints("race 2 2 --jump 2", 0, "The first player wins: jump, to row 0, column 0.\n");
    assert_prints("race 1 1 --jump 2", 0, "The second player wins");
    assert_prints("race 2 7 --jump 2 --table", 0, "  0  01010101\n  1  10101010\n  2  01111111\n");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, words) in [
        ("lock 7068", "7068:1,0"),
        ("lock 7068:1,0 378:0,2", "Clue 2: The guess has length 3"),
        ("lock --length 13 --repeats", "1 to 12"),
        ("lock --length 4 --limit 10001", "at most 10000"),
        ("trick encode AS AS 2S 3S 4S", "AS is there twice"),
        ("trick decode AS 2S 3S 4S", "one of them"),
        ("race -1 0 --jump 1", "10^18"),
        ("race 1000000000000000001 0 --jump 1", "0 to 1000000000000000000"),
        ("race 201 0 --jump 1 --table", "0 to 200"),
    ] {
        assert_prints(arguments, 2, words);
    }
}
