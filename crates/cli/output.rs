//! Writes to standard output and standard error. Unlike `println!`, nothing here panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstyle::Style;
use serde::Serialize;
use whodunit_core::printable;
use whodunit_messages::message;

use crate::Failure;

/// The colours. Write `{GOOD}text{GOOD:#}`; [`print`] removes them unless the output is a terminal.
pub(crate) mod style {
    use anstyle::{AnsiColor, Style};

    pub(crate) const PLAIN: Style = Style::new();
    pub(crate) const HEADING: Style = Style::new().bold();
    pub(crate) const FAINT: Style = Style::new().dimmed();
    pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
    pub(crate) const OPEN: Style = AnsiColor::Yellow.on_default();
    pub(crate) const ERROR: Style = AnsiColor::Red.on_default().bold();
}

/// One line of output in `style`, with its control characters escaped and a newline at its end.
pub(crate) fn line(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}\n", printable(&text.to_string()))
}

/// Writes `text` unchanged. Any user's text in it must have gone through [`line`] or `printable`.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Writes a line to standard error, after a `prefix` such as "error: ".
pub(crate) fn print_note(prefix: &str, note: impl Display) {
    // If standard error is closed, the failure cannot be reported either.
    let _ = write!(anstream::stderr(), "{prefix}{}", line(style::PLAIN, note));
}

/// Writes `value` as indented JSON, and a newline.
pub(crate) fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    write_json(&mut out, serde_json::to_vec_pretty(value).map_err(io::Error::from)?)?;
    Ok(out.flush()?)
}

/// Writes `value` as one line of JSON.
pub(crate) fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    write_json(out, serde_json::to_vec(value)?)
}

/// Writes `value` as JSON if `json` is set, and otherwise as the text that `render` makes of it.
pub(crate) fn print_as<T: Serialize>(
    json: bool,
    value: &T,
    render: impl FnOnce(&T) -> String,
) -> Result<(), Failure> {
    if json { print_json(value) } else { print(&render(value)) }
}

fn write_json(out: &mut impl Write, mut json: Vec<u8>) -> io::Result<()> {
    escape_controls(&mut json);
    json.push(b'\n');
    out.write_all(&json)
}

/// Escapes the control characters that JSON allows in strings, such as DEL, the C1 controls and the bidirectional
/// overrides. The JSON keeps its value, because `printable` writes them as `\uXXXX`.
pub(crate) fn escape_controls(json: &mut Vec<u8>) {
    const DELETE: u8 = 0x7f;
    if json.iter().fold(0, |highest, &byte| byte.max(highest)) < DELETE {
        return;
    }
    // Line breaks and tabs only occur between JSON's tokens, where they must stay as they are.
    const SPACING: [char; 3] = ['\n', '\r', '\t'];
    let mut escaped = String::with_capacity(json.len());
    for part in String::from_utf8_lossy(json).split_inclusive(SPACING) {
        let text = part.trim_end_matches(SPACING);
        escaped.extend([&printable(text), &part[text.len()..]]);
    }
    *json = escaped.into_bytes();
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(message!("cli-cannot-write", file = path.display().to_string(), cause = error.to_string()))
}
