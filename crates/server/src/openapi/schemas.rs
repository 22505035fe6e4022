//! Adds what derived schemas cannot express: the fields that responses always have, the error codes, and stream events.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use whodunit_format::Code;

use super::tree::{forbid_null, items, names_in, reference, visit};
use super::unions;

/// The schemas with optional fields that responses always fill in, and the names of their response variants.
const FULL_FORMS: [(&str, &str); 2] = [("GameDocument", "FullGame"), ("Rules", "FullRules")];

pub(super) fn refine(description: &mut Value) {
    let schemas = &mut description["components"]["schemas"];
    unions::split(schemas);
    add_codes(schemas);
    add_full_forms(schemas);
    for (name, view) in [("NotebookStreamEvent", "NotebookView"), ("TableStreamEvent", "TableView")] {
        schemas[name] = stream_event(view);
    }

    let in_requests = reachable(description, "requestBody", "CheckRequest");
    let schemas = description["components"]["schemas"].as_object_mut().into_iter().flatten();
    schemas.filter(|(name, _)| !in_requests.contains(*name)).for_each(|(_, schema)| use_full_forms(schema));
    visit(&mut description["paths"], &mut |node| {
        node.get_mut("responses").into_iter().for_each(use_full_forms);
        for parameter in items(node, "parameters") {
            forbid_null(&mut parameter["schema"]);
        }
    });

    let in_responses = reachable(description, "responses", "CheckAnswer");
    for (name, schema) in description["components"]["schemas"].as_object_mut().into_iter().flatten() {
        let is_in_response = in_responses.contains(name);
        visit(schema, &mut |object| refine_optional_fields(object, is_in_response));
    }
}

fn add_codes(schemas: &mut Value) {
    schemas["ProblemCode"] = json!({
        "description": "The kind of an error. Later releases may add codes.",
        "type": "string",
        "enum": Code::ALL.iter().map(|code| code.as_str()).collect::<BTreeSet<_>>(),
    });
    schemas["Problem"]["properties"]["code"] = reference("ProblemCode");
    schemas["Problem"]["properties"]["code"]["description"] = "The kind of error, for programs.".into();
}

fn add_full_forms(schemas: &mut Value) {
    let require = |schema: &Value, fields: &[&str]| {
        let mut schema = schema.clone();
        schema["required"] = json!(fields);
        fields.iter().for_each(|field| forbid_null(&mut schema["properties"][field]));
        schema
    };
    let mut game = require(&schemas["GameDocument"], &["deck", "players", "rules", "events"]);
    game["description"] = "A game in a response, with every default filled in.".into();
    let players = &mut game["properties"]["players"]["items"];
    let described = items(players, "oneOf").find(|form| form["type"] == "object");
    schemas["FullPlayer"] = require(described.expect("a player may be an object"), &["name"]);
    *players = reference("FullPlayer");
    schemas["FullGame"] = game;
    schemas["FullRules"] = require(&schemas["Rules"], &["answering"]);
}

fn stream_event(view: &str) -> Value {
    let named = |name| json!({"type": "string", "enum": [name]});
    json!({
        "description": "One server-sent event, with its `data` read as JSON.",
        "oneOf": [
            {
                "description": "A revision, whose number is the `id`.",
                "type": "object",
                "required": ["event", "id", "data"],
                "properties": {"event": named("update"), "id": {"type": "string"}, "data": reference(view)},
            },
            {
                "description": "The game is gone, and the stream ends.",
                "type": "object",
                "required": ["event", "data"],
                "properties": {"event": named("deleted"), "data": {"type": "object"}},
            },
        ],
    })
}

/// The schemas that one `part` of the operations refers to, directly or not. OpenAPI sees a batch as plain text,
/// so the schema of its lines is passed separately.
fn reachable(description: &mut Value, part: &str, of_lines: &str) -> BTreeSet<String> {
    let mut pending = vec![of_lines.to_owned()];
    visit(&mut description["paths"], &mut |node| {
        pending.extend(node.get_mut(part).into_iter().flat_map(names_in))
    });
    let mut found = BTreeSet::new();
    while let Some(name) = pending.pop() {
        if found.insert(name.clone()) {
            pending
                .extend(description["components"]["schemas"].get_mut(&name).into_iter().flat_map(names_in));
        }
    }
    found
}

fn use_full_forms(schema: &mut Value) {
    visit(schema, &mut |node| {
        for (partial, full) in FULL_FORMS {
            if let Some(target) = node.get_mut("$ref").filter(|target| **target == reference(partial)["$ref"])
            {
                *target = reference(full)["$ref"].take();
            }
        }
    });
}

/// A field of a response is either always there, and then marked `required`, or left out when it has no value.
/// A default goes into the description, because code generators treat a field that has one as required.
fn refine_optional_fields(object: &mut Value, is_in_response: bool) {
    let required: Vec<Value> = items(object, "required").map(|name| name.clone()).collect();
    let fields = object.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for (_, field) in fields.filter(|(name, _)| !required.iter().any(|it| it == *name)) {
        if is_in_response {
            forbid_null(field);
        }
        let default = field.as_object_mut().and_then(|field| field.remove("default"));
        if let Some(default) = default.filter(|default| !default.is_null() && *default != json!({})) {
            let meaning = field["description"].as_str().unwrap_or_default();
            field["description"] = format!("{meaning} By default `{default}`.").trim_start().into();
        }
    }
}
