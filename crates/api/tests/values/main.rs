//! Notebooks and tables with no server: as a browser keeps them.

mod advice;
mod advice_scope;
mod board;
#[path = "../../../engine/tests/support/brute.rs"]
mod brute;
mod import;
mod learning;
mod mystery;
mod notebook;
mod pad;
mod replica;
mod review;
mod table;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

fn read<T: DeserializeOwned>(value: Value) -> T {
    whodunit_format::parse_json(&value.to_string()).unwrap()
}

/// The answer of the operation with this `name`, as a browser calls it.
fn call(name: &str, body: &Value) -> Value {
    let operation: whodunit_api::Operation = read(name.into());
    let answer = operation.run(body.to_string().as_bytes(), "{}", &whodunit_api::Budget::default());
    serde_json::from_str(&answer.unwrap()).unwrap()
}

/// `value`, once it has been saved and opened again.
fn reopened<T: Serialize + DeserializeOwned>(value: &T) -> T {
    whodunit_format::parse_json(&serde_json::to_string(value).unwrap()).unwrap()
}
