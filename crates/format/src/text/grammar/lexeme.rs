//! The input of the grammar: a line's tokens, with full stops, dashes and slashes split off their words.

use whodunit_core::Name;

use crate::text::token::Token;
use crate::text::vocabulary::{ELIDED, Phrases};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Quoted,
    Comma,
    Colon,
    Open,
    Close,
    /// The end of a sentence, or of an abbreviation.
    Stop,
    /// A dash or an arrow.
    Dash,
    Slash,
    BadQuote,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexeme<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
}

impl Phrases {
    /// The number of lexemes in the longest phrase that `lexemes` begin with.
    pub(super) fn length_in(self, lexemes: &[Lexeme<'_>]) -> Option<usize> {
        self.length_by(word_at(lexemes))
    }
}

/// Looks up the lexemes that are words.
pub(super) fn word_at<'a>(lexemes: &[Lexeme<'a>]) -> impl Fn(usize) -> Option<&'a str> {
    |index| lexemes.get(index).filter(|it| it.kind == Kind::Word).map(|it| it.text)
}

/// Marks that separate two words even without spaces. A hyphen does not.
const DIVIDERS: [&str; 7] = ["->", "=>", "--", "—", "–", "→", "/"];

pub(super) fn lexemes<'a>(tokens: &'a [Token<'a>]) -> Vec<Lexeme<'a>> {
    let mut lexemes: Vec<Lexeme<'a>> = Vec::with_capacity(tokens.len() + 2);
    for token in tokens {
        let (kind, text) = match token {
            Token::Word(word) if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) => (Kind::Word, *word),
            Token::Word(word) => {
                split_word(word, &mut lexemes);
                continue;
            }
            Token::Quoted(name) => (Kind::Quoted, name.as_str()),
            Token::Comma => (Kind::Comma, ","),
            Token::Colon => (Kind::Colon, ":"),
            Token::Open => (Kind::Open, "("),
            Token::Close => (Kind::Close, ")"),
            Token::BadQuote => (Kind::BadQuote, "\""),
        };
        push(&mut lexemes, Lexeme { kind, text });
    }
    lexemes.pop_if(|last| last.kind == Kind::Stop);
    lexemes
}

/// A full stop counts only between words: the one in "Smith Jr., Rope" ends no sentence.
fn push<'a>(lexemes: &mut Vec<Lexeme<'a>>, next: Lexeme<'a>) {
    if next.kind == Kind::Stop {
        let follows_word =
            lexemes.last().is_some_and(|it| matches!(it.kind, Kind::Word | Kind::Quoted | Kind::Close));
        lexemes.extend(follows_word.then_some(next));
    } else {
        lexemes.pop_if(|last| last.kind == Kind::Stop && !matches!(next.kind, Kind::Word | Kind::Quoted));
        lexemes.push(next);
    }
}

fn split_word<'a>(word: &'a str, lexemes: &mut Vec<Lexeme<'a>>) {
    // A leading "!" may mean "not", and an ellipsis that a list goes on. Both stay, so that no rule takes the word.
    let keeps_end = word.starts_with('!') || word.contains("..");
    let body = if keeps_end { word } else { word.trim_end_matches(['.', '!']) };
    let mut add = |text: &'a str| {
        let kind = match text {
            "" => return,
            "/" => Kind::Slash,
            "-" | "-->" | ">" | "|" => Kind::Dash,
            _ if DIVIDERS.contains(&text) => Kind::Dash,
            _ => Kind::Word,
        };
        let (elided, text) = text.split_at(elided_length(text));
        if !elided.is_empty() {
            push(lexemes, Lexeme { kind, text: elided });
        }
        push(lexemes, Lexeme { kind, text });
    };
    let mut start = 0;
    for (at, _) in body.char_indices().filter(|(_, c)| !c.is_alphanumeric()) {
        let is_between_words = |divider: &&&str| {
            let after = body[at..].strip_prefix(**divider);
            at > start && after.is_some_and(|after| after.starts_with(char::is_alphanumeric))
        };
        if let Some(divider) = DIVIDERS.iter().find(is_between_words) {
            add(&body[start..at]);
            add(divider);
            start = at + divider.len();
        }
    }
    add(&body[start..]);
    if body.len() < word.len() {
        push(lexemes, Lexeme { kind: Kind::Stop, text: "." });
    }
}

/// The bytes of the first word in French "n'a" or Italian "nell'ingresso", or else 0.
fn elided_length(word: &str) -> usize {
    let first = word.split_inclusive(['\'', '’']).next().unwrap_or_default();
    if first.len() < word.len() && ELIDED.has(first) { first.len() } else { 0 }
}

/// Whether every round bracket has its partner.
pub(super) fn is_balanced(lexemes: &[Lexeme<'_>]) -> bool {
    let depth = lexemes.iter().try_fold(0_usize, |depth, lexeme| match lexeme.kind {
        Kind::Open => Some(depth + 1),
        Kind::Close => depth.checked_sub(1),
        _ => Some(depth),
    });
    depth == Some(0)
}

/// The lexemes as text again.
pub(super) fn joined(lexemes: &[Lexeme<'_>]) -> Name {
    let mut text = Name::default();
    let mut follows_elision = false;
    for lexeme in lexemes {
        let is_attached =
            follows_elision || matches!(lexeme.kind, Kind::Stop | Kind::Comma | Kind::Colon | Kind::Close);
        if !is_attached && !text.is_empty() && !text.ends_with('(') {
            text.push(' ');
        }
        text.push_str(lexeme.text);
        follows_elision = lexeme.text.ends_with(['\'', '’']) && ELIDED.has(lexeme.text);
    }
    text
}
