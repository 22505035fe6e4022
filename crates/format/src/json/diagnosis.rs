//! Turns serde's errors into problems that a player could act on.

use serde::Deserialize;
use serde::de::Error;
use serde_json::value::RawValue;
use whodunit_core::{nearest, printable};
use whodunit_messages::message;

use super::mismatch::{Kind, Mismatch};
use super::reader::{Level, Reader};
use crate::{Code, Problem};

/// The longest quotation of the user's text in a detail, in characters.
const QUOTED_CHARS: usize = 200;

/// Why serde_json refused `text`.
#[cold]
pub(super) fn diagnose<'a, T: Deserialize<'a>>(text: &'a str, error: &serde_json::Error) -> Problem {
    read::<T>(text).err().unwrap_or_else(|| describe(&Mismatch::custom(error).0))
}

/// Parses `text`, keeping track of the place.
pub(super) fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    let mut reader = open(text)?;
    reader.read().map_err(|mismatch| locate(mismatch, &reader.path))
}

fn open(text: &str) -> Result<Reader<'_>, Problem> {
    if text.trim().is_empty() {
        return Err(Problem::new(Code::Unreadable, message!("empty-document")));
    }
    serde_json::from_str::<&RawValue>(text).map(Reader::new).map_err(|error| syntax_error(text, &error))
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

fn describe(kind: &Kind) -> Problem {
    match *kind {
        Kind::UnknownField { ref typed, known } => {
            let message = message!("json-unknown-field", field = quote(typed), known = known.to_vec());
            Problem::new(Code::UnknownField, message).suggesting(nearest(typed, known.iter().copied()))
        }
        Kind::UnknownValue { ref typed, known } => {
            let message = message!("json-unknown-value", value = quote(typed), known = known.to_vec());
            Problem::new(Code::UnknownValue, message).suggesting(nearest(typed, known.iter().copied()))
        }
        Kind::MissingField(field) => Problem::new(Code::MissingField, message!("json-missing-field", field)),
        Kind::DuplicateField(field) => {
            Problem::new(Code::DuplicateField, message!("json-duplicate-field", field))
        }
        Kind::TooLong { limit } => Problem::new(Code::TooLarge, message!("json-list-too-long", limit)),
        Kind::InvalidValue(ref message) => Problem::new(Code::InvalidValue, message.clone()),
    }
}

/// The user's `text`, short and safe enough to repeat in a detail.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

fn locate(Mismatch(kind): Mismatch, mut path: &[Level<'_>]) -> Problem {
    // These are faults of the whole list or object, although one item reveals them.
    if let (Kind::DuplicateField(_) | Kind::TooLong { .. }, [outer @ .., _]) = (&*kind, path) {
        path = outer;
    }
    let problem = describe(&kind);
    let mut pointer = String::new();
    let mut event = None;
    let mut field = None;
    for level in path {
        if let Some(name) = level.field.as_deref() {
            field = Some(name);
            pointer += &format!("/{}", name.replace('~', "~0").replace('/', "~1"));
        } else if level.count > 0 && !level.is_object {
            if field == Some("events") {
                (event, field) = (Some(level.count), None);
            }
            pointer += &format!("/{}", level.count - 1);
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
