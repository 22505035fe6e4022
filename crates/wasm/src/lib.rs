//! The WebAssembly interface to [`Operation`]: UTF-8 in, JSON out, and no state between calls. `crates/wasm/build`
//! builds the module, and `app/engine/` in the web app calls it.
//!
//! ```
//! let answer = whodunit_wasm::call(br#"{"operation": "export/text"}"#, b"Players: Ana, Ben, Cy");
//! assert!(answer.starts_with(r#"{"answer":""#) && answer.contains("Ana (6)"));
//!
//! let refusal = whodunit_wasm::call(br#"{"operation": "deduce"}"#, b"Players: Ana, Ana");
//! assert!(refusal.starts_with(r#"{"problem":"#));
//! ```

#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(target_arch = "wasm32")]
mod imports;

use serde::Deserialize;
use serde_json::value::RawValue;
use whodunit_api::{Budget, Operation};
use whodunit_format::{Problem, decode_utf8, parse_json};

/// A web worker cannot be interrupted, so a call gets at most a few seconds of a phone's time.
const WORK: u64 = Budget::DEFAULT_WORK / 4;
const MEMORY: usize = Budget::DEFAULT_MEMORY / 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Head<'a> {
    operation: Operation,
    #[serde(borrow)]
    options: Option<&'a RawValue>,
}

/// Returns `{"answer": ...}` or `{"problem": ...}`. `head` is JSON with the `operation` and its `options`.
pub fn call(head: &[u8], body: &[u8]) -> String {
    match run(head, body) {
        Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
        Err(problem) => {
            format!(r#"{{"problem":{}}}"#, serde_json::to_string(&problem).expect("a problem is plain JSON"))
        }
    }
}

fn run(head: &[u8], body: &[u8]) -> Result<String, Problem> {
    let Head { operation, options } = parse_json(decode_utf8(head)?)?;
    operation.run(body, options.map_or("{}", RawValue::get), &Budget::new(WORK).with_memory(MEMORY))
}
