//! Reading a whole log: a title, the header, then the events.

use whodunit_core::{Game, limits};

use super::header::{self, Header};
use super::sentence::{is_event, parse_event};
use super::token::{Span, Token, tokenize};
use super::{title, unreadable, without_pointer};
use crate::{EventDocument, Problem};

/// The most lines above the header. More are surely not a title.
const TITLE_LINES: usize = 20;

/// The words of JSON that checks use, and the log's words for the same.
const WORDING: [(&str, &str); 9] = [
    ("In `hand`: ", ""),
    ("In `face_up`: ", ""),
    ("Give each player's hand_size.", "Give each player's hand size, like \"Ana (5)\"."),
    ("`me` is missing", "add a line like \"Me: Ana\""),
    ("set `face_down` to their number", "add a line like \"Face down: 4\""),
    ("A game needs `players`", "A game needs players"),
    ("no card was `shown`", "no card was shown"),
    (
        "With `responses`, just leave out the players who were `skipped`",
        "In a list of answers, just leave out who was skipped",
    ),
    ("give each player's answer in `responses`", "list the answers, like \": Ben passes, Cy shows\""),
];

pub(crate) fn read_game(log: &str) -> Result<Game, Problem> {
    let mut titles: Vec<(usize, Vec<Token<'_>>)> = Vec::new();
    let mut header = Header::default();
    let mut events: Vec<(usize, EventDocument)> = Vec::new();
    for (number, line) in (1..).zip(lines(log)) {
        let tokens = tokenize(line);
        // A spreadsheet saves a line with commas in quotes.
        let unwrapped = match Span::new(&tokens).tokens() {
            [Token::Quoted(whole)] => Some(tokenize(whole)),
            _ => None,
        };
        let span = Span::new(unwrapped.as_deref().unwrap_or(&tokens));
        let setting = if is_event(span) { None } else { header::split(span) };
        let read = match setting {
            _ if span.is_empty() || is_rule(line) => Ok(()),
            Some((key, value)) => header.add(number, key, value),
            None if header.is_empty() && titles.len() < TITLE_LINES => title::check_not_header(span)
                .map(|()| titles.push((number, tokenize(line.trim_matches('"'))))),
            None if header.is_empty() => {
                Err(unreadable("The log must begin with lines like \"Players: Ana, Ben, Cy\"."))
            }
            None if span.after("events").is_some_and(|rest| rest.skip_colon().is_empty()) => Ok(()),
            None if events.len() == limits::EVENTS => {
                let detail = format!("There are more events than the limit of {}.", limits::EVENTS);
                Err(Problem::new(413, "too_large", detail))
            }
            None => read_event(span).map(|event| events.push((number, event))),
        };
        read.map_err(|problem| on_line(problem, number))?;
    }
    let mut game = Game::new(header.finish()?);
    for (number, tokens) in &titles {
        title::check_tells_nothing(Span::new(tokens), game.setup())
            .map_err(|problem| on_line(problem, *number))?;
    }
    for (number, event) in &events {
        event.append_to(&mut game).map_err(|problem| on_line(problem, *number))?;
    }
    Ok(game)
}

fn read_event(line: Span<'_>) -> Result<EventDocument, Problem> {
    if !is_event(line) {
        title::check_not_header(line)
            .or_else(|problem| if problem.code == "unknown_field" { Err(problem) } else { Ok(()) })?;
    }
    parse_event(line)
}

/// The lines of `log`, however they end.
fn lines(log: &str) -> impl Iterator<Item = &str> {
    let breaks = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    log.split('\n').flat_map(move |line| line.trim_end_matches('\r').split(breaks))
}

/// Whether the line only sets parts of the log apart, as "-----" does.
fn is_rule(line: &str) -> bool {
    line.trim().chars().all(|c| matches!(c, '-' | '=' | '_'))
}

/// Places `problem` on a line of the log, and words it as the log would.
pub(super) fn on_line(problem: Problem, number: usize) -> Problem {
    let mut problem = without_pointer(problem);
    problem.detail = WORDING.iter().fold(problem.detail, |detail, (json, text)| detail.replace(json, text));
    problem.line = number.try_into().ok();
    problem.within(format_args!("Line {number}"))
}
