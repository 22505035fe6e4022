//! Turns serde's errors into problems that a player could act on.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_path_to_error::{Path, Segment};
use whodunit_core::{nearest, printable};

use super::mismatch::{Mismatch, Node};
use crate::{Code, Problem};

/// The longest quotation of the user's text in a detail, in characters.
const QUOTED_CHARS: usize = 200;

#[cold]
pub(super) fn diagnose<'a, T: Deserialize<'a>>(text: &'a str, error: &serde_json::Error) -> Problem {
    if text.trim().is_empty() {
        return Problem::new(Code::Unreadable, "The document is empty.");
    }
    let document: &RawValue = match serde_json::from_str(text) {
        Ok(document) => document,
        Err(syntax) => return broken(text, &syntax),
    };
    match serde_path_to_error::deserialize::<_, T>(Node::root(document)) {
        Err(traced) => locate(reword(traced.inner()), traced.path()),
        Ok(_) => reword(&Mismatch::Other(error.to_string())),
    }
}

fn broken(text: &str, error: &serde_json::Error) -> Problem {
    let (line, column) = (error.line(), error.column());
    let cause = if error.is_eof() {
        "it ends too soon, as if it were cut off or lacked a closing quote or bracket".into()
    } else {
        let whole = text.split('\n').nth(line.saturating_sub(1)).unwrap_or_default();
        let near = &whole
            [whole.floor_char_boundary(column.saturating_sub(20))..whole.ceil_char_boundary(column + 5)];
        format!(
            "a comma, a double quote or a bracket is missing or out of place near `{}`",
            quote(near.trim())
        )
    };
    let mut problem = Problem::new(
        Code::Unreadable,
        format!("This is not valid JSON at line {line} column {column}: {cause}."),
    );
    problem.line = line.try_into().ok();
    problem
}

fn reword(mismatch: &Mismatch) -> Problem {
    let unknown = |code, kind, typed: &str, known: &[&str]| {
        let choice = if known.is_empty() { String::new() } else { format!(" (known: {})", known.join(", ")) };
        Problem::new(code, format!("There is no {kind} \"{}\" here{choice}.", quote(typed)))
            .suggesting(nearest(typed, known.iter().copied()))
    };
    match mismatch {
        Mismatch::UnknownField { typed, known } => unknown(Code::UnknownField, "field", typed, known),
        Mismatch::UnknownValue { typed, known } => unknown(Code::UnknownValue, "value", typed, known),
        Mismatch::MissingField(field) => {
            Problem::new(Code::MissingField, format!("The field `{field}` is missing."))
        }
        Mismatch::DuplicateField(field) => {
            Problem::new(Code::DuplicateField, format!("The field `{field}` is given twice."))
        }
        Mismatch::Wrong { wanted, found } => {
            Problem::new(Code::InvalidValue, format!("Expected {wanted}, but found {}.", quote(found)))
        }
        Mismatch::Other(message) => {
            Problem::new(Code::InvalidValue, format!("{}.", quote(message).trim_end_matches('.')))
        }
    }
}

/// The user's `text`, short and safe enough to repeat in a detail.
pub fn quote(text: &str) -> String {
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
