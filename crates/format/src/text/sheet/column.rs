//! What the columns of a sheet hold, by the headings that people give them.

use whodunit_core::{Question, Setup, same_name};
use whodunit_messages::message;

use super::unreadable;
use crate::Problem;
use crate::json::quote;
use crate::text::vocabulary::*;

/// The most columns in a table.
pub(super) const MAX_COLUMNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    /// The number of the turn or of the row.
    Turn,
    Asker,
    /// Whether the turn is a suggestion or an accusation.
    Kind,
    /// A card of the question, or all of them.
    Named,
    Passed,
    Skipped,
    /// Who showed a card, or the whole answer in words.
    Answer,
    Shown,
    /// An event in words.
    Sentence,
    /// A remark, a date or a time.
    Note,
    /// A roll of the dice, or a room that a pawn moved to or from.
    Movement,
    /// Anything, under a heading that begins with `#`.
    Comment,
    Unknown,
}

const USUAL: [(Column, Phrases); 17] = [
    (Column::Turn, TURN_COLUMN),
    (Column::Turn, ROW_COLUMN),
    (Column::Asker, ASKER_COLUMN),
    (Column::Kind, KIND_COLUMN),
    (Column::Named, SUSPECT),
    (Column::Named, WEAPON),
    (Column::Named, ROOM),
    (Column::Named, NAMED_COLUMN),
    (Column::Passed, PASSED_COLUMN),
    (Column::Skipped, SKIPPED_COLUMN),
    (Column::Answer, SHOWER_COLUMN),
    (Column::Answer, RESPONDER_COLUMN),
    (Column::Answer, ANSWERED_BY_COLUMN),
    (Column::Shown, CARD_COLUMN),
    (Column::Sentence, SENTENCE_COLUMN),
    (Column::Note, NOTE_COLUMN),
    (Column::Movement, MOVEMENT_COLUMN),
];

impl Phrases {
    /// Whether `heading` is one of the phrases, whatever its letter case, spaces and punctuation.
    pub(super) fn has_heading(self, heading: &str) -> bool {
        self.has_key(&key(heading))
    }

    fn has_key(self, key: &str) -> bool {
        // Every line of a log is tried as headings, so most phrases are ruled out by their first byte.
        let initial = key.bytes().next();
        let differs = |byte: u8| byte.is_ascii_alphanumeric() && Some(byte.to_ascii_lowercase()) != initial;
        self.spellings()
            .any(|known| !known.bytes().next().is_some_and(differs) && letters(known).eq(key.chars()))
    }
}

fn letters(heading: &str) -> impl Iterator<Item = char> {
    heading.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).take(32)
}

fn key(heading: &str) -> String {
    letters(heading).collect()
}

impl Column {
    /// The column with this heading, whatever the deck and the other columns.
    fn usual(heading: &str) -> Self {
        let unnumbered = heading.trim_end_matches(|c: char| c.is_ascii_digit());
        let key = key(heading);
        if heading.trim() == "#" {
            Self::Turn
        } else if unnumbered.len() < heading.len() && NUMBERED_COLUMN.has_heading(unnumbered) {
            Self::Named
        } else {
            let known = USUAL.iter().find(|(_, headings)| headings.has_key(&key));
            match known.map_or(Self::Unknown, |&(column, _)| column) {
                column if column.is_skipped() && heading.starts_with('#') => Self::Comment,
                column => column,
            }
        }
    }

    /// Whether nothing in such a column becomes part of the game.
    pub(super) fn is_skipped(self) -> bool {
        matches!(self, Self::Note | Self::Movement | Self::Comment | Self::Unknown)
    }
}

/// What a category's column is called in the current vocabulary.
pub(super) fn usual_heading(category: &str) -> &str {
    match category {
        "suspect" => SUSPECT.usual(),
        "weapon" => WEAPON.usual(),
        "room" => ROOM.usual(),
        own => own,
    }
}

/// Whether `heading` has no meaning but that of a category.
pub(super) fn can_head_category(heading: &str) -> bool {
    matches!(Column::usual(heading), Column::Named | Column::Unknown)
        && !ANSWER_OR_CARD_COLUMN.has_heading(heading)
        && !WHO_COLUMN.has_heading(heading)
}

/// Whether these cells are the headings of a table of turns.
pub(super) fn is_heading_row(cells: &[impl AsRef<str>]) -> bool {
    let is_asker = |cell: &str| {
        // `Column::usual` tries every list, so it only confirms a match.
        let key = key(cell);
        WHO_COLUMN.has_key(&key) || ASKER_COLUMN.has_key(&key) && Column::usual(cell) == Column::Asker
    };
    if cells.len() > MAX_COLUMNS || !cells.iter().map(AsRef::as_ref).any(is_asker) {
        return false;
    }
    let columns = Columns::new(cells, None);
    columns.count(Column::Answer) > 0 || columns.count(Column::Named) > 1
}

/// The columns of a table, each with its heading.
pub(super) struct Columns<'a> {
    kinds: Vec<Column>,
    headings: Vec<&'a str>,
}

impl<'a> Columns<'a> {
    /// The names of the deck's categories are headings too.
    pub(super) fn new(headings: &'a [impl AsRef<str>], setup: Option<&Setup>) -> Self {
        let headings: Vec<&str> = headings.iter().map(AsRef::as_ref).collect();
        let categories = setup.map_or(&[][..], |setup| setup.deck().categories());
        let is_category = |heading: &str| categories.iter().any(|it| same_name(&it.name, heading));
        let mut kinds: Vec<Column> = headings.iter().map(|heading| Column::usual(heading)).collect();
        for (index, heading) in headings.iter().enumerate() {
            let has = |column| kinds.contains(&column);
            kinds[index] = match kinds[index] {
                Column::Unknown if WHO_COLUMN.has_heading(heading) && !has(Column::Asker) => Column::Asker,
                Column::Unknown if WHO_COLUMN.has_heading(heading) || is_category(heading) => Column::Named,
                Column::Unknown if ANSWER_OR_CARD_COLUMN.has_heading(heading) => {
                    if has(Column::Answer) && !has(Column::Shown) { Column::Shown } else { Column::Answer }
                }
                column => column,
            };
        }
        let mut columns = Self { kinds, headings };
        // A deck may have a category such as "Time".
        if columns.count(Column::Named) < setup.map_or(0, Setup::suggestion_size) {
            for (kind, heading) in columns.kinds.iter_mut().zip(&columns.headings) {
                if (kind.is_skipped() || *kind == Column::Turn) && is_category(heading) {
                    *kind = Column::Named;
                }
            }
        }
        columns
    }

    pub(super) fn len(&self) -> usize {
        self.kinds.len()
    }

    /// Each column with its index.
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, Column)> {
        self.kinds.iter().copied().enumerate()
    }

    /// The indexes of the columns of this kind.
    pub(super) fn indexes(&self, column: Column) -> impl Iterator<Item = usize> {
        self.iter().filter(move |&(_, kind)| kind == column).map(|(index, _)| index)
    }

    pub(super) fn count(&self, column: Column) -> usize {
        self.indexes(column).count()
    }

    /// How many of the headings are understood.
    pub(super) fn known(&self) -> usize {
        self.len() - self.count(Column::Unknown)
    }

    pub(super) fn heading(&self, index: usize) -> &'a str {
        self.headings[index]
    }

    /// What a message calls a column: its heading, or else its number.
    pub(super) fn label(&self, index: usize) -> String {
        match self.heading(index) {
            "" => format!("#{}", index + 1),
            heading => quote(heading),
        }
    }

    /// Refuses columns from which no turn can be read.
    pub(super) fn check(&self, setup: &Setup) -> Result<(), Problem> {
        let (categories, named) = (setup.deck().categories(), self.count(Column::Named));
        let has_cards = [1, categories.len(), setup.suggestion_size()].contains(&named);
        let labels = |column| self.indexes(column).map(|index| self.label(index)).collect::<Vec<_>>();
        let repeated =
            [Column::Asker, Column::Shown, Column::Kind].into_iter().find(|&it| self.count(it) > 1);
        let problem = if let Some(column) = repeated {
            message!("sheet-columns-repeated", headings = labels(column))
        } else if !has_cards && setup.question() == Question::AnyTwo {
            message!("sheet-two-card-columns-missing")
        } else if !has_cards {
            let categories: Vec<String> =
                categories.iter().map(|it| quote(usual_heading(&it.name))).collect();
            message!("sheet-category-columns-missing", categories)
        } else if self.count(Column::Answer) + self.count(Column::Passed) == 0 {
            message!("sheet-answer-column-missing")
        } else {
            return Ok(());
        };
        let unknown = self.indexes(Column::Unknown).map(|index| self.heading(index));
        let unknown: Vec<String> = unknown.filter(|heading| !heading.is_empty()).map(quote).collect();
        Err(unreadable(message!("sheet-usual-columns", problem, unknown)))
    }
}
