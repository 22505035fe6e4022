//! Recognizing a detective's sheet of ticks and crosses. It is not parsed, since people mean different things by them.

use whodunit_messages::message;

use super::refusal::{on_line, unreadable};
use super::token::Line;
use super::vocabulary::{MAIN_KEYS, VERBS};
use crate::Problem;

/// How many lines are searched, and how long a row can be.
const MAX_LINES: usize = 1000;
const MAX_ROW_BYTES: usize = 500;
/// The most words in the name that begins a row.
const MAX_NAME_WORDS: usize = 5;

/// The one problem of a text that has two or more rows of a grid.
pub(super) fn problem(lines: &[Line<'_>]) -> Option<Problem> {
    let mut rows = lines.iter().take(MAX_LINES).filter(|(_, line)| is_row(line));
    let (&(first, _), _) = (rows.next()?, rows.next()?);
    Some(on_line(first, unreadable(message!("text-tick-grid"))))
}

/// Whether the line is a name, followed by nothing but marks.
fn is_row(line: &str) -> bool {
    if line.len() > MAX_ROW_BYTES || MAIN_KEYS.iter().any(|key| line.starts_with(key.usual())) {
        return false;
    }
    let cells =
        line.split(|c: char| c.is_whitespace() || ",;:|[]()".contains(c)).filter(|cell| !cell.is_empty());
    let cells: Vec<&str> = cells.collect();
    let (name, marks) = cells.split_at(cells.iter().take_while(|cell| !is_mark(cell)).count());
    let is_tick = |mark: &&str| !mark.chars().all(|c| c.is_ascii_digit() || "-–—?.#".contains(c));
    (1..=MAX_NAME_WORDS).contains(&name.len())
        && marks.iter().all(|cell| is_mark(cell))
        && (marks.iter().any(is_tick) || marks.len() > 2)
        && !VERBS.iter().any(|verbs| verbs.occurs_in(name))
}

fn is_mark(cell: &str) -> bool {
    cell.chars().count() <= 2
        && cell.chars().all(|c| !c.is_alphabetic() || cell.len() == 1 && "xXoOvVyYnN".contains(c))
}
