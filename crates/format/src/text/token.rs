//! Splitting a line into words, quoted names and punctuation.

use std::borrow::Cow;
use std::str::CharIndices;

use whodunit_messages::message;

use super::refusal::unreadable;
use super::vocabulary::{CARDS, LINE_LABEL, Phrases};
use crate::json::quote;
use crate::{Label, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// A name in quotes, which is never a keyword.
    Quoted(String),
    /// A comma, a semicolon or a tab.
    Comma,
    Colon,
    Open,
    Close,
    /// An opening quote whose name is unfinished or has a bad escape.
    BadQuote,
}

/// A line of a log, and its number.
pub(super) type Line<'a> = (usize, Cow<'a, str>);

/// The lines of `text`, however they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let breaks = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    text.split('\n').map(|line| line.trim_end_matches('\r')).flat_map(move |line| {
        // Most lines need no search.
        let is_whole = line.is_ascii() && !line.contains('\r');
        line.splitn(if is_whole { 1 } else { usize::MAX }, breaks)
    })
}

/// The tokens of a line, without its number, its comment and its closing full stop.
pub(super) fn tokenize(line: &str) -> Vec<Token<'_>> {
    tokenize_value(without_number(line.trim_start_matches(|c| is_space(c) || c == '\t')))
}

/// Like [`tokenize`], for text that is no whole line, and so has no number or bullet.
pub(super) fn tokenize_value(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(16);
    let mut rest = line;
    // Looking for the end of every unclosed quote would take quadratic time.
    let mut has_bad_quote = false;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        // "Room #3" is a name, but a line that begins with "#3" is a comment.
        if first == '#' && (tokens.is_empty() || !after.starts_with(|c: char| c.is_ascii_digit())) {
            break;
        }
        rest = if let Some(mark) = punctuation(first) {
            tokens.push(mark);
            after
        } else if is_space(first) {
            after
        } else if matches!(first, '"' | '“' | '„') && !has_bad_quote {
            let (token, rest) = quoted(after, first).unwrap_or((Token::BadQuote, after));
            has_bad_quote = token == Token::BadQuote;
            tokens.push(token);
            rest
        } else {
            let end = rest.find(ends_word).unwrap_or(rest.len());
            tokens.push(Token::Word(&rest[..end]));
            &rest[end..]
        };
    }
    tokens.truncate(tokens.iter().rposition(|token| *token != Token::Comma).map_or(0, |last| last + 1));
    match tokens.last_mut() {
        Some(Token::Word(".")) => drop(tokens.pop()),
        Some(Token::Word(word)) if !word.ends_with("..") => *word = word.strip_suffix('.').unwrap_or(word),
        _ => {}
    }
    tokens
}

/// Letters are tested first, since they are most of a line.
fn ends_word(c: char) -> bool {
    !c.is_ascii_alphabetic() && (is_space(c) || punctuation(c).is_some())
}

fn is_space(c: char) -> bool {
    c != '\t' && (c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}'))
}

fn punctuation(c: char) -> Option<Token<'static>> {
    match c {
        ',' | ';' | '\t' | '，' | '；' => Some(Token::Comma),
        ':' | '：' => Some(Token::Colon),
        '(' | '（' => Some(Token::Open),
        ')' | '）' => Some(Token::Close),
        _ => None,
    }
}

/// `line` without a leading bullet, "3.", "3)", "(3)" or "Turn 3:".
fn without_number(line: &str) -> &str {
    if let Some(rest) = line.strip_prefix(['-', '*', '•', '–']).filter(|rest| rest.starts_with([' ', '\t']))
    {
        return rest;
    }
    let labelled = line.split_once(' ').filter(|(label, _)| LINE_LABEL.has(label)).map(|(_, rest)| rest);
    let digits = labelled.or(line.strip_prefix('(')).unwrap_or(line);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    // "0.5" may be a probability.
    let is_fraction =
        digits.strip_prefix("0.").is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    rest.strip_prefix(['.', ')', ':']).filter(|_| rest.len() < digits.len() && !is_fraction).unwrap_or(line)
}

/// The name that follows the quotation mark `opening`, and the text after its closing one.
pub(super) fn quoted(text: &str, opening: char) -> Option<(Token<'static>, &str)> {
    let mut name = String::new();
    let mut chars = text.char_indices();
    loop {
        match chars.next()?.1 {
            '"' => break,
            '”' | '“' if opening != '"' => break,
            '\\' => name.push(escaped(&mut chars)?),
            c => name.push(c),
        }
    }
    Some((Token::Quoted(name), chars.as_str()))
}

fn escaped(chars: &mut CharIndices<'_>) -> Option<char> {
    match chars.next()?.1 {
        c @ ('"' | '\\') => Some(c),
        'n' => Some('\n'),
        't' => Some('\t'),
        'u' => char::from_u32((0..4).try_fold(0, |code, _| Some(code * 16 + chars.next()?.1.to_digit(16)?))?),
        _ => None,
    }
}

/// A run of tokens within one line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a>(&'a [Token<'a>]);

impl<'a> Span<'a> {
    /// The span of `tokens`. Separators at either end mean nothing: tabs indent, and spreadsheets pad.
    pub(super) fn new(mut tokens: &'a [Token<'a>]) -> Self {
        while let [Token::Comma, rest @ ..] | [rest @ .., Token::Comma] = tokens {
            tokens = rest;
        }
        Self(tokens)
    }

    pub(super) fn tokens(self) -> &'a [Token<'a>] {
        self.0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The tokens before `index`, and those from it on.
    pub(super) fn split_at(self, index: usize) -> (Self, Self) {
        let (before, after) = self.0.split_at(index);
        (Self::new(before), Self::new(after))
    }

    /// The tokens on either side of the first `mark`.
    pub(super) fn split_once(self, mark: &Token<'_>) -> Option<(Self, Self)> {
        let index = self.0.iter().position(|token| token == mark)?;
        Some((Self::new(&self.0[..index]), Self::new(&self.0[index + 1..])))
    }

    /// What follows the longest of `phrases` that the span begins with.
    pub(super) fn after_any(self, phrases: Phrases) -> Option<Self> {
        let word_at = |index| if let Token::Word(word) = self.0.get(index)? { Some(*word) } else { None };
        phrases.length_by(word_at).map(|length| Self::new(&self.0[length..]))
    }

    /// Whether the span is one of `phrases` and no more.
    pub(super) fn is_one_of(self, phrases: Phrases) -> bool {
        self.after_any(phrases).is_some_and(Self::is_empty)
    }

    /// The words, without quoted names and punctuation.
    pub(super) fn words(self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|token| if let Token::Word(word) = token { Some(*word) } else { None })
    }

    /// The span without a leading colon.
    pub(super) fn skip_colon(self) -> Self {
        Self::new(self.0.strip_prefix(&[Token::Colon]).unwrap_or(self.0))
    }

    /// The parts between separators, other than those in brackets.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        let mut is_inside = false;
        let is_separator = move |token: &Token<'_>| {
            is_inside = matches!(token, Token::Open) || is_inside && !matches!(token, Token::Close);
            !is_inside && matches!(token, Token::Comma)
        };
        self.0.split(is_separator).filter(|item| !item.is_empty()).map(Self)
    }

    /// What stands before closing brackets, and what stands in them.
    pub(super) fn bracketed(self) -> Option<(Self, Self)> {
        Self(self.0.strip_suffix(&[Token::Close])?).split_once(&Token::Open)
    }

    /// The span as one name.
    pub(super) fn name(self) -> Result<Label, Problem> {
        match self.0 {
            [] => Err(unreadable(message!("text-name-missing"))),
            [Token::Quoted(name)] => Ok(name.as_str().into()),
            [Token::Word(word)] => Ok((*word).into()),
            words if words.iter().all(|token| matches!(token, Token::Word(_))) => Ok(self.text().into()),
            tokens if tokens.contains(&Token::BadQuote) => Err(unreadable(message!("text-bad-quote"))),
            _ => Err(unreadable(message!("text-not-a-name", text = quote(&self.text())))),
        }
    }

    /// The span as a whole number, which may be of cards.
    pub(super) fn number(self) -> Option<usize> {
        match self.0 {
            [Token::Word(digits)] => digits.parse().ok(),
            [Token::Word(digits), Token::Word(unit)] if CARDS.has(unit) => digits.parse().ok(),
            _ => None,
        }
    }

    /// The tokens as text again, with single spaces.
    pub(super) fn text(self) -> String {
        let mut text = String::new();
        for token in self.0 {
            let (spaced, piece) = match token {
                Token::Word(word) => (true, *word),
                Token::Quoted(name) => (true, name.as_str()),
                Token::Comma => (false, ","),
                Token::Colon => (false, ":"),
                Token::Open => (true, "("),
                Token::Close => (false, ")"),
                Token::BadQuote => (true, "\""),
            };
            if spaced && !text.is_empty() && !text.ends_with('(') {
                text.push(' ');
            }
            text.push_str(piece);
        }
        text
    }
}
