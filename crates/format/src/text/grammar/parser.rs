//! The state that the parsers share, and the smallest parsers: phrases, punctuation and numbers.

use std::cell::{Cell, OnceCell};

use whodunit_core::{Player, Setup};
use winnow::combinator::{alt, eof, peek};
use winnow::error::EmptyError;
use winnow::{Parser, Stateful};

use super::lexeme::Kind::{self, Close, Colon, Comma, Dash, Open, Stop};
use super::lexeme::Lexeme;
use crate::Problem;
use crate::text::vocabulary::{Phrases, THEN};

pub(super) type Input<'a> = Stateful<&'a [Lexeme<'a>], &'a Context<'a>>;
pub(super) type Parsed<T> = Result<T, EmptyError>;
/// A number of lexemes, and what they stand for.
pub(super) type Match<T> = Option<(usize, T)>;

/// The line, its game, and what parsing has found out so far. Positions count lexemes from the start of the line.
#[derive(Debug)]
pub(super) struct Context<'a> {
    pub(super) setup: &'a Setup,
    pub(super) line: &'a [Lexeme<'a>],
    /// The furthest position that any parser reached.
    pub(super) reached: Cell<usize>,
    /// The furthest position at which a card was expected.
    pub(super) expected_card: Cell<Option<usize>>,
    /// The last position at which a player was looked up, and the result. Most rules begin with a player.
    pub(super) last_player: Cell<Option<(usize, Match<Player>)>>,
    /// Why the line is refused, even if some rule can parse it.
    pub(super) rejection: OnceCell<Problem>,
}

impl<'a> Context<'a> {
    pub(super) fn new(setup: &'a Setup, line: &'a [Lexeme<'a>]) -> Self {
        Self {
            setup,
            line,
            reached: Cell::new(0),
            expected_card: Cell::new(None),
            last_player: Cell::new(None),
            rejection: OnceCell::new(),
        }
    }

    /// The whole line, ready to be parsed.
    pub(super) fn input(&'a self) -> Input<'a> {
        Input { input: self.line, state: self }
    }
}

pub(super) fn position(input: &Input<'_>) -> usize {
    input.state.line.len() - input.input.len()
}

/// Consumes the lexemes of `found`, or else fails.
pub(super) fn advance<T>(input: &mut Input<'_>, found: Match<T>) -> Parsed<T> {
    let (length, value) = found.ok_or(EmptyError)?;
    input.input = &input.input[length..];
    input.state.reached.update(|reached| reached.max(position(input)));
    Ok(value)
}

/// Refuses the whole line. Unlike a plain failure, this cannot be undone by backtracking.
pub(super) fn reject<T>(input: &Input<'_>, problem: impl FnOnce() -> Problem) -> Parsed<T> {
    input.state.rejection.get_or_init(problem);
    Err(EmptyError)
}

/// Fails unless the condition holds.
pub(super) fn require(condition: bool) -> Parsed<()> {
    if condition { Ok(()) } else { Err(EmptyError) }
}

/// What `parser` would make of the input, which is not consumed.
pub(super) fn look_ahead<'a, T>(
    input: &Input<'a>,
    mut parser: impl Parser<Input<'a>, T, EmptyError>,
) -> Option<T> {
    parser.parse_next(&mut { *input }).ok()
}

impl<'a> Parser<Input<'a>, (), EmptyError> for Phrases {
    fn parse_next(&mut self, input: &mut Input<'a>) -> Parsed<()> {
        advance(input, self.length_in(input.input).map(|length| (length, ())))
    }
}

impl<'a> Parser<Input<'a>, (), EmptyError> for Kind {
    fn parse_next(&mut self, input: &mut Input<'a>) -> Parsed<()> {
        advance(input, input.input.first().filter(|lexeme| lexeme.kind == *self).map(|_| (1, ())))
    }
}

/// As a parser, takes any number of these punctuation marks.
#[derive(Clone, Copy)]
pub(super) struct Marks(pub(super) &'static [Kind]);

/// Tabs are commas, and may stand anywhere.
pub(super) const COMMAS: Marks = Marks(&[Comma]);
/// What may stand between a verb and its cards.
pub(super) const LEAD_IN: Marks = Marks(&[Comma, Colon]);

impl<'a> Parser<Input<'a>, (), EmptyError> for Marks {
    fn parse_next(&mut self, input: &mut Input<'a>) -> Parsed<()> {
        let length = input.input.iter().take_while(|lexeme| self.0.contains(&lexeme.kind)).count();
        advance(input, Some((length, ())))
    }
}

pub(super) fn number(input: &mut Input<'_>) -> Parsed<()> {
    let first = input.input.first().filter(|lexeme| lexeme.kind == Kind::Word && is_number(lexeme.text));
    advance(input, first.map(|_| (1, ())))
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Succeeds at the end of a clause, and consumes nothing.
pub(super) fn end_of_clause(input: &mut Input<'_>) -> Parsed<()> {
    peek(alt((eof.void(), Comma, Stop, Dash, Open, Close, THEN))).parse_next(input)
}
