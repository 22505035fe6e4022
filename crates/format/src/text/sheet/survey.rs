//! A sheet whose author says what its columns hold, where the headings do not.

use serde::Serialize;
use whodunit_core::Edition;

use super::Table;
use super::column::{Column, Columns, MAX_COLUMNS};
use super::layout::split_at;
use super::record::{DELIMITERS, Record, records};
use super::row::is_blank;
use crate::keywords;
use crate::text::token::Line;
use crate::text::vocabulary::is_keyword;

/// How many rows are searched for the start of the table.
const SEARCHED_ROWS: usize = 50;
/// The fewest cells in a turn: the asker, the cards and the answer.
const MIN_CELLS: usize = 3;
/// How many cells of a column are given as examples.
const EXAMPLES: usize = 3;

keywords! {
    /// What a column of a sheet holds.
    pub enum ColumnRole {
        /// Who asked.
        Asker = "asker",
        /// One of the cards that were named, or all of them.
        Named = "named",
        /// Who showed a card.
        Shower = "shower",
        /// The card that was shown.
        Shown = "shown",
        /// Who had none of the cards.
        Passed = "passed",
        /// Who was not asked.
        Skipped = "skipped",
        /// Whether the turn is a suggestion or an accusation.
        Kind = "kind",
        /// Any event, as a sentence.
        Sentence = "sentence",
        /// Nothing that bears on the game.
        Unread = "unread",
    }
}

impl ColumnRole {
    /// A heading that has this meaning whatever the other headings are.
    fn heading(self) -> &'static str {
        match self {
            Self::Asker => "Player",
            Self::Named => "Card 1",
            Self::Shower => "Shown by",
            Self::Shown => "Card shown",
            Self::Passed => "Passed",
            Self::Skipped => "Skipped",
            Self::Kind => "Type",
            Self::Sentence => "Event",
            Self::Unread => "# Remarks",
        }
    }

    fn of(column: Column) -> Option<Self> {
        Some(match column {
            Column::Asker => Self::Asker,
            Column::Named => Self::Named,
            Column::Answer => Self::Shower,
            Column::Shown => Self::Shown,
            Column::Passed => Self::Passed,
            Column::Skipped => Self::Skipped,
            Column::Kind => Self::Kind,
            Column::Sentence => Self::Sentence,
            Column::Turn | Column::Note | Column::Movement | Column::Comment => Self::Unread,
            Column::Unknown => return None,
        })
    }
}

/// A column of a sheet, for its author to recognize.
#[derive(Clone, Debug, Serialize)]
pub struct SurveyedColumn {
    /// Its heading, which may be empty.
    pub heading: String,
    /// What it is taken to hold. `None` if its heading is not known.
    pub role: Option<ColumnRole>,
    /// Its first cells that are not empty.
    pub examples: Vec<String>,
}

/// Like [`split`](super::split), for a table whose headings are unknown or missing. It begins with the first row that
/// has enough cells, unless that `is_sentence`.
pub(in crate::text) fn split_loosely(
    text: &str,
    is_sentence: fn(&str) -> bool,
) -> Option<(Vec<Line<'static>>, Table)> {
    let first_row = |delimiter| {
        let is_row =
            |record: &Record| record.filled().len() >= MIN_CELLS && record.to_header_line().is_none();
        Some((records(text, delimiter).take(SEARCHED_ROWS).find(is_row)?, delimiter))
    };
    let (first, delimiter) =
        DELIMITERS.into_iter().filter_map(first_row).max_by_key(|(row, _)| row.cells.len())?;
    if first.cells.len() > MAX_COLUMNS
        || first.cells.iter().any(|cell| is_sentence(cell) || cell.contains(": "))
    {
        return None;
    }
    let (lines, mut table) = split_at(text, delimiter, &|record| record.line == first.line)?;
    // A first row that names a card, or has a cell that recurs below it, is a turn. A letter may well be a heading.
    let is_card = |cell: &String| Edition::all().any(|edition| edition.deck().named(cell).is_some());
    let recurs = |cell: &String| table.rows.iter().take(SEARCHED_ROWS).any(|row| row.cells.contains(cell));
    if first.cells.iter().any(|cell| cell.len() > 1 && (is_card(cell) || recurs(cell))) {
        let width = table.rows.iter().chain([&first]).map(|row| row.cells.len()).max().unwrap_or(0);
        table.headings.cells = vec![String::new(); width.min(MAX_COLUMNS)];
        table.rows.insert(0, first);
    }
    Some((lines, table))
}

impl Table {
    /// Gives each column that has a role the usual heading for it.
    pub(in crate::text) fn with_roles(mut self, roles: &[Option<ColumnRole>]) -> Self {
        for (heading, role) in self.headings.cells.iter_mut().zip(roles) {
            if let Some(role) = role {
                *heading = role.heading().to_owned();
            }
        }
        self
    }

    fn cells(&self, index: usize) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(move |row| row.cells.get(index)).filter(|cell| !is_blank(cell))
    }

    pub(in crate::text) fn survey(&self) -> Vec<SurveyedColumn> {
        let columns = Columns::new(&self.headings.cells, None);
        let describe = |(index, column)| SurveyedColumn {
            heading: columns.heading(index).to_owned(),
            role: ColumnRole::of(column),
            examples: self.cells(index).take(EXAMPLES).cloned().collect(),
        };
        columns.iter().map(describe).collect()
    }

    /// The askers from the top down, and then the answers that look like a name.
    pub(in crate::text) fn names(&self) -> Vec<String> {
        let columns = Columns::new(&self.headings.cells, None);
        let cells = |column| columns.indexes(column).flat_map(|index| self.cells(index));
        let is_name = |cell: &&String| !cell.contains([' ', ',', ';']) && !is_keyword(cell);
        let answerers = cells(Column::Answer).chain(cells(Column::Passed)).filter(is_name);
        cells(Column::Asker).chain(answerers).cloned().collect()
    }
}
