//! Refusing a row if a cell that would be skipped may bear on the game.
//!
//! Free text cannot be understood, so the test is broad. A note is skipped only if it has no symbol, no name of a
//! player or a card, and no word about cards, answers, outcomes, doubt or denial.

use std::collections::HashSet;

use whodunit_core::Setup;
use whodunit_messages::message;

use super::column::{Column, Columns};
use super::row::{Row, is_dash};
use super::unreadable;
use crate::Problem;
use crate::json::quote;

/// A word that begins with one of these may bear on the game.
const STEMS: &str = "absent accus actual answer ask assum cancel card correct delet denie deny disprov disregard \
    doubt duplicat eliminat envelope error exclud fail final forg guess hypothe ignor incorrect instead invalid \
    mistak misread negativ affirmativ bust shook shak shrug nod jaccus pass perhaps possib probab refus refut repl respon retract reveal revers scratch show \
    skip solution solv strik struck sugges suspect swap uncertain unclear unsure wrong";

/// These words may bear on the game. An apostrophe is left out.
const WORDS: &str = "has have had holds hold held lack lacks lacked saw see seen hand gave give got took \
    no not none nope nah nothing nobody noone never neither nor nil nada zero zilch empty blank without \
    cant cannot couldnt didnt doesnt dont hadnt hasnt havent isnt wasnt werent wont wouldnt unable declined \
    yes yep true false right win wins won winner lose loses lost loser out over miss missed hit \
    maybe might if think thought sure likely unlikely or oops typo undo undone redo void fake lie lied lying \
    cheat cheated bluff bluffed peek peeked glimpse glimpsed test example practice planned plan should meant away left quit order direction clockwise \
    anticlockwise counterclockwise murderer killer culprit same ditto again also only too both everyone \
    nein nicht nichts kein keine keiner niemand falsch richtig ja anklage gezeigt \
    non pas rien aucun aucune personne faux oui nadie ninguna ninguno falso incorrecto si sí \
    nee niet niets geen fout niente nessuno nessuna sbagliato não nao ninguém nenhuma errado sim";

/// Punctuation that adds no meaning to a remark, a date or a time.
const PLAIN_MARKS: &str = ".,:;!-–—/()'’\"“”&+";

/// Knows the words that give a note away in one game.
pub(super) struct NoteChecker {
    /// [`WORDS`], and the words of the names of the players and the cards.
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
            words: words(WORDS).chain(names).collect(),
            stems: STEMS.split(' ').collect(),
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
        !text.starts_with('#')
            && (text.contains(is_symbol) || text.eq_ignore_ascii_case("n/a") || words(text).any(is_telling))
    }
}

/// The words of `text` in lower case, without apostrophes.
fn words(text: &str) -> impl Iterator<Item = String> {
    const APOSTROPHES: [char; 2] = ['\'', '’'];
    let words = text.split(|c: char| !c.is_alphanumeric() && !APOSTROPHES.contains(&c));
    words.map(|word| word.replace(APOSTROPHES, "").to_lowercase()).filter(|word| !word.is_empty())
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
