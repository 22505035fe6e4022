//! Saying why a line could not be parsed. Nothing here decides whether it can.

use whodunit_core::{Setup, nearest};
use whodunit_messages::{Message, message};
use winnow::combinator::{eof, opt, terminated};

use super::lexeme::{Kind, Lexeme, is_balanced, joined};
use super::line::line;
use super::name::{MAX_ABBREVIATION_BYTES, find_card, name_span, player};
use super::parser::{Context, Marks, is_number, look_ahead};
use super::question::named_cards;
use crate::Problem;
use crate::json::quote;
use crate::text::clause::{Clause, Holding, Predicate};
use crate::text::markup::is_struck_out;
use crate::text::refusal::unreadable;
use crate::text::vocabulary::*;
use crate::text::write::{card_names, player_name};

/// Lines of more lexemes are not examined word by word.
const MAX_EXAMINED: usize = 200;
/// The most words in a label or in an unknown player's name.
const MAX_NAME_WORDS: usize = 4;
const BRACKETS: &str = "()[]{}<>⟨⟩〈〉《》【】〔〕「」［］｛｝⟦⟧";

/// `hint` says what a line should look like, unless there is a better hint for the place where parsing stopped.
#[cold]
pub(super) fn diagnose(context: &Context<'_>, hint: fn() -> Message) -> Problem {
    let (setup, line) = (context.setup, context.line);
    let is_short = line.len() <= MAX_EXAMINED;
    let known_style = || {
        bracketed_cards(line, setup)
            .or_else(|| labelled_cards(line, setup))
            .or_else(|| shorthand(line, setup))
    };
    match bad_markup(line).or_else(|| is_short.then(known_style)?) {
        Some(message) => unreadable(message),
        None => at_stop(context, hint),
    }
}

fn bad_markup(line: &[Lexeme<'_>]) -> Option<Message> {
    if line.iter().any(|lexeme| lexeme.kind == Kind::BadQuote) {
        return Some(message!("text-bad-quote"));
    }
    let struck = line.iter().find(|lexeme| is_struck_out(lexeme.text));
    let struck = struck.map(|word| message!("text-struck-out", word = quote(word.text)));
    struck.or_else(|| {
        (!is_balanced(line)).then(|| message!("text-unbalanced-bracket", text = quote(&joined(line))))
    })
}

fn parse(lexemes: &[Lexeme<'_>], setup: &Setup) -> Option<Vec<Clause>> {
    look_ahead(&Context::new(setup, lexemes).input(), terminated(line, eof))
}

/// `Ben has {Plum, Rope}`.
fn bracketed_cards(line: &[Lexeme<'_>], setup: &Setup) -> Option<Message> {
    let is_bracket = |c| BRACKETS.contains(c);
    let bare = line.iter().map(|lexeme| Lexeme { text: lexeme.text.trim_matches(is_bracket), ..*lexeme });
    let bare: Vec<_> = bare.filter(|lexeme| !lexeme.text.is_empty()).collect();
    let [Clause::Holds(Holding { holders, predicate: Predicate::Has, cards, .. })] =
        &parse(&bare, setup)?[..]
    else {
        return None;
    };
    let (player, cards) = (player_name(setup, holders[0]), card_names(setup.deck(), cards.set()));
    (cards.len() > 1).then(|| message!("text-bracketed-cards", player, cards))
}

/// `Weapon: Rope`, `Weapon is Rope`, `Ben: Plum, Rope, Hall - none`.
fn labelled_cards(line: &[Lexeme<'_>], setup: &Setup) -> Option<Message> {
    let colon = line.iter().take(MAX_NAME_WORDS + 1).position(|lexeme| lexeme.kind == Kind::Colon);
    let is_label = |word: &Lexeme<'_>| {
        ![IT, CULPRIT, THE_SOLUTION].iter().any(|words| words.has(word.text))
            && setup.deck().fitting(word.text).is_empty()
            && setup.player_named(word.text).is_none()
    };
    let colon = colon
        .or_else(|| matches!(line, [label, verb, ..] if IS.has(verb.text) && is_label(label)).then_some(1))?;
    let (label, value) = (&line[..colon], &line[colon + 1..]);
    let context = Context::new(setup, value);
    let denial = (Marks(&[Kind::Comma, Kind::Colon, Kind::Dash, Kind::Stop, Kind::Open]), NOTHING_SHOWN);
    let end = (opt(denial), Marks(&[Kind::Close]), eof);
    let cards = look_ahead(&context.input(), terminated(named_cards, end))?;
    let cards = Some(card_names(setup.deck(), cards.set())).filter(|cards| !cards.is_empty())?;
    match look_ahead(&Context::new(setup, label).input(), terminated(player, eof)) {
        Some(player) => Some(message!("text-player-and-cards", player = player_name(setup, player), cards)),
        None if has_verb(label.get(1..)?) || label.iter().any(|word| word.text.contains('>')) => None,
        None => Some(message!("text-label-and-cards", label = quote(&joined(label)), cards)),
    }
}

/// `A>C: Plum Rope Hall`, `3,B,Pl,Ro,Ha,C`: names and their initials, without a verb.
fn shorthand(line: &[Lexeme<'_>], setup: &Setup) -> Option<Message> {
    let words = line.iter().flat_map(|lexeme| lexeme.text.split(|c: char| !c.is_alphanumeric()));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(MAX_EXAMINED).collect();
    let is_name = |word: &&str| {
        let letters = word.chars().count();
        letters == 1
            || is_number(word)
            || NOBODY.has(word)
            || setup.player_named(word).is_some()
            || !is_keyword(word) && (letters == 2 || !setup.deck().fitting_abbreviation(word).is_empty())
    };
    (words.len() > setup.deck().categories().len() && words.iter().all(is_name))
        .then(|| message!("text-shorthand", text = quote(&joined(line))))
}

fn has_verb(words: &[Lexeme<'_>]) -> bool {
    words.iter().any(|word| VERBS.iter().any(|verbs| verbs.has(word.text)))
}

/// The problem at the place where parsing stopped.
fn at_stop(context: &Context<'_>, usual_hint: fn() -> Message) -> Problem {
    let (parsed, rest) = context.line.split_at(context.reached.get());
    let has = |verbs: Phrases| parsed.iter().any(|lexeme| verbs.has(lexeme.text));
    let is_in_note = parsed.last().is_some_and(|lexeme| lexeme.kind == Kind::Open);
    let hint = if is_in_note {
        message!("text-hint-note")
    } else if has(ACCUSES) {
        message!("text-hint-accusation")
    } else if has(SUGGESTS) {
        message!("text-hint-answer")
    } else {
        usual_hint()
    };
    let text = quote(&joined(&context.line[..context.line.len().min(MAX_EXAMINED)]));
    if let Some(hedge) = rest.iter().find(|lexeme| is_hedge(lexeme)) {
        return unreadable(message!("text-hedge", text, word = quote(hedge.text), hint));
    }
    if !is_in_note
        && let Some(problem) = unknown_player(rest, context.setup).or_else(|| unknown_card(context))
    {
        return problem;
    }
    match (parsed, rest) {
        ([], _) => unreadable(message!("text-cannot-read", text, hint)),
        (_, []) => unreadable(message!("text-ends-too-soon", text, hint)),
        (_, [next, ..]) => unreadable(message!("text-cannot-read-from", text, word = quote(next.text), hint))
            .suggesting(corrected_verb(context)),
    }
}

/// Whether the word expresses doubt, or begins or ends with a mark that may.
fn is_hedge(word: &Lexeme<'_>) -> bool {
    let is_mark =
        |c: char| !c.is_alphanumeric() && !"'’&+".contains(c) && !('\u{300}'..='\u{36f}').contains(&c);
    let is_marked = word.text.starts_with(is_mark) || word.text.ends_with(is_mark);
    word.kind == Kind::Word && (is_marked && !FORGOTTEN.has(word.text) || HEDGES.has(word.text))
}

/// A verb that resembles the word at which parsing stopped, and with which the line could be parsed.
fn corrected_verb(context: &Context<'_>) -> Option<String> {
    let at = context.reached.get();
    let typed = context.line.get(at).filter(|_| context.line.len() <= MAX_EXAMINED)?.text;
    let initial = typed.chars().next()?.to_ascii_lowercase();
    let verbs = VERBS.iter().flat_map(|verbs| verbs.all()).copied();
    let similar = verbs.filter(|verb| verb.starts_with(initial) && resembles(typed, verb));
    let verb = nearest(typed, similar).into_iter().next()?;
    let mut corrected = context.line.to_vec();
    corrected[at].text = &verb;
    parse(&corrected, context.setup).map(|_| verb.to_string())
}

/// The problem with the words before a verb, if they seem meant as a name.
fn unknown_player(rest: &[Lexeme<'_>], setup: &Setup) -> Option<Problem> {
    let is_verb = |at: &usize| VERBS.iter().any(|verbs| verbs.length_in(&rest[*at..]).is_some());
    let name = &rest[..(1..=name_span(rest).len().min(MAX_NAME_WORDS)).find(is_verb)?];
    if MYSELF.length_in(name) == Some(name.len()) && setup.me().is_none() {
        return Some(unreadable(message!("text-who-is-me", word = name[0].text)));
    }
    let is_known = |word: &Lexeme<'_>| is_keyword(word.text) || setup.player_named(word.text).is_some();
    setup.find_holder(&joined(name)).err().filter(|_| !name.iter().any(is_known)).map(Problem::from)
}

/// The problem with the last words that were tried as a card, if parsing stopped there and they seem meant as one.
fn unknown_card(context: &Context<'_>) -> Option<Problem> {
    let (deck, start) = (context.setup.deck(), context.expected_card.get()?);
    let span = name_span(&context.line[start..]);
    let belongs = |(at, word): &(usize, &Lexeme<'_>)| match word.kind {
        Kind::Word => !FUNCTION_WORDS.has(word.text) || OF.has(word.text),
        Kind::Stop => span[at - 1].text.len() <= MAX_ABBREVIATION_BYTES,
        kind => kind == Kind::Quoted,
    };
    let (name, after) = span.split_at(span.iter().enumerate().take_while(belongs).count());
    // In "has exactly one of" and "has just Rope", the unknown word is no name.
    let ends_item = after.first().is_none_or(|next| {
        next.kind != Kind::Word || [AND, OR, PREPOSITION, TO, IS].iter().any(|words| words.has(next.text))
    });
    let content = || name.iter().map(|word| word.text).filter(|word| !ARTICLE.has(word) && !OF.has(word));
    let is_known =
        |word| is_keyword(word) || deck.named(word).is_some() || context.setup.player_named(word).is_some();
    let is_capitalized = content().all(|word| word.starts_with(char::is_uppercase));
    // A lone "x" is more likely a cross than a name.
    let has_letters =
        content().any(|word| word.contains(char::is_alphabetic) && (is_capitalized || word.len() > 1));
    let is_unknown = if is_capitalized { !content().all(is_known) } else { !content().any(is_known) };
    let seems_name = has_letters && ends_item && is_unknown;
    let stopped_within = context.reached.get() < start + name.len();
    (stopped_within && seems_name).then(|| find_card(deck, &joined(name)).err())?
}
