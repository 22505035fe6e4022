//! Which language a text is read and written in.

use std::cmp::Reverse;

use whodunit_core::same_name;
use whodunit_messages::Language;

use super::sheet;
use super::token::lines;
use super::vocabulary::{ENVELOPE, FACE_DOWN_PILE, KEY_PLAYERS, NOBODY, Vocabulary};
use crate::{PlayerDocument, Problem};

/// How many lines are searched for the players.
const SEARCHED_LINES: usize = 200;

/// Runs `parse` in the language of the line that names the players. A spreadsheet whose set-up is in English may
/// still have another language's headings, and is then read in that.
pub(super) fn read<T>(text: &str, parse: impl Fn(Vocabulary) -> Result<T, Problem>) -> Result<T, Problem> {
    let header = of_header(text).unwrap_or(Vocabulary::ENGLISH);
    let parsed = header.scope(|| parse(header));
    if parsed.is_ok() || header != Vocabulary::ENGLISH {
        return parsed;
    }
    match best_by(|| sheet::known_headings(text)) {
        Vocabulary::ENGLISH => parsed,
        of_headings => of_headings.scope(|| parse(header)),
    }
}

/// The language of a text that may name no players: then the one in which most of its lines `is_event`.
pub(super) fn likeliest(text: &str, is_event: fn(&str) -> bool) -> Vocabulary {
    let events = || lines(text).take(SEARCHED_LINES).filter(|line| is_event(line)).count();
    match of_header(text) {
        Some(Vocabulary::ENGLISH) => best_by(|| sheet::known_headings(text)),
        Some(other) => other,
        None => best_by(|| (sheet::known_headings(text), events())),
    }
}

fn of_header(text: &str) -> Option<Vocabulary> {
    Vocabulary::all().find(|it| it.scope(|| lines(text).take(SEARCHED_LINES).any(is_players_line)))
}

/// The vocabulary with the highest score, and English among equals.
fn best_by<T: Ord>(score: impl Fn() -> T) -> Vocabulary {
    Vocabulary::all().min_by_key(|it| Reverse(it.scope(&score))).unwrap_or(Vocabulary::ENGLISH)
}

fn is_players_line(line: &str) -> bool {
    let text = line.trim_start_matches(|c: char| !c.is_alphabetic() && c != '#');
    text.split_once([':', '：', ',', ';', '\t', '|'])
        .is_some_and(|(key, _)| KEY_PLAYERS.is(key.trim_end_matches(|c: char| !c.is_alphabetic())))
}

/// Runs `write` in the language that was asked for. A game is written in English if one of its `players` is named
/// like that language's word for nobody or for the envelope, since it would not read back.
pub(super) fn write<T>(players: &[PlayerDocument], write: impl FnOnce() -> T) -> T {
    let asked = Vocabulary::of(Language::current().tag());
    let is_reserved = |player: &PlayerDocument| {
        [NOBODY, ENVELOPE, FACE_DOWN_PILE]
            .iter()
            .flat_map(|words| words.spellings())
            .any(|word| same_name(word, &player.name))
    };
    let is_usable = asked == Vocabulary::ENGLISH || !asked.scope(|| players.iter().any(is_reserved));
    if is_usable { asked } else { Vocabulary::ENGLISH }.scope(write)
}
