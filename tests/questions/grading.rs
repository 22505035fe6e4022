//! `whodunit grade`.

use serde_json::{Value, json};

use crate::binary::run;
use crate::{list, questions};

fn lines<'a>(values: impl IntoIterator<Item = &'a Value>) -> String {
    values.into_iter().map(|value| format!("{value}\n")).collect()
}

/// Nine questions. The basic ones are answered rightly, the next three with "proved", and the rest not at all.
fn answered() -> Vec<Value> {
    let mut asked = questions("--count 9 --view spectator").json_lines();
    for question in &mut asked {
        question["answer"] = match question["meta"]["level"].as_str() {
            Some("basic") => format!("Let me see.\n**Answer: {}**", question["meta"]["verdict"]).into(),
            Some("counting") => "proved".into(),
            _ if question["meta"]["verdict"] == "proved" => Value::Null,
            _ => "Answer: proved or refuted".into(),
        };
    }
    asked
}

#[test]
fn unreadable_answers_are_counted_apart_from_wrong_ones() {
    assert_eq!(
        run(&["grade", "-"], lines(&answered())).stdout,
        "             questions   right   wrong  unreadable  accuracy  95% interval
basic                3       3       0           0    100.0%  43.9% to 100.0%
counting             3       1       2           0     33.3%  6.1% to 79.2%
cases                3       0       0           3      0.0%  0.0% to 56.1%
proved               3       2       0           1     66.7%  20.8% to 93.9%
refuted              3       1       1           1     33.3%  6.1% to 79.2%
undetermined         3       1       1           1     33.3%  6.1% to 79.2%
all                  9       4       2           3     44.4%  18.9% to 73.3%
"
    );
}

#[test]
fn answers_in_a_file_of_their_own_are_paired_by_id() {
    let (asked, file) = (answered(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, questions("--count 9 --view spectator").stdout).unwrap();
    let grade = |answers: String| run(&["grade", file.path().to_str().unwrap(), "-", "--json"], answers);
    let replies =
        [2, 0, 0, 8].map(|index| json!({"id": asked[index]["id"], "answer": asked[index]["answer"]}));
    let graded = grade(lines(&replies));
    let verdict = |index: usize| &asked[index]["meta"]["verdict"];
    assert_eq!(graded.json()["read"], json!([verdict(2), verdict(0), verdict(0), null]));
    assert_eq!((&graded.json()["all"]["right"], graded.json()["levels"].get("counting")), (&json!(3), None));
    assert_eq!(graded.stderr, "Left out 6 questions with no answer.\n");

    for (answers, words) in [
        (r#"{"id": "other", "answer": "proved"}"#, "No question has the id \"other\""),
        ("\n{\"id\": \"basic-1-1\", \"reply\": \"proved\"}", "line 2"),
        ("", "no answers"),
    ] {
        let refused = grade(answers.into());
        assert!(refused.status == 2 && refused.stderr.contains(words), "{refused:?}");
    }
    assert!(run(&["grade", "-"], lines([&asked[0]; 2])).stderr.contains("Two questions have the id"));
}

#[test]
fn the_answers_to_one_set_do_not_grade_another() {
    let flags = "--count 12 --level basic";
    let asked = questions(flags).json_lines();
    let answers: Vec<_> =
        asked.iter().map(|it| json!({"id": it["id"], "answer": it["meta"]["verdict"]})).collect();
    let verdicts = |set: &[Value]| set.iter().map(|it| it["meta"]["verdict"].clone()).collect::<Vec<_>>();
    for change in ["--view spectator", "--deck 2016", "--players 3", "--face-down 1", "--steps 8-"] {
        let (other, file) =
            (questions(&format!("{flags} {change}")), tempfile::NamedTempFile::new().unwrap());
        assert_ne!(verdicts(&other.json_lines()), verdicts(&asked), "{change}");
        std::fs::write(&file, other.stdout).unwrap();
        let refused = run(&["grade", file.path().to_str().unwrap(), "-"], lines(&answers));
        assert!(refused.status == 2 && refused.stderr.contains("No question has the id"), "{change}");
    }
}

#[test]
fn our_own_proofs_pass_the_check_of_steps() {
    for flags in ["--count 9", "--count 6 --counts --rename", "--count 3 --ask solution"] {
        let mut asked = questions(&format!("--cite --flat {flags}")).json_lines();
        for question in &mut asked {
            let [proof, target] = ["cited_proof", "target"].map(|field| question[field].as_str().unwrap());
            question["answer"] = format!("{proof}\nAnswer: {target}").into();
        }
        let grades = run(&["grade", "-", "--json"], lines(&asked)).json();
        assert!(grades["steps"]["count"].as_u64() > Some(9), "{flags}: {grades}");
        assert!(list(&grades["marks"]).iter().all(|mark| mark["reward"] == 1.0), "{flags}: {grades}");
    }
}

const LOG: &str = "Players: Ana, Ben, Cy\nMe: Ana\nHand: Mustard, Plum, Knife, Rope, Hall, Study
Ana suggests Green, Wrench, Hall: nobody shows\nBen suggests Green, Revolver, Hall: Cy shows";

fn marks(key: Value, replies: &[&str]) -> Value {
    let line = |(id, reply)| json!({"id": id, "meta": key, "answer": reply});
    let answered: Vec<Value> = replies.iter().enumerate().map(line).collect();
    run(&["grade", "-", "--json"], lines(&answered)).json()["marks"].take()
}

#[test]
fn each_step_is_judged_on_the_record_and_on_its_citation() {
    let key = json!({"verdict": "proved", "level": "basic", "cite": true, "game": LOG});
    let reply = "### Step 1: The passes\n- **Step:** Cy lacks Green (turn 1).\nStep: Cy lacks Green (turn 1)
        Step 2: Cy has Revolver (turn 2)\nStep: Ben has Peacock (turns 1, 2)\nStep: It is obvious\nAnswer: proved";
    let others =
        ["Ben has Revolver (turns 1, 2)\nAnswer: proved", "Answer: proved", "Step: Ben lacks Rope\nrefuted"];
    let marks = marks(key, &[&[reply], &others[..]].concat());
    assert_eq!(
        marks[0],
        json!({
            "right": true,
            "reward": 0.625,
            "steps": {"count": 4, "true_share": 0.5, "follow_share": 0.25, "mean_turns": 1.0},
            "first_failure": {"number": 3, "step": "Cy has Revolver (turn 2)", "fault": "unsupported"},
        })
    );
    assert_eq!((&marks[1]["first_failure"]["fault"], &marks[2]["reward"]), (&json!("refuted"), &json!(0.5)));
    assert_eq!((&marks[3]["steps"]["follow_share"], &marks[3]["reward"]), (&json!(1.0), &json!(0.0)));
}

#[test]
fn a_solution_is_right_only_as_a_whole() {
    let key =
        json!({"verdict": "proved", "level": "basic", "solution": "Mr. Green, Wrench, Lounge", "game": LOG});
    let cases = [
        ("Answer: Lounge, Mr. Green and Wrench.", json!(true)),
        ("The answer is Green, Wrench, Lounge\nNobody could show them.", json!(true)),
        ("So:\n**Solution:** Green with the Wrench in the Lounge", json!(true)),
        (r#"{"suspect": "Mr. Green", "weapon": "Wrench", "room": "Lounge"}"#, json!(true)),
        (r"\boxed{\text{Green, Wrench, Kitchen}}", json!(false)),
        ("Answer: Green, Wrench, ?", Value::Null),
        ("Answer: Green, Wrench, Lounge or Kitchen", Value::Null),
        ("Answer: Green, Wrench, Lounge\nNo, wait.", Value::Null),
        ("Answer: proved", Value::Null),
    ];
    let marks = marks(key, &cases.each_ref().map(|(reply, _)| *reply));
    for ((reply, right), mark) in cases.iter().zip(list(&marks)) {
        assert_eq!(&mark["right"], right, "{reply}");
    }
}
