//! The grammar of events and claims, in [`winnow`] parsers that know the game's names.
//!
//! A line is a run of clauses. Nothing is skipped: a word that no rule takes makes the line unreadable, which is
//! what keeps "probably" and "if" from being read as facts. `vocabulary` has the phrases; `question`, `answer` and
//! `fact` have a function for each form of clause.

mod answer;
mod diagnosis;
mod fact;
mod list;
mod name;
mod piece;
mod question;
pub(super) mod vocabulary;

use whodunit_core::{Card, Player, Setup};
use winnow::Parser;
use winnow::combinator::{alt, empty, eof, opt, preceded, terminated};

use self::name::{Input, Marks, Parsed, Scene};
use self::piece::Kind::{Close, Colon, Comma, Dash, Open, Stop};
use self::vocabulary::{THEN, TURN};
use super::clause::{CardList, Clause, Players};
use super::refusal::unreadable;
use super::token::Token;
use crate::Problem;

/// What a piece of text is expected to be.
pub(super) struct Form<T> {
    rule: fn(&mut Input<'_>) -> Parsed<T>,
    hint: &'static str,
}

pub(super) const EVENT: Form<Vec<Clause>> = Form {
    rule: line,
    hint: "An event is a player and suggests, accuses, has, lacks, has one of or leaves with; a comment begins with #.",
};
pub(super) const CLAIM: Form<Vec<Clause>> = Form { rule: line, hint: super::refusal::HOW_TO_CLAIM };
pub(super) const ANSWERS: Form<Vec<Clause>> = Form {
    rule: line,
    hint: "Write who showed a card, or \"nobody\". Leave the cell empty if that is not known.",
};
pub(super) const PLAYER: Form<Player> = Form { rule: name::player, hint: "Write one of the players." };
pub(super) const PLAYERS: Form<Players> =
    Form { rule: |input| Ok(list::players(input)?.0), hint: "Write players, with commas between them." };
pub(super) const CARD: Form<Card> = Form { rule: name::card, hint: "Write one card." };
pub(super) const NAMED_CARDS: Form<CardList> =
    Form { rule: question::named_cards, hint: "Write a card, or \"?\"." };

impl<T> Form<T> {
    /// Reads all of `tokens`.
    pub(super) fn read(&self, tokens: &[Token<'_>], setup: &Setup) -> Result<T, Problem> {
        check_no_empty_box(tokens)?;
        let pieces = piece::pieces(tokens);
        let scene = Scene::new(setup, pieces.len());
        let read = terminated(self.rule, eof).parse_next(&mut Input { input: &pieces, state: &scene });
        read.map_err(|_| diagnosis::diagnose(&pieces, &scene, self.hint))
    }
}

/// Names ignore punctuation, so the box of `[ ] Ben has Rope` would pass for a part of one.
fn check_no_empty_box(tokens: &[Token<'_>]) -> Result<(), Problem> {
    let is_box = |pair: &[Token<'_>]| match pair {
        [Token::Word(open), Token::Word(close)] if open.ends_with('[') => close.starts_with(']'),
        _ => false,
    };
    let is_narrow_box = |token: &Token<'_>| matches!(token, Token::Word(word) if word.starts_with("[]") || word.starts_with("[_]"));
    if tokens.windows(2).any(is_box) || tokens.iter().any(is_narrow_box) {
        return Err(unreadable(
            "An empty box may mean \"not\" or \"not yet\". Remove it, or begin the line with #.",
        ));
    }
    Ok(())
}

/// The clauses of a line, which may be numbered, or be no more than a heading such as `Round 2`.
fn line(input: &mut Input<'_>) -> Parsed<Vec<Clause>> {
    let numbered = preceded((opt(TURN), name::number, Marks(&[Colon, Stop])), clauses);
    alt((numbered, clauses, (TURN, name::number, Marks(&[Colon]), eof).value(Vec::new()))).parse_next(input)
}

fn clauses(input: &mut Input<'_>) -> Parsed<Vec<Clause>> {
    let mut clauses = Vec::with_capacity(2);
    loop {
        let begins_sentence =
            opt(preceded(Marks(&[Close]), Stop)).parse_next(input)?.is_some() || clauses.is_empty();
        let clause = |input: &mut Input<'_>| {
            let fact = preceded(empty.verify(|()| begins_sentence), fact::fact);
            alt((answer::note, question::question, fact, answer::answer)).parse_next(input)
        };
        // A sentence in brackets may be no more than a thought.
        let pause =
            if begins_sentence { Marks(&[Comma, Dash]) } else { Marks(&[Comma, Colon, Dash, Open, Close]) };
        clauses.push(
            preceded(pause, alt((clause, preceded((THEN, Marks(&[Comma])), clause)))).parse_next(input)?,
        );
        if opt((Marks(&[Comma, Colon, Close]), eof)).parse_next(input)?.is_some() {
            return Ok(clauses);
        }
    }
}
