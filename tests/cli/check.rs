use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::SMALL;
use crate::binary::{command, run};

fn line(events: &str, claims: &[&str]) -> String {
    format!("{}\n", json!({"game": format!("{SMALL}{events}"), "claims": claims}))
}

fn start() -> Child {
    let mut check = command();
    check
        .args(["check", "-", "--jobs", "3"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    check.spawn().unwrap()
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let lines = (0..3000).map(|id| match id % 7 {
        0 => format!("{{\"id\": {id}}}\n"),
        _ => {
            format!("{}\n", json!({"id": id, "game": format!("{SMALL}{}", "Ben has Fox\n".repeat(id % 13))}))
        }
    });
    let batch: String = lines.collect();
    let alone = run(&["check", "-", "--jobs", "1"], &batch);
    let answers = alone.json_lines();
    assert_eq!(answers.len(), 3000);
    for (id, answer) in answers.iter().enumerate() {
        assert_eq!(answer["id"], id);
        assert_eq!(answer["line"], if id % 7 == 0 { json!(id + 1) } else { Value::Null });
    }
    assert!(run(&["check", "-", "--jobs", "8"], &batch).stdout == alone.stdout);
}

#[test]
fn the_exit_status_is_the_highest_of_the_lines() {
    let fine = line("Ben has Fox", &["envelope has Owl"]);
    for (other, status) in [
        (line("", &[]), 0),
        (line("", &["Ben has Fox"]), 1),
        (line("", &["Ben has Cat"]), 1),
        (line("Ben has Cat", &[]), 1),
        (line("", &["Ben has Dog"]), 2),
        (line("Ben has Cat", &[]) + "oops\n", 2),
    ] {
        assert_eq!(run(&["check", "-"], format!("{fine}{other}{fine}")).status, status, "{other}");
    }
    assert_eq!(run(&["check", "-"], "").status, 0);
}

#[test]
fn the_summary_goes_to_standard_error() {
    let batch = line("Ben has Fox", &["envelope has Owl", "Ben has Axe", "Ben has Owl"]) + "oops";
    let done = run(&["check", "-"], &batch);
    assert_eq!(done.json_lines().len(), 2);
    assert!(done.stderr.starts_with("Checked 2 lines in "), "{done:?}");
    let ending = "s: 1 open, 1 refused.\nJudged 3 claims: 1 proved, 1 refuted, 1 undetermined.\n";
    assert!(done.stderr.ends_with(ending), "{done:?}");
    assert_eq!(run(&["check", "-", "--quiet"], &batch).stderr, "");
}

#[test]
fn flags_reach_every_line() {
    let batch = line("Ben lacks Saw\nBen has Fox", &["Ben has Axe"]);
    let answer = run(&["check", "-", "--odds", "--explain", "--after", "1"], &batch).json();
    assert_eq!(answer["report"]["odds"]["deals"], "2");
    assert_eq!(answer["claims"][0]["events"], json!([1]));
    assert_eq!(run(&["check", "-"], &batch).json()["claims"][0].get("steps"), None);
}

#[test]
fn the_example_batch_runs() {
    let answers = run(&["check", "examples/claims.jsonl"], "").json_lines();
    let verdicts: Vec<&Value> = answers.iter().map(|answer| &answer["claims"][0]["verdict"]).collect();
    assert_eq!(verdicts, ["proved", "undetermined", "undetermined"]);
}

#[test]
fn a_caller_may_wait_for_each_answer() {
    let mut child = start();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    for id in 0..20 {
        writeln!(input, "{}", json!({"id": id, "game": SMALL})).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!("{{\"id\":{id},\"report\"")));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_batch_quietly() {
    let mut child = start();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    // The input never ends, so only the closed pipe can stop the command.
    while input.write_all(line("", &[]).as_bytes()).is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &b""[..]));
}
