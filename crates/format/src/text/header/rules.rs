//! Parsing the rules, in the words that people use for them.

use whodunit_messages::message;

use crate::text::refusal::unreadable;
use crate::text::token::{Span, Token};
use crate::text::vocabulary::*;
use crate::{AnsweringRule, AskingRule, DirectionRule, Problem, QuestionRule, Rules};

/// The most tokens in one rule.
const MAX_RULE_TOKENS: usize = 10;

/// One of a table's rules.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    Answering(AnsweringRule),
    Direction(DirectionRule),
    Asking(AskingRule),
    Question(QuestionRule),
    Peek(bool),
}

impl Rule {
    /// Sets this rule, and returns the pointer of its field.
    pub(super) fn set(self, rules: &mut Rules) -> &'static str {
        match self {
            Self::Answering(rule) => {
                rules.answering = Some(rule);
                "/rules/answering"
            }
            Self::Direction(rule) => {
                rules.direction = Some(rule);
                "/rules/direction"
            }
            Self::Asking(rule) => {
                rules.asking = Some(rule);
                "/rules/asking"
            }
            Self::Question(rule) => {
                rules.question = Some(rule);
                "/rules/question"
            }
            Self::Peek(rule) => {
                rules.peek = Some(rule);
                "/rules/peek"
            }
        }
    }
}

/// `everyone answers, counterclockwise and any two cards`.
pub(super) fn list(value: Span<'_>) -> Result<Vec<Rule>, Problem> {
    // In a sheet, "answering" and its value may stand in two cells.
    if let Some(rule) = answering(value) {
        return Ok(vec![rule]);
    }
    let is_and = |token: &Token<'_>| matches!(token, Token::Word(word) if AND.has(word));
    let items = value.items().flat_map(|item| item.tokens().split(is_and)).filter(|item| !item.is_empty());
    let rules =
        items.map(Span::new).map(|item| answering(item).or_else(|| statement(item)).or_else(|| peek(item)));
    let rules = rules.collect::<Option<Vec<Rule>>>().filter(|rules| !rules.is_empty());
    rules.ok_or_else(|| unreadable(message!("text-bad-rule")))
}

fn answering(value: Span<'_>) -> Option<Rule> {
    let rule = value.after_any(ANSWERING).map_or(value, Span::skip_colon);
    let known = [(FIRST_ANSWERS, AnsweringRule::First), (EVERYONE_ANSWERS, AnsweringRule::Everyone)];
    meaning(rule, known).map(Rule::Answering)
}

fn peek(value: Span<'_>) -> Option<Rule> {
    meaning(value, [(PEEK, true), (NO_PEEK, false)]).map(Rule::Peek)
}

/// A rule that is clear even without a key, such as `Play goes to the right` or `You may ask any player`.
pub(super) fn statement(line: Span<'_>) -> Option<Rule> {
    if line.tokens().len() > MAX_RULE_TOKENS {
        return None;
    }
    let directions =
        [(CLOCKWISE, DirectionRule::Clockwise), (COUNTERCLOCKWISE, DirectionRule::Counterclockwise)];
    let askings = [(ASK_ANYONE, AskingRule::Anyone), (ASK_IN_ORDER, AskingRule::InOrder)];
    let questions = [(ANY_TWO, QuestionRule::AnyTwo), (ONE_OF_EACH, QuestionRule::OneOfEach)];
    let allowed = line.after_any(YOU_MAY).unwrap_or(line);
    meaning(line.after_any(PLAY_GOES).unwrap_or(line), directions)
        .map(Rule::Direction)
        .or_else(|| meaning(allowed, askings).map(Rule::Asking))
        .or_else(|| meaning(allowed.after_any(NAME_CARDS).unwrap_or(allowed), questions).map(Rule::Question))
}

/// The value of a `Direction` line.
pub(super) fn direction(value: Span<'_>) -> Result<Rule, Problem> {
    let sides = [(LEFT, DirectionRule::Clockwise), (RIGHTWARD, DirectionRule::Counterclockwise)];
    let stated = statement(value).filter(|rule| matches!(rule, Rule::Direction(_)));
    stated
        .or_else(|| meaning(value, sides).map(Rule::Direction))
        .ok_or_else(|| unreadable(message!("text-bad-direction")))
}

fn meaning<T>(words: Span<'_>, known: [(Phrases, T); 2]) -> Option<T> {
    known.into_iter().find(|(phrases, _)| words.is_one_of(*phrases)).map(|(_, meaning)| meaning)
}
