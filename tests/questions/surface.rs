//! Nothing that can be seen without reasoning tells a question's verdict.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{cell, holds_in, list, questions};

/// What a guesser might go by, each with a name.
fn features(question: &Value) -> Vec<(&'static str, Value)> {
    let ((holder, card), events) = (cell(question), list(&question["game"]["events"]));
    let naming = || events.iter().filter(|event| list(&event["cards"]).contains(card));
    let answered = |event: &&Value| event["refuted_by"] == *holder;
    vec![
        ("nothing else", Value::Null),
        ("the holder", holder.clone()),
        ("the card", card.clone()),
        ("the length of the game", events.len().into()),
        ("the length of the prompt", (question["meta"]["prompt"].as_str().unwrap().len() / 300).into()),
        (
            "the question's place",
            question["id"]
                .as_str()
                .unwrap()
                .split('-')
                .nth(2)
                .map(|number| number.parse::<u64>().unwrap() % 3)
                .into(),
        ),
        ("how often the card is named", naming().count().into()),
        ("how often the holder names it", naming().filter(|event| event["by"] == *holder).count().into()),
        ("how often the holder answers it", naming().filter(answered).count().into()),
        ("how often nobody does", naming().filter(|event| event["refuted_by"] == "nobody").count().into()),
        ("how often it is answered unseen", naming().filter(|event| event["shown"].is_null()).count().into()),
        ("how often the holder answers at all", events.iter().filter(answered).count().into()),
    ]
}

/// The accuracy, on the second half of `asked`, of the verdict that was commonest in the first half for the
/// same form of claim and the same value of `feature`.
fn accuracy(asked: &[Value], feature: impl Fn(&Value) -> Value) -> f64 {
    let key = |question: &Value| json!([question["claims"][0]["type"], feature(question)]).to_string();
    let (lessons, exam) = asked.split_at(asked.len() / 2);
    let mut seen: BTreeMap<String, BTreeMap<&str, usize>> = BTreeMap::new();
    for question in lessons {
        let verdict = question["meta"]["verdict"].as_str().unwrap();
        *seen.entry(key(question)).or_default().entry(verdict).or_default() += 1;
    }
    let guess = |question| Some(*seen.get(&key(question))?.iter().max_by_key(|(_, count)| **count)?.0);
    let right = exam.iter().filter(|it| it["meta"]["verdict"] == guess(it).unwrap_or("proved")).count();
    right as f64 / exam.len() as f64
}

#[test]
fn guessing_from_the_surface_scores_chance() {
    for (flags, count) in
        [("--level basic", 600), ("--level counting", 600), ("--level cases --view spectator", 240)]
    {
        let asked = questions(&format!("--count {count} {flags}")).json_lines();
        assert_eq!(asked.len(), count);
        let standard_error = (2.0 / 9.0 / (count / 2) as f64).sqrt();
        for (index, (name, _)) in features(&asked[0]).into_iter().enumerate() {
            let accuracy = accuracy(&asked, |question| features(question).swap_remove(index).1);
            assert!(
                accuracy < 1.0 / 3.0 + 3.0 * standard_error,
                "{flags}: the claim's form and {name} score {accuracy:.3}"
            );
        }
        let peeking = accuracy(&asked, |question| holds_in(question, &question["meta"]["deal"]).into());
        assert!(peeking > 0.55, "the guesser does learn from what tells");
    }
}
