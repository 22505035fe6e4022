//! Writing to standard output. Unlike `println!`, these end quietly when the reader closes the pipe.

use std::io::{self, Write};

use serde::Serialize;
use whodunit_core::printable;

use crate::Failure;

/// The palette. Write `{GOOD}text{GOOD:#}`; [`print`] drops the colours unless a terminal wants them.
pub(crate) mod style {
    use anstyle::{AnsiColor, Style};

    pub(crate) const HEADING: Style = Style::new().bold();
    pub(crate) const FAINT: Style = Style::new().dimmed();
    pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
    pub(crate) const OPEN: Style = AnsiColor::Yellow.on_default();
    pub(crate) const ERROR: Style = AnsiColor::Red.on_default().bold();
}

/// Writes `text` as it is, adding no newline. Users' names in it must have gone through `printable`.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Writes a line to standard error, after a `mark` such as "error: ".
pub(crate) fn tell(mark: &str, message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{mark}{}", printable(message));
}

/// Writes `value` as indented JSON, and a newline.
pub(crate) fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer_pretty(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
