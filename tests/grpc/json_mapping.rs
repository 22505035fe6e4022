//! The few ways in which a message's JSON form differs from a document.

use serde_json::{Map, Value, json};

const ENUMS: &[&str] = &[
    "STATUS_",
    "VERDICT_",
    "ODDS_METHOD_",
    "EVENT_TYPE_",
    "CLAIM_TYPE_",
    "ANSWERING_",
    "DIRECTION_",
    "ASKING_",
    "QUESTION_RULE_",
    "ADVICE_METHOD_",
    "NEXT_KIND_",
    "LEVEL_",
    "MOVE_TYPE_",
    "PENCILLED_",
];

/// A canonical form, in which a protobuf message and a document with the same content are equal.
pub(crate) fn canonical(value: &Value) -> Value {
    match value {
        Value::String(text) => match ENUMS.iter().find_map(|prefix| text.strip_prefix(prefix)) {
            Some(keyword) => keyword.to_lowercase().into(),
            None => value.clone(),
        },
        // The arguments of a sentence are in a `Struct`, whose numbers are all floating-point.
        Value::Number(number) => number.as_f64().into(),
        Value::Array(items) => items.iter().map(canonical).collect(),
        // Maps and optional lists need a message around their lists.
        Value::Object(fields) => match fields.iter().next() {
            Some((key, inner))
                if fields.len() == 1 && ["holders", "cards", "players"].contains(&key.as_str()) =>
            {
                canonical(inner)
            }
            _ => canonical_of_fields(fields),
        },
        _ => value.clone(),
    }
}

fn canonical_of_fields(fields: &Map<String, Value>) -> Value {
    let mut kept = Map::new();
    for (key, value) in fields {
        match (key.as_str(), canonical(value)) {
            ("rules" | "deck", Value::Object(inner)) => kept.extend(inner),
            ("deck", edition) => kept.extend([("edition".into(), edition)]),
            ("solution" | "solution_lists", Value::Object(inner)) if !inner.is_empty() => {
                let solution = kept.entry("solution").or_insert(json!({}));
                solution.as_object_mut().unwrap().extend(inner);
            }
            ("title", _) => {}
            ("type", kind) if kind == "about:blank" => {}
            // Protocol Buffers leaves out defaults.
            (_, value)
                if [json!(null), json!(false), json!(0.0), json!([]), json!({}), json!("")]
                    .contains(&value) => {}
            (_, value) => kept.extend([(key.clone(), value)]),
        }
    }
    kept.into()
}

/// The JSON form of the message for a game document.
pub(crate) fn game_message(document: &Value) -> Value {
    let mut game = document.as_object().unwrap().clone();
    match game.remove("deck") {
        Some(Value::Object(deck)) => game.extend(deck),
        edition => game.extend(edition.map(|id| ("edition".into(), id))),
    }
    for cards in game.get_mut("groups").and_then(Value::as_object_mut).into_iter().flat_map(Map::values_mut) {
        *cards = json!({"cards": cards});
    }
    for (rule, keyword) in game.remove("rules").as_ref().and_then(Value::as_object).into_iter().flatten() {
        let prefix = if rule == "question" { "QUESTION_RULE".into() } else { rule.to_uppercase() };
        game.insert(rule.clone(), constant(&prefix, keyword));
    }
    for event in game["events"].as_array_mut().unwrap() {
        event["type"] = constant("EVENT_TYPE", &event["type"]);
        if let Some(players) = event.get_mut("seen_by") {
            *players = json!({"players": players});
        }
    }
    game.into()
}

pub(crate) fn claim_message(document: &Value) -> Value {
    let mut claim = document.clone();
    claim["type"] = constant("CLAIM_TYPE", &claim["type"]);
    claim
}

fn constant(prefix: &str, keyword: &Value) -> Value {
    format!("{prefix}_{}", keyword.as_str().unwrap().to_uppercase()).into()
}
