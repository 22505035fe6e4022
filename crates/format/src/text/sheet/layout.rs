//! Recognizing a sheet, and separating its titles, its set-up and its table.

use std::cell::LazyCell;

use super::column::{Columns, is_heading_row};
use super::record::{DELIMITERS, Record, is_header_line, records};
use super::{MAX_ROWS, Table};
use crate::text::token::{Line, lines};
use crate::text::vocabulary::ASKER_COLUMN;

/// How many lines are searched for the headings.
const SEARCHED_LINES: usize = 200;
/// A longer line is not taken for the headings.
const MAX_HEADING_BYTES: usize = 2000;

/// If `text` is a sheet: its titles and set-up as numbered lines of a log, and its table.
pub(in crate::text) fn split(text: &str) -> Option<(Vec<Line<'static>>, Table)> {
    let (heading_line, delimiter, _) = find_headings(text)?;
    split_at(text, delimiter, &|record| record.line >= heading_line && is_heading_row(&record.cells))
}

/// Splits a sheet at the first row that `is_headings`.
pub(super) fn split_at(
    text: &str,
    delimiter: char,
    is_headings: &dyn Fn(&Record) -> bool,
) -> Option<(Vec<Line<'static>>, Table)> {
    let (mut titles, mut setup) = (Vec::new(), Vec::new());
    let mut table: Option<Table> = None;
    let mut detached = None;
    for record in records(text, delimiter) {
        detached = detached.or_else(|| record.detached_name().map(|cell| (record.line, cell.to_owned())));
        let (line, cells) = (record.line, record.filled());
        // German "Spieler" heads the askers' column, and with a colon it lists the players.
        let may_be_heading = |cell: &&str| !cell.contains(':') && ASKER_COLUMN.has_heading(cell);
        match (&mut table, record.to_header_line()) {
            (None, header)
                if (header.is_none() || cells.first().is_some_and(may_be_heading))
                    && is_headings(&record) =>
            {
                table = Some(Table { headings: record, rows: Vec::new(), detached: None });
            }
            (None, None) => match cells[..] {
                // Excel reads the delimiter from such a line.
                ["sep="] => {}
                // A caption over the table is a title too, and titles come first.
                [only] if !only.contains(':') => titles.push((line, only.to_owned().into())),
                _ => setup.push((line, cells.join(", ").into())),
            },
            (None, Some(header)) => setup.push((line, header.into())),
            // Below the headings, only a colon tells the row "Me:" from a turn of mine.
            (Some(_), Some(header)) if cells[0].contains(':') => setup.push((line, header.into())),
            (Some(table), _) if record.cells == table.headings.cells => {}
            (Some(table), _) => table.rows.push(record),
        }
        if titles.len() + setup.len() > MAX_ROWS {
            // Parsing it as a log refuses it, and skips nothing.
            return None;
        }
        if table.as_ref().is_some_and(|table| table.rows.len() > MAX_ROWS) {
            break;
        }
    }
    titles.append(&mut setup);
    Some((titles, Table { detached, ..table? }))
}

/// How many headings of a sheet the current vocabulary has, or 0 if `text` is no sheet.
pub(in crate::text) fn known_headings(text: &str) -> usize {
    find_headings(text).map_or(0, |(_, delimiter, line)| Columns::new(&cells(line, delimiter), None).known())
}

/// The earliest line on which the headings can stand, their delimiter, and their text.
fn find_headings(text: &str) -> Option<(usize, char, &str)> {
    let searched = || lines(text).take(SEARCHED_LINES);
    let header = LazyCell::new(|| searched().position(is_header_line));
    // A title such as "Who, what, where" stands above the header, with no row below it.
    let is_title = |index: usize, delimiter| {
        let is_row = |line| has_three_cells(line, delimiter);
        header.is_some_and(|header| header > index && !searched().take(header).skip(index + 1).any(is_row))
    };
    let mut earliest = 1;
    for (index, line) in searched().enumerate() {
        match heading_delimiter(line) {
            Some(delimiter) if is_title(index, delimiter) => earliest = index + 2,
            Some(delimiter) => return Some((earliest, delimiter, line)),
            None => {}
        }
    }
    None
}

/// The delimiter by which `line` splits into headings, if there is one.
fn heading_delimiter(line: &str) -> Option<char> {
    // These quick tests rule out most lines of a log.
    let has_keyword = line.find(':').is_some_and(|colon| colon < 10 || line[..colon].contains("Group "));
    let signs = [" suggests ", " has ", " lacks ", " accuses ", " leaves ", "Category ", "Hand of "];
    if has_keyword || line.len() > MAX_HEADING_BYTES || signs.iter().any(|sign| line.contains(sign)) {
        return None;
    }
    let delimiter =
        DELIMITERS.into_iter().find(|&it| has_three_cells(line, it) && is_heading_row(&cells(line, it)));
    delimiter.filter(|_| !is_header_line(line))
}

fn cells(line: &str, delimiter: char) -> Vec<&str> {
    line.split(delimiter).filter(|cell| !cell.is_empty()).collect()
}

fn has_three_cells(line: &str, delimiter: char) -> bool {
    line.matches(delimiter).nth(1).is_some()
}
