//! Reading a whole text: a title, the header, then the events as sentences or as rows of a sheet.

use whodunit_core::{Game, Setup};

use super::grammar::EVENT;
use super::grammar::vocabulary::PLAIN_VERBS;
use super::header::{self, Header};
use super::refusal::{Faults, check_not_struck_out, unreadable};
use super::sheet::{self, Table};
use super::title;
use super::token::{Line, Span, Token, lines, tokenize};
use super::turns::Turns;
use crate::{DeckDocument, Imported, Problem};

/// The most lines above the header. More are surely not a title.
const TITLE_LINES: usize = 20;

/// `deck` is for a text that names none.
pub(crate) fn read_game(text: &str, deck: Option<&DeckDocument>) -> Result<Imported, Problem> {
    if text.trim().is_empty() {
        return Err(unreadable("The document is empty."));
    }
    let (lines, table) = sheet::split(text).map_or_else(|| (lines_of_log(text), None), |(a, b)| (a, Some(b)));
    let Parts { titles, mut header, sentences, mut faults } = Parts::of(&lines);
    let setup = header.finish(deck, &mut faults);
    let mut warnings = std::mem::take(&mut header.warnings);
    let is_set_up = setup.is_some();
    let Some(setup) = setup.or_else(|| header.outline()) else {
        return Err(faults.into_problem().unwrap_or_else(|| unreadable("The header cannot be read.")));
    };
    for (number, title) in titles {
        title::check_tells_nothing(title, &setup).unwrap_or_else(|problem| faults.add(number, problem));
        warnings.extend(title::warning(number, title, &setup));
    }
    let mut turns = Turns::new(&setup);
    add_sentences(&sentences, &setup, &mut turns);
    warnings.extend(table.map(|table: Table| table.add_rows(&setup, &mut turns)).unwrap_or_default());
    let (entries, bad_events) = turns.finish();
    faults.append(bad_events);
    let mut game = Game::new(setup);
    for (number, entry) in entries.into_iter().filter(|_| is_set_up) {
        game.push(entry).unwrap_or_else(|invalid| faults.add(number, invalid.into()));
    }
    warnings.sort_by_key(|warning| warning.line);
    faults.into_problem().map_or_else(|| crate::size::check(&game), Err)?;
    Ok(Imported { game, warnings })
}

/// The deck of a text with a `Deck` line or `Category` lines.
pub(crate) fn read_deck(text: &str) -> Result<DeckDocument, Problem> {
    let lines = lines_of_log(text);
    let Parts { mut header, sentences, mut faults, .. } = Parts::of(&lines);
    let expected = || unreadable("A deck has lines like \"Category weapon: Rope, Knife\".");
    if let Some(line) = sentences.first().map(|(line, _)| *line).or(header.is_empty().then_some(1)) {
        faults.add(line, expected());
    }
    faults.into_problem().map_or_else(|| header.deck(None), Err)
}

fn add_sentences(sentences: &[(usize, Vec<Token<'_>>)], setup: &Setup, turns: &mut Turns<'_>) {
    for (number, tokens) in sentences {
        if turns.is_full() {
            break;
        }
        let line = Span::new(tokens);
        let mistyped = |problem| title::check_no_mistyped_key(line).and(Err(problem));
        turns.add(*number, EVENT.read(line.tokens(), setup).or_else(mistyped));
    }
}

/// The lines of a text by kind, with their numbers. Sentences are read once the whole header is known.
#[derive(Default)]
struct Parts<'a> {
    titles: Vec<(usize, &'a str)>,
    header: Header,
    sentences: Vec<(usize, Vec<Token<'a>>)>,
    faults: Faults,
}

impl<'a> Parts<'a> {
    fn of(lines: &'a [Line<'_>]) -> Self {
        let mut parts = Self::default();
        for (number, text) in lines {
            if let Err(problem) = parts.add(*number, text) {
                parts.faults.add(*number, problem);
            }
            if parts.faults.is_full() || parts.titles.len() > TITLE_LINES {
                break;
            }
        }
        parts
    }

    fn add(&mut self, number: usize, text: &'a str) -> Result<(), Problem> {
        let mut tokens = tokenize(text);
        let line = Span::new(&tokens);
        if line.is_empty() || line.after("events").is_some_and(|rest| rest.skip_colon().is_empty()) {
            return Ok(());
        }
        if text.trim_start().starts_with('{') {
            return Err(unreadable(
                "This looks like JSON, which must have nothing before its opening brace.",
            ));
        }
        let mut before_colon = tokens.iter().take_while(|token| !matches!(token, Token::Colon));
        let is_event = before_colon.any(|token| matches!(token, Token::Word(word) if PLAIN_VERBS.has(word)));
        let keyed = if is_event { None } else { header::split(line) };
        if keyed.is_some() || !self.header.is_empty() {
            check_not_struck_out(text)?;
        }
        if let Some((key, value)) = keyed {
            return self.header.add(number, key, value);
        }
        if self.header.is_empty() {
            self.titles.push((number, text));
            if self.titles.len() > TITLE_LINES {
                return Err(unreadable("A log begins with its header, such as \"Players: Ana, Ben, Cy\"."));
            }
            return title::check_no_mistyped_key(line).and_then(|()| title::check_not_header(line));
        }
        if self.header.lacks_players() && !is_event {
            title::check_no_mistyped_key(line)?;
        }
        if tokens.len() < 4 {
            // A file may hold a great many short lines.
            tokens.shrink_to_fit();
        }
        self.sentences.push((number, tokens));
        Ok(())
    }
}

fn lines_of_log(text: &str) -> Vec<Line<'_>> {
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

/// Whether the line only sets parts of the log apart, as "-----" does.
fn is_rule(line: &str) -> bool {
    line.trim().chars().all(|c| matches!(c, '-' | '=' | '_' | '`' | '*'))
}
