//! Compares the OpenAPI description with what the server does.

use serde_json::{Value, json};

use crate::samples::easy;
use crate::server::Server;

pub(crate) fn operations(description: &Value) -> impl Iterator<Item = (&str, String, &Value)> {
    description["paths"].as_object().unwrap().iter().flat_map(|(path, item)| {
        item.as_object()
            .unwrap()
            .iter()
            .map(|(method, operation)| (path.as_str(), method.to_uppercase(), operation))
    })
}

fn references<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    found.extend(value.get("$ref").and_then(Value::as_str));
    match value {
        Value::Object(fields) => fields.values().for_each(|value| references(value, found)),
        Value::Array(items) => items.iter().for_each(|value| references(value, found)),
        _ => {}
    }
}

pub(crate) fn example<'a>(description: &'a Value, body: &'a Value) -> Option<&'a Value> {
    let schema = body["schema"]["$ref"].as_str().and_then(|to| description.pointer(&to[1..]));
    body.get("example").or_else(|| schema?.get("example").or(schema?["examples"].get(0)))
}

#[test]
fn references_resolve_and_operations_have_names_of_their_own() {
    let description = Server::start().get("/openapi.json").ok();
    let mut found = Vec::new();
    references(&description, &mut found);
    assert!(found.contains(&"#/components/schemas/Report"));
    for reference in found {
        assert!(description.pointer(&reference[1..]).is_some(), "{reference}");
    }
    let mut names = std::collections::HashSet::new();
    for (path, method, operation) in operations(&description) {
        assert!(names.insert(operation["operationId"].as_str().unwrap()), "{method} {path}");
        assert!(operation["summary"].is_string(), "{method} {path}");
    }
}

#[test]
fn every_body_has_an_example_and_those_that_need_no_stored_game_work() {
    let server = Server::start();
    let description = server.get("/openapi.json").ok();
    let mut sent = 0;
    for (path, method, operation) in operations(&description) {
        let Some(bodies) = operation["requestBody"]["content"].as_object() else { continue };
        let examples: Vec<_> =
            bodies.iter().filter_map(|(kind, body)| Some((kind, example(&description, body)?))).collect();
        assert!(!examples.is_empty(), "{method} {path} has no example");
        if path.contains('{') || ["/v1/tables/join", "/v1/tables/invitation"].contains(&path) {
            continue;
        }
        for (media_type, example) in examples {
            let body = example.as_str().map_or_else(|| example.to_string(), String::from);
            let reply = server.send(&method, path, &[("content-type", media_type)], body);
            assert!(reply.status < 300 && !reply.text.contains("\"error\""), "{path}: {}", reply.text);
            sent += 1;
        }
    }
    assert!(sent >= 7);
}

#[test]
fn the_docs_page_needs_nothing_from_outside() {
    let server = Server::start();
    let (page, script) = (server.get("/docs"), server.get("/docs/swagger-initializer.js"));
    assert!(page.text.contains("swagger-ui-bundle.js") && !page.text.contains("//"), "{}", page.text);
    assert!(script.text.contains("\"/openapi.json\"") && script.text.contains(r#""validatorUrl": "none""#));
    assert_eq!(server.get("/docs/swagger-ui-bundle.js").status, 200);
}

#[test]
fn only_the_route_that_explains_lists_the_option() {
    let server = Server::start();
    let description = server.get("/openapi.json").ok();
    let lists_it = |path: &str| {
        let options = description["paths"][path]["post"]["parameters"].as_array().unwrap();
        options.iter().filter(|option| option["name"] == "explain").count()
    };
    assert_eq!((lists_it("/v1/check"), lists_it("/v1/deduce")), (1, 0));
    assert_eq!(server.post("/v1/deduce?explain=true", &easy()).ok(), server.post("/v1/deduce", &easy()).ok());
}

/// A value that the field may have in a game of Ana, Ben and Cy.
fn sample(field: &str) -> Value {
    match field {
        "by" => json!("Ana"),
        "player" | "refuted_by" => json!("Ben"),
        "card" | "shown" => json!("Rope"),
        "cards" => json!(["Plum", "Rope", "Hall"]),
        "skipped" | "seen_by" => json!(["Cy"]),
        "responses" | "given" => json!([]),
        "min" | "max" => json!(1),
        "correct" | "ignored" => json!(true),
        _ => panic!("`{field}` needs a sample"),
    }
}

#[test]
fn unions_have_every_type_with_the_fields_that_the_server_takes() {
    let server = Server::start();
    let description = server.get("/openapi.json").ok();
    let words = |value: &Value| -> Vec<String> { serde_json::from_value(value.clone()).unwrap() };
    for noun in ["Event", "Claim", "Move"] {
        let schema = |suffix| &description["components"]["schemas"][format!("{noun}{suffix}")];
        let member = |kind: &String| {
            let target = schema("Document")["discriminator"]["mapping"][kind].as_str().expect(kind);
            (kind.clone(), description.pointer(&target[1..]).unwrap())
        };
        let members: Vec<_> = words(&schema("Kind")["enum"]).iter().map(member).collect();
        // A move's fields come from the table that checks it, and trying one takes a game in the right state.
        if noun == "Move" {
            continue;
        }
        let code = |document: &Value| {
            let mut game = json!({"players": ["Ana", "Ben", "Cy"]});
            if noun == "Claim" {
                return server.post("/v1/explain", &json!({"game": game, "claim": document})).json()["code"]
                    .take();
            }
            game["events"] = json!([document]);
            server.post("/v1/normalize", &game).json()["code"].take()
        };
        let fields = members.iter().flat_map(|(_, member)| member["properties"].as_object().unwrap().keys());
        let fields: std::collections::BTreeSet<_> = fields.filter(|field| *field != "type").collect();
        for (kind, member) in &members {
            let required = words(&member["required"]);
            let mut least = json!({"type": kind});
            required.iter().filter(|field| *field != "type").for_each(|field| least[field] = sample(field));
            assert_ne!(code(&least), "missing_field", "{least}");
            for &field in &fields {
                let mut changed = least.clone();
                if changed.as_object_mut().unwrap().remove(field).is_some() {
                    assert_eq!(code(&changed), "missing_field", "{changed}");
                } else {
                    changed[field] = sample(field);
                    assert_eq!(
                        code(&changed) != "unknown_field",
                        member["properties"][field].is_object(),
                        "{changed}"
                    );
                }
            }
        }
    }
}
