//! Turns serde's errors into problems that a player could act on.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_path_to_error::{Path, Segment};
use whodunit_core::{nearest, printable};

use crate::{Code, Problem};

/// The longest quotation of the user's text in a detail, in characters.
const QUOTED_CHARS: usize = 200;

#[cold]
pub(super) fn diagnose<'a, T: Deserialize<'a>>(text: &'a str, error: &serde_json::Error) -> Problem {
    if text.trim().is_empty() {
        return Problem::of(Code::Unreadable, "The document is empty.");
    }
    if let Err(syntax) = serde_json::from_str::<IgnoredAny>(text) {
        let mut problem = Problem::of(Code::Unreadable, format!("This is not valid JSON: {syntax}."));
        problem.line = syntax.line().try_into().ok();
        return problem;
    }
    match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text)) {
        Err(traced) => locate(reword(traced.inner()), traced.path()),
        Ok(_) => reword(error),
    }
}

fn reword(error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    for (opening, kind, code) in
        [("unknown field `", "field", Code::UnknownField), ("unknown variant `", "value", Code::UnknownValue)]
    {
        if let Some(rest) = message.strip_prefix(opening) {
            let (typed, expected) = rest.rsplit_once("`, expected ").unwrap_or((rest, ""));
            let typed = typed.strip_suffix("`, there are no fields").unwrap_or(typed);
            let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
            let choice =
                if known.is_empty() { String::new() } else { format!(" (known: {})", known.join(", ")) };
            let detail = format!("There is no {kind} \"{}\" here{choice}.", quote(typed));
            return Problem::of(code, detail).suggesting(nearest(typed, known));
        }
    }
    if let Some(field) = message.strip_prefix("missing field ") {
        return Problem::of(Code::MissingField, format!("The field {field} is missing."));
    }
    if let Some(field) = message.strip_prefix("duplicate field ") {
        return Problem::of(Code::DuplicateField, format!("The field {field} is given twice."));
    }
    if message.starts_with("invalid length") && message.contains("expected struct") {
        return Problem::of(Code::InvalidValue, "Expected an object, but found a list.");
    }
    let mismatch = ["invalid type: ", "invalid value: "].iter().find_map(|start| message.strip_prefix(start));
    let detail = match mismatch.and_then(|rest| rest.rsplit_once(", expected ")) {
        Some((found, wanted)) => format!("Expected {}, but found {}.", plain(wanted), quote(plain(found))),
        None => format!("{}.", quote(message).trim_end_matches('.')),
    };
    Problem::of(Code::InvalidValue, detail)
}

/// JSON's words for serde's.
fn plain(term: &str) -> &str {
    match term {
        "sequence" | "a sequence" => "a list",
        "map" | "a map" => "an object",
        "unit value" => "null",
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number",
        _ if term.starts_with("struct ") => "an object",
        _ => term,
    }
}

/// The user's `text`, short and safe enough to repeat in a detail.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

fn locate(problem: Problem, path: &Path) -> Problem {
    let mut pointer = String::new();
    let mut event = None;
    let mut field = None;
    for segment in path {
        match segment {
            Segment::Seq { index } => {
                if field == Some("events") {
                    (event, field) = (Some(index + 1), None);
                }
                pointer += &format!("/{index}");
            }
            Segment::Map { key } | Segment::Enum { variant: key } => {
                field = Some(key.as_str());
                pointer += &format!("/{}", key.replace('~', "~0").replace('/', "~1"));
            }
            Segment::Unknown => {}
        }
    }
    let problem = match field {
        Some(field) if !problem.is(Code::UnknownField) => problem.within(format!("In `{}`", quote(field))),
        _ => problem,
    };
    match event {
        Some(number) => problem.within(format!("Event {number}")).at(pointer),
        None => problem.at(pointer),
    }
}
