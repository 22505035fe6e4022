//! What the grammar reads: a line's tokens, with full stops, dashes and slashes set apart from its words.

use whodunit_core::Name;

use crate::text::token::Token;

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
pub(super) struct Piece<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
}

/// Marks that part two words even without spaces. A hyphen does not.
const DIVIDERS: [&str; 7] = ["->", "=>", "--", "—", "–", "→", "/"];

pub(super) fn pieces<'a>(tokens: &'a [Token<'a>]) -> Vec<Piece<'a>> {
    let mut pieces: Vec<Piece<'a>> = Vec::with_capacity(tokens.len() + 2);
    for token in tokens {
        let (kind, text) = match token {
            Token::Word(word) if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) => (Kind::Word, *word),
            Token::Word(word) => {
                split_word(word, &mut pieces);
                continue;
            }
            Token::Quoted(name) => (Kind::Quoted, name.as_str()),
            Token::Comma => (Kind::Comma, ","),
            Token::Colon => (Kind::Colon, ":"),
            Token::Open => (Kind::Open, "("),
            Token::Close => (Kind::Close, ")"),
            Token::BadQuote => (Kind::BadQuote, "\""),
        };
        push(&mut pieces, Piece { kind, text });
    }
    pieces.pop_if(|last| matches!(last.kind, Kind::Stop | Kind::Slash));
    pieces
}

/// A stop or a slash counts only between words: the stop of "Smith Jr., Rope" ends no sentence.
fn push<'a>(pieces: &mut Vec<Piece<'a>>, piece: Piece<'a>) {
    let is_loose = |kind| matches!(kind, Kind::Stop | Kind::Slash);
    if is_loose(piece.kind) {
        let follows_word =
            pieces.last().is_some_and(|it| matches!(it.kind, Kind::Word | Kind::Quoted | Kind::Close));
        pieces.extend(follows_word.then_some(piece));
    } else {
        pieces.pop_if(|last| is_loose(last.kind) && !matches!(piece.kind, Kind::Word | Kind::Quoted));
        pieces.push(piece);
    }
}

fn split_word<'a>(word: &'a str, pieces: &mut Vec<Piece<'a>>) {
    // A lone "!" may mean "not".
    let body = if word.starts_with('!') { word } else { word.trim_end_matches(['.', '!', '…']) };
    let mut add = |text: &'a str| {
        let kind = match text {
            "" => return,
            "/" => Kind::Slash,
            "-" | "-->" | ">" | "|" => Kind::Dash,
            _ if DIVIDERS.contains(&text) => Kind::Dash,
            _ => Kind::Word,
        };
        push(pieces, Piece { kind, text });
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
        push(pieces, Piece { kind: Kind::Stop, text: "." });
    }
}

/// The pieces as text again.
pub(super) fn joined(pieces: &[Piece<'_>]) -> Name {
    let mut text = Name::default();
    for piece in pieces {
        let clings = matches!(piece.kind, Kind::Stop | Kind::Comma | Kind::Colon | Kind::Close);
        if !clings && !text.is_empty() && !text.ends_with('(') {
            text.push(' ');
        }
        text.push_str(piece.text);
    }
    text
}
