//! How many of some cards a holder has.

use whodunit_core::plain_spellings;
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, separated_pair, terminated};

use super::lexeme::Kind;
use super::parser::{Input, Parsed, advance, is_number};
use crate::text::clause::Predicate;
use crate::text::vocabulary::*;

/// `exactly 2`, `at most one`, `between 1 and 3`, or a bare number.
pub(super) fn quantity(input: &mut Input<'_>) -> Parsed<Predicate> {
    let count = |min, max| Predicate::Count { min, max };
    alt((
        range.map(|(min, max)| count(Some(min), Some(max))),
        lower_bound.map(|min| count(Some(min), None)),
        upper_bound.map(|max| count(None, Some(max))),
        amount.map(Predicate::HasNumber),
    ))
    .parse_next(input)
}

fn range(input: &mut Input<'_>) -> Parsed<(usize, usize)> {
    alt((
        preceded(EXACTLY, amount).map(|number| (number, number)),
        preceded(BETWEEN, separated_pair(amount, AND, amount)),
        preceded(opt(FROM), separated_pair(amount, TO, amount)),
        // "1 or 3" is no range.
        separated_pair(amount, OR, amount).verify(|&(min, max)| max.checked_sub(min) == Some(1)),
        separated_pair(lower_bound, AND, upper_bound),
    ))
    .parse_next(input)
}

fn lower_bound(input: &mut Input<'_>) -> Parsed<usize> {
    let more = preceded(MORE_THAN, amount).verify_map(|number| number.checked_add(1));
    alt((preceded(AT_LEAST, amount), terminated(amount, OR_MORE), more)).parse_next(input)
}

fn upper_bound(input: &mut Input<'_>) -> Parsed<usize> {
    let fewer = preceded(FEWER_THAN, amount).verify_map(|number| number.checked_sub(1));
    alt((preceded(AT_MOST, amount), terminated(amount, OR_FEWER), fewer)).parse_next(input)
}

fn amount(input: &mut Input<'_>) -> Parsed<usize> {
    let word = input.input.first().filter(|lexeme| lexeme.kind == Kind::Word);
    advance(input, word.and_then(|word| amount_of(word.text)).map(|number| (1, number)))
}

/// The number that `word` gives, in digits or in letters.
pub(in crate::text) fn amount_of(word: &str) -> Option<usize> {
    if is_number(word) {
        return word.parse().ok();
    }
    let known = COUNT_WORDS.has(word).then(|| COUNT_WORDS.all())?;
    known.iter().position(|known| plain_spellings(known).iter().any(|it| plain_spellings(word).contains(it)))
}
