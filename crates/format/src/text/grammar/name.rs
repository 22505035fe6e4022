//! The smallest parsers: marks, phrases, and the names of this game's cards and players.
//!
//! A name is whatever the game knows by it, so names may hold the grammar's own words. The longest wins.

use std::cell::Cell;

use whodunit_core::{Card, CardSet, Holder, Player, Setup, same_name};
use winnow::error::EmptyError;
use winnow::{Parser, Stateful};

use super::piece::{Kind, Piece, joined};
use super::vocabulary::{FUNCTION_WORDS, MYSELF, PLAIN_VERBS, Phrases};

pub(super) type Input<'a> = Stateful<&'a [Piece<'a>], &'a Scene<'a>>;
pub(super) type Parsed<T> = Result<T, EmptyError>;

/// The most pieces in a name that punctuation sets apart.
const NAME_PIECES: usize = 128;
/// The most pieces in a name within running words.
const RUNNING_NAME_PIECES: usize = 8;

/// The game that a line is about, and how far the line could be read. Places count the pieces that are left.
#[derive(Debug)]
pub(super) struct Scene<'a> {
    pub(super) setup: &'a Setup,
    /// The furthest place that any parser reached.
    pub(super) reached: Cell<usize>,
    /// The furthest place at which a card was sought.
    pub(super) sought_card: Cell<usize>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(setup: &'a Setup, pieces: usize) -> Self {
        Self { setup, reached: Cell::new(pieces), sought_card: Cell::new(usize::MAX) }
    }
}

/// Takes the pieces of `found`, or else fails.
fn advance<T>(input: &mut Input<'_>, found: Option<(usize, T)>) -> Parsed<T> {
    let (length, value) = found.ok_or(EmptyError)?;
    input.input = &input.input[length..];
    input.state.reached.update(|reached| reached.min(input.input.len()));
    Ok(value)
}

impl<'a> Parser<Input<'a>, (), EmptyError> for Phrases {
    fn parse_next(&mut self, input: &mut Input<'a>) -> Parsed<()> {
        advance(input, self.length_in(input.input).map(|length| (length, ())))
    }
}

impl<'a> Parser<Input<'a>, (), EmptyError> for Kind {
    fn parse_next(&mut self, input: &mut Input<'a>) -> Parsed<()> {
        advance(input, input.input.first().filter(|piece| piece.kind == *self).map(|_| (1, ())))
    }
}

/// As a parser, takes any number of these marks, and tells whether there was one.
#[derive(Clone, Copy)]
pub(super) struct Marks(pub(super) &'static [Kind]);

impl<'a> Parser<Input<'a>, bool, EmptyError> for Marks {
    fn parse_next(&mut self, input: &mut Input<'a>) -> Parsed<bool> {
        let length = input.input.iter().take_while(|piece| self.0.contains(&piece.kind)).count();
        advance(input, Some((length, length > 0)))
    }
}

pub(super) fn number(input: &mut Input<'_>) -> Parsed<()> {
    let first = input.input.first().filter(|piece| piece.kind == Kind::Word && is_number(piece.text));
    advance(input, first.map(|_| (1, ())))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The pieces that a name at the start of `pieces` could reach over.
pub(super) fn run<'a>(pieces: &'a [Piece<'a>]) -> &'a [Piece<'a>] {
    let is_inner =
        |piece: &&Piece<'_>| matches!(piece.kind, Kind::Word | Kind::Stop | Kind::Dash | Kind::Slash);
    match pieces.first().map(|piece| piece.kind) {
        Some(Kind::Quoted) => &pieces[..1],
        Some(Kind::Word) => &pieces[..pieces.iter().take(NAME_PIECES).take_while(is_inner).count()],
        _ => &[],
    }
}

/// What `find` makes of the pieces as one name. Names ignore punctuation, so it would swallow a closing mark.
fn look_up<T>(pieces: &[Piece<'_>], find: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    match pieces {
        [] => None,
        [only] => find(only.text),
        [.., last] if matches!(last.kind, Kind::Stop | Kind::Slash) || last.text == "&" => None,
        _ => find(&joined(pieces)),
    }
}

/// A card by its whole name, up to the next punctuation.
pub(super) fn exact_card(input: &mut Input<'_>) -> Parsed<Card> {
    let (deck, run) = (input.state.setup.deck(), run(input.input));
    advance(input, look_up(run, |name| deck.named(name)).map(|card| (run.len(), card)))
}

pub(super) fn card(input: &mut Input<'_>) -> Parsed<Card> {
    input.state.sought_card.update(|place| place.min(input.input.len()));
    if let Ok(card) = exact_card(input) {
        return Ok(card);
    }
    if let [Piece { kind: Kind::Word, text }, Piece { kind: Kind::Quoted, .. }, ..] = input.input
        && text.eq_ignore_ascii_case("the")
    {
        input.input = &input.input[1..];
    }
    let (deck, run) = (input.state.setup.deck(), run(input.input));
    let longest = (1..=run.len().min(RUNNING_NAME_PIECES)).rev().find_map(|length| {
        let loosely = |name: &str| Some(deck.fitting(name)).filter(|cards| !cards.is_empty());
        let find = |name: &str| {
            let whole = deck.named(name).map(Into::into);
            whole.or_else(|| may_be_part_of_name(&run[..length]).then(|| loosely(name))?)
        };
        Some((length, look_up(&run[..length], find)?))
    });
    // Words that fit two cards are not cut shorter until they fit one.
    advance(input, longest.and_then(|(length, cards)| Some((length, cards.single()?))))
}

/// Whether the pieces may be taken for a card whose name they are not in full.
fn may_be_part_of_name(pieces: &[Piece<'_>]) -> bool {
    let is_content = |piece: &Piece<'_>| !FUNCTION_WORDS.has(piece.text);
    let parts = |pair: &[Piece<'_>]| match pair[1].kind {
        // A stop after a longer word than "Prof" ends a sentence.
        Kind::Stop => pair[0].text.len() > 4,
        kind => kind != Kind::Word,
    };
    pieces.first().is_some_and(is_content)
        && pieces.last().is_some_and(is_content)
        && !pieces.iter().all(|piece| is_number(piece.text))
        && !pieces.windows(2).any(parts)
}

pub(super) fn player(input: &mut Input<'_>) -> Parsed<Player> {
    let (setup, pieces) = (input.state.setup, input.input);
    let myself = || MYSELF.length_in(pieces).zip(setup.me());
    advance(input, longest_name(pieces, &|name| setup.player_named(name)).or_else(myself))
}

pub(super) fn holder(input: &mut Input<'_>) -> Parsed<Holder> {
    let setup = input.state.setup;
    let pile = |name: &str| {
        let is_doubted = name.contains(['?', '!']) || name.starts_with('-') || name.ends_with('-');
        let mut piles = setup.holders().filter(|holder| !is_doubted && holder.player().is_none());
        piles.find(|&pile| {
            same_name(setup.name_of(pile), name)
                || pile == Holder::Envelope && same_name("the envelope", name)
        })
    };
    let words = &input.input[..input.input.len().min(3)];
    player(input).map(Holder::Player).or_else(|_| advance(input, longest_name(words, &pile)))
}

/// The owner in "Ben's" or "my".
pub(super) fn possessor(input: &mut Input<'_>) -> Parsed<Player> {
    let setup = input.state.setup;
    let owner = |piece: &Piece<'_>| match piece.text.strip_suffix("'s").or(piece.text.strip_suffix("’s")) {
        Some(name) => setup.player_named(name),
        None => setup.me().filter(|_| piece.text.eq_ignore_ascii_case("my")),
    };
    advance(input, input.input.first().and_then(owner).map(|player| (1, player)))
}

/// The cards of a category, by its name.
pub(super) fn category(input: &mut Input<'_>) -> Parsed<CardSet> {
    let categories = input.state.setup.deck().categories();
    let find = |name: &str| categories.iter().find(|it| same_name(&it.name, name)).map(|it| it.cards);
    advance(input, longest_name(&input.input[..input.input.len().min(3)], &find))
}

fn longest_name<T>(pieces: &[Piece<'_>], find: &dyn Fn(&str) -> Option<T>) -> Option<(usize, T)> {
    let run = run(pieces);
    let mut longest = None;
    for length in 1..=run.len() {
        let is_before_verb = PLAIN_VERBS.length_in(&run[length..]).is_some();
        if (length <= RUNNING_NAME_PIECES || length == run.len() || is_before_verb)
            && let Some(found) = look_up(&run[..length], find)
        {
            longest = Some((length, found));
        }
        if is_before_verb && (longest.is_some() || length > RUNNING_NAME_PIECES) {
            break;
        }
    }
    longest
}
