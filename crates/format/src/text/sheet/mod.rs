//! A game as a spreadsheet: the set-up in the rows above the headings, then one turn in each row.

mod column;
mod layout;
mod notes;
mod record;
mod responder;
mod row;
mod survey;
mod write;

use whodunit_core::{Setup, limits};
use whodunit_messages::{Message, message};

use self::column::{Column, Columns};
pub(super) use self::layout::{known_headings, split};
use self::notes::NoteChecker;
use self::record::Record;
use self::responder::Questions;
use self::row::{Content, Row};
pub(super) use self::survey::split_loosely;
pub use self::survey::{ColumnRole, SurveyedColumn};
use super::clause::Clause;
use super::turns::Turns;
use crate::json::quote;
use crate::{Code, Problem, Warning, WarningKind};

/// The most rows below the headings. It leaves room for rows that hold no event.
const MAX_ROWS: usize = 2 * limits::EVENTS;

/// The headings of a sheet, and the rows below them.
pub(super) struct Table {
    headings: Record,
    /// At most one more than [`MAX_ROWS`].
    rows: Vec<Record>,
    /// The line and the text of a cell of the set-up that may be a name or a remark.
    detached: Option<(usize, String)>,
}

impl Table {
    /// The line of the first row below the headings.
    pub(super) fn first_row(&self) -> Option<usize> {
        self.rows.first().map(|row| row.line)
    }

    /// Parses the rows into `turns`, and returns warnings about what was skipped.
    pub(super) fn add_rows(&self, setup: &Setup, turns: &mut Turns<'_>) -> Vec<Warning> {
        if let Some(excess) = self.rows.get(MAX_ROWS) {
            let message = message!("sheet-too-many-rows", limit = MAX_ROWS);
            turns.add(excess.line, Err(Problem::new(Code::TooLarge, message)));
            return Vec::new();
        }
        if let Some((line, cell)) = &self.detached {
            turns.add(*line, Err(unreadable(message!("sheet-detached-name", cell = quote(cell)))));
        }
        let columns = Columns::new(&self.headings.cells, Some(setup));
        if let Err(problem) = columns.check(setup) {
            turns.add(self.headings.line, Err(problem));
            return Vec::new();
        }
        let mut parser = RowParser {
            notes: NoteChecker::new(setup, &columns),
            questions: Questions::default(),
            warnings: self.skipped_columns(&columns).into_iter().collect(),
        };
        for record in &self.rows {
            if turns.is_full() {
                break;
            }
            let row = Row { setup, columns: &columns, cells: &record.cells, line: record.line };
            turns.add(record.line, record.check_quotes().and_then(|()| parser.parse(row)));
        }
        parser.warnings
    }

    fn skipped_columns(&self, columns: &Columns<'_>) -> Option<Warning> {
        let is_used =
            |index: usize| self.rows.iter().any(|row| row.cells.get(index).is_some_and(|it| !it.is_empty()));
        let skipped = columns.iter().filter(|&(index, column)| column.is_skipped() && is_used(index));
        let headings: Vec<String> = skipped.map(|(index, _)| columns.label(index)).collect();
        (!headings.is_empty()).then(|| {
            Warning::new(WarningKind::Unread, self.headings.line, message!("sheet-columns-skipped", headings))
        })
    }
}

/// Parses each row, and checks it against its notes and the rows above it.
struct RowParser<'a> {
    notes: NoteChecker,
    questions: Questions<'a>,
    warnings: Vec<Warning>,
}

impl<'a> RowParser<'a> {
    fn parse(&mut self, row: Row<'a>) -> Result<Vec<Clause>, Problem> {
        responder::check_showed(&row)?;
        let turn = match row.parse()? {
            Content::Sentence(clauses) => return Ok(clauses),
            Content::Cells(turn) => turn,
        };
        self.questions.add(row, &turn.clauses)?;
        self.notes.check(&row)?;
        let mut warn = |kind, message| self.warnings.push(Warning::new(kind, row.line, message));
        if turn.lacks_answers {
            warn(WarningKind::UnknownAnswer, message!("sheet-answer-unknown"));
        } else if turn.clauses.is_empty() && row.filled_cells().any(|(_, column, _)| column != Column::Turn) {
            warn(WarningKind::Unread, message!("sheet-row-skipped"));
        }
        Ok(turn.clauses)
    }
}

fn unreadable(message: Message) -> Problem {
    Problem::new(Code::Unreadable, message)
}
