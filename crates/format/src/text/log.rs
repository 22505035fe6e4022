//! Parsing a whole text: titles, the header, then the events as sentences or as rows of a sheet.

use whodunit_core::{Game, Setup, limits};
use whodunit_messages::message;

use super::grammar::EVENT;
use super::header::{self, Header};
use super::markup::{check_not_foreign_comment, is_rule};
use super::refusal::{LineErrors, unreadable};
use super::sheet::{self, Table};
use super::token::{Line, Span, Token, lines, tokenize};
use super::turns::{Record, Turns};
use super::vocabulary::{EDITION, EVENTS_HEADING, PLAIN_VERBS};
use super::{grid, language, order, title};
use crate::{Code, DeckDocument, Imported, Problem, Warning, WarningKind};

/// The most lines above the header.
const MAX_TITLES: usize = 20;
/// The most lines of events: enough for a move, a question and each answer to have their own.
const MAX_SENTENCES: usize = limits::EVENTS * (limits::PLAYERS + 4);
/// The most skipped moves and rolls that get a warning each.
const MAX_SKIPPED_WARNINGS: usize = 200;

/// `deck` is for a text that names none.
pub(crate) fn parse_game(text: &str, deck: Option<&DeckDocument>) -> Result<Imported, Problem> {
    if text.trim().is_empty() {
        return Err(unreadable(message!("empty-document")));
    }
    language::read(text, |of_header| {
        let (lines, table) =
            sheet::split(text).map_or_else(|| (lines_of_log(text), None), |(a, b)| (a, Some(b)));
        parse_split(&lines, table, deck, of_header.scope(|| EDITION.usual()))
    })
}

/// Parses a text that has been split into the `lines` of a log, and the `table` of a sheet. `usual_edition` is that
/// of its language.
pub(super) fn parse_split(
    lines: &[Line<'_>],
    table: Option<Table>,
    deck: Option<&DeckDocument>,
    usual_edition: &str,
) -> Result<Imported, Problem> {
    parse_lines(lines, table, deck, usual_edition).map_err(|problem| grid::problem(lines).unwrap_or(problem))
}

fn parse_lines(
    lines: &[Line<'_>],
    table: Option<Table>,
    deck: Option<&DeckDocument>,
    usual_edition: &str,
) -> Result<Imported, Problem> {
    let Sections { titles, mut header, sentences, mut errors } = Sections::of(lines);
    header.usual_edition = Some(usual_edition.into());
    let first_events =
        sentences.first().map(|(line, _)| *line).into_iter().chain(table.as_ref().and_then(Table::first_row));
    header.check_rules_precede(first_events.min().unwrap_or(usize::MAX), &mut errors);
    let setup = header.finish(deck, &mut errors);
    let mut warnings = std::mem::take(&mut header.warnings);
    let is_valid = setup.is_some();
    let Some(setup) = setup.or_else(|| header.names_only()) else {
        return Err(errors.into_problem().unwrap_or_else(|| unreadable(message!("text-no-header"))));
    };
    for (number, text) in titles {
        match title::check_tells_nothing(text, &setup) {
            Ok(()) => warnings.push(title::warning(number, text, &setup)),
            Err(problem) => errors.add(number, problem),
        }
    }

    let mut turns = Turns::new(&setup);
    add_sentences(&sentences, &setup, &mut turns);
    warnings.extend(table.map(|table| table.add_rows(&setup, &mut turns)).unwrap_or_default());
    let Record { entries, skipped, errors: event_errors } = turns.finish();
    errors.append(event_errors);
    warnings.extend(skipped_warnings(&skipped).chain(order::warning(&entries, &setup)));
    warnings.sort_by_key(|warning| warning.line);

    let mut game = Game::new(setup);
    for (number, entry) in entries.into_iter().take(limits::EVENTS + 1).filter(|_| is_valid) {
        if let Err(invalid) = game.push(entry)
            && !errors.is_full()
        {
            errors.add(number, invalid.into());
        }
    }
    errors.into_problem().map_or_else(|| crate::size::check(&game), Err)?;
    Ok(Imported { game, warnings })
}

/// The deck of a text with a `Deck` line or `Category` lines.
pub(crate) fn parse_deck(text: &str) -> Result<DeckDocument, Problem> {
    let lines = lines_of_log(text);
    let Sections { mut header, sentences, mut errors, .. } = Sections::of(&lines);
    if let Some(line) = sentences.first().map(|(line, _)| *line).or(header.is_empty().then_some(1)) {
        errors.add(line, unreadable(message!("text-not-a-deck")));
    }
    errors.into_problem().map_or_else(|| header.deck(None), Err)
}

fn add_sentences(sentences: &[(usize, Vec<Token<'_>>)], setup: &Setup, turns: &mut Turns<'_>) {
    for (number, tokens) in sentences {
        if turns.is_full() {
            break;
        }
        let line = Span::new(tokens);
        let mistyped = |problem| header::check_no_mistyped_key(line).and(Err(problem));
        turns.add(*number, EVENT.parse(line.tokens(), setup).or_else(mistyped));
    }
}

fn skipped_warnings(lines: &[usize]) -> impl Iterator<Item = Warning> {
    let (listed, rest) = lines.split_at(lines.len().min(MAX_SKIPPED_WARNINGS));
    let each = listed.iter().map(|&line| (line, message!("text-move-skipped")));
    let summary = rest.first().map(|&line| (line, message!("text-moves-skipped", count = rest.len())));
    each.chain(summary).map(|(line, message)| Warning::new(WarningKind::Unread, line, message))
}

/// The lines of a text by kind, with their numbers. Sentences are parsed once the whole header is known.
#[derive(Default)]
struct Sections<'a> {
    titles: Vec<(usize, &'a str)>,
    header: Header,
    sentences: Vec<(usize, Vec<Token<'a>>)>,
    errors: LineErrors,
}

impl<'a> Sections<'a> {
    fn of(lines: &'a [Line<'_>]) -> Self {
        let mut sections = Self::default();
        for (number, text) in lines {
            if let Err(problem) = sections.add(*number, text) {
                let is_past_limit = problem.is(Code::TooLarge);
                sections.errors.add(*number, problem);
                if is_past_limit || sections.errors.is_full() || sections.titles.len() > MAX_TITLES {
                    sections.sentences.clear();
                    break;
                }
            }
        }
        sections
    }

    fn add(&mut self, number: usize, text: &'a str) -> Result<(), Problem> {
        let mut tokens = tokenize(text);
        let line = Span::new(&tokens);
        if line.is_empty() || line.after_any(EVENTS_HEADING).is_some_and(|rest| rest.skip_colon().is_empty())
        {
            return Ok(());
        }
        if text.trim_start().starts_with('{') && text.contains('"') || text.trim() == "{" {
            return Err(unreadable(message!("text-looks-like-json")));
        }
        let mut before_colon = tokens.iter().take_while(|token| !matches!(token, Token::Colon));
        let is_event = before_colon.any(|token| matches!(token, Token::Word(word) if PLAIN_VERBS.has(word)));
        // "Play passes to the right" is a rule, although it has an event's verb.
        let keyed = if is_event && tokens.contains(&Token::Colon) { None } else { header::split(line) };
        if keyed.is_some() || !self.header.is_empty() {
            check_not_foreign_comment(text)?;
        }
        if let Some((key, value)) = keyed {
            return self.header.add(number, key, value);
        }
        if self.header.is_empty() {
            self.titles.push((number, text));
            if self.titles.len() > MAX_TITLES {
                return Err(unreadable(message!("text-no-header")));
            }
            return header::check_no_mistyped_key(line).and_then(|()| title::check_not_header(line));
        }
        if self.header.lacks_players() && !is_event {
            header::check_no_mistyped_key(line)?;
        }
        if self.sentences.len() == MAX_SENTENCES {
            return Err(Problem::new(Code::TooLarge, message!("text-too-many-lines", limit = MAX_SENTENCES)));
        }
        if tokens.len() < 4 {
            // A file may hold a great many short lines.
            tokens.shrink_to_fit();
        }
        self.sentences.push((number, tokens));
        Ok(())
    }
}

pub(super) fn lines_of_log(text: &str) -> Vec<Line<'_>> {
    let tidy = |line| match unwrapped(line) {
        Some(line) => header::plain(&line).into_owned().into(),
        None => header::plain(line),
    };
    (1..)
        .zip(lines(text))
        .filter(|(_, line)| !is_rule(line))
        .map(|(number, line)| (number, tidy(line)))
        .collect()
}

/// `line` without the quotes that a spreadsheet puts around a whole line with commas in it, if it has them.
fn unwrapped(line: &str) -> Option<String> {
    match &mut line.starts_with('"').then(|| tokenize(line))?[..] {
        [Token::Quoted(whole)] => Some(std::mem::take(whole)),
        _ => None,
    }
}
