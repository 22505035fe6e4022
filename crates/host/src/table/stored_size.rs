//! What a table counts against the storage quotas.
//!
//! A player can fill a quota and so measure this count, which must therefore not depend on any hidden card.

use serde_json::Value;
use whodunit_api::table::Table;
use whodunit_format::size::Size;

const SEED_DIGITS: usize = u32::MAX.ilog10() as usize + 1;

/// What the entry `body`, which led to `table` from the one `before`, counts. The deal also pays for the most pencil
/// marks that the seats could ever store, since other players must not notice when those change.
pub(super) fn stored_size(table: &Table, before: Option<&Table>, body: &str) -> usize {
    let padding = serde_json::from_str(body).map_or(0, |entry| padding(&entry, table.longest_card_bytes()));
    body.len() + padding + table.max_marks_bytes() - before.map_or(0, Table::max_marks_bytes)
}

/// The bytes that would bring every string in `value` up to `length`, so that all cards count the same.
/// Numbers are padded likewise, since the seed for looks at face-down cards is secret too.
fn padding(value: &Value, length: usize) -> usize {
    match value {
        Value::String(_) => length.saturating_sub(Size::of_document(value).spelt),
        Value::Array(items) => items.iter().map(|item| padding(item, length)).sum(),
        Value::Object(fields) => fields.values().map(|field| padding(field, length)).sum(),
        Value::Number(number) => SEED_DIGITS.saturating_sub(number.to_string().len()),
        Value::Null | Value::Bool(_) => 0,
    }
}
