//! Helpers for traversing and editing the description as JSON.

use serde_json::{Value, json};

const SCHEMAS: &str = "#/components/schemas/";

pub(super) fn reference(name: &str) -> Value {
    json!({"$ref": format!("{SCHEMAS}{name}")})
}

/// Calls `action` on `node` and on everything in it, outermost first.
pub(super) fn visit(node: &mut Value, action: &mut impl FnMut(&mut Value)) {
    action(node);
    if let Some(fields) = node.as_object_mut() {
        fields.values_mut().for_each(|value| visit(value, action));
    } else if let Some(items) = node.as_array_mut() {
        items.iter_mut().for_each(|value| visit(value, action));
    }
}

/// The items of the list under `key`, if there is one.
pub(super) fn items<'a>(node: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    node.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

/// The names of the schemas that `node` refers to.
pub(super) fn names_in(node: &mut Value) -> Vec<String> {
    let mut names = Vec::new();
    visit(node, &mut |node| {
        names.extend(node["$ref"].as_str().and_then(|to| to.strip_prefix(SCHEMAS)).map(String::from));
    });
    names
}

/// Takes `null` out of what `schema` allows.
pub(super) fn forbid_null(schema: &mut Value) {
    let Some(keywords) = schema.as_object_mut() else { return };
    if let Some(Value::Array(types)) = keywords.get_mut("type") {
        types.retain(|name| name != "null");
    }
    if let Some(Value::Array(forms)) = keywords.get_mut("oneOf") {
        forms.retain(|form| form["type"] != "null");
        if let [Value::Object(only)] = forms.as_mut_slice() {
            let only = std::mem::take(only);
            keywords.remove("oneOf");
            keywords.extend(only);
        }
    }
    if let Some(Value::Array(types)) = keywords.get("type")
        && let [only] = types.as_slice()
    {
        keywords["type"] = only.clone();
    }
}
