//! Notebooks and tables with no server: as a browser keeps them.

mod advice;
mod advice_scope;
mod board;
mod notebook;
mod replica;
mod review;
mod table;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

fn read<T: DeserializeOwned>(value: Value) -> T {
    whodunit_format::parse_json(&value.to_string()).unwrap()
}

/// `value`, once it has been saved and opened again.
fn reopened<T: Serialize + DeserializeOwned>(value: &T) -> T {
    whodunit_format::parse_json(&serde_json::to_string(value).unwrap()).unwrap()
}
