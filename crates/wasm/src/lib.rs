//! The browser's door: bytes in, JSON out, and nothing kept between calls. `crates/wasm/build` makes the module, and
//! `app/engine/door.js` in the web app is its other half.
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
mod operation;
mod table;

use crate::operation::{Call, json, parse};

/// Answers `{"answer": ...}` or `{"problem": ...}`. `head` is JSON that names the operation, and `body` its document.
pub fn call(head: &[u8], body: &[u8]) -> String {
    match parse(head).and_then(|call: Call| call.run(body)) {
        Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
        Err(problem) => format!(r#"{{"problem":{}}}"#, json(&problem)),
    }
}
