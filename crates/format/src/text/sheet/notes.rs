//! Refusing a row if a cell that would be skipped may bear on the game.
//!
//! Free text cannot be understood, so the test is broad. A note is skipped only if it has no symbol, no name of a
//! player or a card, and no word about cards, answers, outcomes, doubt or denial.

use std::collections::HashSet;

use whodunit_core::{Setup, lowercase};
use whodunit_messages::message;

use super::column::{Column, Columns};
use super::row::{Row, is_dash};
use super::unreadable;
use crate::Problem;
use crate::json::quote;
use crate::text::vocabulary::{ELIMINATED, HEDGES, RIGHT, TELLING_STEMS, TELLING_WORDS, Vocabulary, WRONG};

/// Punctuation that adds no meaning to a remark, a date or a time.
const PLAIN_MARKS: &str = ".,:;!-–—/()'’\"“”&+";

/// Knows the words that give a note away in one game.
pub(super) struct NoteChecker {
    /// The vocabulary's telling words, and those of the names of the players and the cards.
    words: HashSet<String>,
    stems: Vec<&'static str>,
    /// The unknown columns whose heading may bear on the game, so that any value in them does.
    suspect_columns: Vec<usize>,
}

impl NoteChecker {
    pub(super) fn new(setup: &Setup, columns: &Columns<'_>) -> Self {
        let deck = setup.deck();
        let cards = deck.cards().iter().flat_map(|card| deck.aliases(card).chain([deck.name(card)]));
        // In a card's name, a short word such as "of" or "the" is no sign of the card.
        let of_cards =
            cards.flat_map(|name| words(name).filter(|word| word.len() > 3 || word.len() == name.len()));
        let of_players = setup.seats().iter().flat_map(|seat| words(&seat.name));
        let names = of_cards.chain(of_players).filter(|word| !is_number(word));
        let mut checker = Self {
            words: TELLING_WORDS.spellings().flat_map(words).chain(names).collect(),
            stems: TELLING_STEMS.spellings().collect(),
            suspect_columns: Vec::new(),
        };
        checker.suspect_columns = columns
            .indexes(Column::Unknown)
            .filter(|&index| checker.may_matter(columns.heading(index)))
            .collect();
        checker
    }

    pub(super) fn check(&self, row: &Row<'_>) -> Result<(), Problem> {
        let is_harmless = |&(index, column, cell): &(usize, Column, &str)| match column {
            Column::Turn | Column::Movement => is_number(cell) || row.is_room(cell) || !self.may_matter(cell),
            Column::Unknown if self.suspect_columns.contains(&index) => false,
            Column::Note | Column::Unknown => is_dash(cell) || !(is_flag(cell) || self.may_matter(cell)),
            _ => true,
        };
        match row.filled_cells().find(|cell| !is_harmless(cell)) {
            Some((index, _, cell)) => Err(unreadable(message!(
                "sheet-note-unclear",
                note = quote(cell),
                heading = row.columns.label(index)
            ))),
            None => Ok(()),
        }
    }

    fn may_matter(&self, text: &str) -> bool {
        let is_symbol = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !PLAIN_MARKS.contains(c);
        let is_telling = |word: String| {
            self.words.contains(&word)
                || word.strip_suffix('s').is_some_and(|name| self.words.contains(name))
                || self.stems.iter().any(|stem| word.starts_with(stem))
        };
        let typed: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
        // English has its own telling words for these, which leave out the month of May.
        let is_doubt_or_outcome = Vocabulary::current() != Vocabulary::ENGLISH
            && [HEDGES, RIGHT, WRONG, ELIMINATED].iter().any(|phrases| phrases.occurs_in(&typed));
        !text.starts_with('#')
            && (is_doubt_or_outcome
                || text.contains(is_symbol)
                || text.eq_ignore_ascii_case("n/a")
                || words(text).any(is_telling))
    }
}

/// The words of `text` in lower case, without apostrophes.
fn words(text: &str) -> impl Iterator<Item = String> {
    const APOSTROPHES: [char; 2] = ['\'', '’'];
    let words = text.split(|c: char| !c.is_alphanumeric() && !APOSTROPHES.contains(&c));
    words.map(|word| lowercase(&word.replace(APOSTROPHES, ""))).filter(|word| !word.is_empty())
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `cell` may stand for yes or no, as a single letter, a zero or bare punctuation may.
fn is_flag(cell: &str) -> bool {
    let mut alphanumerics = cell.chars().filter(|c| c.is_alphanumeric());
    let is_short = matches!(alphanumerics.next(), None | Some('0' | 'A'..)) && alphanumerics.next().is_none();
    is_short && !cell.starts_with('#')
}
