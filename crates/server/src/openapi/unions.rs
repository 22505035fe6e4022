//! Documents whose `type` decides their other fields. Each is one struct in Rust, and a union here.
//!
//! A test compares these tables with what the server accepts and refuses.

use serde_json::{Map, Value, json};
use whodunit_api::table::MoveKind;

use super::tree::{forbid_null, items, reference};

/// The fields that one `type` must have, and those that it may.
type Fields = (&'static [&'static str], &'static [&'static str]);

fn of_event(kind: &Value) -> Option<Fields> {
    use whodunit_format::EventKind::{self, Accusation, Count, Has, HasOneOf, Lacks, Leaves, Suggestion};
    Some(match EventKind::find(kind.as_str()?)? {
        Suggestion => (&["by", "cards"], &["refuted_by", "shown", "skipped", "responses", "ignored"]),
        Accusation => (&["by", "cards", "correct"], &["ignored"]),
        Has => (&["player", "card"], &["seen_by", "ignored"]),
        Lacks | HasOneOf => (&["player", "cards"], &["seen_by", "ignored"]),
        Count => (&["player", "cards"], &["min", "max", "by", "seen_by", "ignored"]),
        Leaves => (&["player", "cards"], &["ignored"]),
    })
}

fn of_claim(kind: &Value) -> Option<Fields> {
    let kind = whodunit_format::ClaimKind::find(kind.as_str()?)?;
    // Without cards, it claims the envelope that the game leaves.
    if kind == whodunit_format::ClaimKind::Solution {
        return Some((&[], &["cards", "given"]));
    }
    Some((kind.fields(), kind.optional_fields()))
}

fn of_move(kind: &Value) -> Option<Fields> {
    Some((
        serde_json::from_value::<MoveKind>(kind.clone()).ok()?.fields(),
        &["step", "why", "message", "chance", "then"],
    ))
}

pub(super) fn split(schemas: &mut Value) {
    split_one(schemas, "Event", of_event);
    split_one(schemas, "Claim", of_claim);
    split_one(schemas, "Move", of_move);
}

/// Replaces `EventDocument`, say, with the union of `SuggestionEvent`, `HasOneOfEvent` and so on.
fn split_one(schemas: &mut Value, noun: &str, fields_of: fn(&Value) -> Option<Fields>) {
    let whole = schemas[format!("{noun}Document")].take();
    let kinds: Vec<Value> =
        items(&mut schemas[format!("{noun}Kind")], "enum").map(|kind| kind.clone()).collect();
    let (mut members, mut mapping) = (Vec::new(), Map::new());
    for kind in &kinds {
        let (Some(word), Some((required, optional))) = (kind.as_str(), fields_of(kind)) else { continue };
        let field = |name: &&str| (name.to_string(), whole["properties"][name].clone());
        let mut properties: Map<_, _> = required.iter().chain(optional).map(field).collect();
        for name in required {
            forbid_null(&mut properties[*name]);
        }
        properties.insert("type".into(), json!({"type": "string", "enum": [word]}));
        let name: String = word.split('_').map(capitalize).chain([noun.to_owned()]).collect();
        let required = [&["type"], required].concat();
        schemas[&name] = json!({
            "description": format!("The `{noun}Document` whose `type` is `{word}`."),
            "type": "object",
            "required": required,
            "properties": properties,
            "additionalProperties": false,
        });
        mapping.insert(word.into(), reference(&name)["$ref"].take());
        members.push(reference(&name));
    }
    schemas[format!("{noun}Document")] = json!({
        "description": whole["description"],
        "oneOf": members,
        "discriminator": {"propertyName": "type", "mapping": mapping},
    });
}

fn capitalize(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}
