//! Lays out a table whose cells may have colours, wide characters or control characters.

use std::fmt;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;
use whodunit_core::printable;

use crate::output::style::FAINT;

const GAP: usize = 2;
/// Wide enough for any percentage, so that odds do not move the columns.
const MIN_WIDTH: usize = 4;

#[derive(Default)]
pub(super) struct Cell {
    text: String,
    style: Style,
}

impl Cell {
    pub(super) fn new(text: &str, style: Style) -> Self {
        Self { text: printable(text).into_owned(), style }
    }

    fn width(&self) -> usize {
        self.text.width()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}{1}{0:#}", self.style, self.text)
    }
}

/// Rows that each have a title on the left, then cells or a rule.
#[derive(Default)]
pub(super) struct Grid {
    rows: Vec<(Cell, Vec<Cell>)>,
}

impl Grid {
    pub(super) fn row(&mut self, title: Cell, cells: impl Iterator<Item = Cell>) {
        self.rows.push((title, cells.collect()));
    }

    pub(super) fn rule(&mut self, title: Cell) {
        self.rows.push((title, Vec::new()));
    }

    fn column_widths(&self) -> Vec<usize> {
        let count = self.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        let width = |column| {
            self.rows
                .iter()
                .filter_map(|(_, cells)| cells.get(column))
                .map(Cell::width)
                .fold(MIN_WIDTH, usize::max)
        };
        (0..count).map(width).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title_width = self.rows.iter().map(|(title, _)| title.width()).max().unwrap_or(0);
        let widths = self.column_widths();
        let whole = title_width + widths.iter().map(|width| GAP + width).sum::<usize>();
        for (title, cells) in &self.rows {
            write!(f, "{title}")?;
            if cells.is_empty() {
                let gap = usize::from(title.width() > 0);
                write!(
                    f,
                    "{:gap$}{FAINT}{}{FAINT:#}",
                    "",
                    "─".repeat(whole.saturating_sub(title.width() + gap))
                )?;
            }
            // Padding is written before a cell only, so that no line ends in spaces.
            let mut padding = title_width - title.width();
            for (cell, width) in cells.iter().zip(&widths) {
                let spare = width - cell.width();
                write!(f, "{:1$}{cell}", "", padding + GAP + spare / 2)?;
                padding = spare - spare / 2;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
