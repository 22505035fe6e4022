//! Importing a text that lacks part of its header, or has unknown headings, with answers from its author.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use whodunit_core::{CardSet, Edition, limits, same_name};

use super::header::{self, Key};
use super::language;
use super::log::{lines_of_log, parse_split};
use super::refusal::SUPPLIED_LINE;
use super::sheet::{self, ColumnRole, SurveyedColumn, Table};
use super::token::{Line, Span, Token, tokenize};
use super::vocabulary::{EDITION, KEY_HAND, KEY_ME, KEY_PLAYERS, MYSELF, VERBS, is_keyword};
use super::write::quoted;
use crate::encoding::{MAX_DOCUMENT_BYTES, too_large};
use crate::{DeckDocument, GameInput, Imported, Label, Labels, Problem, json};

/// How many lines are searched for players, and how many words for cards.
const SEARCHED_LINES: usize = 500;
const SEARCHED_WORDS: usize = 1500;
/// The most words that are taken for one player's name.
const MAX_NAME_WORDS: usize = 2;

/// What a text does not say, as its author has answered it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Supplement {
    /// The players, for a text that names none.
    pub players: Option<Labels>,
    /// Whose record it is, for a text that does not say.
    pub me: Option<Label>,
    /// The hand of `me`, for a text that does not give it.
    pub hand: Option<Labels>,
    /// The deck. It replaces an edition that the text names.
    pub deck: Option<DeckDocument>,
    /// What each column of a sheet holds. `None` leaves that to its heading.
    pub columns: Vec<Option<ColumnRole>>,
}

/// What a text leaves open. Its guesses are only proposals for the author to confirm.
#[derive(Clone, Debug, Serialize)]
pub struct Survey {
    /// If the text lists no players, the names that act in it, in the order of their first turns.
    pub players: Option<Labels>,
    /// The players that it lists.
    pub listed: Labels,
    /// Whether it says whose record it is.
    pub has_me: bool,
    /// Whether it gives any hand.
    pub has_hand: bool,
    /// Whether it lists the cards of its own deck.
    pub has_categories: bool,
    /// The edition of which it names the most cards.
    pub edition: &'static str,
    /// The columns, if it is a sheet.
    pub columns: Vec<SurveyedColumn>,
}

impl Supplement {
    /// What `text` leaves open. `None` if it is JSON, or too large.
    pub fn survey(&self, text: &str) -> Option<Survey> {
        if text.len() > MAX_DOCUMENT_BYTES || json::extract(text).is_some() {
            return None;
        }
        Some(language::likeliest(text, has_verb).scope(|| self.survey_text(text)))
    }

    fn survey_text(&self, text: &str) -> Survey {
        let (lines, table) = self.split(text);
        let has = |wanted: fn(Key<'_>) -> bool| lines.iter().any(|(_, line)| has_key(line, wanted));
        let players = || table.as_ref().map_or_else(|| subjects(&lines), Table::names);
        Survey {
            players: (!has(|key| matches!(key, Key::Players))).then(|| distinct(players())),
            has_me: has(|key| matches!(key, Key::Me)),
            listed: lines.iter().find_map(|(_, line)| listed_players(line)).unwrap_or_default(),
            has_hand: has(|key| matches!(key, Key::Hand | Key::HandOf(_))),
            has_categories: has(|key| matches!(key, Key::Category(_))),
            edition: likeliest_edition(text).id(),
            columns: table.as_ref().map(Table::survey).unwrap_or_default(),
        }
    }

    /// Parses a file in any form, as if it also said what has been answered.
    pub fn import(&self, text: &str) -> Result<Imported, Problem> {
        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(too_large());
        }
        if text.trim().is_empty() || json::extract(text).is_some() {
            return GameInput::from(text).import(None);
        }
        language::likeliest(text, has_verb).scope(|| self.import_text(text))
    }

    fn import_text(&self, text: &str) -> Result<Imported, Problem> {
        let (mut lines, table) = self.split(text);
        if self.deck.is_some() {
            lines.retain(|(_, line)| !has_key(line, |key| matches!(key, Key::Deck)));
        }
        // Titles stand above the header.
        let is_title = |(_, line): &&Line<'_>| !has_key(line, |_| true) && !has_verb(line);
        let start = lines.iter().take_while(is_title).count();
        let me = self.me.as_ref().map(std::slice::from_ref);
        let header = [(KEY_PLAYERS, self.players.as_deref()), (KEY_ME, me), (KEY_HAND, self.hand.as_deref())];
        let supplied = header.into_iter().filter_map(|(key, names)| {
            let names: Vec<String> = names?.iter().map(|name| quoted(name)).collect();
            Some((SUPPLIED_LINE, format!("{key}: {}", names.join(", ")).into()))
        });
        lines.splice(start..start, supplied);
        parse_split(&lines, table, self.deck.as_ref(), EDITION.usual())
    }

    fn split<'a>(&self, text: &'a str) -> (Vec<Line<'a>>, Option<Table>) {
        match sheet::split(text).or_else(|| sheet::split_loosely(text, has_verb)) {
            Some((lines, table)) => (lines, Some(table.with_roles(&self.columns))),
            None => (lines_of_log(text), None),
        }
    }
}

fn has_key(line: &str, wanted: fn(Key<'_>) -> bool) -> bool {
    header::split(Span::new(&tokenize(line))).is_some_and(|(key, _)| wanted(key))
}

fn listed_players(line: &str) -> Option<Labels> {
    let tokens = tokenize(line);
    let (Key::Players, value) = header::split(Span::new(&tokens))? else { return None };
    Some(header::value::players(value).ok()?.into_iter().map(|player| player.name).collect())
}

fn is_verb(word: &str) -> bool {
    VERBS.iter().any(|verbs| verbs.has(word))
}

/// Whether a verb follows the first words of `line`, as it does in an event.
fn has_verb(line: &str) -> bool {
    subject(&tokenize(line)).is_some()
}

/// The words before the verb with which `tokens` go on.
fn subject(tokens: &[Token<'_>]) -> Option<String> {
    let mut words = Vec::new();
    for token in tokens.iter().take(MAX_NAME_WORDS + 1) {
        match token {
            Token::Word(word) if is_verb(word) && !words.is_empty() => return Some(words.join(" ")),
            Token::Word(word) => words.push(*word),
            Token::Quoted(name) => words.push(name.as_str()),
            _ => break,
        }
    }
    None
}

/// The names before a verb: first those that begin a line, since they take turns, and then those who answer.
fn subjects(lines: &[Line<'_>]) -> Vec<String> {
    let (mut askers, mut others) = (Vec::new(), Vec::new());
    for (_, line) in lines.iter().take(SEARCHED_LINES) {
        let tokens = tokenize(line);
        let mut clauses = tokens.split(|token| !matches!(token, Token::Word(_) | Token::Quoted(_)));
        askers.extend(clauses.next().and_then(subject));
        others.extend(clauses.filter_map(subject));
    }
    let name = |subject: String| {
        if MYSELF.has(&subject) {
            return Some(KEY_ME.to_string());
        }
        (!subject.split(' ').any(is_keyword)).then_some(subject)
    };
    askers.into_iter().chain(others).filter_map(name).collect()
}

fn distinct(names: Vec<String>) -> Labels {
    let mut found: Vec<String> = Vec::new();
    for name in names {
        if found.len() < limits::PLAYERS && !found.iter().any(|known| same_name(known, &name)) {
            found.push(name);
        }
    }
    found.into_iter().collect()
}

/// Of editions that fit equally well, this is the first.
fn likeliest_edition(text: &str) -> Edition {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 2);
    let words: Vec<&str> = words.take(SEARCHED_WORDS).filter(|word| !is_keyword(word)).collect();
    let named = |edition: &Edition| {
        let deck = edition.deck();
        Reverse(words.iter().filter_map(|word| deck.fitting(word).single()).collect::<CardSet>().len())
    };
    Edition::all().min_by_key(named).unwrap_or_default()
}
