//! The grammar of events and claims, in [`winnow`] parsers that know the game's names.
//!
//! A line is a sequence of clauses. Nothing is skipped: a word or a mark that no rule takes makes the line
//! unreadable, which is what keeps "probably" and "if" from being parsed as facts. The vocabulary has the phrases, and
//! `question`, `movement`, `answer`, `note`, `fact` and `count` have a function for each form of clause.

mod answer;
mod count;
mod diagnosis;
mod fact;
mod lexeme;
mod line;
mod list;
mod movement;
mod name;
mod note;
mod parser;
mod question;
mod word_order;

use whodunit_core::{Card, Player, Setup};
use whodunit_messages::{Message, message};
use winnow::Parser;
use winnow::combinator::{eof, terminated};

pub(super) use self::count::amount_of;
use self::lexeme::Lexeme;
pub(super) use self::name::find_card;
use self::parser::{Context, Input, Parsed};
use super::clause::{CardList, Clause, Players};
use super::token::Token;
use super::vocabulary::{Vocabulary, is_known_word};
use crate::{Code, Problem};

/// How many lexemes of a line are searched for an English word.
const MAX_SEARCHED: usize = 32;

/// What a piece of text is expected to be.
pub(super) struct Form<T> {
    rule: fn(&mut Input<'_>) -> Parsed<T>,
    /// Says how to write it.
    hint: fn() -> Message,
}

pub(super) const EVENT: Form<Vec<Clause>> = Form { rule: line::line, hint: || message!("text-hint-event") };
pub(super) const CLAIM: Form<Vec<Clause>> = Form { rule: line::line, hint: || message!("text-hint-claim") };
pub(super) const ANSWERS: Form<Vec<Clause>> =
    Form { rule: line::answer_cell, hint: || message!("text-hint-answer-cell") };
pub(super) const PLAYER: Form<Player> = Form { rule: name::player, hint: || message!("text-hint-player") };
pub(super) const PLAYERS: Form<Players> =
    Form { rule: |input| Ok(list::players(input)?.0), hint: || message!("text-hint-players") };
pub(super) const CARD: Form<Card> = Form { rule: name::card, hint: || message!("text-hint-card") };
pub(super) const NAMED_CARDS: Form<CardList> =
    Form { rule: question::named_cards, hint: || message!("text-hint-named-card") };

impl<T> Form<T> {
    /// Parses all of `tokens`. In any language, they may also be wholly English, as the hints in errors may be.
    pub(super) fn parse(&self, tokens: &[Token<'_>], setup: &Setup) -> Result<T, Problem> {
        let lexemes = word_order::with_subjects(lexeme::lexemes(tokens));
        let problem = match self.attempt(&lexemes, setup)? {
            Ok(parsed) => return Ok(parsed),
            Err(problem) => problem,
        };
        let problem =
            match word_order::rearranged(&lexemes, setup).map(|it| self.attempt(&it, setup)).transpose()? {
                Some(Ok(parsed)) => return Ok(parsed),
                // Other errors would quote the line in an order that its author never wrote.
                Some(Err(unknown)) if unknown.is(Code::UnknownName) => unknown,
                _ => problem,
            };
        let english = Vocabulary::ENGLISH;
        let is_english =
            |it: &Lexeme<'_>| !is_known_word(it.text) && english.scope(|| is_known_word(it.text));
        if Vocabulary::current() != english && lexemes.iter().take(MAX_SEARCHED).any(is_english) {
            return english.scope(|| self.parse(tokens, setup)).map_err(|_| problem);
        }
        Err(problem)
    }

    /// The outer error is a line with two meanings, which no other attempt may accept.
    fn attempt(&self, lexemes: &[Lexeme<'_>], setup: &Setup) -> Result<Result<T, Problem>, Problem> {
        let context = Context::new(setup, lexemes);
        let parsed = terminated(self.rule, eof).parse_next(&mut context.input());
        match (context.rejection.get(), parsed) {
            (Some(problem), _) => Err(problem.clone()),
            (None, Ok(parsed)) if lexeme::is_balanced(lexemes) => Ok(Ok(parsed)),
            (None, _) => Ok(Err(diagnosis::diagnose(&context, self.hint))),
        }
    }
}
