//! Splitting a sheet into rows of cells.

use whodunit_messages::message;

use super::column::MAX_COLUMNS;
use super::unreadable;
use crate::Problem;
use crate::json::is_fence;
use crate::text::header;
use crate::text::markup::without_emphasis_but_names;
use crate::text::token::{Span, lines, tokenize};
use crate::text::vocabulary::AND;
use crate::text::write::quoted;

/// The bar is for Markdown's tables.
pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// A row, with its cells trimmed and without Markdown's emphasis.
pub(super) struct Record {
    /// The number of its first line.
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

/// The rows that hold anything but a comment, or Markdown's rule or code fence.
pub(super) fn records(text: &str, delimiter: char) -> impl Iterator<Item = Record> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.has_headers(false).flexible(true).delimiter(delimiter as u8).from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    // A flexible reader of text in memory has no errors.
    let records = reader.into_records().map_while(Result::ok).map(move |record| {
        // The reader counts only line feeds, and places a row where the previous one ended.
        let previous_end = record.position().map_or(0, |position| position.byte() as usize);
        let start =
            text.len() - text.get(previous_end..).unwrap_or_default().trim_start_matches(['\r', '\n']).len();
        let passed = text.get(counted..start).unwrap_or_default();
        line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
        counted = start;
        Record::new(line, &record)
    });
    records.filter(|record| !record.is_rule() && !record.is_comment())
}

/// Whether `line` is a line of a log's header, such as `Me: Ana`.
pub(super) fn is_header_line(line: &str) -> bool {
    header::split(Span::new(&tokenize(line))).is_some()
}

impl Record {
    fn new(line: usize, record: &csv::StringRecord) -> Self {
        let is_kept = |&(index, cell): &(usize, &str)| index < MAX_COLUMNS || !cell.is_empty();
        let typed = || record.iter().map(str::trim).enumerate().filter(is_kept).map(|(_, cell)| cell);
        let mut record = Self { line, cells: typed().map(|cell| header::plain(cell).into()).collect() };
        // Where names are introduced, single marks are part of them.
        if typed().ne(record.cells.iter().map(String::as_str))
            && record.to_header_line().is_some_and(|line| header::introduces_names(&line))
        {
            for (cell, name) in
                record.cells.iter_mut().zip(typed()).skip_while(|(cell, _)| cell.is_empty()).skip(1)
            {
                *cell = without_emphasis_but_names(name, 0).into();
            }
        }
        record
    }

    /// The cells that are not empty.
    pub(super) fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }

    fn is_rule(&self) -> bool {
        self.cells.iter().all(|cell| cell.chars().all(|c| matches!(c, '-' | ':' | '=' | '_')))
    }

    fn is_comment(&self) -> bool {
        match self.filled()[..] {
            [only] => only.starts_with('#') || is_fence(only),
            // A turn may begin with "#3", or with a spreadsheet's "#REF!".
            [first, ..] => first.starts_with("# "),
            [] => false,
        }
    }

    /// The line of a log's header that this row stands for, if it is part of the set-up.
    pub(super) fn to_header_line(&self) -> Option<String> {
        let cells = self.filled();
        let (first, values) = cells.split_first()?;
        let key = if is_header_line(first) { (*first).to_owned() } else { format!("{first}:") };
        // With a name in each cell, a comma or an "and" is part of the name.
        let name = |cell: &&str| {
            let is_one_name = key.ends_with(':') && values.len() > 1 && !cell.contains(['"', '(']);
            let needs_quotes = cell.contains([',', ';', ':', '&', '#'])
                || cell.split(' ').skip(1).any(|word| AND.has(word) && word != "+");
            if is_one_name && needs_quotes { quoted(cell) } else { (*cell).to_owned() }
        };
        is_header_line(&key)
            .then(|| format!("{key}, {}", values.iter().map(name).collect::<Vec<_>>().join(", ")))
    }

    /// A cell that stands apart from a list of new names, and so may be a remark and not another name.
    pub(super) fn detached_name(&self) -> Option<&str> {
        let mut groups = self.cells.chunk_by(|a, b| a.is_empty() == b.is_empty());
        groups.find(|group| group.len() > 1 && !group[0].is_empty())?;
        groups.find(|gap| gap.len() > 1 && gap[0].is_empty())?;
        let cell = groups.next()?.first()?;
        self.to_header_line().is_some_and(|line| header::introduces_names(&line)).then_some(cell)
    }

    /// A quote that is not closed takes the rows below into its cell, which may be one that is skipped.
    pub(super) fn check_quotes(&self) -> Result<(), Problem> {
        let is_row = |line: &str| line.matches(DELIMITERS).count() + 1 >= self.cells.len().clamp(4, 6);
        if self.cells.iter().any(|cell| lines(cell).skip(1).any(is_row)) {
            return Err(unreadable(message!("sheet-quote-not-closed")));
        }
        Ok(())
    }
}
