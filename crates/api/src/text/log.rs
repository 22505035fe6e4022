//! Reading a whole log: a title, the header, then the events.

use std::borrow::Cow;

use whodunit_core::{Game, limits};

use super::header::{self, Header};
use super::refusal::{on_line, unreadable};
use super::sentence::{is_event, parse_event};
use super::title;
use super::token::{Span, Token, tokenize};
use crate::{Code, EventDocument, Problem};

/// The most lines above the header. More are surely not a title.
const TITLE_LINES: usize = 20;

/// How other formats comment a line out.
const FOREIGN_COMMENTS: [&str; 8] = ["//", "/*", "--", "%", ";", "!", "<!--", "~~"];

pub(crate) fn read_game(log: &str) -> Result<Game, Problem> {
    if log.trim().is_empty() {
        return Err(unreadable("The document is empty."));
    }
    let mut parts = Parts::default();
    for (number, line) in (1..).zip(lines(log)).filter(|(_, line)| !is_rule(line)) {
        parts.add(number, &unwrapped(line)).map_err(|problem| on_line(problem, number))?;
    }
    let mut game = Game::new(parts.header.finish()?);
    for (number, line) in parts.titles {
        let checked = title::check_tells_nothing(Span::new(&tokenize(&line)), game.setup());
        checked.map_err(|problem| on_line(problem, number))?;
    }
    for (number, event) in parts.events {
        event.append_to(&mut game).map_err(|problem| on_line(problem, number))?;
    }
    Ok(game)
}

/// The lines read so far, with their numbers. Names are resolved once the whole header is known.
#[derive(Default)]
struct Parts {
    titles: Vec<(usize, String)>,
    header: Header,
    events: Vec<(usize, EventDocument)>,
}

impl Parts {
    fn add(&mut self, number: usize, text: &str) -> Result<(), Problem> {
        let tokens = tokenize(text);
        let line = Span::new(&tokens);
        if line.is_empty() || line.after("events").is_some_and(|rest| rest.skip_colon().is_empty()) {
            return Ok(());
        }
        if text.trim_start().starts_with('{') {
            return Err(unreadable(
                "This looks like JSON, which must have nothing before its opening brace.",
            ));
        }
        // Names ignore punctuation, so such a line would otherwise count.
        let is_struck_out = FOREIGN_COMMENTS.iter().any(|mark| text.trim_start().starts_with(mark));
        if is_struck_out && (!self.header.is_empty() || header::split(line).is_some()) {
            return Err(unreadable(
                "A comment begins with #, and a name that begins like this goes in quotes.",
            ));
        }
        if !is_event(line) {
            match header::split(line) {
                Some((key, value)) => return self.header.add(number, key, value),
                None => title::check_no_mistyped_key(line)?,
            }
        }
        if self.header.is_empty() {
            if self.titles.len() == TITLE_LINES {
                return Err(unreadable("A log begins with its header, such as \"Players: Ana, Ben, Cy\"."));
            }
            title::check_not_header(line)?;
            self.titles.push((number, text.into()));
        } else if self.events.len() < limits::EVENTS {
            self.events.push((number, parse_event(line)?));
        } else {
            let detail = format!("There are more events than the limit of {}.", limits::EVENTS);
            return Err(Problem::of(Code::TooLarge, detail));
        }
        Ok(())
    }
}

/// `line` without the quotes that a spreadsheet puts around a whole line with commas in it.
fn unwrapped(line: &str) -> Cow<'_, str> {
    if line.starts_with('"')
        && let [Token::Quoted(whole)] = &tokenize(line)[..]
    {
        return whole.clone().into();
    }
    line.into()
}

/// The lines of `log`, however they end.
fn lines(log: &str) -> impl Iterator<Item = &str> {
    let breaks = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    log.split('\n').flat_map(move |line| line.trim_end_matches('\r').split(breaks))
}

/// Whether the line only sets parts of the log apart, as "-----" does.
fn is_rule(line: &str) -> bool {
    line.trim().chars().all(|c| matches!(c, '-' | '=' | '_' | '`'))
}
