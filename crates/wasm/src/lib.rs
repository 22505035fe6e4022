//! The WebAssembly interface to [`Operation`]: UTF-8 in, JSON out, and no state between calls. `crates/wasm/build`
//! builds two modules from it: a small one for the web app, and a fast one with every operation for `package/`.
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
#[cfg(feature = "package")]
mod package;

use serde::Deserialize;
use serde_json::value::RawValue;
use whodunit_api::{Budget, Operation};
use whodunit_format::{Problem, decode_utf8, find_language, parse_json};
use whodunit_messages::Language;

/// A web worker cannot be interrupted, so a call of the web app gets at most a few seconds of a phone's time.
const SHARE: u8 = if cfg!(feature = "package") { 1 } else { 4 };

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Head<'a> {
    #[serde(borrow)]
    operation: &'a RawValue,
    #[serde(borrow)]
    options: Option<&'a RawValue>,
    budget: Option<u64>,
    lang: Option<String>,
}

/// Returns `{"answer": ...}` or `{"problem": ...}`. `head` is JSON with the `operation`, its `options`, a `budget`
/// and a `lang`, which is looked for nowhere else.
pub fn call(head: &[u8], body: &[u8]) -> String {
    match run(head, body) {
        Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
        Err(problem) => {
            format!(r#"{{"problem":{}}}"#, serde_json::to_string(&problem).expect("a problem is plain JSON"))
        }
    }
}

fn run(head: &[u8], body: &[u8]) -> Result<String, Problem> {
    let head: Head<'_> = parse_json(decode_utf8(head)?)?;
    head.lang.as_deref().map_or(Ok(Language::ENGLISH), find_language)?.scope(|| answer(head, body))
}

fn answer(Head { operation, options, budget, .. }: Head<'_>, body: &[u8]) -> Result<String, Problem> {
    let options = options.map_or("{}", RawValue::get);
    let work = budget.unwrap_or(Budget::DEFAULT_WORK / u64::from(SHARE));
    let budget = || Budget::new(work).with_memory(Budget::DEFAULT_MEMORY / usize::from(SHARE));
    #[cfg(feature = "package")]
    if let Some(answer) = package::run(operation.get().trim_matches('"'), body, options, &budget) {
        return answer;
    }
    parse_json::<Operation>(operation.get())?.run_in_current_language(body, options, &budget())
}
