//! The description of the API, held against the API.

use serde_json::Value;

use crate::games::easy;
use crate::server::Server;

fn operations(description: &Value) -> impl Iterator<Item = (&str, String, &Value)> {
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

fn example<'a>(description: &'a Value, body: &'a Value) -> Option<&'a Value> {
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
        if path.contains('{') || path == "/v1/tables/join" {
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
