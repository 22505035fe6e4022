//! A game as a spreadsheet: the set-up in rows above the names of the columns, then one turn a row.

mod column;
mod responder;
mod row;
mod write;

use whodunit_core::Setup;
use whodunit_messages::english::{all_of, plural};

use self::column::Column;
use self::row::Row;
use super::grammar::EVENT;
use super::grammar::vocabulary::CAVEATS;
use super::header;
use super::refusal::unreadable;
use super::token::{Line, Span, lines, tokenize, without_emphasis_but_names};
use super::turns::Turns;
use super::write::quoted;
use crate::json::quote;
use crate::{Problem, Warning, WarningKind};

/// How many lines are searched for the names of the columns, and how many columns are read.
const REACH: usize = 200;
/// The bar is for Markdown's tables.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// The number of a row's first line, and its cells.
type Record = (usize, Vec<String>);

/// The names of the columns, and the rows below them.
pub(super) struct Table {
    head: Record,
    rows: Vec<Record>,
}

/// If `text` is a sheet: its title and set-up as numbered lines of a log, and its table.
pub(super) fn split(text: &str) -> Option<(Vec<Line<'static>>, Table)> {
    let mut last_title = 0;
    let delimiter = lines(text).take(REACH).enumerate().find_map(|(index, line)| {
        let delimiter = delimiter_of_head(line)?;
        if is_title(text, index, delimiter) {
            last_title = index + 1;
            return None;
        }
        Some(delimiter)
    })?;
    let (mut captions, mut set_up) = (Vec::new(), Vec::new());
    let mut table: Option<Table> = None;
    for (number, cells) in records(text, delimiter) {
        match (&mut table, header_line(&cells)) {
            (None, None) if number > last_title && column::is_head(&cells) => {
                table = Some(Table { head: (number, cells), rows: Vec::new() })
            }
            // A caption over the table is a title too, and titles come first.
            (None, None) if matches!(filled(&cells)[..], [only] if !only.contains(':')) => {
                captions.push((number, cells.concat().into()));
            }
            (None, line) => set_up.push((number, line.unwrap_or_else(|| filled(&cells).join(", ")).into())),
            // Below the names of the columns, only a colon tells the row "Me:" from a turn of mine.
            (Some(_), Some(line)) if filled(&cells)[0].contains(':') => set_up.push((number, line.into())),
            (Some(table), _) => table.rows.extend((cells != table.head.1).then_some((number, cells))),
        }
    }
    captions.append(&mut set_up);
    Some((captions, table?))
}

/// Whether the line at `index` stands above the header with no row below it, as "Who, what, where" may.
fn is_title(text: &str, index: usize, delimiter: u8) -> bool {
    let is_row = |line: &str| line.matches(char::from(delimiter)).nth(1).is_some();
    let header = lines(text).take(REACH).position(is_keyed);
    header.is_some_and(|header| header > index && !lines(text).take(header).skip(index + 1).any(is_row))
}

fn delimiter_of_head(line: &str) -> Option<u8> {
    // The lines of a log are ruled out at once.
    let is_keyed = line.find(':').is_some_and(|colon| colon < 10);
    let signs = [" suggests ", " has ", " lacks ", " accuses ", " leaves ", "Category ", "Hand of "];
    if is_keyed || line.len() > 2000 || signs.iter().any(|sign| line.contains(sign)) {
        return None;
    }
    let is_head = |delimiter: &char| {
        line.matches(*delimiter).nth(1).is_some()
            && column::is_head(&line.split(*delimiter).collect::<Vec<_>>())
    };
    DELIMITERS.into_iter().find(is_head).map(|delimiter| delimiter as u8)
}

/// The rows that hold anything but a comment or a rule.
fn records(text: &str, delimiter: u8) -> Vec<Record> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    let mut records = Vec::new();
    // A flexible reader of text in memory has no errors.
    for record in reader.into_records().map_while(Result::ok) {
        // The reader counts only line feeds, and places a row where the last one ended.
        let end_of_last = record.position().map_or(0, |position| position.byte() as usize);
        let start =
            text.len() - text.get(end_of_last..).unwrap_or_default().trim_start_matches(['\r', '\n']).len();
        let passed = text.get(counted..start).unwrap_or_default();
        line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
        counted = start;
        let cells = plain_cells(&record);
        // A turn may begin with "#3", or with a spreadsheet's "#REF!".
        let is_comment = match filled(&cells)[..] {
            [only] => only.starts_with('#'),
            [first, ..] => first.starts_with("# "),
            [] => false,
        };
        let is_rule = cells.iter().all(|cell| cell.chars().all(|c| matches!(c, '-' | ':' | '=' | '_')));
        if !is_rule && !is_comment {
            records.push((line, cells));
        }
    }
    records
}

fn plain_cells(record: &csv::StringRecord) -> Vec<String> {
    let typed = || record.iter().take(REACH).map(str::trim);
    let mut cells: Vec<String> = typed().map(|cell| header::plain(cell).into()).collect();
    if typed().ne(cells.iter().map(String::as_str))
        && header_line(&cells).is_some_and(|line| header::introduces_names(&line))
    {
        for (cell, name) in cells.iter_mut().zip(typed()).skip_while(|(cell, _)| cell.is_empty()).skip(1) {
            *cell = without_emphasis_but_names(name, 0).into();
        }
    }
    cells
}

fn filled(cells: &[String]) -> Vec<&str> {
    cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
}

fn is_keyed(line: &str) -> bool {
    header::split(Span::new(&tokenize(line))).is_some()
}

/// The header line that a row of the set-up stands for.
fn header_line(cells: &[String]) -> Option<String> {
    let cells = filled(cells);
    let (first, values) = cells.split_first()?;
    let key = if is_keyed(first) { (*first).to_owned() } else { format!("{first}:") };
    // With a name in each cell, a comma or an "and" is part of the name.
    let name = |cell: &&str| {
        let is_one = key.ends_with(':') && values.len() > 1 && !cell.contains(['"', '(']);
        let needs_quotes = cell.contains([',', ';', ':', '&', '#']) || cell.contains(" and ");
        if is_one && needs_quotes { quoted(cell) } else { (*cell).to_owned() }
    };
    is_keyed(&key).then(|| format!("{key}, {}", values.iter().map(name).collect::<Vec<_>>().join(", ")))
}

impl Table {
    /// Reads the rows into `turns`, and returns what was passed over.
    pub(super) fn add_rows(&self, setup: &Setup, turns: &mut Turns<'_>) -> Vec<Warning> {
        let (head_line, names) = &self.head;
        let columns = column::columns(names, Some(setup.deck()));
        let is_used = |index: &usize| {
            self.rows.iter().any(|(_, cells)| cells.get(*index).is_some_and(|it| !it.is_empty()))
        };
        let unknown = (0..columns.len()).filter(|&index| columns[index] == Column::Unknown).filter(is_used);
        let name = |index: usize| match &*names[index] {
            "" => format!("number {}", index + 1),
            name => format!("\"{}\"", quote(name)),
        };
        let unknown: Vec<String> = unknown.map(name).collect();
        let checked = check_columns(&columns, &unknown, setup);
        if let Err(problem) = checked.and_then(|()| responder::check_all_showed(self, &columns, setup)) {
            turns.add(*head_line, Err(problem));
            return Vec::new();
        }
        let mut warnings = Vec::new();
        if !unknown.is_empty() {
            let (noun, is) = plural(unknown.len(), ("column", "is"), ("columns", "are"));
            let detail = format!("The {noun} {} {is} not read.", all_of(&unknown));
            warnings.push(Warning::new(WarningKind::Unread, *head_line, detail));
        }
        for (line, cells) in &self.rows {
            if turns.is_full() {
                break;
            }
            let row = Row { setup, columns: &columns, cells };
            let said = row.said();
            if said.as_ref().is_ok_and(|said| said.lacks_answers) {
                let detail = "The row does not say who passed, so nobody is taken to have.";
                warnings.push(Warning::new(WarningKind::UnknownAnswer, *line, detail));
            }
            let is_event = |cell: &&str| EVENT.read(&tokenize(cell), setup).is_ok_and(|it| !it.is_empty());
            let is_caveat = |cell: &&str| cell.split(|c: char| !c.is_alphabetic()).any(|it| CAVEATS.has(it));
            if let Some(remark) = row.filled(Column::Remark).find(is_event) {
                let detail =
                    format!("The note \"{}\" is not read. Events go in a column \"Event\".", quote(remark));
                warnings.push(Warning::new(WarningKind::Unread, *line, detail));
            } else if let Some(remark) = row.filled(Column::Remark).find(is_caveat) {
                let detail =
                    format!("The note \"{}\" is not read: the row counts as it stands.", quote(remark));
                warnings.push(Warning::new(WarningKind::Unread, *line, detail));
            }
            turns.add(*line, check_quotes_are_closed(cells).and(said).map(|said| said.clauses));
        }
        warnings
    }
}

/// A quote that is not closed takes the rows below into its cell, which may be one that nobody reads.
fn check_quotes_are_closed(cells: &[String]) -> Result<(), Problem> {
    let is_row = |line: &str| line.matches(DELIMITERS).count() + 1 >= cells.len().clamp(4, 6);
    if cells.iter().any(|cell| lines(cell).skip(1).any(is_row)) {
        return Err(unreadable("A cell holds the rows below it: a quote is not closed."));
    }
    Ok(())
}

fn check_columns(columns: &[Column], unknown: &[String], setup: &Setup) -> Result<(), Problem> {
    let count = |column| columns.iter().filter(|&&it| it == column).count();
    let categories = setup.deck().categories();
    let cause = if count(Column::Asker) > 1 || count(Column::Shown) > 1 || count(Column::Kind) > 1 {
        "Two columns have names that mean the same.".to_owned()
    } else if count(Column::Named) != categories.len() && count(Column::Named) != 1 {
        format!("There must be a column for each of {}.", all_of(categories.iter().map(|it| quote(&it.name))))
    } else if count(Column::Answer) + count(Column::Passed) == 0 {
        "There must be a column \"Shown by\".".to_owned()
    } else {
        return Ok(());
    };
    let strangers =
        if unknown.is_empty() { String::new() } else { format!(" Not known: {}.", all_of(unknown)) };
    Err(unreadable(format!(
        "{cause}{strangers} The usual ones are Player, Suspect, Weapon, Room, Shown by and Card."
    )))
}
