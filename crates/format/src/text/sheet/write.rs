//! Writing a game as a sheet that reads back the same, and whose cells a spreadsheet leaves as text.

use whodunit_core::printable;

use super::column;
use super::row::is_blank;
use crate::document::{self, FORGOTTEN};
use crate::text::language;
use crate::text::vocabulary::*;
use crate::text::write::{name, quoted};
use crate::{EventDocument, EventKind, GameDocument, Label, QuestionRule};

impl GameDocument {
    /// The game as comma-separated values, in the current language. It reads back as the same game, provided that the
    /// document is valid.
    pub fn to_sheet(&self) -> String {
        language::write(&self.players, || to_csv(&self.rows()))
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for (key, values) in self.header() {
            let is_name = key != KEY_DECK.usual() && key != KEY_FACE_DOWN.usual();
            let values = values.into_iter().map(|value| if is_name { as_text(value) } else { value });
            rows.push([format!("{key}:")].into_iter().chain(values).collect());
        }
        rows.push(Vec::new());
        let deck = self.deck.to_deck().ok();
        let categories = deck.iter().flat_map(|deck| deck.categories());
        let mut headings = vec![TURN_COLUMN.to_string(), ASKER_COLUMN.to_string()];
        if self.rules.question == Some(QuestionRule::AnyTwo) {
            headings.extend([1, 2].map(|number| format!("{NUMBERED_COLUMN} {number}")));
        } else {
            headings.extend((1..).zip(categories).map(|(number, it)| column_name(number, &it.name)));
        }
        headings.extend([SHOWER_COLUMN.to_string(), CARD_COLUMN.to_string()]);
        let usual_width = headings.len();
        let turns: Vec<Vec<String>> =
            (1..).zip(&self.events).map(|(number, it)| row(number, it, usual_width)).collect();
        headings.extend(turns.iter().any(|row| row.len() > usual_width).then(|| SENTENCE_COLUMN.to_string()));
        rows.push(headings);
        rows.extend(turns);
        let comments = self.warnings.iter().map(|it| vec![format!("# Warning: {}", printable(&it.detail))]);
        rows.extend(comments);
        rows
    }
}

fn column_name(number: usize, category: &str) -> String {
    let category = column::usual_heading(category);
    // A very long line is not taken for the headings.
    if category.len() <= 100
        && column::can_head_category(category)
        && category.chars().all(char::is_alphabetic)
    {
        category
            .chars()
            .take(1)
            .flat_map(|c| [c.to_ascii_uppercase()])
            .chain(category.chars().skip(1))
            .collect()
    } else {
        format!("{NUMBERED_COLUMN} {number}")
    }
}

/// A suggestion fills the usual columns. Any other event is a sentence in the column after them.
fn row(number: usize, event: &EventDocument, usual_width: usize) -> Vec<String> {
    let cell = |text: &str| if text == FORGOTTEN { text.into() } else { as_text(name(text).into()) };
    let refuter =
        |text: &Label| if text.as_str() == document::NOBODY { NO_PLAYER.to_string() } else { cell(text) };
    let mut row = vec![number.to_string()];
    if event.kind != EventKind::Suggestion || event.ignored || !event.skipped.is_empty() {
        row.resize(usual_width, String::new());
        row.push(event.line());
        return row;
    }
    row.extend(event.by.iter().chain(event.cards.iter().flat_map(|cards| cards.iter())).map(|it| cell(it)));
    match event.responses.as_deref() {
        None => row.extend(event.refuted_by.iter().map(refuter).chain(event.shown.iter().map(|it| cell(it)))),
        Some([]) => {}
        Some(_) => row.push(event.answer()),
    }
    row
}

/// A name in the log's form begins with a letter or a quote, so it is never a formula. This also quotes what a
/// spreadsheet would turn into a date or a truth value, and what would be read as an empty cell.
fn as_text(name: String) -> String {
    let changes = name.contains(|c: char| c.is_ascii_digit())
        || ["true", "false"].iter().any(|word| word.eq_ignore_ascii_case(&name))
        || is_blank(&name);
    if changes && !name.contains(['"', '(']) { quoted(&name) } else { name }
}

/// The csv crate's writer is not used, because its parser of floats adds 17 kB to the browser's engine.
fn to_csv(rows: &[Vec<String>]) -> String {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let field = |cell: &String| {
        // A spreadsheet that splits on semicolons ignores our quotes, and would start a cell, perhaps a formula, at
        // each one. They occur only in quoted names and in comments, where tabs are escaped already.
        let cell = cell.replace(';', r"\u003b");
        if cell.contains([',', '"', '\r', '\n']) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell
        }
    };
    let line = |row: &Vec<String>| {
        let fields: Vec<String> =
            row.iter().map(field).chain(std::iter::repeat(String::new())).take(width).collect();
        fields.join(",") + "\r\n"
    };
    let text: String = rows.iter().map(line).collect();
    // Without a byte order mark, Excel takes UTF-8 for the computer's own code page.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
