use serde_json::{Value, json};
use whodunit_api::{Budget, Line, LineSplitter, Options, check_line, deduce};
use whodunit_format::{GameDocument, MAX_DOCUMENT_BYTES};

use crate::round_trip::games;
use crate::{LOG, document, encodings};

fn split(bytes: &[u8], piece: usize) -> Vec<Line> {
    let mut splitter = LineSplitter::default();
    bytes.chunks(piece).for_each(|piece| splitter.push(piece));
    splitter.finish();
    std::iter::from_fn(|| splitter.next_line()).collect()
}

fn answer_text(line: &Line) -> String {
    let mut out = Vec::new();
    check_line(line, &Options::default(), &Budget::default(), &mut out);
    String::from_utf8(out).unwrap()
}

fn answer(line: impl ToString) -> Value {
    serde_json::from_str(&answer_text(&Line::new(7, line.to_string()))).unwrap()
}

#[test]
fn encodings_and_piece_sizes_change_nothing() {
    let batch = format!("\n{}\n \n{{oops\n{}", json!({"game": document()}), json!({"id": "é", "game": LOG}));
    let answers = |bytes: &[u8], piece| split(bytes, piece).iter().map(answer_text).collect::<Vec<_>>();
    let clean = answers(batch.as_bytes(), usize::MAX);
    assert!(clean.len() == 3 && clean[0].starts_with("{\"report\"") && clean[1].starts_with("{\"line\":4,"));
    for bytes in encodings(&batch) {
        for piece in [1, 2, 3, 100, usize::MAX] {
            assert_eq!(answers(&bytes, piece), clean, "{:?} in pieces of {piece}", &bytes[..8]);
        }
    }
}

#[test]
fn a_batch_may_be_an_array_or_end_its_lines_with_returns() {
    let lines = [json!({"id": "],\"{\\", "game": document()}), json!({"game": 7}), json!({"game": LOG})];
    let answers =
        |batch: &str, piece| split(batch.as_bytes(), piece).iter().map(answer_text).collect::<Vec<_>>();
    let joined = |end| lines.each_ref().map(Value::to_string).join(end);
    let clean = answers(&joined("\n"), usize::MAX);
    assert!(clean.len() == 3 && clean[1].starts_with("{\"line\":2,"));
    for batch in [joined("\r"), format!("[{}]", joined(",")), format!("\u{feff}\n{:#}\n", json!(lines))] {
        for piece in [1, 7, usize::MAX] {
            assert_eq!(answers(&batch, piece), clean, "{batch}");
        }
    }
    for cut_off in [format!("[{},", joined(",")), format!("[{}, {{\"game\": \"Pla", joined(","))] {
        let answers = answers(&cut_off, 7);
        assert!(answers.len() == 4 && answers[3].contains("ends too soon"), "{answers:?}");
    }
}

#[test]
fn a_batch_may_stand_in_a_markdown_fence() {
    assert_eq!(split(b"```jsonl\n{}\n```\n", 1), [Line::new(2, "{}")]);
}

#[test]
fn a_line_over_the_limit_costs_only_itself() {
    let mut longest = json!({"game": LOG}).to_string();
    longest += &" ".repeat(MAX_DOCUMENT_BYTES - longest.len());
    let batch = format!("{longest}\r\n{longest} \n{longest}{longest}\n{}", longest.trim());
    let answers: Vec<String> = split(batch.as_bytes(), 70_000).iter().map(answer_text).collect();
    assert_eq!(
        answers.iter().map(|answer| answer.contains("too_large")).collect::<Vec<_>>(),
        [false, true, true, false]
    );
    assert!(answers[0].contains("report") && answers[0] == answers[3]);
}

#[test]
fn id_and_meta_come_back_exactly() {
    let marks = r#"{"id":123456789012345678901234567890,"meta":{"b": 1.10, "a": "\u00e9"},"#;
    for rest in [json!(LOG).to_string(), "{\"playres\": 1}".into(), "{\"players\": []}".into()] {
        let line = Line::new(1, format!("{marks}\"game\":{rest}}}"));
        assert!(answer_text(&line).starts_with(marks), "{rest}");
    }
}

#[test]
fn an_error_points_into_the_line() {
    let refused = answer(json!({"game": {"players": ["Ana", "Ben"], "me": "Cy"}}));
    assert_eq!((&refused["line"], &refused["error"]["pointer"]), (&json!(7), &json!("/game/me")));
    assert_eq!(answer(json!({"game": LOG, "claim": []}))["error"]["suggestions"], json!(["claims"]));
    assert!(answer(document())["error"]["detail"].as_str().unwrap().contains("`game`"));
}

#[test]
fn a_bad_claim_costs_only_itself() {
    let claims =
        json!(["Zoé has Rope", {"type": "has", "plyer": "Ben"}, null, "Ben has Rpoe", "Ben has Rope"]);
    let findings = answer(json!({"game": LOG, "claims": claims}))["claims"].take();
    let verdicts: Vec<&Value> = findings.as_array().unwrap().iter().map(|found| &found["verdict"]).collect();
    assert_eq!(verdicts, ["proved", "invalid", "invalid", "invalid", "refuted"]);
    assert_eq!(findings[1]["error"]["pointer"], "/claims/1/plyer");
    assert_eq!(findings[3]["error"]["suggestions"], json!(["Rope"]));
}

#[test]
fn a_claim_is_judged_on_what_had_been_seen() {
    let verdict = |after| {
        answer(json!({"game": LOG, "as": "Ana", "after": after, "claims": ["Zoé has Rope"]}))["claims"][0]["verdict"].take()
    };
    assert_eq!([json!(0), json!("1"), json!(null)].map(verdict), ["undetermined", "proved", "proved"]);
}

#[test]
fn a_batch_writes_the_same_bytes_as_a_single_report() {
    let mut options = Options::default();
    let mut contradictory = 0;
    for (index, game) in games(400).enumerate() {
        let game = game.after(index % 4);
        options.odds = index % 3 == 0;
        options.reading = index % 7 == 0;
        let report = deduce(&game, &options, &Budget::default()).unwrap();
        contradictory += usize::from(report.conflict.is_some());
        let line = Line::new(1, json!({"id": index, "game": GameDocument::from(&game)}).to_string());
        let mut out = Vec::new();
        check_line(&line, &options, &Budget::default(), &mut out);
        let expected = format!("{{\"id\":{index},\"report\":{}}}\n", serde_json::to_string(&report).unwrap());
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
    assert!((40..360).contains(&contradictory), "{contradictory} were contradictory");
}

#[test]
fn the_budget_bounds_the_size_of_an_answer() {
    let cards: Vec<String> = (0..127).map(|card| format!("{card:0100}")).chain(["R".into()]).collect();
    let game = json!({"deck": {"categories": [{"name": "c", "cards": cards}]}, "players": ["A"]});
    let line = Line::new(1, json!({"game": game, "claims": vec!["A has R"; 200]}).to_string());
    let mut out = Vec::new();
    check_line(&line, &Options::default(), &Budget::new(4_000_000), &mut out);
    let findings = serde_json::from_slice::<Value>(&out).unwrap()["claims"].take();
    assert_eq!([&findings[0]["verdict"], &findings[199]["verdict"]], ["undetermined", "unknown"]);
    assert!(out.len() < 400_000, "{} bytes", out.len());
}
