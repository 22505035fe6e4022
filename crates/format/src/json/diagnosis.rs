//! Turns serde's errors into problems that a player could act on.

use serde::Deserialize;
use serde::de::Error;
use serde_json::value::RawValue;
use serde_path_to_error::{Path, Segment};
use whodunit_core::{nearest, printable};
use whodunit_messages::message;

use super::mismatch::{Mismatch, Node};
use crate::{Code, Problem};

/// The longest quotation of the user's text in a detail, in characters.
const QUOTED_CHARS: usize = 200;

#[cold]
pub(super) fn diagnose<'a, T: Deserialize<'a>>(text: &'a str, error: &serde_json::Error) -> Problem {
    if text.trim().is_empty() {
        return Problem::new(Code::Unreadable, message!("empty-document"));
    }
    let document: &RawValue = match serde_json::from_str(text) {
        Ok(document) => document,
        Err(syntax) => return syntax_error(text, &syntax),
    };
    match serde_path_to_error::deserialize::<_, T>(Node::root(document)) {
        Err(traced) => locate(describe(traced.inner()), traced.path()),
        Ok(_) => describe(&Mismatch::custom(error)),
    }
}

fn syntax_error(text: &str, error: &serde_json::Error) -> Problem {
    let (line, column) = (error.line(), error.column());
    let message = if error.is_eof() {
        message!("json-cut-off", line, column)
    } else {
        let whole = text.split('\n').nth(line.saturating_sub(1)).unwrap_or_default();
        let near = whole.floor_char_boundary(column.saturating_sub(20))..whole.ceil_char_boundary(column + 5);
        message!("json-syntax", line, column, near = quote(whole[near].trim()))
    };
    let mut problem = Problem::new(Code::Unreadable, message);
    problem.line = line.try_into().ok();
    problem
}

fn describe(mismatch: &Mismatch) -> Problem {
    match *mismatch {
        Mismatch::UnknownField { ref typed, known } => {
            let message = message!("json-unknown-field", field = quote(typed), known = known.to_vec());
            Problem::new(Code::UnknownField, message).suggesting(nearest(typed, known.iter().copied()))
        }
        Mismatch::UnknownValue { ref typed, known } => {
            let message = message!("json-unknown-value", value = quote(typed), known = known.to_vec());
            Problem::new(Code::UnknownValue, message).suggesting(nearest(typed, known.iter().copied()))
        }
        Mismatch::MissingField(field) => {
            Problem::new(Code::MissingField, message!("json-missing-field", field))
        }
        Mismatch::DuplicateField(field) => {
            Problem::new(Code::DuplicateField, message!("json-duplicate-field", field))
        }
        Mismatch::TooLong { limit } => Problem::new(Code::TooLarge, message!("json-list-too-long", limit)),
        Mismatch::InvalidValue(ref message) => Problem::new(Code::InvalidValue, message.clone()),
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
        Some(field) if !problem.is(Code::UnknownField) => problem.in_field(&quote(field)),
        _ => problem,
    };
    match event {
        Some(number) => problem.in_event(number).at(pointer),
        None => problem.at(pointer),
    }
}
